import type { Rules } from '#engine/rules';
import { RACE, REGATTA, TIME_TRIAL } from '../content/modes';
import type { Content } from './content';
import { contentKnobs } from './content';
import type { RaceEvent } from './events';
import { problems } from './problems';
import { checkpoint, stats, status } from './result';
import type { Setup } from './setup';
import { setupSchema } from './setup';
import { start } from './start';
import { step } from './step';
import type { World } from './world';

export const rules: Rules<World, Content, Setup, RaceEvent> = {
  revision: 1,
  content: contentKnobs,
  setup: setupSchema,
  modes: {
    race: {
      name: 'Race',
      blurb: 'Beat five rivals round the bay.',
      edition: 2,
      maxPlayers: 2,
      content: RACE,
    },
    regatta: {
      name: 'Regatta',
      blurb: 'Five races, four refits, one cake.',
      edition: 1,
      maxPlayers: 2,
      content: REGATTA,
    },
    'time-trial': {
      name: 'Time trial',
      blurb: 'The clock, four medals and the author’s ghost.',
      edition: 2,
      maxPlayers: 2,
      content: TIME_TRIAL,
    },
  },
  narrow(content, setup) {
    const picked = content.courses.filter(({ id }) => id === setup.course);
    return content.regatta || picked.length === 0 ? content : { ...content, courses: picked };
  },
  problems,
  start,
  step,
  status,
  stats,
  checkpoint,
};
