import type { Rules } from '../../../engine/rules';
import { RACE, TIME_TRIAL } from './modes';
import { status } from './result';
import type { Setup } from './setup';
import { setupSchema } from './setup';
import { start } from './start';
import { step } from './step';
import type { Tuning } from './tuning';
import { tuningSchema } from './tuning';
import type { RaceEvent, World } from './world';

export const rules: Rules<World, Tuning, Setup, RaceEvent> = {
  revision: 1,
  tuning: tuningSchema,
  setup: setupSchema,
  modes: {
    race: {
      name: 'Race',
      blurb: 'Beat the other captains round the bay.',
      edition: 1,
      maxPlayers: 2,
      tuning: RACE,
    },
    'time-trial': {
      name: 'Time trial',
      blurb: 'Clear water, the clock, and three medals.',
      edition: 1,
      maxPlayers: 2,
      tuning: TIME_TRIAL,
    },
  },
  start,
  step,
  status,
};
