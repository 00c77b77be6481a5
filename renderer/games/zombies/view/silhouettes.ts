// Figures from the side, for the marquee, the pictures and the ending. Feet are at (0, 0).
import type { Size } from '#engine/geometry';
import { between, seedRandom } from '#engine/random';
import { fade, glow, line, oval, placed, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { scatter } from './inking';

export const NIGHT_INK = '#05080b';

/** About 66 tall, shambling to the left. `variety` picks its stoop and stride. */
export function paintShambler(
  context: Context,
  ink: string,
  variety: number,
  eyes = '255,240,120',
): void {
  const random = seedRandom(variety);
  const [stoop, stride, lift] = [
    between(random, 3, 10),
    between(random, 6, 12),
    between(random, -7, 5),
  ];
  const [headX, headY] = [-stoop - 5, -59 + stoop / 2];
  line(context, ink, 6.5, [0, -27, -stride * 0.8, -15, -stride * 0.6, -2, -stride - 3, -1]);
  line(context, ink, 6.5, [2, -27, stride * 0.4, -14, stride + 4, -4, stride + 2, 0]);
  shape(context, ink, [
    -stoop - 6,
    -50,
    -stoop + 3,
    -55,
    -stoop + 11,
    -47,
    9,
    -22,
    5,
    -25,
    2,
    -19,
    -2,
    -24,
    -7,
    -20,
  ]);
  for (const arm of [0, 1]) {
    const [handX, handY] = [-stoop - 27 + arm * 5, -46 + lift + arm * 8];
    line(context, ink, 4.2, [-stoop, -47, -stoop - 13, -43 + arm * 4 + lift / 2, handX, handY]);
    for (const finger of [0, 3, 6])
      line(context, ink, 1.4, [handX, handY, handX - 6 + finger / 2, handY + finger]);
  }
  oval(context, ink, [headX, headY, 6.6, 7.4, -0.4]);
  line(context, ink, 2.6, [headX + 2, headY + 6, headX - 4, headY + 9.5]);
  glow(context, eyes, [headX - 2, headY - 0.5, 7, 0.6]);
  for (const eye of [-4, 0.2]) oval(context, `rgb(${eyes})`, [headX + eye, headY - 0.5, 1.2, 1.4]);
}

/** Facing right, with a torch beam `reach` long. */
export function paintHero(context: Context, reach: number): void {
  shape(context, fade(context, [30, 0, reach, 0], ['#fff6cfe6', '#ffe9a055', '#ffe9a000']), [
    34,
    -47,
    reach,
    -47 - reach * 0.24,
    reach,
    -45 + reach * 0.2,
    34,
    -43,
  ]);
  line(context, '#1b2230', 7, [0, -27, 9, -15, 10, -1, 15, -1]);
  line(context, '#1b2230', 7, [-2, -27, -7, -14, -14, -1, -10, -1]);
  slab(context, '#3d4a2c', [-17, -51, 12, 20, 4]);
  shape(
    context,
    fade(context, [-8, 0, 9, 0], ['#8a5a14', '#ffc53d']),
    [-7, -53, 7, -53, 9, -22, -9, -22],
  );
  line(context, '#10141b', 3.4, [6, -46, 34, -45]);
  line(context, '#e0a02c', 4.6, [0, -48, 9, -39, 20, -43]);
  oval(context, '#e0b48c', [2.5, -59, 5.6, 6.2]);
  line(context, '#4a2a18', 3.4, [-2, -57, -3, -61, -8, -59, -11, -53]);
  oval(context, NIGHT_INK, [5.4, -58, 0.8, 1.1]);
  line(context, '#d8402f', 3, [5, -52.5, -4, -53]);
  shape(context, '#d8402f', [-4, -59, -3, -65, 2, -67.5, 7, -65, 8, -62, 14, -60.5, 8, -59.5]);
  glow(context, '255,245,200', [35, -45, 13]);
}

export function paintMoon(context: Context): void {
  glow(context, '225,255,200', [0, 0, 80, 0.5]);
  oval(context, '#eef7d4', [0, 0, 30]);
  for (const crater of [
    [-10, -8, 7],
    [9, 9, 5],
    [12, -11, 3.4],
    [-7, 14, 3],
  ])
    oval(context, '#cfdcb0', crater);
}

/** Sky, moon and a hill of graves. `sky` runs from the top to the horizon. */
export function paintNightscape(
  context: Context,
  { width, height }: Size,
  sky: string[],
  moon: number[],
): void {
  const random = seedRandom(5);
  slab(context, fade(context, [0, 0, 0, height * 0.85], sky), [0, 0, width, height]);
  scatter(random, { x: 0, y: 0, width, height: height / 2 }, 36, (x, y) =>
    oval(context, '#ffffff99', [x, y, between(random, 0.3, 0.8)]),
  );
  placed(context, moon, () => paintMoon(context));
  oval(context, '#0b1a1ecc', [width * 0.7, height * 1.08, width * 0.7, height * 0.36]);
  for (let x = 14; x < width; x += between(random, 22, 40)) {
    placed(
      context,
      [
        x,
        height * 0.76 + Math.abs(x / width - 0.7) * height * 0.24,
        height / 180,
        between(random, -0.15, 0.15),
      ],
      () => {
        if (x % 3 < 1.6) slab(context, '#0b1a1e', [-6, -16, 12, 24, 6]);
        else line(context, '#0b1a1e', 3.6, [0, 6, 0, -22, 0, -15, -6, -15, 6, -15]);
      },
    );
  }
  oval(context, NIGHT_INK, [width / 2, height * 1.04, width * 0.75, height * 0.15]);
}
