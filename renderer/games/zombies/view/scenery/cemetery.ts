import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { between, chance, pick } from '#engine/random';
import { glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import { blocksOf, spotsOf } from '../../rules/arena';
import { inked, lump, scatter } from '../inking';
import { paintPool } from './pool';
import type { Easel, Theme } from './theme';
import { paintBlock, paintCrack, paintEarth, wholeOf } from './theme';

const CANDLES = [
  [260, 214],
  [1010, 150],
  [150, 372],
  [985, 604],
  [1100, 452],
  [372, 636],
];

function paintPath({ context, random }: Easel, path: Box): void {
  slab(context, 'rgba(92,80,58,.55)', [
    path.x - 6,
    path.y - 6,
    path.width + 12,
    path.height + 12,
    22,
  ]);
  for (let y = path.y + 9; y < path.y + path.height; y += 19) {
    for (let x = path.x + 9 + (y % 2) * 5; x < path.x + path.width; x += 21) {
      const stone = lump(random, [x + between(random, -2, 2), y, 10.5], 6);
      if (chance(random, 0.84))
        shape(context, pick(random, ['#8a8d82', '#777c74', '#989a8c']), stone);
    }
  }
}

function paintFloor(easel: Easel): void {
  const { context, arena, random } = easel;
  paintEarth(easel, '#5a6c48', ['#4a653a66', '#63803f55', '#6b6a4044'], ['#3c5530', '#77934f']);
  paintPath(easel, { x: 608, y: 240, width: 62, height: 410 });
  paintPath(easel, { x: 400, y: 352, width: 190, height: 56 });
  paintPath(easel, { x: 690, y: 352, width: 190, height: 56 });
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
  paintPool(easel, [
    ['#39351f', 9],
    ['#55502c', 5],
    ['#2f6b55', 1],
  ]);
  for (const { x, y } of spotsOf(arena, '~')) {
    ring(context, '#5fae86', 1, [
      x + between(random, -9, 9),
      y + between(random, -9, 9),
      between(random, 3, 8),
    ]);
    oval(
      context,
      '#86c257',
      [x + between(random, -14, 14), y + between(random, -14, 14), 4.5, 3.4],
      inked(0.5),
    );
  }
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
  line(easel.context, '#7a827f', 3, [x + 16, y + 15, x + 62, y + 15]);
  line(easel.context, '#7a827f', 3, [x + 28, y + 9, x + 28, y + 21]);
  paintCrack(easel, '#49504f', { x: x + 52, y: y + 14 }, 4);
}

function paintYew({ context, random }: Easel, block: Box): void {
  const { x, y } = middleOf(block);
  slab(context, '#1f3626', [block.x, block.y, block.width, block.height, 8], inked(1.5));
  ['#27472f', '#335c38', '#467545', '#5f8f52'].forEach((colour, layer) =>
    shape(
      context,
      colour,
      lump(random, [x - layer * 2, y - layer * 3, 50 - layer * 11], 22, 0.3),
      inked(0.6),
    ),
  );
}

function paintCrypt(easel: Easel, block: Box): void {
  const { context } = easel;
  paintBlock(context, block, '#8e9692', '#5b6364', 6);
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

function paintLights({ context, arena }: Easel): void {
  for (const { x, y } of blocksOf(arena, 'L')) {
    glow(context, '110,255,170', [x + 80, y + 135, 70, 0.5]);
    slab(context, '#7dffb5', [x + 66, y + 110, 28, 36, 9], inked(1.5));
    for (const bar of [73, 80, 87])
      line(context, '#0c2419', 2, [x + bar, y + 111, x + bar, y + 145]);
    oval(context, '#7dffb5', [x + 80, y + 88, 4.5], inked(1));
  }
  for (const [x, y] of CANDLES) {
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
}

export const CEMETERY: Theme = {
  night: [46, 58, 104],
  torchlight: [560, 440, 430],
  wall: { top: '#8b938f', edge: '#b9c0b8', face: '#4e5658' },
  lamps: [
    { x: 640, y: 250, range: 110, rgb: '6,34,26' },
    ...CANDLES.map(([x, y]) => ({ x, y, range: 100, rgb: '110,56,8' })),
  ],
  air: { rgb: '190,255,140', radius: 5, opacity: 0.8, vx: 0.12, vy: -0.08, count: 26 },
  paintFloor,
  props: { g: paintGrave, s: paintTomb, t: paintYew, L: paintCrypt },
  paintLights,
};
