// What the recorder tries, in order. The first of each game is short, since `npm test` plays it.
import type { SKILLS, Style } from '#engine/bot';
import { toAxis } from '#engine/input';
import { FIRE } from '#games/invaders/rules/gun';
import { BUTTON, CHOICE } from '#games/void-striker/rules/world';

export interface Try {
  /** It is played on one seed after another until this feat is earned. */
  wants: string;
  /** Each seed takes the next of these. */
  picks?: Record<string, string>[];
  skill?: keyof typeof SKILLS;
  style?: Style;
  /** When to give a seed up. */
  seconds?: number;
  /** Changes what the bot does. */
  steer?(input, state): void;
  /** Takes the game's own author's run in place of a bot's. */
  isAuthors?: boolean;
}

const each = (key: string, values: string, rest = {}) =>
  values.split(' ').map((value) => ({ [key]: value, ...rest }));
const HARD = [{ difficulty: 'hard' }];

/** Saves the 23rd shot of Classic's first wave, and fires it from the side that the ranks have left. */
function waitForSaucer(input, { wave, saucer, cannons: [cannon], invaders, field }) {
  if (wave.shotsFired !== 22) return;
  input.buttons = 0;
  if (!saucer) return;
  const isRightClear = invaders.every(({ x }) => x < field.width - 50);
  const spot = isRightClear ? field.width - 24 : 12;
  if (saucer.x < spot - 90) return;
  input.moveX = toAxis(Math.sign(spot - cannon.x));
  const lead = (saucer.vx * (cannon.y - saucer.y)) / 4;
  if (Math.abs(saucer.x + lead - cannon.x) < 3) input.buttons = FIRE;
}

export const TRIES: Record<string, Try[]> = {
  zombies: [
    { wants: 'standing', seconds: 100 },
    { wants: 'mastered', picks: each('survivor', 'walt pia') },
    { wants: 'hard', picks: each('survivor', 'jo hank', { difficulty: 'hard', map: 'railyard' }) },
    { wants: 'horde', picks: [{ mode: 'horde', map: 'mall', survivor: 'pia' }], seconds: 300 },
    { wants: 'maps', picks: each('map', 'outpost mall railyard'), seconds: 130 },
    { wants: 'survivors', picks: each('survivor', 'hank pia jo walt'), seconds: 240 },
    { wants: 'bargains', style: { picks: 'random' }, seconds: 400 },
    { wants: 'tumbler', style: { risk: 'greedy' }, skill: 'regular' },
  ],
  'void-striker': [
    { wants: 'hunter', seconds: 100 },
    {
      wants: 'mastered',
      picks: [{ ship: 'nova' }],
      steer(input, { route }) {
        if (route.state === 'deciding') input.choice = CHOICE.onward;
      },
    },
    { wants: 'hard', picks: each('ship', 'inferno shadow', { difficulty: 'hard' }) },
    { wants: 'rush', picks: [{ mode: 'boss-rush', ship: 'shadow' }] },
    {
      wants: 'specials',
      picks: each('ship', 'striker shadow inferno nova'),
      seconds: 20,
      steer: (input) => (input.buttons |= BUTTON.special),
    },
    { wants: 'sectors', picks: [{ difficulty: 'easy' }], style: { picks: 'random' } },
  ],
  invaders: [
    { wants: 'set', seconds: 100 },
    { wants: 'mastered', style: { risk: 'greedy' } },
    { wants: 'hard', picks: HARD },
    { wants: 'classic', picks: [{ mode: 'classic' }], seconds: 150 },
    { wants: 'saucer', picks: [{ mode: 'classic' }], seconds: 90, steer: waitForSaucer },
    { wants: 'grade' },
    { wants: 'lines', seconds: 300 },
    { wants: 'mirror', style: { picks: 'random' } },
    { wants: 'giants', style: { picks: 'random' } },
  ],
  'boat-race': [
    { wants: 'hard', picks: HARD },
    { wants: 'mastered', picks: [{ mode: 'regatta', boat: 'starfish', captain: 'biscuit' }] },
    { wants: 'author', picks: [{ mode: 'time-trial', course: 'egg-rock' }], isAuthors: true },
    { wants: 'boats', picks: [{ boat: 'friendship', captain: 'marisol', course: 'jordan' }] },
    { wants: 'whale', picks: [{ course: 'egg-rock', captain: 'ezra' }] },
    { wants: 'courses', picks: each('course', 'porcupines ironbound turtle jordan gale lanterns') },
    { wants: 'tricks', picks: each('captain', 'ezra marisol adam biscuit') },
  ],
};
