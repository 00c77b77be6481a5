// Bosses are drawn twice as large as the rest, so their lines are half as thick.
import { fade, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import { inked, OUTLINE } from '../inking';
import type { Figure } from './figure';
import { bothSides, paintFeet, paintHand, SHADE, SHEEN } from './figure';

const INK = inked(0.65);

export const wrecker: Figure = {
  eyesX: 10,
  size: [50, 46],
  paint(context, { skin, swing }) {
    paintFeet(context, '#3a2c26', swing);
    bothSides((side) => {
      const x = 10 + side * swing * 3;
      line(context, skin, 6.5, [-3, side * 13, 3, side * 16, x, side * 14], INK);
      oval(context, '#4a505c', [x + 2, side * 14, 5], INK);
      oval(context, SHEEN, [x + 1, side * 14 - 1.5, 2]);
    });
    oval(context, skin, [-3, 0, 12, 15.5], INK);
    slab(context, '#e8622f', [-13, -10, 13, 20, 4], INK);
    for (const y of [-6, 0, 6]) line(context, '#f4f1ea', 1.5, [-12, y - 2, -6, y + 1, -1, y - 2]);
    bothSides((side) =>
      shape(
        context,
        '#f1ead8',
        [3, side * 5, 7, side * 11, 15, side * 10.5, 21, side * 5, 14, side * 7.5, 9, side * 4],
        INK,
      ),
    );
    oval(context, '#79828f', [6, 0, 6.6, 6], INK);
    line(context, '#c4ccd6', 1.2, [0.5, 0, 8, 0]);
    slab(context, OUTLINE, [8.6, -4.4, 3, 8.8, 1.4]);
  },
};

export const sexton: Figure = {
  eyesX: 11,
  size: [56, 52],
  spots: [[8, -17, 2.6]],
  paint(context, { skin, swing }) {
    shape(
      context,
      '#3b4454',
      [2, -14, -12, -14, -22, -9 + swing, -17, -4, -24, 0, -17, 4, -22, 9 + swing, -12, 14, 2, 14],
      INK,
    );
    line(context, '#8a6238', 1.8, [-14, 19, 14, 13], INK);
    shape(context, '#c4ccd6', [13, 9, 20, 7.5, 25, 10.5, 22, 16, 15, 17.5], INK);
    bothSides((side) => line(context, '#4d586c', 4.5, [-2, side * 11, 5, side * 15], INK));
    paintHand(context, skin, 5, 15);
    slab(context, '#2a2f38', [4.5, -20.5, 7, 7, 1.5], INK);
    oval(context, skin, [7.5, 0, 5.6], INK);
    oval(context, '#252a35', [-2, 0, 10.5], INK);
    oval(context, '#5a2f6e', [-3, 0, 7.2]);
    oval(context, '#3b4454', [-4.5, 0, 6.2], INK);
    oval(context, SHEEN, [-5, -2, 3.4, 2]);
  },
};

export const cook: Figure = {
  eyesX: 10,
  size: [52, 48],
  spots: [
    [12, 14, 2.6],
    [-10, -9, 1.4],
    [-12, 6, 1.8],
  ],
  paint(context, { skin, swing }) {
    line(context, skin, 5, [0, -13, 9 - swing * 2, -14], INK);
    shape(
      context,
      '#d5dbe4',
      [9 - swing * 2, -13, 21 - swing * 2, -13, 21 - swing * 2, -7, 13 - swing * 2, -7],
      INK,
    );
    line(context, skin, 5, [0, 13, 7, 15], INK);
    oval(context, '#454b56', [12, 14, 5.6], INK);
    oval(context, '#7fbf2a', [12, 14, 4.2]);
    oval(context, skin, [-2, 0, 14.5 + swing * 0.4, 15], INK);
    oval(context, '#e9e4d4', [1, 0, 11.5, 12], INK);
    for (const [x, y] of [
      [7, -7],
      [4, 9],
      [9, 5],
    ])
      oval(context, '#8a9a3a', [x, y, 1.8, 1.2, x]);
    bothSides((side) => line(context, '#e9e4d4', 1.3, [-8, side * 7, -16, 0, -20, side * 3], INK));
    oval(context, skin, [6.5, 0, 5.4], INK);
    for (let puff = 0; puff < 6; puff++)
      oval(
        context,
        '#ffffff',
        [-1 + Math.cos(puff * 1.05) * 4.4, Math.sin(puff * 1.05) * 4.4, 3.6],
        INK,
      );
    oval(context, '#ffffff', [-1, 0, 4.8]);
  },
};

export const warden: Figure = {
  eyesX: 8,
  size: [46, 46],
  spots: [[-11, 0, 2.8]],
  paint(context, { skin, swing }) {
    paintFeet(context, '#151a26', swing);
    for (let link = 0; link < 5; link++)
      ring(context, '#aab3c0', 0.9, [2 - link * 2.6, 16 + Math.sin(link + swing) * 1.2, 1.5]);
    oval(context, '#4a505c', [-12, 15, 3.6], INK);
    bothSides((side) => line(context, skin, 5, [-1, side * 12, 9, side * 8], INK));
    slab(context, '#2c3a68', [-13, -14.5, 18, 29, 6], INK);
    shape(context, skin, [-13, -5, -8, -6, -5, -2, -7, 1, -6, 5, -13, 5], INK);
    bothSides((side) => slab(context, '#c4ccd6', [-7, side * 11 - 2.4, 9, 4.8, 1.5], INK));
    oval(context, skin, [4.5, 0, 5.4], INK);
    oval(context, '#3f5190', [0.5, 0, 6, 6.8], INK);
    shape(context, '#e6ecf5', [4.5, 0, 2, -2, -0.5, 0, 2, 2]);
  },
};

export const widow: Figure = {
  eyesX: 11,
  size: [56, 58],
  spots: [
    [9, -4.6, 0.8],
    [9, 4.6, 0.8],
    [13, 0, 0.8],
  ],
  paint(context, { skin, swing }) {
    bothSides((side) =>
      [0.55, 1.15, 1.75, 2.4].forEach((turn, leg) =>
        placed(context, [0, 0, 1, side * turn + swing * (leg % 2 ? 0.1 : -0.1)], () =>
          line(context, skin, 1.6, [4, 0, 16, side * 3, 26, -side * 2], INK),
        ),
      ),
    );
    for (let fold = -3; fold <= 3; fold++)
      placed(context, [-4, 0, 1, fold * 0.42], () =>
        oval(context, '#59407c', [-9, 0, 6, 3.4], INK),
      );
    oval(context, '#35264c', [-6, 0, 11, 10.5], INK);
    shape(context, '#ff4a6a', [-14, -3.5, -14, 3.5, -4, -3.5, -4, 3.5]);
    oval(context, '#59407c', [3, 0, 5, 9], INK);
    oval(context, skin, [9, 0, 5.6], INK);
    shape(context, 'rgba(30,20,50,.75)', [9, -6, 9, 6, -2, 8, 1, 0, -2, -8]);
  },
};

export const ringer: Figure = {
  eyesX: 14,
  size: [50, 46],
  paint(context, { skin, swing }) {
    paintFeet(context, '#4a3426', swing);
    bothSides((side) => {
      const x = 13 + side * swing * 3;
      line(context, '#6e4a34', 5, [0, side * 12, 7, side * 15, x, side * 12], INK);
      slab(context, '#79828f', [x, side * 12 - 4, 5, 8, 1], INK);
    });
    oval(context, skin, [11, 0, 5.4], INK);
    oval(context, fade(context, [-14, -12, 8, 12], ['#7fc4ac', '#2f5f56']), [-3, 0, 14], INK);
    for (let stud = 0; stud < 12; stud++)
      oval(context, '#b0703c', [
        -3 + Math.cos(stud * 0.524) * 12,
        Math.sin(stud * 0.524) * 12,
        0.9,
      ]);
    oval(context, fade(context, [-12, -9, 4, 9], ['#a8dcc6', '#4a8272']), [-4, 0, 9.6], INK);
    oval(context, SHADE, [-4, 0, 5]);
    line(context, OUTLINE, 0.6, [-1, 4, 1, 7, 0, 9, 3, 12.5]);
    ring(context, '#3b2c1c', 1.6, [-4, 0, 2.6]);
  },
};
