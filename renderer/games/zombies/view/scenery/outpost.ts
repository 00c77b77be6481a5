import { grown, middleOf } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { between } from '#engine/random';
import { TAU } from '#engine/trig';
import { fade, glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import { blocksOf, TILE } from '../../rules/arena';
import { inked, lump, scatter } from '../inking';

import type { Easel, Theme } from './theme';
import {
  blocksOn,
  fitted,
  inPieces,
  landmark,
  paintBlock,
  paintCrates,
  paintEarth,
  pavingOf,
  wholeOf,
} from './theme';

function paintFloor(easel: Easel): void {
  const { context, arena, random } = easel;
  paintEarth(easel, '#b9c6d4', ['#a6b6ca44', '#d0dae455', '#9cadc433'], ['#a2b2c6', '#e6eef6']);
  scatter(random, wholeOf(arena), 70, (x, y) => {
    line(context, '#93a5bd', 1.6, [x, y + 2, x + 16, y - 2, x + 40, y]);
    line(context, '#e4ecf4', 1.6, [x, y, x + 16, y - 4, x + 40, y - 2]);
  });
  for (const tile of pavingOf(arena)) {
    slab(context, '#a3b2c6', [tile.x - 2, tile.y - 2, TILE + 4, TILE + 4, 9]);
    scatter(random, grown(tile, -5), 7, (x, y) => oval(context, '#8496b0', [x, y, 3.6, 2, y]));
  }
}

function paintRock({ context, random }: Easel, tile: Box): void {
  const { x, y } = middleOf(tile);
  slab(context, '#4b5464', [x - 20, y - 20, 40, 40, 8], inked(1.5));
  shape(context, '#727d90', lump(random, [x, y - 3, 21], 7), inked(0.8));
  shape(context, '#f2f7fc', lump(random, [x - 2, y - 7, 15], 9, 0.4));
}

function paintHut({ context, random }: Easel, block: Box): void {
  const { x, y, width, height } = block;
  paintBlock(context, block, '#e8662f', '#93391c', 22);
  for (let seam = 13; seam < width; seam += 13)
    line(context, '#a8431e', 1.4, [x + seam, y + 3, x + seam, y + height - 23]);
  scatter(
    random,
    { x: x + 22, y: y + 16, width: width - 44, height: Math.max(0, height - 56) },
    ((width - 20) * (height - 40)) / 800,
    (snowX, snowY) =>
      oval(context, '#f2f7fc', [snowX, snowY, between(random, 12, 20), between(random, 8, 13)]),
  );
  slab(context, '#8d97a5', [x + width - 30, y + 12, 14, 14, 2], inked(1.2));
}

function paintRadar({ context }: Easel, block: Box): void {
  const { x, y } = middleOf(block);

  for (let stripe = 6; stripe < 150; stripe += 20)
    slab(context, '#f2c230', [block.x + stripe, block.y + 150, 10, 7]);
  oval(context, '#00000044', [x + 8, y + 6, 68, 58]);
  placed(context, [x - 2, y - 12, 1, -0.5], () => {
    oval(context, '#aab6c6', [0, 5, 72, 58], inked(1.5));
    oval(
      context,
      fade(context, [-50, -40, 50, 40], ['#a9b8cc', '#ffffff']),
      [0, 0, 72, 58],
      inked(1.5),
    );
    for (let rib = 0; rib < 12; rib++) {
      line(context, '#8291a8', 0.9, [
        0,
        4,
        Math.cos((rib * TAU) / 12) * 71,
        Math.sin((rib * TAU) / 12) * 57,
      ]);
    }
    for (const radius of [18, 40]) ring(context, '#8291a8', 0.9, [0, 3, radius]);
    for (const [footX, footY] of [
      [-58, 22],
      [58, 22],
      [0, -54],
    ])
      line(context, '#525c6e', 2.6, [footX, footY, 0, -16], inked(0.6));
  });
}

function paintLights(easel: Easel): void {
  const { context, arena } = easel;
  for (const { x, y, width, height } of blocksOf(arena, 't')) {
    for (let across = 20; across < width; across += 40) {
      glow(context, '255,190,90', [x + across, y + height - 11, 26, 0.5]);
      slab(context, '#ffe2a0', [x + across - 8, y + height - 16, 16, 10, 2], inked(1.2));
    }
  }
  for (const block of blocksOn(easel, 'L')) {
    fitted(context, block, 160, () => {
      glow(context, '255,60,60', [-10, -26, 34, 0.8]);
      oval(context, '#ffb0a6', [-10, -26, 5], inked(1.2));
    });
  }
}

function paintLantern({ context }: Easel, { x, y }: Point): void {
  glow(context, '255,190,90', [x, y, 30, 0.55]);
  slab(context, '#ffe2a0', [x - 4, y - 6, 8, 11, 3], inked(1.5));
}

export const OUTPOST: Theme = {
  night: [32, 44, 76],

  wall: { top: '#e3ecf5', edge: '#ffffff', face: '#5d6f8c' },
  lamps: { range: 170, colours: ['96,56,0'] },
  air: { rgb: '235,245,255', radius: 3.2, opacity: 0.85, vx: -0.9, vy: 0.7, count: 90 },
  paintFloor,
  props: {
    o: inPieces(paintRock),
    s: paintCrates,
    t: paintHut,
    L: landmark(paintRadar, 160, ['#7c8798', '#454e5e']),
  },
  paintLamp: paintLantern,
  paintLights,
};
