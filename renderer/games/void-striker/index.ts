import type { Game, LessonEntry } from '#games/game';
import { createBot } from './bot/index';
import { buildOf, pendingOffer, setupFields, shipOffer } from './choices';
import { SEAT_COLOURS } from './content/ships';
import { DAILIES } from './content/dailies';
import { TWISTS } from './content/twists';
import { VARIANTS } from './content/variants';
import { assists, controls, tip } from './controls';
import { PAINTS } from './content/paints';
import { format1 } from './format-1/index';
import { goals } from './goals/index';
import type { GameEvent } from './rules/events';
import { rules } from './rules/index';
import { SCENES } from './rules/scenes';
import type { Content } from './rules/schema/index';
import type { Setup, World } from './rules/world';
import { describe, milestone, verdict } from './words';

function afterKills(at: number): LessonEntry['unlock'] {
  return { tally: 'kills', at, hint: `Make ${at} kills` };
}

const lessons: LessonEntry[] = [
  {
    id: 'parallax',
    title: 'Parallax',
    blurb: 'Five flat layers make a deep sky.',
    badge: 'Parallax',
    unlock: afterKills(5),
  },
  {
    id: 'background',
    title: 'Paint it once',
    blurb: 'Switching scenes, and why the backdrop is painted off screen.',
    badge: 'Background',
    unlock: afterKills(10),
  },
  {
    id: 'shooting',
    title: 'Three bullets, two circles',
    blurb: 'The triple shot, circle hits and ships as data.',
    badge: 'Shooting',
    unlock: afterKills(15),
  },
  {
    id: 'boss-and-gravity',
    title: 'Heavy time',
    blurb: 'Gravity, and the one number that slows it while a hunter lives.',
    badge: 'Boss & Gravity',
    unlock: afterKills(20),
  },
  {
    id: 'pursuit',
    title: 'The chase',
    blurb: 'Unit vectors, and why a heavy hunter overshoots.',
    unlock: afterKills(20),
  },
  {
    id: 'mods',
    title: 'How mods combine',
    blurb: 'Some numbers add, some multiply, and no mod knows of another.',
    unlock: afterKills(100),
  },
];

export const voidStriker: Game<World, Content, Setup, GameEvent> = {
  id: 'void-striker',
  name: 'Void Striker',
  tagline: 'Fly one way, fire another, and grow a ship that can cross the void.',
  colour: '#3ee6ff',
  seatColours: SEAT_COLOURS,
  rules,
  setupFields,
  controls,
  assists,
  createBot,
  scoreLabel: 'Score',
  formatScore: (score) => score.toLocaleString('en-US'),
  describe,
  verdict,
  milestone,
  tally(event) {
    if (event.type === 'enemyDestroyed') return { tally: 'kills', amount: 1 };
    return 'kills' in event ? { tally: 'kills', amount: event.kills } : null;
  },
  pendingOffer,
  build: buildOf,
  tip,
  pauseOffer: shipOffer,
  hudButton: (world) => ({ label: SCENES[world.scene].name, action: 'scene' }),
  goals,
  paints: PAINTS,
  dailies: DAILIES,
  twists: TWISTS,
  format1,
  variants: VARIANTS,
  busiest: { arcade: { seed: 22, tick: 37_600 }, 'boss-rush': { seed: 1, tick: 10_800 } },
  lessons,
  loadBotKit: async () => (await import('./bot-kit/index')).botKit,
  loadLevels: async () => (await import('./editor/levels')).levels,
  loadEditor: async () => (await import('./editor/index')).editor,
  loadWorkshop: async () => (await import('./workshop/index')).guide,
  loadLessons: async () => (await import('./lessons/index')).lessons,
  loadPresentation: async () => (await import('./view/index')).presentation,
};
