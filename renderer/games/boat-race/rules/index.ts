import type { Rules } from '#engine/rules';
import { RACE, TIME_TRIAL } from './modes';
import { leadingPlayer, status } from './result';
import type { Setup } from './setup';
import { setupSchema } from './setup';
import { start } from './start';
import { step } from './step';
import type { Content } from './content';
import { contentSchema } from './content';
import type { RaceEvent, World } from './world';

export const rules: Rules<World, Content, Setup, RaceEvent> = {
  revision: 1,
  content: contentSchema,
  setup: setupSchema,
  modes: {
    race: {
      name: 'Race',
      blurb: 'Beat the other captains round the bay.',
      edition: 1,
      maxPlayers: 2,
      content: RACE,
    },
    'time-trial': {
      name: 'Time trial',
      blurb: 'Clear water, the clock, and three medals.',
      edition: 1,
      maxPlayers: 2,
      content: TIME_TRIAL,
    },
  },
  start,
  step,
  status,
  stats(world) {
    const { kind, captain } = leadingPlayer(world);
    return { boat: kind, captain };
  },
};
