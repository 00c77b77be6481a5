import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { between, pick } from '#engine/random';
import { TAU } from '#engine/trig';
import { FONTS } from '#stage/fonts';
import { cssFont } from '#stage/painter';
import { fade, glow, line, oval, ring, shape, slab } from '#stage/shapes';
import { blocksOf } from '../../rules/arena';
import { inked, lump, scatter } from '../inking';
import type { Easel, Theme } from './theme';
import { paintBlock, paintCrack, paintCrates, paintEarth, wholeOf } from './theme';

const FLOODLIGHTS = [
  [420, 44],
  [1100, 44],
  [44, 400],
  [1236, 620],
  [260, 396],
  [720, 676],
];
const PAINTS = [
  ['#c0563a', '#6e2d1f'],
  ['#3f8a96', '#214b54'],
  ['#d2a23c', '#785a1e'],
  ['#6f9150', '#3b4f2b'],
];

function paintFloor(easel: Easel): void {
  const { context, arena, random } = easel;
  paintEarth(easel, '#857868', ['#6f655a55', '#96856a55', '#5c554f33'], ['#5c534a', '#a89a84']);
  for (let x = 204; x < 480; x += 69) {
    for (let y = 404; y < 630; y += 58)
      slab(context, pick(random, ['#99958c', '#8d8a83']), [x, y, 67, 56]);
  }
  for (const offset of [0, 24]) {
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
  }
  scatter(random, wholeOf(arena), 16, (x, y) =>
    shape(context, '#231f2455', lump(random, [x, y, between(random, 10, 24)], 12)),
  );
  scatter(random, wholeOf(arena), 40, (x, y) => paintCrack(easel, '#564d44', { x, y }, 9));
  scatter(random, wholeOf(arena), 90, (x, y) =>
    line(context, '#9aa15a', 1.1, [x - 3, y - 5, x, y, x, y - 7, x + 1, y, x + 4, y - 5]),
  );
  for (const track of blocksOf(arena, '~')) paintTrack(easel, track);
}

function paintTrack({ context, random }: Easel, track: Box): void {
  const { y, width, height } = track;
  slab(context, '#4f4a48', [0, y, width, height]);
  context.fillStyle = '#8b8580';
  scatter(random, track, 1100, (x, top) => context.fillRect(x, top, 2.4, 2));
  for (let x = 4; x < width; x += 22)
    slab(context, pick(random, ['#6e4c30', '#5d412b']), [x, y + 10, 10, height - 20]);
  for (const rail of [y + 22, y + height - 22]) {
    slab(context, '#26221f', [0, rail - 2, width, 7]);
    slab(context, '#e2e4e6', [0, rail - 2, width, 3]);
  }
  for (const edge of [y - 3, y + height - 3]) {
    slab(context, '#221f1c', [0, edge, width, 6]);
    for (let x = 0; x < width; x += 28)
      shape(context, '#f2c230', [x + 4, edge, x + 18, edge, x + 14, edge + 6, x, edge + 6]);
  }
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
  context.fillText(`CY ${x + y}`, x + 8, y + height - 4);
}

function paintWaterTower({ context }: Easel, block: Box): void {
  const { x, y } = middleOf(block);
  paintBlock(context, block, '#77716a', '#45403c');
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

function paintLights({ context, arena }: Easel): void {
  for (const [x, y] of FLOODLIGHTS) {
    glow(context, '255,170,70', [x, y, 44, 0.55]);
    slab(context, '#ffe9bd', [x - 7, y - 4, 14, 8, 3], inked(1.5));
  }
  for (const { x, y } of blocksOf(arena, 'L').map(middleOf)) {
    glow(context, '255,60,40', [x, y - 20, 26, 0.8]);
    oval(context, '#ff9a86', [x, y - 20, 4], inked(1));
  }
}

export const RAILYARD: Theme = {
  night: [56, 48, 68],
  torchlight: [400, 375, 320],
  wall: { top: '#a2664c', edge: '#cf9678', face: '#5a3628' },
  lamps: FLOODLIGHTS.map(([x, y]) => ({ x, y, range: 240, rgb: '120,66,6' })),
  air: { rgb: '255,150,60', radius: 3.5, opacity: 0.8, vx: 0.45, vy: -0.25, count: 28 },
  paintFloor,
  props: { c: paintContainer, k: paintCrates, L: paintWaterTower },
  paintLights,
};
