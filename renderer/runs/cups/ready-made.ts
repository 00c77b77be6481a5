// Cups to start from. They name no game, so that a new cabinet joins them and a hidden one leaves.
import type { Round } from '#formats/cup';
import { MAX_ROUNDS } from '#formats/cup';
import type { Game } from '#games/game';
import { standardPlan } from '../plan';
import type { Picks } from '../setup';
import type { Terms } from './rounds';
import { roundOf } from './rounds';

export interface ReadyMade extends Terms {
  name: string;
  blurb: string;
  picksFor(game: Game): Picks;
}

export const READY_MADE: readonly ReadyMade[] = [
  {
    name: 'Grand Tour',
    blurb: 'Three minutes of each game.',
    seconds: 180,
    tries: 1,
    picksFor: () => ({}),
  },
  {
    name: 'Lightning Cup',
    blurb: 'A minute of each, for a crowd.',
    seconds: 60,
    tries: 1,
    picksFor: () => ({}),
  },
  {
    name: 'Family Cup',
    blurb: 'On Easy, with time to finish and a second try.',
    seconds: 240,
    tries: 2,
    picksFor: () => ({ shared: { difficulty: 'easy' } }),
  },
  {
    name: 'Masters',
    blurb: 'The other modes, on Hard. The best of three tries.',
    seconds: 300,
    tries: 3,
    picksFor: ({ rules }) => ({
      mode: Object.keys(rules.modes).at(-1),
      shared: { difficulty: 'hard' },
    }),
  },
];

export function roundsOf(made: ReadyMade, games: readonly Game[], seed: () => number): Round[] {
  return games
    .slice(0, MAX_ROUNDS)
    .map((game) => roundOf(standardPlan(game, seed(), made.picksFor(game)), made));
}
