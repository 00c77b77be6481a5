// Those that still wear, or carry, what they had on.
import { line, oval, ring, shape, slab } from '#stage/shapes';
import { inked } from '../inking';
import type { Figure } from './figure';
import { bothSides, paintFeet, SHEEN } from './figure';

export const tackler: Figure = {
  eyesX: 11,
  size: [48, 46],
  paint(context, { skin, swing }) {
    paintFeet(context, '#f4f1ea', swing);
    bothSides((side) =>
      line(context, skin, 4.4, [0, side * 14, 10 + side * swing * 2, side * 12], inked(1)),
    );
    shape(context, '#2f8f5a', [5, -17, -6, -18, -13, -7, -13, 7, -6, 18, 5, 17], inked(1.3));
    bothSides((side) => {
      slab(context, '#eef2f0', [-8, side * 13 - 5.5, 14, 11, 4], inked(1));
      line(context, '#2f8f5a', 1.8, [-6, side * 14, 4, side * 14]);
    });
    oval(context, '#252a35', [6, 0, 8.4, 7.4], inked(1.2));
    line(context, '#eef2f0', 2.6, [-1.5, 0, 8, 0]);
    line(context, '#e6ecf5', 1.4, [11, -6.5, 17, -3.5, 17, 3.5, 11, 6.5], inked(0.5));
  },
};

export const drummer: Figure = {
  eyesX: 1,
  size: [54, 44],
  paint(context, { skin, swing }) {
    paintFeet(context, '#f4f1ea', swing);
    oval(context, '#d8342c', [11, 0, 11.5], inked(1.2));
    oval(context, '#f4ead0', [11, 0, 8.6]);
    oval(context, '#2f4f9c', [-8, 0, 7, 13], inked(1.2));
    bothSides((side) => {
      line(context, skin, 3.4, [-6, side * 12, 3, side * 16], inked(1));
      line(context, '#8a6238', 1.6, [3, side * 16, 12, side * (6 + side * swing * 4)], inked(0.6));
      oval(context, '#ffd24a', [-8, side * 11, 3.6], inked(0.8));
    });
    oval(context, skin, [-2, 0, 6], inked(1));
    oval(context, '#d8342c', [-7, 0, 6], inked(1.1));
    ring(context, '#ffd24a', 1, [-7, 0, 3.6]);
  },
};

export const moth: Figure = {
  eyesX: 10,
  size: [52, 60],
  spots: [
    [1, -16, 2.4],
    [1, 16, 2.4],
  ],
  paint(context, { skin, swing }) {
    const span = 25 + swing * 2;
    bothSides((side) => {
      shape(context, '#8f7a68', [-2, 0, -7, side * (span - 7), -18, side * 13, -11, 0], inked(1));
      shape(context, skin, [7, 0, 10, side * span, -5, side * (span - 3), -6, 0], inked(1.2));
      line(context, SHEEN, 2, [6, side * 6, 8, side * (span - 4)]);
      line(context, '#f4ecd6', 1.4, [12, side * 2, 18, side * 5, 20, side * 10], inked(0.6));
    });
    oval(context, '#6e5a4c', [-3, 0, 12, 5], inked(1.2));
    oval(context, '#f4ecd6', [8, 0, 5.6], inked(1));
  },
};
