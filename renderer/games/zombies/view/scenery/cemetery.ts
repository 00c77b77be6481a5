import { middleOf } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { between, chance, pick } from '#engine/random';
import { glow, line, oval, placed, shape, slab } from '#stage/shapes';
import { inked, lump, scatter } from '../inking';

import type { Easel, Theme } from './theme';
import {
  blocksOn,
  fitted,
  inPieces,
  landmark,
  paintBlock,
  paintCrack,
  paintEarth,
  pavingOf,
  wholeOf,
} from './theme';

function paintPath({ context, random }: Easel, { x, y }: Box): void {
  slab(context, 'rgba(92,80,58,.55)', [x - 2, y - 2, 44, 44, 10]);
  for (const [across, down] of [
    [9, 10],
    [29, 10],
    [12, 30],
    [32, 30],
  ]) {
    const stone = lump(random, [x + across + between(random, -2, 2), y + down, 10.5], 6);
    if (chance(random, 0.84))
      shape(context, pick(random, ['#8a8d82', '#777c74', '#989a8c']), stone);
  }
}

function paintFloor(easel: Easel): void {
  const { context, arena, random } = easel;
  paintEarth(easel, '#5a6c48', ['#4a653a66', '#63803f55', '#6b6a4044'], ['#3c5530', '#77934f']);
  for (const tile of pavingOf(arena)) paintPath(easel, tile);
  scatter(random, wholeOf(arena), 330, (x, y) =>
    line(context, pick(random, ['#86a556', '#3a522e']), 1.1, [
      x - 3,
      y - 5,
      x,
      y,
      x,
      y - 7,
      x + 1,
      y,
      x + 4,
      y - 5,
    ]),
  );
  scatter(random, wholeOf(arena), 190, (x, y) =>
    oval(context, pick(random, ['#c98a3a', '#a8552c', '#d8c27a']), [x, y, 3, 1.6, x]),
  );
}

function paintGrave(easel: Easel, block: Box): void {
  const { context, random } = easel;
  const { x, y } = middleOf(block);
  paintBlock(context, block, '#6f7672', '#454b4c', 6);
  placed(context, [x, y + 9, 1, between(random, -0.1, 0.1)], () => {
    if (chance(random, 0.4)) {
      shape(
        context,
        '#d5d8d0',
        [
          -4, 2, -4, -15, -12, -15, -12, -22, -4, -22, -4, -31, 4, -31, 4, -22, 12, -22, 12, -15, 4,
          -15, 4, 2,
        ],
        inked(1.3),
      );
      return;
    }
    slab(context, '#c2c7c2', [-13, -29, 26, 31, 10], inked(1.3));
    slab(context, '#9da49f', [-15, -3, 30, 6, 1], inked(1));
    for (const row of [-19, -14, -9]) line(context, '#646c6b', 1.4, [-6, row, 6, row]);
  });
}

function paintTomb(easel: Easel, block: Box): void {
  const { x, y } = block;
  paintBlock(easel.context, block, '#aab0a8', '#626a68', 12);
  slab(easel.context, '#c4c9c0', [x + 6, y + 5, block.width - 12, 20, 3], inked(0.8));
  line(easel.context, '#7a827f', 3, [x + 16, y + 15, x + block.width - 12, y + 15]);
  line(easel.context, '#7a827f', 3, [x + 22, y + 9, x + 22, y + 21]);
  paintCrack(easel, '#49504f', { x: x + block.width * 0.6, y: y + 14 }, 4);
}

function paintYew({ context, random }: Easel, block: Box): void {
  const { x, y } = middleOf(block);
  slab(context, '#1f3626', [block.x, block.y, block.width, block.height, 8], inked(1.5));
  ['#27472f', '#335c38', '#467545', '#5f8f52'].forEach((colour, layer) =>
    shape(
      context,
      colour,
      lump(
        random,
        [
          x - layer * 2,
          y - layer * 3,
          (Math.min(block.width, block.height) / 80) * (50 - layer * 11),
        ],
        22,
        0.3,
      ),
      inked(0.6),
    ),
  );
}

function paintCrypt(easel: Easel, block: Box): void {
  const { context } = easel;

  placed(context, [block.x + 80, block.y], () => {
    slab(context, '#737b7a', [-68, 90, 136, 56], inked(1.5));
    for (const side of [-1, 1]) {
      shape(
        context,
        side < 0 ? '#7fa89c' : '#55796f',
        [0, -4, side * 74, 14, side * 74, 98, 0, 68],
        inked(1.5),
      );
      for (let row = 1; row < 8; row++)
        line(context, '#3b574f', 1, [0, row * 9 - 4, side * 73, 14 + row * 10.5]);
      for (const across of [30, 58]) {
        slab(context, '#d4d8cf', [side * across - 6, 100, 12, 46], inked(1));
        line(context, '#969d97', 1.4, [side * across + 2, 103, side * across + 2, 143]);
      }
    }
    shape(context, '#c5cac1', [0, 66, 76, 97, 76, 104, -76, 104, -76, 97], inked(1.5));
    shape(context, '#8b928e', [0, 75, 50, 96, -50, 96]);
    slab(context, '#b4bab2', [-74, 145, 148, 6], inked(1));
    line(context, '#e2e5dc', 4, [0, 66, 0, 40], inked(1));
    line(context, '#e2e5dc', 4, [-8, 49, 8, 49], inked(1));
  });
}

function paintLights(easel: Easel): void {
  const { context } = easel;
  for (const block of blocksOn(easel, 'L')) {
    fitted(context, block, 160, ({ x, y }) => {
      glow(context, '110,255,170', [x + 80, y + 135, 70, 0.5]);
      slab(context, '#7dffb5', [x + 66, y + 110, 28, 36, 9], inked(1.5));
      for (const bar of [73, 80, 87])
        line(context, '#0c2419', 2, [x + bar, y + 111, x + bar, y + 145]);
      oval(context, '#7dffb5', [x + 80, y + 88, 4.5], inked(1));
    });
  }
}

function paintCandles({ context }: Easel, { x, y }: Point): void {
  glow(context, '255,180,80', [x, y - 4, 24, 0.6]);
  for (const [dx, dy] of [
    [-5, 1],
    [0, -2],
    [5, 2],
  ]) {
    slab(context, '#e9d9b0', [x + dx - 1.6, y + dy - 3, 3.2, 7]);
    oval(context, '#fff3b8', [x + dx, y + dy - 5.5, 1.4, 2.4]);
  }
}

export const CEMETERY: Theme = {
  night: [46, 58, 104],

  wall: { top: '#8b938f', edge: '#b9c0b8', face: '#4e5658' },
  lamps: { range: 125, colours: ['130,70,10'] },
  air: { rgb: '170,200,255', radius: 9, opacity: 0.16, vx: 0.12, vy: -0.08, count: 26 },
  paintFloor,
  props: {
    o: inPieces(paintGrave),
    s: inPieces(paintTomb, 2),
    t: inPieces(paintYew, 2, 2),
    L: landmark(paintCrypt, 160, ['#8e9692', '#5b6364']),
  },
  paintLamp: paintCandles,
  paintLights,
};
