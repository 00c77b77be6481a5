import { middleOf } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { between, pick } from '#engine/random';
import { FONTS } from '#stage/fonts';
import { cssFont } from '#stage/painter';
import { glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { blocksOf, TILE } from '../../rules/arena';
import { inked, lump, scatter } from '../inking';

import type { Easel, Theme } from './theme';
import {
  blocksOn,
  fitted,
  inPieces,
  landmark,
  paintBlock,
  paintCrack,
  pavingOf,
  wholeOf,
} from './theme';

const GOODS = ['#ff6b8b', '#ffd75e', '#5ec8ff', '#8be08b', '#f1ecff'];
const SIGNS = [
  { text: 'TOYS', rgb: '255,90,200' },
  { text: 'VINYL', rgb: '90,220,255' },
  { text: 'SHOES', rgb: '255,190,70' },
  { text: 'GIFTS', rgb: '170,130,255' },
  { text: 'PIZZA', rgb: '255,110,90' },
  { text: 'SODA', rgb: '90,255,200' },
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
  for (const tile of pavingOf(arena)) {
    slab(context, tile.x < arena.width / 2 ? '#80507c' : '#3f7480', [
      tile.x,
      tile.y,
      TILE + 0.5,
      TILE + 0.5,
    ]);
    scatter(random, { ...tile, width: 32, height: 36 }, 2, (x, y) =>
      line(context, '#ffffff30', 1.6, [x, y, x + 4, y + 4, x + 8, y]),
    );
  }
  for (const block of blocksOf(arena, 'L')) {
    fitted(context, block, 160, () => {
      ring(context, '#c9a55c', 5, [0, 0, 128]);
      ring(context, '#55486e', 12, [0, 0, 142]);
    });
  }
  scatter(random, wholeOf(arena), 50, (x, y) =>
    oval(context, '#2a203018', [x, y, between(random, 12, 44), 14, x]),
  );
  scatter(random, wholeOf(arena), 36, (x, y) => paintCrack(easel, '#463f52', { x, y }, 8));
  scatter(random, wholeOf(arena), 70, (x, y) =>
    placed(context, [x, y, 1, x], () =>
      slab(context, pick(random, GOODS), [-4, -2.5, 8, 5], inked(0.4)),
    ),
  );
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

  slab(context, '#9a8fb0', [block.x + 8, block.y + 8, 144, 134, 6], inked(1));
  oval(context, '#efe8ee', [x, y - 5, 68, 64], inked(1.5));
  oval(context, '#2f9fc4', [x, y - 5, 58, 54], inked(1.2));
  scatter(random, { x: x - 36, y: y - 40, width: 72, height: 72 }, 22, (coinX, coinY) =>
    oval(context, '#ffd75e', [coinX, coinY, 1.6]),
  );
  shape(context, '#efe8ee', lump(random, [x, y - 5, 30], 8, 0), inked(1.3));
}

function paintStar(context: Context): void {
  glow(context, '70,210,255', [0, -5, 90, 0.5]);
  for (const radius of [38, 47]) ring(context, '#9feaff88', 1.2, [0, -5, radius]);
  const star = Array.from({ length: 10 }, (_, point) => {
    const reach = point % 2 ? 10 : 24;
    return [Math.sin(point * 0.6283) * reach, -5 - Math.cos(point * 0.6283) * reach];
  }).flat();
  glow(context, '255,120,220', [0, -5, 44, 0.8]);
  shape(context, '#ffe3f7', star, inked(1));
}

/** Each shop front, which is a run of inner wall with floor before it, has a neon sign. */
function paintLights(easel: Easel): void {
  const { context, arena } = easel;
  for (const block of blocksOn(easel, 'L')) fitted(context, block, 160, () => paintStar(context));
  const isFront = (tile: number): boolean =>
    tile >= arena.columns && arena.marks[tile] === '#' && arena.solid[tile + arena.columns] === 0;
  const marks = Array.from(arena.marks, (_, tile) => (isFront(tile) ? '#' : '.')).join('');
  const fronts = blocksOf({ ...arena, marks }, '#').filter(({ width }) => width >= 2 * TILE);
  context.font = cssFont(FONTS.neon, 17);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const [place, { x, y }] of fronts.map(middleOf).entries()) {
    const { text, rgb } = SIGNS[place % SIGNS.length];
    slab(context, '#120c1c', [x - 38, y - 16, 76, 24, 5], inked(1));
    glow(context, rgb, [x, y - 4, 56, 0.4]);
    context.fillStyle = `rgb(${rgb})`;
    context.fillText(text, x, y - 3);
  }
}

function paintFloorLight({ context }: Easel, { x, y }: Point): void {
  glow(context, '230,190,255', [x, y, 26, 0.5]);
  ring(context, '#f6e6ff', 2, [x, y, 6]);
}

export const MALL: Theme = {
  night: [50, 40, 82],

  wall: { top: '#b7abc6', edge: '#e4dcef', face: '#5d5175' },
  lamps: { range: 160, colours: ['10,64,84', '92,32,72', '92,68,25'] },
  air: { rgb: '220,200,255', radius: 3, opacity: 0.45, vx: 0.06, vy: 0.08, count: 30 },
  paintFloor,
  props: {
    o: inPieces(paintPalm),
    s: paintShelf,
    t: inPieces(paintStall, 4),
    L: landmark(paintFountain, 160, ['#d8cfd8', '#7b7090']),
  },
  paintLamp: paintFloorLight,
  paintLights,
};
