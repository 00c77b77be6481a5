// Those that go on all fours, or on none.
import { line, oval, placed, shape } from '#stage/shapes';
import { inked } from '../inking';
import type { Figure } from './figure';
import { bothSides, paintArms, paintHand, SHADE, SHEEN } from './figure';

export const leaper: Figure = {
  eyesX: 12,
  size: [52, 52],
  paint(context, { skin, swing }) {
    bothSides((side) => {
      line(
        context,
        skin,
        5,
        [-7, side * 4, 0 + side * swing * 2, side * 19, -14, side * 13],
        inked(1),
      );
      shape(
        context,
        skin,
        [-13, side * 12, -21, side * 11, -19, side * 17, -14, side * 15],
        inked(0.8),
      );
      line(context, skin, 2.6, [4, side * 6, 14, side * 11], inked(1));
      paintHand(context, skin, 14, side * 11);
    });
    oval(context, skin, [-2, 0, 12, 8.5], inked(1.2));
    for (const x of [-10, -6, -2])
      shape(context, '#1f6f66', [x - 2, 0, x + 1, -3.5, x + 3, 0, x + 1, 3.5]);
    oval(context, skin, [9, 0, 6, 6.6], inked(1.2));
  },
};

export const hound: Figure = {
  eyesX: 13,
  size: [58, 38],
  paint(context, { skin, swing }) {
    line(context, '#e9dfcf', 2, [-14, 0, -20, swing * 3, -25, -swing * 2], inked(0.9));
    bothSides((side) => {
      line(context, skin, 3.4, [4, side * 6, 10 + swing * 5, side * 11], inked(1));
      line(context, skin, 3.8, [-10, side * 5, -14 - swing * 4, side * 11], inked(1));
    });
    oval(context, skin, [-3, 0, 14, 8.5], inked(1.2));
    for (const x of [-9, -5, -1]) line(context, '#f1e6d6', 1.5, [x, -5.5, x + 1.5, 0, x, 5.5]);
    shape(
      context,
      skin,
      [5, -9, 11, -6, 15, -4, 24, -2, 24, 2, 15, 4, 11, 6, 5, 9, 7, 0],
      inked(1.2),
    );
    line(context, '#ffffff', 1.2, [19, -1.6, 23, 0, 19, 1.6]);
  },
};

export const oozer: Figure = {
  eyesX: 11,
  size: [54, 38],
  spots: [
    [-15, 2, 2],
    [-8, -6, 2.6],
    [-6, 7, 1.8],
  ],
  paint(context, { skin, swing }) {
    shape(context, skin, [0, -13, -12, -11, -24, swing * 3, -12, 11, 0, 13], inked(1.2));
    for (const [x, y] of [
      [6, -11],
      [-4, 12],
      [9, 10],
      [-7, -11],
    ])
      oval(context, skin, [x, y, 4], inked(1));
    oval(context, skin, [2, 0, 14 + swing, 12.5 - swing * 0.6], inked(1.2));
    oval(context, SHEEN, [0, -4, 9, 5]);
    for (const x of [-5, -2, 1]) line(context, '#eef7d4', 1.3, [x, -5, x - 1, 0, x, 5]);
    oval(context, '#eef7d4', [9, 0, 5.4], inked(0.8));
  },
};

export const huddle: Figure = {
  eyesX: 12,
  size: [46, 46],
  spots: [
    [-2, 11.5, 1],
    [1.5, 11, 1],
    [-2, -11.5, 1],
    [1.5, -11, 1],
    [-12, 2, 1],
    [-12, -2, 1],
  ],
  paint(context, { skin, swing }) {
    for (let limb = 0; limb < 8; limb++) {
      placed(context, [0, 0, 1, limb * 0.785 + 0.39 + swing * (limb % 2 ? 0.12 : -0.12)], () => {
        line(context, skin, 2.6, [8, 0, 17, 0], inked(0.8));
        paintHand(context, skin, 16.5, 0);
      });
    }
    oval(context, '#6e5240', [0, 0, 13.5], inked(1.1));
    for (const [x, y] of [
      [-8, 0],
      [0, 8],
      [0, -8],
      [8, 0],
    ]) {
      oval(context, skin, [x, y, 5.6], inked(0.9));
      oval(context, SHADE, [x * 0.7, y * 0.7, 3]);
    }
  },
};

export const crawler: Figure = {
  eyesX: 9,
  size: [54, 42],
  paint(context, pose) {
    line(context, '#f1e6d6', 2.4, [-6, 0, -14, pose.swing * 2, -22, -pose.swing * 2], inked(1));
    paintArms(context, { ...pose, swing: pose.swing * 2 }, 13, 15, 4.4);
    shape(context, '#8a6648', [3, -13, -9, -7, -6, -2, -11, 2, -7, 8, 3, 13], inked(1.2));
    oval(context, pose.skin, [4, 0, 8.5], inked(1.3));
  },
};
