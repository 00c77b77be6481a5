import type { LandmarkKind } from '../../rules/landmarks';
import { PARTY_COLOURS } from '../palette';
import type { Model, Slab } from './model';
import { block, hullShape, round } from './model';

const WHITE = '#fbf7ec';
const GLASS = '#27496b';

export function house(
  length: number,
  breadth: number,
  height: number,
  walls: string,
  roof: string,
  ahead = 0,
  abeam = 0,
  base = 0,
): Slab[] {
  const eaves = base + height;
  return [
    {
      outline: block(ahead, abeam, length, breadth),
      heights: [base, eaves],
      side: walls,
      windows: GLASS,
    },
    {
      outline: block(ahead, abeam, length + 2, breadth + 2),
      heights: [eaves, eaves + breadth * 0.36],
      side: roof,
      taper: [0.88, 0],
    },
    {
      outline: block(ahead + length * 0.25, abeam, 2.6, 2.6),
      heights: [eaves + breadth * 0.3, eaves + breadth * 0.36 + 3],
      side: '#b5533c',
    },
  ];
}

export const CHURCH: Model = [
  ...house(28, 16, 13, WHITE, '#56657a', 4),
  { outline: block(-12, 3, 9, 9), heights: [13.5, 28], side: WHITE, windows: GLASS },
  { outline: block(-12, 3, 9, 9), heights: [0, 13.5], side: WHITE },
  { outline: block(-12, 3, 10, 10), heights: [28, 52], side: '#e8eef2', taper: [0, 0] },
];

/** Egg Rock's light rises through the middle of the keeper's house. */
export const LIGHTHOUSE: Model = [
  { outline: block(0, 0, 44, 36), heights: [0, 16], side: WHITE, windows: GLASS },
  { outline: block(0, 0, 49, 41), heights: [16, 29], side: '#d8402c', taper: [0.32, 0.38] },
  { outline: block(0, 0, 15, 15), heights: [29, 47], side: WHITE },
  { outline: block(0, 0, 20, 20), heights: [47, 49], side: '#232c3a' },
  { outline: round(0, 0, 5.5), heights: [49, 59], side: '#ffe27a' },
  { outline: round(0, 0, 7), heights: [59, 66], side: '#232c3a', taper: [0.1, 0.1] },
  ...house(20, 14, 9, WHITE, '#d8402c', -14, 42),
];

function pier(): Model {
  const pilings = [-40, -20, 0, 20, 40, 50].flatMap((ahead) =>
    [-35, 35].map((abeam): Slab => ({
      outline: round(ahead, abeam, 2),
      heights: [5.2, 9],
      side: '#5d3d22',
      top: WHITE,
    })),
  );
  const crowd = Array.from({ length: 22 }, (_, index): Slab => ({
    outline: round(46 - (index % 2) * 6 - ((index * 7) % 3), -30 + index * 2.85, 1.8),
    heights: [5.2, 9.5],
    side: PARTY_COLOURS[(index * 5) % 6],
    top: index % 3 ? '#eab58a' : '#6a4020',
    taper: [0.65, 0.65],
  }));
  const tents = [-20, 20].flatMap((abeam, index): Slab[] => [
    { outline: round(20, abeam, 9), heights: [5.2, 12], side: WHITE },
    {
      outline: round(20, abeam, 11.5),
      heights: [12, 26],
      side: index ? '#ffd23f' : '#ff4f5e',
      taper: [0, 0],
    },
  ]);
  return [
    {
      outline: block(0, 0, 104, 72),
      heights: [0, 5],
      side: '#6d4a2c',
      top: '#d7b383',
      windows: '#2c2018',
      planks: true,
    },
    ...pilings,
    ...crowd,
    ...tents,
    ...house(26, 20, 11, WHITE, '#3f9a7a', -14, 16, 5.1),
  ];
}

function liner(): Model {
  const deck = (ahead: number, length: number, breadth: number, up: number): Slab => ({
    outline: block(ahead, 0, length, breadth, 14),
    heights: [up, up + 8],
    side: WHITE,
    windows: '#2b6ca3',
  });
  const lifeboats = [-100, -70, -40, -10, 20, 50].flatMap((ahead) =>
    [-27, 27].map((abeam): Slab => ({
      outline: block(ahead, abeam, 17, 5, 2),
      heights: [23, 26],
      side: '#ff8a2b',
    })),
  );
  return [
    {
      outline: hullShape(176, 32),
      heights: [0, 15],
      side: '#16305c',
      top: WHITE,
      flare: 0.96,
      windows: '#2b4a7c',
    },
    { outline: hullShape(170, 29), heights: [15, 15.1], side: WHITE, top: '#dcb27a', planks: true },
    deck(-25, 250, 52, 15.2),
    deck(-28, 232, 48, 23.2),
    deck(-30, 208, 44, 31.2),
    ...lifeboats,
    {
      outline: block(-35, 0, 170, 36),
      heights: [39.2, 39.3],
      side: WHITE,
      top: '#dcb27a',
      planks: true,
    },
    { outline: block(-10, 0, 40, 20, 4), heights: [39.4, 40], side: WHITE, top: '#43d3ee' },
    { outline: block(48, 0, 26, 38, 9), heights: [39.4, 46], side: WHITE, windows: GLASS },
    { outline: block(-75, 0, 30, 18, 5), heights: [39.4, 56], side: '#e8432f', taper: [0.8, 0.85] },
    { outline: block(-75, 0, 24, 15, 4), heights: [56, 60], side: '#1d2430' },
  ];
}

export const LOBSTER_BOAT: Model = [
  { outline: hullShape(26, 9.5), heights: [0, 5], side: '#2a8f7a', top: WHITE, flare: 0.88 },
  { outline: hullShape(23, 7.6), heights: [5, 5.1], side: WHITE, top: '#c3c9c4' },
  { outline: block(6, 0, 14, 12, 3), heights: [5.2, 12], side: WHITE, windows: GLASS },
  { outline: block(-15, -2, 6, 8), heights: [5.2, 9], side: '#e8c32f', windows: '#6d5a14' },
  { outline: block(-8, 3, 5, 6), heights: [5.2, 8], side: '#3f9a52' },
];

export const LANDMARK_MODELS: Partial<Record<LandmarkKind, Model>> = {
  pier: pier(),
  liner: liner(),
  'lobster-boat': LOBSTER_BOAT,
  sloop: [
    { outline: hullShape(24, 8.4), heights: [0, 4], side: '#1d3e74', top: WHITE, flare: 0.88 },
    { outline: hullShape(21, 6.6), heights: [4, 4.1], side: WHITE, top: '#dfae6c', planks: true },
    { outline: block(1, 0, 14, 8, 2), heights: [4.2, 7], side: WHITE, windows: GLASS },
    { outline: block(-6, 0, 24, 2.6), heights: [9, 11], side: '#2f80e0' },
    { outline: round(7, 0, 0.7), heights: [7, 46], side: '#f1e6cc' },
  ],
};

export function buoy(colour: string, isPointed: boolean): Model {
  return [
    { outline: round(0, 0, 11), heights: [0, 5], side: colour, flare: 0.85 },
    { outline: round(0, 0, 7), heights: [5, 15], side: colour, taper: [0.8, 0.8] },
    { outline: round(0, 0, 5.6), heights: [15, 21], side: WHITE, taper: [0.88, 0.88] },
    { outline: round(0, 0, 3.4), heights: [21, 26], side: '#e9b64c', taper: [0.6, 0.6] },
    {
      outline: round(0, 0, 6),
      heights: [26, isPointed ? 42 : 35],
      side: colour,
      taper: isPointed ? [0, 0] : [1, 1],
    },
  ];
}
