import type { Game, Option, SetupField } from '#games/game';
import { createBot } from './bot/index';
import { MAPS } from './content/maps';
import { SURVIVORS } from './content/survivors';
import { DAILIES } from './content/dailies';
import { TWISTS } from './content/twists';
import { assists, controls, tip } from './controls';
import { PAINTS } from './content/paints';
import { format1 } from './format-1/index';
import { goals } from './goals/index';
import { build, pendingOffer } from './offers';
import type { Content } from './rules/content';
import type { GameEvent } from './rules/events';
import { rules } from './rules/index';
import type { Setup, World } from './rules/world';
import { VARIANTS } from './variants';
import { counted, describe, milestone, verdict } from './wording';

function optionOf({ id, name, blurb }: { id: string; name: string; blurb: string }): Option {
  return { value: id, name, blurb };
}

const setupFields: SetupField[] = [
  {
    key: 'survivor',
    label: 'Survivor',
    scope: 'player',
    initial: SURVIVORS[0].id,
    options: SURVIVORS.map(optionOf),
  },
  { key: 'map', label: 'Map', scope: 'board', initial: MAPS[0].id, options: MAPS.map(optionOf) },
  {
    key: 'difficulty',
    label: 'Difficulty',
    scope: 'board',
    initial: 'normal',
    options: [
      { value: 'easy', name: 'Easy', blurb: 'Fewer, slower zombies, moonlight, and five lives.' },
      { value: 'normal', name: 'Normal', blurb: 'Three lives and a long night.' },
      { value: 'hard', name: 'Hard', blurb: 'Bigger, faster waves, and tougher bosses.' },
    ],
  },
];

export const zombies: Game<World, Content, Setup, GameEvent> = {
  id: 'zombies',
  name: 'Zombies',
  tagline: 'One torch. One long night.',
  colour: '#a6f04b',
  rules,
  setupFields,
  controls,
  assists,
  createBot,
  scoreLabel: 'Survived',
  formatScore: (score) => counted(score, 'wave'),
  describe,
  verdict,
  milestone,
  tally(event) {
    if (event.type === 'waveSurvived') return { tally: 'waves', amount: 1 };
    return event.type === 'zombieKilled' ? { tally: 'kills', amount: 1 } : null;
  },
  pendingOffer,
  build,
  tip,
  goals,
  paints: PAINTS,
  dailies: DAILIES,
  twists: TWISTS,
  format1,
  variants: VARIANTS,
  busiest: { survival: { seed: 3, tick: 35_000 }, horde: { seed: 1, tick: 15_400 } },
  lessons: [
    {
      id: 'pursuit',
      title: 'Finding the way',
      blurb: 'Why a zombie that walks straight at you gets stuck, and how a flow field frees it.',
    },
    {
      id: 'grid',
      title: 'A thousand elbows',
      blurb: 'How a grid spares a crowd from testing every pair.',
      unlock: { tally: 'kills', at: 60, hint: 'Stop 60 zombies' },
    },
    {
      id: 'torch',
      title: 'A torch in the dark',
      blurb: 'How rays that stop at walls make light, shadow and cover.',
      unlock: { tally: 'waves', at: 8, hint: 'Survive 8 waves' },
    },
    {
      id: 'night',
      title: 'What comes next',
      blurb: 'How the night draws from a bag, so that it surprises you and never repeats itself.',
      unlock: { tally: 'waves', at: 12, hint: 'Survive 12 waves' },
    },
  ],
  loadBotKit: async () => (await import('./bot-kit/index')).botKit,
  loadLevels: async () => (await import('./editor/levels')).levels,
  loadEditor: async () => (await import('./editor/index')).editor,
  loadWorkshop: async () => (await import('./workshop/index')).guide,
  loadLessons: async () => (await import('./lessons/index')).lessons,
  loadPresentation: async () => (await import('./view/index')).presentation,
};
