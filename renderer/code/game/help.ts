import type { HelpTopic } from '#engine/bot-kit';
import { entries, HELPERS } from '../help';
import { BUTTONS, SCREEN } from './screen';
import { SOUNDS } from './sounds';

const listed = (names: Iterable<string>): string => `'${[...names].join("', '")}'`;

export const GAME_HELP: readonly HelpTopic[] = [
  {
    title: 'Drawing',
    entries: entries({
      'clear(colour, lower)': 'Fills the screen. Given a second colour, it fades down to that.',
      'circle(x, y, radius, colour)': 'A filled circle.',
      'ring(x, y, radius, colour)': 'The outline of a circle.',
      'rect(x, y, width, height, colour)': 'A filled box, from its top left corner.',
      'frame(x, y, width, height, colour)': 'The outline of a box.',
      'line(x1, y1, x2, y2, colour)': 'A straight line.',
      'polygon(corners, colour)': 'A filled shape, from a list of corners like { x: 5, y: 9 }.',
      'sprite(art, x, y, options)':
        "A picture typed as rows, like '.y. yyy', centred on x and y. A letter is the first of a colour, a dot is clear, and # is the colour in the options: { colour, angle, scale, flip }.",
      'text(words, x, y, colour, size)': 'Writing, centred on x and y. The usual size is 8.',
      'camera(x, y)': 'Puts this place at the top left, for all that is drawn after it.',
      'opacity(share)': 'From 0 (unseen) to 1 (solid), for all that is drawn after it.',
      WIDTH: `${SCREEN.width}. x counts from the left.`,
      HEIGHT: `${SCREEN.height}. y counts down from the top.`,
    }),
  },
  {
    title: 'Input',
    entries: entries({
      'stick()': 'The arrows or WASD, as an x and a y that are each -1, 0 or 1.',
      'held(button)': `Whether it is down: ${listed(BUTTONS)}. Fire is Space, Z or a click. Action is X or E.`,
      'pressed(button)': 'True for just the one tick in which it goes down.',
      'pointer()': 'Where the mouse or a finger is, as an x and a y.',
    }),
  },
  {
    title: 'Sound and score',
    entries: entries({
      'sound(name)': `Plays one of ${listed(SOUNDS.keys())}.`,
      'note(pitch)': 'Plays a note. 0 is middle C, and 12 is an octave higher.',
      'addScore(points)': 'Adds to the score, and gives the total. The best is kept.',
      'gameOver(words)': 'Ends the play, and shows the words.',
      'ticks()': 'How many times update has run. There are 60 ticks in a second.',
    }),
  },
  HELPERS,
];
