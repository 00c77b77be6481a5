import type { Game } from '#games/game';
import { authorRun } from './author-runs/index';
import { createBot } from './bot';
import { ADAMS_BIRTHDAY, taglineFor } from './content/birthday';
import { DAILIES } from './content/dailies';
import { TWISTS } from './content/twists';
import { controls, steeringHelp } from './controls';
import { PAINTS } from './content/paints';
import { format1 } from './format-1/index';
import { goals } from './goals/index';
import { build, pendingOffer } from './offers';
import type { Content } from './rules/content';
import type { RaceEvent } from './rules/events';
import { rules } from './rules/index';
import type { Setup } from './rules/setup';
import { formatTime } from './rules/wording';
import type { World } from './rules/world';
import { setupFields } from './setup-fields';
import { describe, measure, milestone, verdict } from './story';
import { tip } from './tips';
import { variants } from './variants';

export const boatRace: Game<World, Content, Setup, RaceEvent> = {
  id: 'boat-race',
  name: 'Bar Harbor Boat Race',
  tagline: taglineFor(ADAMS_BIRTHDAY.name),
  birthday: { usual: ADAMS_BIRTHDAY, tagline: taglineFor },
  colour: '#ffc94d',
  rules,
  setupFields,
  controls,
  assists: { steeringHelp },
  createBot,
  ghostModes: ['race', 'time-trial'],
  authorRun,

  scoreLabel: 'Time',
  formatScore: formatTime,
  measure,
  describe,
  shareDone: ({ sailed = 0 }) => Number(sailed),
  verdict,
  milestone,
  tally: (event) =>
    event.type === 'gatePassed' && event.isPlayer ? { tally: 'buoys', amount: 1 } : null,
  pendingOffer,
  build,
  buildLabel: 'Refits',
  tip,

  goals,
  paints: PAINTS,
  dailies: DAILIES,
  twists: TWISTS,
  format1,

  variants,
  busiest: {
    race: { seed: 1, tick: 400 },
    regatta: { seed: 1, tick: 580 },
    'time-trial': { seed: 1, tick: 260 },
  },
  lessons: [
    {
      id: 'helm',
      title: 'Heading, throttle and rudder',
      blurb: 'Four numbers make a boat, and a ring of pictures draws it.',
    },
    {
      id: 'point-in-polygon',
      title: 'Land or sea?',
      blurb: 'Count a ray’s crossings to tell inside from outside.',
      unlock: { tally: 'buoys', at: 20, hint: 'Pass 20 buoys' },
    },
    {
      id: 'racing-line',
      title: 'The racing line',
      blurb: 'Rivals find their way by pulling a loop of string tight.',
      unlock: { tally: 'buoys', at: 40, hint: 'Pass 40 buoys' },
    },
  ],
  loadBotKit: async () => (await import('./bot-kit/index')).botKit,
  loadLevels: async () => (await import('./editor/levels')).levels,
  loadEditor: async () => (await import('./editor/index')).editor,
  loadWorkshop: async () => (await import('./workshop/index')).guide,
  loadLessons: async () => (await import('./lessons/index')).lessons,
  loadPresentation: async () => (await import('./view/index')).presentation,
};
