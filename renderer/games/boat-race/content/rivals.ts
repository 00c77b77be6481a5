import type { Rival } from '../rules/knobs/crew';

/** With two players the last stays ashore. */
export const RIVALS: Rival[] = [
  {
    id: 'adam',
    name: 'The birthday boy',
    captain: 'adam',
    racecraft: {
      tautness: 0.2,
      buoyRoom: 52,
      driftRadians: 0.5,
      temper: 0.3,
      daring: 0.8,
      mistake: { habit: 'flat-out', everySeconds: 60, seconds: 9 },
    },
  },
  {
    id: 'marisol',
    name: 'The show-off',
    captain: 'marisol',
    boat: 'starfish',
    racecraft: {
      tautness: 0.4,
      buoyRoom: 42,
      driftRadians: 0.3,
      temper: 0.5,
      daring: 0.7,
      mistake: { habit: 'runs-wide', everySeconds: 22, seconds: 0.7 },
    },
  },
  {
    id: 'ezra',
    name: 'The old hand',
    captain: 'ezra',
    boat: 'margaret-todd',
    racecraft: {
      tautness: 0.1,
      buoyRoom: 60,
      driftRadians: 0.45,
      temper: 0.1,
      daring: 0.5,
      mistake: { habit: 'dozes', everySeconds: 40, seconds: 1.6 },
    },
  },
  {
    id: 'biscuit',
    name: 'The tearaway',
    captain: 'biscuit',
    boat: 'friendship',
    racecraft: {
      tautness: 0.3,
      buoyRoom: 50,
      driftRadians: 0.45,
      temper: 0.7,
      daring: 1,
      mistake: { habit: 'runs-wide', everySeconds: 20, seconds: 0.7 },
    },
  },
  {
    id: 'gus',
    name: 'The road hog',
    captain: 'gus',
    boat: 'starfish',
    racecraft: {
      tautness: 0.7,
      buoyRoom: 48,
      driftRadians: 0.6,
      temper: 1,
      daring: 0.8,
      mistake: { habit: 'flat-out', everySeconds: 50, seconds: 9 },
    },
  },
  {
    id: 'prudence',
    name: 'The perfectionist',
    captain: 'prudence',
    boat: 'friendship',
    racecraft: {
      tautness: 0.06,
      buoyRoom: 66,
      driftRadians: 0.4,
      temper: 0.4,
      daring: 0.25,
      mistake: { habit: 'dozes', everySeconds: 70, seconds: 1 },
    },
  },
];
