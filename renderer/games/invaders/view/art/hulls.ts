// The giants, each around its core. All are solid from 20 to 8 above it, where shots glance off.
import type { HullArt } from '../../rules/schema/looks';
import type { Pixels } from '../pixels';
import type { Form } from './moulding';
import { blob, block, limb, moulded, plate, several } from './moulding';

const HEIGHT = 125;
/** Room on each side for whatever reaches past the solid span. */
const OVERHANG = 11;

function eye(x: number, y: number, size: number): Form[] {
  return [blob('light', x, y, size, size * 0.62), blob('hole', x - 1, y, size * 0.2, size * 0.42)];
}

function lamps(count: number, from: number, pitch: number, y: number, beat: number): Form[] {
  return several(count, (lamp) =>
    block(lamp % 2 === beat ? 'light' : 'hole', from + lamp * pitch, y, 3, 2),
  );
}

/** `beat` is 0 or 1, for the two frames. */
export const HULLS: Record<HullArt, { span: number; forms(beat: number): Form[] }> = {
  gate: {
    span: 160,
    forms: (beat) => [
      ...several(4, (merlon) => block('dark', 26 + merlon * 8, -36, 5, 8)),
      block('dark', 0, -30, 62, 26),
      ...several(4, (arch) => blob('hole', 29 + arch * 7, -22, 1.4, 3)),
      plate('accent', 56, -42, 69, -58, 82, -42),
      block('body', 58, -42, 22, 40),
      block('metal', 55, -43, 28, 4),
      blob('light', 69, -29, 3, 5 + beat),
      block('metal', 0, -14, 81, 7),
      ...lamps(7, 26, 8, -12, beat),
      limb('accent', [5, 1], 18, -40, 32, -46, 36, -57),
      plate('body', -1, -50, 16, -50, 26, -38, 26, -4, 21, 8, -1, 8),
      plate('metal', -1, -55, 4, -50, 3, -20, -1, -18),
      ...eye(13, -28, 7),
      plate('deep', 4, -31, 23, -38, 23, -33, 4, -28),
    ],
  },
  scarab: {
    span: 240,
    forms: (beat) => [
      ...several(3, (leg) =>
        limb(
          'dark',
          [4, 1.2],
          30 + leg * 30,
          -14,
          46 + leg * 31,
          -4 - beat,
          36 + leg * 38,
          16 + beat * 3 - leg * 3,
        ),
      ),
      ...several(5, (vane) =>
        limb(
          vane % 2 ? 'accent' : 'dark',
          [7, 3.5],
          30,
          -22,
          80 + vane * 3,
          -50 + vane * 8,
          106 + vane * 4,
          -54 + vane * 10 + beat * (4 - vane),
        ),
      ),
      limb('body', [11, 7], 30, -19, 116, -14),
      ...lamps(7, 58, 8, -17, beat),
      blob('body', 27, -28, 29, 25),
      limb('dark', [1.5, 1.5], 14, -48, 12, -20),
      limb('dark', [1.5, 1.5], 32, -48, 34, -14),
      blob('accent', 43, -30, 4, 7),
      blob('accent', 0, -50, 9),
      limb('metal', [5, 1], 18, -4, 29, 10, 23 - beat * 2, 25),
      blob('dark', 0, -14, 26, 21),
      ...eye(14, -22, 7),
    ],
  },
  empress: {
    span: 240,
    forms: (beat) => [
      plate('dark', 10, -16, 96, -14, 84, 2 + beat * 2, 72, -2, 60, 8, 40, 0, 28, 12 + beat * 2),
      plate(
        'body',
        8,
        -30,
        44,
        -54 + beat * 2,
        92,
        -60 + beat * 3,
        126,
        -50 + beat * 3,
        118,
        -30,
        123,
        -7,
        70,
        -7,
        8,
        -6,
      ),
      ...several(4, (vein) =>
        limb('dark', [1.4, 0.6], 16, -22, 60 + vein * 6, -50 + vein * 12, 114, -52 + vein * 13),
      ),
      blob('accent', 88, -34, 17, 13),
      blob('deep', 88, -34, 11, 8),
      ...eye(88, -34, 6),
      blob('accent', 48, -30, 7, 6),
      ...several(4, (spot) => blob('light', 114, -46 + spot * 10, 1.6)),
      limb('metal', [1.6, 0.8], 6, -44, 16, -56, 28, -58 + beat),
      blob('dark', 0, -14, 23, 24),
      plate('accent', -1, -59, 4, -50, 10, -56, 12, -42, -1, -42),
      blob('body', 0, -32, 17, 13),
      ...eye(9, -32, 6),
    ],
  },
  anvil: {
    span: 240,
    forms: (beat) => [
      ...several(3, (stack) => [
        block('deep', 36 + stack * 20, -58 + stack * 5, 10, 24),
        block('accent', 35 + stack * 20, -59 + stack * 5, 12, 3),
      ]),
      block('metal', 78, -8, 4, 12 + beat * 4),
      block('dark', 73, 2 + beat * 4, 14, 6),
      plate('body', -1, -40, 100, -38, 128, -32, 121, -7, 40, -5, 30, 12, -1, 12),
      ...several(5, (grille) =>
        block(grille % 2 === beat ? 'accent' : 'light', 42 + grille * 9, -32, 5, 12),
      ),
      blob('dark', 103, -24, 10),
      blob('metal', 103, -24, 4),
      block('hole', 28, -14, 92, 6),
      ...several(8, (stripe) =>
        plate(
          'accent',
          32 + stripe * 11,
          -14,
          37 + stripe * 11,
          -14,
          34 + stripe * 11,
          -8,
          29 + stripe * 11,
          -8,
        ),
      ),
      plate('dark', -1, -52, 22, -52, 30, -42, 28, -16, -1, -16),
      block('hole', -1, -39, 24, 9),
      plate('light', 5, -34, 21, -38, 20, -31, 5, -31),
      ...several(4, (tooth) => block('metal', tooth * 6 - 2, -25, 4, 7)),
    ],
  },
  kraken: {
    span: 240,
    forms: (beat) => [
      limb(
        'dark',
        [8, 1.5],
        26,
        -30,
        56,
        -42,
        76,
        -34,
        96,
        -46 + beat * 3,
        112,
        -56,
        122,
        -48 + beat * 3,
        114,
        -42,
      ),
      limb('dark', [6, 1], 18, -6, 30, 10, 27 + beat * 3, 24, 35, 33 - beat * 2),
      limb('dark', [7, 1.2], 40, -14, 72, -6, 82, 8, 76 + beat * 4, 20, 82, 26),
      limb('body', [12, 5], 20, -16, 56, -17, 88, -13, 116, -14, 124, -24 + beat * 2),
      ...several(9, (sucker) => blob('accent', 44 + sucker * 8.5, -12, 2.2 - sucker * 0.08)),
      plate('dark', 20, -56, 50, -58 + beat * 2, 38, -34),
      blob('body', 0, -28, 38, 33),
      blob('dark', 12, -50, 4, 3),
      blob('dark', 0, -44, 3),
      blob('dark', 24, -44, 2.5),
      ...eye(20, -25, 11),
      plate('dark', 7, -28, 32, -38, 33, -32, 8, -24),
    ],
  },
  manta: {
    span: 240,
    forms: (beat) => [
      limb('dark', [4, 1], 0, -44, 0, -61),
      plate('dark', 0, -20, 124, -22, 121, -6, 84, -4, 70, 2, 40, 0, 20, 10, 0, 10),
      plate(
        'body',
        -1,
        -50,
        20,
        -46,
        50,
        -36,
        90,
        -34 + beat * 2,
        130,
        -48 + beat * 7,
        120,
        -18,
        96,
        -12,
        50,
        -10,
        -1,
        -4,
      ),
      limb(
        'accent',
        [2, 0.8],
        30,
        -34,
        48,
        -22,
        58,
        -29,
        78,
        -19,
        90,
        -26,
        104,
        -21,
        120,
        -35 + beat * 4,
      ),
      ...several(4, (gill) => limb('deep', [0.9, 0.9], 26 + gill * 5, -20, 28 + gill * 5, -13)),
      ...lamps(7, 56, 9, -10, beat),
      limb('body', [6, 2], 21, -10, 27, 8, 22, 22 - beat * 2),
      blob('dark', 0, -26, 20, 20),
      ...several(3, (spine) => blob('metal', 0, -46 + spine * 8, 2.5, 3.5)),
      ...eye(12, -24, 6),
    ],
  },
  mother: {
    span: 290,
    forms: (beat) => [
      ...several(4, (spire) =>
        plate(
          'accent',
          52 + spire * 24,
          -24,
          62 + spire * 26,
          -58 + spire * 5,
          66 + spire * 24,
          -24,
        ),
      ),
      ...several(3, (root) =>
        limb(
          'deep',
          [4, 1],
          24 + root * 43,
          -8,
          27 + root * 42 - beat * 2,
          10,
          22 + root * 44 + beat * 2,
          24,
        ),
      ),
      blob('dark', 0, -12, 132, 15),
      blob('body', 0, -21, 153, 15),
      block('metal', 0, -17, 147, 7),
      ...lamps(13, 44, 8, -15, beat),
      ...several(3, (watcher) => eye(68 + watcher * 24, -25 + watcher, 6 - watcher)),
      blob('accent', 0, -36, 50, 25),
      ...several(3, (fold) =>
        limb(
          'dark',
          [1, 1],
          8 + fold * 13,
          -58 + fold * 3,
          13 + fold * 13,
          -51 + fold * 3,
          7 + fold * 13,
          -45 + fold * 2,
        ),
      ),
      plate('body', -1, -44, 24, -46, 52, -38, 44, -12, 26, 10, -1, 12),
      ...eye(27, -28, 11),
      ...eye(0, -33, 7),
      plate('deep', 14, -30, 42, -40, 42, -35, 14, -27),
      limb('metal', [4, 1], 26, -8, 28, 6, 21, 20),
    ],
  },
};

export function hullPixels(hull: HullArt, beat: number): Pixels {
  const art = HULLS[hull];
  return moulded(art.span + 2 * OVERHANG + 1, HEIGHT, art.forms(beat));
}
