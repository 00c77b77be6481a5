// The working boats that cross a course.
import type { HazardOf } from '../../rules/knobs/course';
import { PARTY_COLOURS } from '../palette';
import type { BoatLook } from './boats';
import { LOBSTER_BOAT } from './harbor';
import type { Model, Outline, Slab } from './model';
import { block, hullShape, round } from './model';

const WHITE = '#fbf7ec';
const GLASS = '#27496b';

function doubleEnded(halfLength: number, halfBreadth: number): Outline {
  const side: Outline = [
    [-1, -0.5],
    [-0.75, -1],
    [0.75, -1],
    [1, -0.5],
  ];
  return [1, -1].flatMap((sign) =>
    side.map(([along, out]) => [sign * along * halfLength, sign * out * halfBreadth] as const),
  );
}

/** The same at both ends, so that she never has to turn round. */
function ferry(): Model {
  const cars = [-62, -44, -26, 26, 44, 62].flatMap((ahead, row) =>
    [-11, 11].flatMap((abeam, lane): Slab[] => {
      const side = PARTY_COLOURS[(row * 2 + lane * 3 + (row > 2 ? 1 : 0)) % PARTY_COLOURS.length];
      return [
        { outline: block(ahead, abeam, 14, 8), heights: [9.2, 12], side },
        { outline: block(ahead, abeam, 8, 7), heights: [12, 14.5], side: GLASS, top: side },
      ];
    }),
  );
  return [
    { outline: doubleEnded(81, 29), heights: [0, 9], side: '#17223a', top: '#f2b824', flare: 0.95 },
    { outline: doubleEnded(77, 24), heights: [9, 9.1], side: WHITE, top: '#68727e' },
    ...cars,
    { outline: block(0, 0, 32, 54), heights: [9.3, 22], side: WHITE, windows: GLASS },
    {
      outline: block(0, 0, 20, 32),
      heights: [22, 30],
      side: WHITE,
      top: '#1c5fc4',
      windows: GLASS,
    },
    { outline: round(0, 0, 5), heights: [30, 40], side: '#e8432f', top: '#1d2430' },
  ];
}

const TENDER: Model = [
  { outline: hullShape(31, 13), heights: [0, 6], side: WHITE, flare: 0.9 },
  {
    outline: block(-3, 0, 44, 20, 7),
    heights: [6, 12],
    side: '#ff8a2b',
    windows: '#ffe9a8',
    taper: [0.9, 0.8],
  },
  { outline: block(8, 0, 10, 10, 2), heights: [12, 16], side: WHITE, windows: GLASS },
];

export const VESSEL_LOOKS: Record<
  HazardOf<'vessel'>['look'],
  Pick<BoatLook, 'model' | 'size' | 'reach'>
> = {
  ferry: { model: ferry(), size: { width: 200, height: 116 }, reach: 79 },
  'lobster-boat': { model: LOBSTER_BOAT, size: { width: 76, height: 46 }, reach: 25 },
  tender: { model: TENDER, size: { width: 86, height: 56 }, reach: 30 },
};
