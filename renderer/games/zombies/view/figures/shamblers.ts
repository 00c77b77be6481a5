// Those that go upright.
import { line, oval, placed, ring, shape, slab } from '#stage/shapes';
import { inked, OUTLINE } from '../inking';
import type { Figure } from './figure';
import { bothSides, paintArms, paintFeet, SHADE, SHEEN } from './figure';

export const OUTFITS = [
  { shirt: '#5f7fb8', hair: '#3a2c26' },
  { shirt: '#b5835a', hair: '#8d8f8a' },
  { shirt: '#8f6aa8', hair: '#7a4a22' },
];

export const walker: Figure = {
  eyesX: 8,
  size: [49, 35],
  paint(context, pose) {
    const { skin, swing } = pose;
    const { shirt, hair } = OUTFITS[pose.outfit];
    paintFeet(context, '#3a3f4d', swing);
    paintArms(context, pose, 10.5, 17);
    bothSides((side) =>
      line(context, shirt, 5.6, [-1, side * 11, 5 + side * 2, side * 11], inked(1)),
    );
    oval(context, shirt, [-2.5, 0, 8.5, 13.5, swing * 0.12], inked(1.2));
    oval(context, SHADE, [-6.5, 0, 4, 10.5]);
    shape(context, skin, [-8, 4, -4, 6, -5, 8, -2, 10.5, -7, 9.5]);
    oval(context, skin, [3.5, 0, 7.2, 6.6], inked(1.2));
    shape(
      context,
      hair,
      [-3.4, -2, -1, -5.6, 3, -6, 1.6, -3, 4, -1, 1, 0.6, 2.4, 4, -1.6, 4.8, -3.4, 2],
    );
  },
};

export const runner: Figure = {
  eyesX: 13,
  size: [50, 44],
  paint(context, { skin, swing }) {
    bothSides((side) => {
      line(context, '#f4f1ea', 5, [-6, side * 4, -15 + side * swing * 6, side * 5], inked(1));
      line(
        context,
        skin,
        4,
        [3, side * 10, -3 - side * swing * 5, side * 15, -10 - side * swing * 6, side * 15],
        inked(1),
      );
    });
    shape(context, '#ff4a3a', [12, 0, 4, -13, -5, -11, -12, -5, -12, 5, -5, 11, 4, 13], inked(1.3));
    bothSides((side) => line(context, '#ffffff', 2.2, [-8, side * 4, 2, side * 9]));
    oval(context, skin, [9, 0, 8, 6.6], inked(1.2));
    line(context, '#ff4a3a', 2.6, [7, -5.4, 7, 5.4]);
  },
};

export const spitter: Figure = {
  eyesX: 12,
  size: [50, 44],
  spots: [
    [-9, -5, 4.4],
    [-7, 6.5, 3.8],
    [-1, -9, 2.8],
    [-2, 0.5, 2.6],
  ],
  paint(context, { skin, swing }) {
    bothSides((side) =>
      line(
        context,
        skin,
        3,
        [3, side * 9, 7 + side * swing * 3, side * 16, 13 + side * swing * 3, side * 15],
        inked(1),
      ),
    );
    oval(context, '#7f9a35', [-3, 0, 14 + swing * 0.6, 14 - swing * 0.6], inked(1.3));
    oval(context, '#a3ba3e', [-2, -1, 10.5]);
    oval(context, skin, [8, 0, 6.5, 6], inked(1.2));
    shape(context, skin, [13, -2, 19, -3.6, 19, 3.6, 13, 2], inked(1));
  },
};

export const brute: Figure = {
  eyesX: 9.5,
  size: [50, 47],
  paint(context, { skin, swing }) {
    paintFeet(context, '#2f2a38', swing);
    bothSides((side) => {
      const reach = 12 + side * swing * 3;
      line(context, skin, 7.5, [-2, side * 14, 5, side * 16, reach, side * 13], inked(1));
      slab(context, '#c3abd9', [reach - 3, side * 13 - 5, 9.5, 10, 3.6], inked(1));
    });
    oval(context, skin, [-3, 0, 11, 16.5, swing * 0.1], inked(1.1));
    oval(context, SHADE, [-8, 0, 5, 12]);
    bothSides((side) => {
      line(context, '#4a3426', 2.6, [-12.5, side * 4, 5, side * 9]);
      oval(context, '#7a8494', [-3, side * 13, 6, 4.8], inked(1));
      shape(context, '#f1ead8', [-5.5, side * 14, -5, side * 22, -1, side * 14], inked(0.7));
    });
    oval(context, '#c3abd9', [5.5, 0, 6, 5.6], inked(1));
    line(context, '#4b3a63', 0.8, [1.5, -2.5, 6, 1.5]);
  },
};

export const bloater: Figure = {
  eyesX: 14,
  size: [46, 40],
  spots: [
    [-5, -7, 2.4],
    [-9, 3, 3],
    [1, 8, 2],
  ],
  paint(context, pose) {
    const { skin, swing } = pose;
    paintArms(context, pose, 13, 12, 3);
    oval(context, skin, [-1, 0, 15 + swing * 0.7, 15 - swing * 0.7], inked(1.2));
    oval(context, SHEEN, [0, -3, 10, 9]);
    line(context, '#8a3560', 1, [-14, 0, -4, -1, 6, 1]);
    for (const x of [-11, -7, -3, 1]) line(context, '#8a3560', 0.9, [x, -2.6, x + 1, 2]);
    oval(context, skin, [11.5, 0, 4.8], inked(1));
  },
};

export const riot: Figure = {
  eyesX: 6.5,
  size: [44, 40],
  paint(context, { skin, swing }) {
    paintFeet(context, '#1b2030', swing);
    line(context, '#c9d0dc', 2.4, [-6, 14, 8 + swing * 2, 16], inked(1));
    line(context, skin, 4, [0, -11, 10, -5], inked(1));
    slab(context, '#34406b', [-11, -14, 16, 28, 5], inked(1.2));
    bothSides((side) => oval(context, '#566799', [-2, side * 11, 5.4, 4], inked(0.9)));
    slab(context, '#eef2f8', [-10, -6, 3, 12]);
    oval(context, '#e6ecf5', [1.5, 0, 7], inked(1.2));
    slab(context, '#1b2030', [4.4, -5, 4.4, 10, 2]);
  },
};

export const screamer: Figure = {
  eyesX: 5,
  size: [50, 50],
  paint(context, { skin, swing }) {
    for (let lock = -4; lock <= 4; lock++)
      placed(context, [0, 0, 1, lock * 0.38 + swing * 0.06], () =>
        shape(context, '#f06ec0', [0, -4, -22 + Math.abs(lock % 2) * 5, 0, 0, 4], inked(0.8)),
      );
    bothSides((side) =>
      line(context, skin, 3, [-2, side * 9, 6, side * 17, 10, side * 8], inked(1)),
    );
    oval(context, '#5a3a72', [-3, 0, 6, 11], inked(1));
    oval(context, skin, [5, 0, 10, 7], inked(1.2));
    oval(context, '#40102c', [11, 0, 3.6, 4], inked(0.6));
  },
};

export const lurker: Figure = {
  eyesX: 8,
  size: [56, 46],
  paint(context, { skin, swing }) {
    bothSides((side) => {
      line(context, '#d9d6f0', 2, [0, side * 10, 9, side * 15, 15, side * 10], inked(0.9));
      for (const claw of [-4, 0, 4])
        line(context, '#ffffff', 1, [15, side * 10, 23, side * 8 + claw], inked(0.5));
    });
    shape(
      context,
      skin,
      [
        9,
        0,
        3,
        -13,
        -8,
        -15,
        -19,
        -12 + swing,
        -13,
        -6,
        -24,
        -2 - swing * 2,
        -14,
        2,
        -21,
        9 + swing,
        -8,
        15,
        3,
        13,
      ],
      inked(1.2),
    );
    shape(context, SHADE, [-2, -9, -15, -4, -15, 4, -2, 9]);
    shape(context, skin, [13, 0, 9, -7.5, -1, -6, -9, 0, -1, 6, 9, 7.5], inked(1.2));
    oval(context, OUTLINE, [8, 0, 4, 5.6]);
  },
};

export const digger: Figure = {
  eyesX: 9,
  size: [54, 46],
  spots: [[4.5, 0, 2.4]],
  paint(context, { skin, swing }) {
    paintFeet(context, '#4a3a2e', swing);
    bothSides((side) => {
      const x = 12 + side * swing * 3;
      line(context, skin, 5, [0, side * 11, x, side * 12], inked(1));
      shape(
        context,
        '#c4ccd6',
        [
          x - 1,
          side * 12 - 5,
          x + 6,
          side * 12 - 5,
          x + 11,
          side * 11,
          x + 6,
          side * 12 + 5,
          x - 1,
          side * 12 + 5,
        ],
        inked(1),
      );
    });
    oval(context, '#7a5a3a', [-3, 0, 9, 13.5], inked(1.2));
    bothSides((side) => line(context, '#d9dee6', 2, [-11, side * 5, 2, side * 8]));
    oval(context, skin, [6, 0, 6], inked(1));
    oval(context, '#e8873a', [1, 0, 7.5], inked(1.2));
    line(context, SHEEN, 2, [-5, 0, 4, 0]);
  },
};

export const pitcher: Figure = {
  eyesX: 8,
  size: [50, 52],
  paint(context, { skin, swing }) {
    paintFeet(context, '#33404d', swing);
    line(context, skin, 3, [0, -10, 12, -9], inked(1));
    line(context, skin, 7, [0, 10, -3, 17, -10 + swing * 2, 16], inked(1));
    shape(context, '#b9bfc4', [-19, 9, -11, 6, -5, 11, -6, 19, -13, 21, -19, 17], inked(1.2));
    line(context, '#6f767c', 1, [-15, 10, -11, 14, -13, 18]);
    oval(context, '#e9e6dc', [-2, -1, 8, 12], inked(1.2));
    for (const y of [-8, -4, 4]) line(context, '#3c5a8c', 1, [-8, y, 3, y]);
    oval(context, skin, [4, 0, 6.4], inked(1.2));
    oval(context, '#2f4f8c', [1, 0, 5.6], inked(1));
    ring(context, '#ffffff', 1, [1, 0, 1.6]);
  },
};
