// The things that cards' pictures are made of. Each is about 56 across, around (0, 0).
import { fade, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { ROCKET } from '../effect-art';
import { BARREL, crateSprite, paintHeart, WEAPON_ICONS } from '../gear-art';
import { inked, OUTLINE } from '../inking';
import { FLARE, MINE, sawOf } from '../survivor-art';

const INK = inked(1.3);

export function paintRound(context: Context): void {
  slab(context, '#e8bd52', [-13, -4.5, 17, 9, 1], inked(1));
  shape(context, '#d9804a', [4, -4, 10, -3.4, 16, 0, 10, 3.4, 4, 4], inked(1));
  line(context, '#fff2c0', 1.2, [-10, -2, 1, -2]);
}

export const GEAR_MOTIFS = {
  round(context) {
    for (const y of [-8, 0, 8]) line(context, '#ffffffaa', 1.6, [-30 + Math.abs(y), y, -20, y]);
    placed(context, [3, 0, 1.5], () => paintRound(context));
  },
  rounds(context) {
    for (const turn of [-0.5, 0, 0.5])
      placed(context, [-34 + Math.cos(turn) * 38, Math.sin(turn) * 38, 1.1, turn], () =>
        paintRound(context),
      );
  },
  pistol: (context) => placed(context, [0, -1, 1.7], () => WEAPON_ICONS.pistol(context)),
  rocket: (context) => stamp(context, ROCKET, [4, -2, 1.8, -0.6]),
  boot: (context) =>
    placed(context, [-2, 1, 0.88], () => {
      shape(context, '#ff6a4a', [-25, -19, -14, -13, -5, -20, 10, -4, 30, 3, 34, 13, -27, 13], INK);
      slab(context, '#f4f1ea', [-29, 11, 65, 8, 4], INK);
      for (const x of [0, 5, 10]) line(context, '#ffffff', 2, [x - 1, x - 14, x - 6, x - 9]);
      slab(context, '#ffd75e', [-25, -3, 11, 12, 2]);
    }),
  torch(context) {
    shape(
      context,
      fade(context, [6, 0, 90, 0], ['#fffbe0', '#fff0a888', '#fff0a800']),
      [6, -8, 90, -38, 90, 38, 6, 8],
    );
    slab(context, '#8794ab', [-28, -5.5, 28, 11, 3], INK);
    shape(context, '#cfd6df', [-4, -6, 7, -10, 7, 10, -4, 6], INK);
  },
  crate: (context) => stamp(context, crateSprite('shotgun'), [0, 0, 1.15, -0.12]),
  barrel: (context) => stamp(context, BARREL, [0, 0, 1.7]),
  medkit(context) {
    line(context, '#aeb7c4', 3.4, [-9, -16, -9, -22, 9, -22, 9, -16], INK);
    slab(context, '#f4f1ea', [-27, -16, 54, 39, 6], INK);
    placed(context, [0, 3, 1.2], () => paintHeart(context, '#ff5a78'));
  },
  mask(context) {
    oval(context, '#f4f1ea', [0, 0, 19, 25], INK);
    for (const side of [-1, 1]) {
      oval(context, OUTLINE, [side * 8, -4, 5, 3.6, -side * 0.25]);
      line(context, '#3a8cd8', 2, [side * 8, 4, side * 14, 7]);
      for (const y of [-16, 11, 17]) oval(context, OUTLINE, [side * 4, y, 1.2]);
    }
  },
  turret(context) {
    for (const x of [-18, 0, 18]) line(context, '#8d97a5', 3.6, [-2, 0, x - 2, 24], INK);
    for (const y of [-14, -7]) line(context, '#cfd6df', 3.6, [4, y, 27, y], INK);
    slab(context, '#ffc53d', [-19, -21, 30, 21, 5], INK);
    oval(context, '#8cffe6', [-4, -11, 5], INK);
  },
  dog(context) {
    oval(context, '#ffc53d', [0, 19, 16, 7], INK);
    oval(context, '#f6f1e6', [0, -2, 18, 19], INK);
    oval(context, '#b9783c', [8, -7, 7, 8]);
    for (const side of [-1, 1]) {
      oval(context, '#9a5f2c', [side * 19, -5, 6.5, 14, -side * 0.3], INK);
      oval(context, OUTLINE, [side * 7.5, -6, 2.6]);
      oval(context, '#ffffff', [side * 7.5 + 0.8, -7, 0.9]);
    }
    slab(context, '#ff7a8c', [-3.5, 9, 7, 11, 3.5], inked(0.9));
    line(context, OUTLINE, 1.3, [-8, 8, -4, 10, 0, 7, 4, 10, 8, 8]);
    oval(context, OUTLINE, [0, 3, 4.4, 3.2]);
  },
  saw: (context) => stamp(context, sawOf(0), [0, 0, 1.9]),
  mine: (context) => stamp(context, MINE, [0, 2, 2.3]),
  flare: (context) => stamp(context, FLARE, [2, 0, 1.9]),
  whistle(context) {
    ring(context, '#e8bd52', 2, [-20, -11, 5]);
    shape(context, '#cfd6df', [-8, -13, 25, -13, 25, -4, 4, 0], INK);
    oval(context, '#cfd6df', [-7, 2, 15], INK);
    oval(context, '#8d97a5', [-7, 2, 8]);
    slab(context, OUTLINE, [5, -13, 5, 5]);
  },
  bell(context) {
    oval(context, '#8a6238', [0, 20, 5], INK);
    line(context, '#8a6238', 5, [0, -25, 0, -15], INK);
    shape(
      context,
      '#e8bd52',
      [-6, -17, 6, -17, 13, -9, 15, 8, 22, 17, -22, 17, -15, 8, -13, -9],
      INK,
    );
    line(context, '#fff2c0', 2.4, [-7, -8, -9, 8]);
  },
  anvil(context) {
    shape(
      context,
      '#8794ab',
      [-28, -14, 24, -14, 24, -3, 10, 2, 10, 10, 19, 19, -15, 19, -6, 10, -6, 1, -17, -3],
      INK,
    );
    line(context, '#dbe2ec', 2, [-18, -11, 21, -11]);
  },
} satisfies Record<string, (context: Context) => void>;
