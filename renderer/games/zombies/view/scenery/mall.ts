import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { between, pick } from '#engine/random';
import { FONTS } from '#stage/fonts';
import { cssFont } from '#stage/painter';
import { glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import { blocksOf, TILE } from '../../rules/arena';
import { inked, lump, scatter } from '../inking';
import { paintPool } from './pool';
import type { Easel, Theme } from './theme';
import { paintBlock, paintCrack, wholeOf } from './theme';

const GOODS = ['#ff6b8b', '#ffd75e', '#5ec8ff', '#8be08b', '#f1ecff'];
const SIGNS = [
  { text: 'TOYS', x: 92, y: 256, rgb: '255,90,200' },
  { text: 'VINYL', x: 262, y: 256, rgb: '90,220,255' },
  { text: 'SHOES', x: 1000, y: 256, rgb: '255,190,70' },
  { text: 'GIFTS', x: 1190, y: 256, rgb: '170,130,255' },
  { text: 'PIZZA', x: 300, y: 496, rgb: '255,110,90' },
  { text: 'SODA', x: 980, y: 496, rgb: '90,255,200' },
];

function paintFloor(easel: Easel): void {
  const { context, arena, random } = easel;
  slab(context, '#5c5666', [0, 0, arena.width, arena.height]);
  for (let y = 0; y < arena.height; y += TILE) {
    for (let x = 0; x < arena.width; x += TILE) {
      const tones =
        (x + y) % (TILE * 2) === 0 ? ['#a59da8', '#9d96a2', '#aaa0a6'] : ['#847c92', '#7e778d'];
      context.fillStyle = pick(random, tones);
      context.fillRect(x + 0.6, y + 0.6, TILE - 1.2, TILE - 1.2);
    }
  }
  for (const [x, carpet] of [
    [40, '#80507c'],
    [960, '#3f7480'],
  ] as const) {
    slab(context, carpet, [x, 40, 280, 200]);
    scatter(random, { x, y: 40, width: 275, height: 195 }, 70, (dotX, dotY) =>
      line(context, '#ffffff30', 1.6, [dotX, dotY, dotX + 4, dotY + 4, dotX + 8, dotY]),
    );
  }
  ring(context, '#c9a55c', 5, [640, 360, 128]);
  ring(context, '#55486e', 12, [640, 360, 142]);
  scatter(random, wholeOf(arena), 50, (x, y) =>
    oval(context, '#2a203018', [x, y, between(random, 12, 44), 14, x]),
  );
  scatter(random, wholeOf(arena), 36, (x, y) => paintCrack(easel, '#463f52', { x, y }, 8));
  scatter(random, wholeOf(arena), 70, (x, y) =>
    placed(context, [x, y, 1, x], () =>
      slab(context, pick(random, GOODS), [-4, -2.5, 8, 5], inked(0.4)),
    ),
  );
  paintFlood(easel);
}

function paintFlood(easel: Easel): void {
  const { context, arena } = easel;
  paintPool(easel, [
    ['#33476688', 7],
    ['#3f86b8', 1],
  ]);
  for (const { x, y, width, height } of blocksOf(arena, '~')) {
    for (let row = 14; row < height; row += 22)
      line(context, '#8fcbec', 1.2, [
        x + 8 + (row % 7) * 6,
        y + row,
        x + 30 + (row % 7) * 6,
        y + row,
      ]);
    const cable = [
      x + 20,
      y - 14,
      x + 52,
      y + 26,
      x + 24,
      y + 70,
      x + 56,
      y + 104,
      x + width / 2,
      y + height - 30,
    ];
    line(context, '#f2c230', 2.6, cable, inked(1));
    shape(
      context,
      '#f2c230',
      [x + width / 2, y + 62, x + width / 2 + 15, y + 88, x + width / 2 - 15, y + 88],
      inked(1.5),
    );
    line(context, '#15121c', 2, [x + 42, y + 70, x + 37, y + 78, x + 43, y + 78, x + 38, y + 85]);
  }
}

function paintShelf({ context, random }: Easel, block: Box): void {
  paintBlock(context, block, '#4b4658', '#8e88a0');
  for (let y = block.y + 5; y < block.y + block.height - 18; y += 12) {
    for (let x = block.x + 4; x < block.x + block.width - 8; x += 8.4) {
      slab(context, pick(random, GOODS), [x, y, 6.4, between(random, 6, 10)]);
    }
  }
}

function paintStall({ context }: Easel, block: Box): void {
  paintBlock(context, block, '#f1e7e0', '#6c4a52', 13);
  for (let x = 0; x < block.width; x += 20) {
    slab(context, '#e0486a', [block.x + x + 1, block.y + 1, 10, 27]);
    oval(context, '#e0486a', [block.x + x + 6, block.y + 28, 5, 4]);
    oval(context, '#f1e7e0', [block.x + x + 15, block.y + 28, 4.6, 4]);
  }
}

function paintPalm({ context, random }: Easel, block: Box): void {
  const { x, y } = middleOf(block);
  paintBlock(context, block, '#d9c8b4', '#8a7566', 8);
  slab(context, '#43301f', [x - 15, y - 15, 30, 24, 3]);
  for (let leaf = 0; leaf < 8; leaf++) {
    placed(context, [x, y - 5, 1, leaf * 0.8 + between(random, 0, 0.3)], () =>
      oval(context, leaf % 2 ? '#4fae62' : '#7fd072', [12, 0, 13, 4], inked(0.7)),
    );
  }
}

function paintFountain({ context, random }: Easel, block: Box): void {
  const { x, y } = middleOf(block);
  paintBlock(context, block, '#d8cfd8', '#7b7090', 12);
  slab(context, '#9a8fb0', [block.x + 8, block.y + 8, 144, 134, 6], inked(1));
  oval(context, '#efe8ee', [x, y - 5, 68, 64], inked(1.5));
  oval(context, '#2f9fc4', [x, y - 5, 58, 54], inked(1.2));
  scatter(random, { x: x - 36, y: y - 40, width: 72, height: 72 }, 22, (coinX, coinY) =>
    oval(context, '#ffd75e', [coinX, coinY, 1.6]),
  );
  shape(context, '#efe8ee', lump(random, [x, y - 5, 30], 8, 0), inked(1.3));
}

function paintLights({ context, arena }: Easel): void {
  for (const { x, y } of blocksOf(arena, 'L').map(middleOf)) {
    glow(context, '70,210,255', [x, y - 5, 90, 0.5]);
    for (const radius of [38, 47]) ring(context, '#9feaff88', 1.2, [x, y - 5, radius]);
    const star = Array.from({ length: 10 }, (_, point) => {
      const reach = point % 2 ? 10 : 24;
      return [x + Math.sin(point * 0.6283) * reach, y - 5 - Math.cos(point * 0.6283) * reach];
    }).flat();
    glow(context, '255,120,220', [x, y - 5, 44, 0.8]);
    shape(context, '#ffe3f7', star, inked(1));
  }
  context.font = cssFont(FONTS.neon, 17);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const { text, x, y, rgb } of SIGNS) {
    slab(context, '#120c1c', [x - 40, y - 12, 80, 24, 5], inked(1));
    glow(context, rgb, [x, y, 56, 0.4]);
    context.fillStyle = `rgb(${rgb})`;
    context.fillText(text, x, y + 1);
  }
}

export const MALL: Theme = {
  night: [50, 40, 82],
  torchlight: [310, 290, 225],
  wall: { top: '#b7abc6', edge: '#e4dcef', face: '#5d5175' },
  lamps: [
    ...SIGNS.map(({ x, y, rgb }) => ({
      x,
      y: y + 30,
      range: 140,
      rgb: rgb
        .split(',')
        .map((part) => Math.round(Number(part) * 0.36))
        .join(),
    })),
    { x: 640, y: 450, range: 130, rgb: '10,60,80' },
    { x: 640, y: 270, range: 130, rgb: '10,60,80' },
  ],
  air: { rgb: '220,200,255', radius: 3, opacity: 0.45, vx: 0.06, vy: 0.08, count: 30 },
  paintFloor,
  props: { s: paintShelf, k: paintStall, t: paintPalm, L: paintFountain },
  paintLights,
};
