import type { Size } from '#engine/geometry';
import type { PaintJob } from '#engine/paint-jobs';
import { memoise } from '#stage/sprite';
import type { BoatKind } from '../../rules/knobs/crew';
import { PARTY_COLOURS } from '../palette';
import type { Model, Outline, Slab } from './model';
import { block, hullShape, round } from './model';

const DECK = 7;
const WHITE = '#fbfaf4';
const GLASS = '#173a5e';
const TEAK = '#dfae6c';
const VARNISH = '#9a5426';

function passenger(ahead: number, abeam: number, deck: number, coat: number): Slab[] {
  return [
    {
      outline: round(ahead, abeam, 1.7),
      heights: [deck, deck + 3],
      side: PARTY_COLOURS[coat % PARTY_COLOURS.length],
      taper: [0.8, 0.8],
    },
    {
      outline: round(ahead, abeam, 1.05),
      heights: [deck + 3, deck + 4.4],
      side: '#eab58a',
      top: coat % 2 ? '#5a3418' : '#f0d27a',
    },
  ];
}

function starfishOnRoof(ahead: number, up: number): Slab {
  const outline = Array.from({ length: 10 }, (_, corner): [number, number] => {
    const reach = corner % 2 ? 2.8 : 7.4;
    return [
      ahead + Math.cos((corner * Math.PI) / 5) * reach,
      Math.sin((corner * Math.PI) / 5) * reach,
    ];
  });
  return { outline, heights: [up, up + 0.9], side: '#c9421a', top: '#ff6a2b' };
}

function starfish(): Model {
  return [
    { outline: hullShape(36, 13), heights: [0, 2], side: '#b3261e', flare: 0.92 },
    { outline: hullShape(38, 14.5), heights: [2, 8], side: '#ffbe1f', top: WHITE, flare: 0.92 },
    { outline: hullShape(35, 12.3), heights: [8, 8.1], side: TEAK, top: TEAK, planks: true },
    { outline: block(-39, 0, 5, 16), heights: [1, 2.5], side: VARNISH, top: TEAK },
    {
      outline: block(7, 0, 26, 18, 4),
      heights: [8.2, 16],
      side: WHITE,
      windows: GLASS,
      taper: [0.92, 0.94],
    },
    { outline: block(5, 0, 28, 19.5, 4), heights: [16, 17], side: '#1667b8', top: WHITE },
    starfishOnRoof(5, 17),
    { outline: block(27, 0, 5, 5), heights: [8.2, 9.6], side: '#1667b8' },
    ...[-13, -17, -21].flatMap((ahead) =>
      [-9, 9].map((abeam): Slab => ({
        outline: round(ahead, abeam, 1.6),
        heights: [8.2, 13],
        side: abeam < 0 ? '#ff5a36' : '#25b8d8',
        top: '#e8eef2',
      })),
    ),
    { outline: round(-29, -4, 3.2), heights: [8.2, 9.4], side: '#ff5a36' },
    { outline: round(-29, -4, 1.6), heights: [9.4, 9.5], side: TEAK, top: TEAK },
    ...passenger(-17, 0, 8.2, 2),
    ...passenger(-27, 4, 8.2, 5),
  ];
}

function friendship(): Model {
  return [
    ...[-11.5, 11.5].flatMap((abeam): Slab[] => [
      { outline: hullShape(44, 6.5, abeam), heights: [0, 3], side: '#12356e', flare: 0.94 },
      { outline: hullShape(46, 7, abeam), heights: [3, 7], side: WHITE, flare: 0.96 },
      { outline: block(-45, abeam, 4, 5), heights: [0, 3], side: '#39424d' },
    ]),
    { outline: block(-6, 0, 76, 35, 6), heights: [7, 8.5], side: '#e8432f', top: '#b9cbd8' },
    {
      outline: block(-7, 0, 56, 30, 8),
      heights: [8.5, 15],
      side: WHITE,
      windows: GLASS,
      taper: [0.95, 0.96],
    },
    { outline: block(-11, 0, 58, 31, 7), heights: [15, 16], side: '#1c5fc4', top: WHITE },
    { outline: block(-20, 0, 36, 26), heights: [16, 16.1], side: WHITE, top: '#2f80e0' },
    ...[-33, -26, -19, -12].map((ahead): Slab => ({
      outline: block(ahead, 0, 2, 19),
      heights: [16.2, 17.4],
      side: WHITE,
    })),
    ...[
      [-30, -6],
      [-30, 4],
      [-23, 7],
      [-23, -2],
      [-16, -7],
      [-16, 2],
    ].flatMap(([ahead, abeam], coat) => passenger(ahead, abeam, 16.2, coat)),
    {
      outline: block(4, 0, 19, 20, 5),
      heights: [16.2, 22],
      side: WHITE,
      windows: GLASS,
      taper: [0.85, 0.9],
    },
    { outline: block(3, 0, 18, 19, 4), heights: [22, 22.8], side: '#1c5fc4', top: WHITE },
    { outline: block(0, 0, 3, 19), heights: [22.8, 23], side: WHITE, top: '#e8432f' },
    { outline: round(6, 0, 2.4), heights: [22.8, 25.5], side: '#dfe6ec', taper: [0.6, 0.6] },
    ...passenger(26, -4, 8.5, 0),
    ...passenger(27, 4, 8.5, 1),
  ];
}

function margaretTodd(): Model {
  return [
    { outline: hullShape(49, 12), heights: [0, 2], side: '#14603f', flare: 0.94 },
    { outline: hullShape(52, 13.3), heights: [2, 7], side: WHITE, flare: 0.93 },
    { outline: hullShape(52.4, 13.6), heights: [7, 7.8], side: VARNISH, top: WHITE },
    { outline: hullShape(49.5, 11.6), heights: [7.8, 7.9], side: TEAK, top: TEAK, planks: true },
    { outline: block(56, 0, 22, 1.6), heights: [8, 9.2], side: VARNISH },
    ...[-19, 1, 21].flatMap((ahead): Slab[] => [
      {
        outline: block(ahead, 0, 12, 10),
        heights: [8, 11],
        side: VARNISH,
        top: WHITE,
        windows: '#ffe9a8',
      },
    ]),
    {
      outline: block(-39, 0, 9, 11),
      heights: [8, 12],
      side: WHITE,
      top: '#2e8a62',
      windows: GLASS,
    },
    ...passenger(-47, 0, 8, 2),
    ...passenger(38, 1, 8, 1),
    ...passenger(-8, 8, 8, 5),
    ...passenger(11, -8, 8, 4),
  ];
}

export interface BoatLook {
  model: Model;
  /** Room for the hull, its height and its shadow, at any heading. */
  size: Size;
  /** From the middle to the bow, as it is drawn. */
  reach: number;
  /** Where it flies its captain's pennant: how far forward, and the foot and top of the staff. */
  flagstaff: readonly [ahead: number, foot: number, top: number];
  /** A patch in the captain's colour, which tells two boats of a kind apart. */
  awning?: { outline: Outline; up: number };
  /** Each hull's distance to starboard of the middle. */
  hulls: readonly number[];
  hasSails: boolean;
  job?: PaintJob;
}

/** The hull and the roofs take the body's colour, and the waterline and the eaves take the trim. */
function repainted(model: Model, { body, trim }: PaintJob): Model {
  return model.map((slab) => {
    if (slab.heights[0] === 0) return { ...slab, side: trim };
    if (slab.heights[0] < DECK) return { ...slab, side: body, top: body };
    if (slab.top !== WHITE || slab.side === WHITE) return slab;
    return { ...slab, side: trim, top: body };
  });
}

export const paintedLook = memoise((look: BoatLook) =>
  memoise((job: PaintJob): BoatLook => ({ ...look, model: repainted(look.model, job), job })),
);

export const BOAT_LOOKS: Record<BoatKind['look'], BoatLook> = {
  'dive-boat': {
    model: starfish(),
    size: { width: 102, height: 58 },
    reach: 37,
    flagstaff: [-7, 17, 32],
    awning: { outline: block(-22, 0, 22, 21), up: 15 },
    hulls: [0],
    hasSails: false,
  },
  catamaran: {
    model: friendship(),
    size: { width: 120, height: 88 },
    reach: 45,
    flagstaff: [-4, 22, 37],
    awning: { outline: block(-27, 0, 24, 28), up: 21 },
    hulls: [-10.5, 10.5],
    hasSails: false,
  },
  schooner: {
    model: margaretTodd(),
    size: { width: 152, height: 48 },
    reach: 51,
    flagstaff: [10, 60, 72],
    hulls: [0],
    hasSails: true,
  },
};
