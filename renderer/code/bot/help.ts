import type { BotKit, HelpTopic } from '#engine/bot-kit';
import type { BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import { entries, HELPERS } from '../help';

type Kit = BotKit<BaseState>;

const DRAWING: HelpTopic = {
  title: 'Drawing',
  entries: entries({
    'line(from, to, colour)': 'Draws a line between two things, each with an x and a y.',
    'ring(centre, radius, colour)': 'Draws a circle round something.',
    'label(words, at, colour)': 'Writes over something. No drawing changes the game.',
  }),
};

/** Any bot may return these, even in a game that has no use for some. */
const ALWAYS: Kit['actions'] = {
  moveX: { kind: 'number', text: '' },
  moveY: { kind: 'number', text: '' },
  aim: { kind: 'number', text: '' },
  fire: { kind: 'button', text: '' },
};
const PICK = {
  kind: 'number',
  text: 'Which of world.cards to take, counting from 0. Left out, it takes the first.',
} as const;

export function actionsOf(game: Game, kit: Kit): Kit['actions'] {
  return { ...ALWAYS, ...kit.actions, ...(game.pendingOffer && { pick: PICK }) };
}

export function botHelp(game: Game, kit: Kit): HelpTopic[] {
  const seen = {
    ...kit.worldHelp,
    tick: 'How long the run has lasted. There are 60 ticks in a second.',
    score: 'The score so far.',
    ...(game.pendingOffer && { cards: 'The names of the cards on offer. Mostly it is empty.' }),
  };
  const pressed = Object.entries(actionsOf(game, kit)).filter(([, { text }]) => text !== '');
  return [
    {
      title: 'What play returns',
      entries: pressed.map(([name, { text }]) => ({ use: `${name}:`, text })),
    },
    {
      title: 'What play sees',
      entries: Object.entries(seen).map(([path, text]) => ({ use: `world.${path}`, text })),
    },
    DRAWING,
    HELPERS,
  ];
}
