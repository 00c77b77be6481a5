import { middleOf } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { between, pick } from '#engine/random';
import { TAU } from '#engine/trig';
import { FONTS } from '#stage/fonts';
import { cssFont } from '#stage/painter';
import { fade, glow, line, oval, ring, shape, slab } from '#stage/shapes';
import { inked, lump, scatter } from '../inking';
import type { Easel, Theme } from './theme';
import {
  blocksOn,
  fitted,
  landmark,
  paintBlock,
  paintCrack,
  paintCrates,
  paintEarth,
  pavingOf,
  wholeOf,
} from './theme';

const PAINTS = [
  ['#c0563a', '#6e2d1f'],
  ['#3f8a96', '#214b54'],
  ['#d2a23c', '#785a1e'],
  ['#6f9150', '#3b4f2b'],
];

function paintFloor(easel: Easel): void {
  const { context, arena, random } = easel;
  paintEarth(easel, '#857868', ['#6f655a55', '#96856a55', '#5c554f33'], ['#5c534a', '#a89a84']);
  for (const offset of [0, 24])
    line(context, '#4f473f44', 7, [
      560 + offset,
      720,
      570 + offset,
      520,
      700 + offset,
      420 + offset,
      1280,
      396 + offset,
    ]);
  for (const { x, y } of pavingOf(arena))
    slab(context, pick(random, ['#99958c', '#8d8a83']), [x + 0.7, y + 0.7, 38.6, 38.6]);
  scatter(random, wholeOf(arena), 16, (x, y) =>
    shape(context, '#231f2455', lump(random, [x, y, between(random, 10, 24)], 12)),
  );
  scatter(random, wholeOf(arena), 40, (x, y) => paintCrack(easel, '#564d44', { x, y }, 9));
  scatter(random, wholeOf(arena), 90, (x, y) =>
    line(context, '#9aa15a', 1.1, [x - 3, y - 5, x, y, x, y - 7, x + 1, y, x + 4, y - 5]),
  );
}

function paintTimber({ context, random }: Easel, block: Box): void {
  const { x, y, width, height } = block;
  paintBlock(context, block, '#4a3524', '#33251a');
  for (let top = y + 2; top < y + height - 12; top += 9)
    slab(
      context,
      pick(random, ['#a57c4c', '#8f6a40', '#b88f5a']),
      [x + between(random, 1, 4), top, width - 5, 8, 3],
      inked(0.6),
    );
  for (const strap of [x + 9, x + width - 11])
    slab(context, '#aab0b4', [strap, y + 1, 2, height - 4]);
}

function paintContainer({ context, random }: Easel, block: Box): void {
  const { x, y, width, height } = block;
  const [top, face] = PAINTS[Math.round(x / 40 + y / 80) % PAINTS.length];
  paintBlock(context, block, top, face, 16);
  for (let along = 8; along < Math.max(width, height - 16) - 4; along += 8) {
    line(
      context,
      '#00000038',
      2.4,
      width > height
        ? [x + along, y + 6, x + along, y + height - 20]
        : [x + 6, y + along, x + width - 6, y + along],
    );
  }
  scatter(
    random,
    { x: x + 10, y: y + 10, width: width - 20, height: height - 36 },
    7,
    (rustX, rustY) => shape(context, '#4d2a1877', lump(random, [rustX, rustY, 7], 8, 0.6)),
  );
  context.font = cssFont(FONTS.poster, 11);
  context.fillStyle = '#f4ead8';
  context.fillText(`CY ${x + y}`, x + 8, y + height - 4, width - 14);
}

function paintWaterTower({ context }: Easel, block: Box): void {
  const { x, y } = middleOf(block);

  for (const side of [-1, 1])
    line(context, '#33302f', 6, [x - 52, y - 4 - side * 46, x + 52, y - 4 + side * 46], inked(1));
  oval(context, '#5e3d27', [x, y + 4, 52, 48], inked(1.5));
  ring(context, '#22201f', 2, [x, y, 49]);
  oval(
    context,
    fade(context, [x - 40, y - 50, x + 40, y + 30], ['#e58a58', '#8a3f28']),
    [x, y - 12, 54, 50],
    inked(1.5),
  );
  for (let seam = 0; seam < 14; seam++) {
    const radians = (seam * TAU) / 14;
    line(context, '#5a2a1a', 1.1, [
      x,
      y - 20,
      x + Math.cos(radians) * 53,
      y - 12 + Math.sin(radians) * 49,
    ]);
  }
  line(context, '#9aa0a4', 7, [x + 30, y + 34, x + 42, y + 56], inked(1));
}

function paintFloodlight({ context }: Easel, { x, y }: Point): void {
  glow(context, '255,170,70', [x, y, 44, 0.55]);
  slab(context, '#ffe9bd', [x - 7, y - 4, 14, 8, 3], inked(1.5));
}

function paintLights(easel: Easel): void {
  const { context } = easel;
  for (const block of blocksOn(easel, 'L')) {
    fitted(context, block, 120, () => {
      glow(context, '255,60,40', [0, -20, 26, 0.8]);
      oval(context, '#ff9a86', [0, -20, 4], inked(1));
    });
  }
}

export const RAILYARD: Theme = {
  night: [56, 48, 68],

  wall: { top: '#a2664c', edge: '#cf9678', face: '#5a3628' },
  lamps: { range: 220, colours: ['120,66,6'] },
  air: { rgb: '200,190,185', radius: 3.5, opacity: 0.45, vx: 0.45, vy: -0.25, count: 28 },
  paintFloor,
  props: {
    o: paintCrates,
    s: paintTimber,
    t: paintContainer,
    L: landmark(paintWaterTower, 120, ['#77716a', '#45403c']),
  },
  paintLamp: paintFloodlight,
  paintLights,
};
