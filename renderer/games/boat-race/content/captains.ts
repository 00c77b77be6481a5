import type { Captain } from '../rules/knobs/crew';

/** The four whom a player may pick. */
export const PLAYABLE: Captain[] = [
  {
    id: 'adam',
    name: 'Adam',
    blurb: 'Birthday rocket: a blaze of speed. Surges at every gate.',
    look: 'boy',
    colour: '#ffd23f',
    perks: { surge: 1.3 },
    trick: {
      name: 'Birthday rocket',
      look: 'rocket',
      cooldownSeconds: 16,
      seconds: 1.5,
      perks: {},
      burst: 3,
    },
  },
  {
    id: 'marisol',
    name: 'Marisol',
    blurb: 'Pirouette: drifts charge fast and pay more. Turns tighter.',
    look: 'pirate',
    colour: '#ff6f91',
    perks: { turning: 1.08 },
    trick: {
      name: 'Pirouette',
      look: 'whirl',
      cooldownSeconds: 16,
      seconds: 6,
      perks: { charge: 2.2, burst: 1.25 },
    },
  },
  {
    id: 'ezra',
    name: 'Ezra',
    blurb: 'Fair wind: full sails and a cool engine. Reads gusts and tide.',
    look: 'old-salt',
    colour: '#7be08a',
    perks: { weather: 1.25 },
    trick: {
      name: 'Fair wind',
      look: 'breeze',
      cooldownSeconds: 18,
      seconds: 5,
      perks: { speed: 1.05, strain: 0 },
      fairWind: true,
    },
  },
  {
    id: 'biscuit',
    name: 'Biscuit',
    blurb: 'Big bark: scatters boats, and nothing can hurt. Well padded.',
    look: 'dog',
    colour: '#c9a0ff',
    perks: { knocks: 0.5 },
    trick: {
      name: 'Big bark',
      look: 'blast',
      cooldownSeconds: 16,
      seconds: 4,
      perks: { knocks: 0, speed: 1.11 },
      blast: { radius: 200, shove: 1, slowing: 0.2 },
    },
  },
];

export const CAPTAINS: Captain[] = [
  ...PLAYABLE,
  {
    id: 'gus',
    name: 'Gus',
    look: 'lobsterman',
    colour: '#ff8a3d',
    perks: { knocks: 0.8 },
    trick: {
      name: 'Air horn',
      look: 'blast',
      cooldownSeconds: 22,
      seconds: 2,
      perks: {},
      burst: 2.2,
      blast: { radius: 150, shove: 0.8, slowing: 0.1 },
    },
  },
  {
    id: 'prudence',
    name: 'Prudence',
    look: 'commodore',
    colour: '#6fe3ff',
    perks: { streak: 1.2 },
    trick: {
      name: 'Commodore’s breeze',
      look: 'breeze',
      cooldownSeconds: 20,
      seconds: 5,
      perks: { speed: 1.05, strain: 0 },
      fairWind: true,
    },
  },
];
