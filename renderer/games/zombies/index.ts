import type { Game, Offer, SetupField } from '#games/game';
import { createBot } from './bot';
import { assists, controls } from './controls';
import { format1 } from './format-1/index';
import type { GameEvent } from './rules/events';
import { rules } from './rules/index';
import { UPGRADE_CARDS } from './rules/names';
import type { Content } from './rules/content';
import type { Setup, World } from './rules/world';
import { VARIANTS } from './variants';

const setupFields: SetupField[] = [
  {
    key: 'map',
    label: 'Map',
    scope: 'board',
    initial: 'cemetery',
    options: [
      { value: 'cemetery', name: 'Hollow Hill', blurb: 'Graves and a crypt. Bogs slow everyone.' },
      {
        value: 'mall',
        name: 'Starlite Mall',
        blurb: 'Shop doorways, and live wires in the flood.',
      },
      { value: 'railyard', name: 'Cinder Yard', blurb: 'The night train stops for nobody.' },
      { value: 'outpost', name: 'Outpost Nine', blurb: 'A radar dish by a lake of slippery ice.' },
    ],
  },
  {
    key: 'difficulty',
    label: 'Difficulty',
    scope: 'board',
    initial: 'normal',
    options: [
      { value: 'easy', name: 'Easy', blurb: 'Fewer, slower zombies, and five lives.' },
      { value: 'normal', name: 'Normal', blurb: 'Three lives and a long night.' },
      { value: 'hard', name: 'Hard', blurb: 'Bigger waves, and faster.' },
    ],
  },
];

function pendingOffer(world: Readonly<World>, seat: number): Offer | null {
  const { offer, upgrades } = world.players[seat];
  if (offer.length === 0) return null;
  return {
    title: 'Choose an upgrade',
    field: 'upgrade',
    options: offer.map((value, index) => {
      const { name, blurb } = UPGRADE_CARDS[value];
      const level = value === 'medkit' ? 1 : (upgrades[value] ?? 0) + 1;
      return { value, name: level > 1 ? `${name} ${level}` : name, blurb, choice: index + 1 };
    }),
  };
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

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
  describe: ({ kills, wave }) => `${counted(Number(kills), 'kill')} · reached wave ${wave}`,
  verdict: (world) => (rules.status(world).over ? 'Overrun' : 'Got out alive'),
  milestone(event) {
    if (event.type === 'waveBegan') return { label: `Wave ${event.wave}`, kind: 'progress' };
    if (event.type !== 'playerHurt') return null;
    const label = { bite: 'Bitten', spit: 'Spat on', shock: 'Shocked', train: 'Hit by the train' };
    return { label: label[event.by], kind: 'setback' };
  },
  tally(event) {
    if (event.type === 'waveSurvived') return { tally: 'waves', amount: 1 };
    return event.type === 'zombieKilled' ? { tally: 'kills', amount: 1 } : null;
  },
  pendingOffer,
  dailies: [{ edition: 1, picks: { map: ['cemetery', 'mall', 'railyard', 'outpost'] } }],
  format1,
  variants: VARIANTS,
  busiest: { survival: { seed: 1, tick: 43_100 }, horde: { seed: 1, tick: 23_150 } },
  lessons: [
    {
      id: 'pursuit',
      title: 'Finding the way',
      blurb: 'Why a zombie that walks straight at you gets stuck, and how a flow field frees it.',
      unlock: { tally: 'waves', at: 2, hint: 'Survive 2 waves' },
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
  ],
  loadLessons: async () => (await import('./lessons/index')).lessons,
  loadPresentation: async () => (await import('./view/index')).presentation,
};
