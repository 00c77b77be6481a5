import type { Game } from '#games/game';
import { assists } from './assists';
import { createBot } from './bot/index';
import { DAILIES } from './content/dailies';
import { TWISTS } from './content/twists';
import { controls } from './controls';
import { PAINTS } from './content/paints';
import { format1 } from './format-1/index';
import { goals } from './goals/index';
import { modes } from './modes';
import type { Event } from './rules/events';
import { mechanisms } from './rules/index';
import type { Setup, Content } from './rules/content';
import type { World } from './rules/world';
import { variants } from './variants';
import { build, describe, milestone, tip, verdict } from './words';

export const invaders: Game<World, Content, Setup, Event> = {
  id: 'invaders',
  name: 'Invaders',
  tagline: 'Hold the moon, one rank at a time.',
  colour: '#ff7ad1',
  seatColours: ['#6dff8f', '#82beff'],
  rules: { ...mechanisms, modes },
  setupFields: [
    {
      key: 'difficulty',
      label: 'Difficulty',
      scope: 'board',
      initial: 'normal',
      options: [
        { value: 'easy', name: 'Easy', blurb: 'Two more lives, and fewer, slower bombs.' },
        { value: 'normal', name: 'Normal', blurb: 'The invasion as it was meant to be.' },
        { value: 'hard', name: 'Hard', blurb: 'More bombs, and they fall faster.' },
      ],
    },
  ],
  controls,
  assists,
  createBot,

  scoreLabel: 'Score',
  formatScore: (score) => score.toLocaleString('en-US'),
  describe,
  verdict,
  milestone,
  tip,
  build,
  buildLabel: 'Route',
  tally: ({ type }) => (type === 'invaderDestroyed' ? { tally: 'invaders', amount: 1 } : null),

  goals,
  paints: PAINTS,
  dailies: DAILIES,
  twists: TWISTS,
  format1,
  variants,
  busiest: { patrol: { seed: 4, tick: 8200 }, classic: { seed: 1, tick: 200 } },
  lessons: [
    {
      id: 'bodies',
      title: 'Update, draw, repeat',
      blurb: 'A whole game is a list of bodies and a loop.',
    },
    {
      id: 'boxes',
      title: 'Four ways to miss',
      blurb: 'How two boxes know that they have touched.',
      unlock: { tally: 'invaders', at: 40, hint: 'Shoot 40 invaders' },
    },
    {
      id: 'march',
      title: 'The march',
      blurb: 'Who may fire, and why the last invader runs.',
      unlock: { tally: 'invaders', at: 100, hint: 'Shoot 100 invaders' },
    },
    {
      id: 'formations',
      title: 'A wave is a word',
      blurb: 'How a few rows of letters become an army, and fly in.',
      unlock: { tally: 'invaders', at: 200, hint: 'Shoot 200 invaders' },
    },
  ],
  loadBotKit: async () => (await import('./bot-kit/index')).botKit,
  loadLevels: async () => (await import('./editor/levels')).levels,
  loadEditor: async () => (await import('./editor/index')).editor,
  loadWorkshop: async () => (await import('./workshop/index')).guide,
  loadLessons: async () => (await import('./lessons/index')).lessons,
  loadPresentation: async () => (await import('./view/index')).presentation,
};
