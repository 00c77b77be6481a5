// A card's picture is one motif, or two: what sets it off, and what follows.
import type { Size } from '#engine/geometry';
import { seedRandom } from '#engine/random';
import { glow, line, oval, placed, shape, slab, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { CardMotif } from '../../rules/knobs/looks';
import { paintFlame } from '../effect-art';
import { paintHeart } from '../gear-art';
import { inked, lump, OUTLINE, rgbOf } from '../inking';
import { NIGHT_INK, paintShambler } from '../silhouettes';
import { GEAR_MOTIFS, paintRound } from './gear-motifs';

const INK = inked(1.3);

function allRound(context: Context, count: number, paint: (place: number) => void): void {
  for (let place = 0; place < count; place++)
    placed(context, [0, 0, 1, (place * 2 * Math.PI) / count], () => paint(place));
}

function paintSkull(context: Context, bone: string): void {
  slab(context, bone, [-11, 6, 22, 16, 4], INK);
  oval(context, bone, [0, -5, 19, 17], INK);
  for (const side of [-1, 1]) oval(context, OUTLINE, [side * 7.5, -3, 5, 5.6]);
  shape(context, OUTLINE, [0, 3, 2.6, 9, -2.6, 9]);
  for (const x of [-5, 0, 5]) line(context, OUTLINE, 1.2, [x, 15, x, 21]);
}

export const MOTIFS: Record<CardMotif, (context: Context) => void> = {
  ...GEAR_MOTIFS,
  zombie: (context) => placed(context, [8, 28, 0.85], () => paintShambler(context, NIGHT_INK, 16)),
  skull: (context) => paintSkull(context, '#e9f0d0'),
  horns(context) {
    for (const side of [-1, 1])
      shape(
        context,
        '#f1ead8',
        [side * 8, -18, side * 20, -22, side * 22, -31, side * 27, -18, side * 17, -7],
        INK,
      );
    paintSkull(context, '#ff6a5a');
  },
  flame: (context) => placed(context, [0, 10, 2.1], () => paintFlame(context, 1)),
  snow: (context) =>
    allRound(context, 6, () => {
      line(context, '#e6f8ff', 3, [0, 0, 24, 0]);
      for (const x of [10, 17]) line(context, '#e6f8ff', 2.2, [x + 5, -6, x, 0, x + 5, 6]);
    }),
  bolt: (context) =>
    shape(context, '#fff6b4', [10, -28, -16, 4, -2, 5, -10, 28, 18, -7, 3, -7], INK),
  blast: (context) =>
    ['#f2481c', '#ffa226', '#fff0a8'].forEach((colour, layer) =>
      shape(context, colour, lump(seedRandom(layer), [0, 0, 32 - layer * 8], 22, 0.5)),
    ),
  shards: (context) =>
    allRound(context, 7, (place) =>
      shape(context, '#eef6ff', [6, 0, 13, -4, 24 + (place % 2) * 5, 0, 12, 4], inked(1)),
    ),
  wall(context) {
    for (let brick = 0; brick < 5; brick++)
      slab(context, '#b9785a', [-45 + brick * 18, 17, 18, 10, 1], inked(1));
    line(context, '#ffffffcc', 1.8, [-40, -20, 0, 16, 20, -2]);
    placed(context, [0, 14], () =>
      allRound(context, 7, () => line(context, '#fff0a8', 1.6, [5, 0, 10, 0])),
    );
    placed(context, [28, -10, 1, -0.73], () => paintRound(context));
  },
  swerve(context) {
    strokePath(context, '#ffffffcc', 2, 'M-30 22C6 30-24-14 10-12');
    placed(context, [18, -11, 1.1, 0.1], () => paintRound(context));
  },
  eye(context) {
    oval(context, '#f4f1ea', [0, 0, 25, 14], INK);
    oval(context, '#4fb0d8', [-6, 0, 10], INK);
    oval(context, OUTLINE, [-7, 0, 5]);
    for (const x of [-16, -6, 6, 16])
      line(context, '#f4f1ea', 1.8, [x, -17 + Math.abs(x) / 6, x * 1.25, -23 + Math.abs(x) / 5]);
  },
  clock(context) {
    slab(context, '#c4ccd6', [-5, -27, 10, 8, 2], INK);
    oval(context, '#f4f1ea', [0, 2, 21], { colour: '#8794ab', width: 4 });
    placed(context, [0, 2], () =>
      allRound(context, 12, () => line(context, OUTLINE, 1, [15, 0, 17.5, 0])),
    );
    line(context, OUTLINE, 2.2, [0, -11, 0, 2, 8, 7]);
  },
  heart: (context) => placed(context, [0, 0, 2.3], () => paintHeart(context, '#ff5a78')),
};

/** `value` is a card's id, colour and motifs, joined by dots. */
export function paintCard(context: Context, value: string, { width, height }: Size): void {
  const [, colour, ...motifs] = value.split('.');
  const rgb = rgbOf(`#${colour}`);
  slab(context, '#0b1219', [0, 0, width, height]);
  placed(context, [width / 2, height / 2, 2.2], () => {
    allRound(context, 12, () => shape(context, `rgba(${rgb},.08)`, [0, 0, 100, -12, 100, 12]));
    glow(context, rgb, [0, 0, 82, 0.75]);
    oval(context, '#00000044', [0, 33, 50, 4]);
    motifs.forEach((motif, place) =>
      placed(context, motifs.length > 1 ? [place * 62 - 31, 0] : [0, 0, 1.2], () =>
        MOTIFS[motif as CardMotif](context),
      ),
    );
  });
}
