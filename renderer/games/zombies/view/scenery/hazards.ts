// The hazard's tiles, which look alike in every theme.
import type { Box } from '#engine/geometry';
import { between, chance, pick } from '#engine/random';
import { line, oval, ring, shape, slab } from '#stage/shapes';
import { hazardBlocksOf, spotsOf } from '../../rules/arena';
import type { Hazard } from '../../rules/content';
import { inked, scatter } from '../inking';
import { paintPool } from './pool';
import type { Easel } from './theme';
import { paintCrack } from './theme';

function paintBog(easel: Easel): void {
  const { context, arena, random } = easel;
  const near = (middle: number, reach: number): number => middle + between(random, -reach, reach);
  paintPool(easel, [
    ['#2c2a18', 10],
    ['#b4b070', 6],
    ['#3fb58c', 1],
  ]);
  for (const { x, y } of spotsOf(arena, '~')) {
    ring(context, '#b4ffdc', 1.2, [near(x, 9), near(y, 9), between(random, 3, 8)]);
    oval(context, '#c4f078', [near(x, 13), near(y, 13), 5.5, 4.2], inked(0.7));
    const reed = near(x, 12);
    if (chance(random, 0.4))
      for (const lean of [-4, 0, 5])
        line(context, '#e6e0a0', 1.4, [reed, y + 8, reed + lean, y - 8], inked(0.5));
  }
}

function paintIce(easel: Easel): void {
  const { context, arena, random } = easel;
  paintPool(easel, [
    ['#eef5fb', 8],
    ['#5686ab', 3],
    ['#69b2d6', 1],
  ]);
  for (const { x, y } of spotsOf(arena, '~')) {
    const slant = between(random, -8, 8);
    line(context, '#b9e6f766', between(random, 1, 5), [
      x - 10 + slant,
      y + 11,
      x + 10 + slant,
      y - 11,
    ]);
    paintCrack(easel, '#e3f7ffaa', { x, y }, 5);
  }
}

function paintFlood(easel: Easel): void {
  const { context, arena, random } = easel;
  paintPool(easel, [
    ['#33476688', 7],
    ['#3f86b8', 1],
  ]);
  for (const { x, y } of spotsOf(arena, '~')) {
    const left = x + between(random, -14, -4);
    line(context, '#8fcbec', 1.2, [left, y + (left % 12), left + 18, y + (left % 12)]);
  }
  for (const { x, y, width, height } of hazardBlocksOf(arena)) {
    const [across, down] = [x + width / 2, y + height / 2];
    const cable = [0.06, 0.3, 0.7, 0.94].flatMap((along, bend) => {
      const sway = bend % 2 ? 0.72 : 0.28;
      return width > height
        ? [x + width * along, y + height * sway]
        : [x + width * sway, y + height * along];
    });
    line(context, '#f2c230', 2.6, cable, inked(1));
    shape(
      context,
      '#f2c230',
      [across, down - 15, across + 15, down + 11, across - 15, down + 11],
      inked(1.5),
    );
    line(context, '#15121c', 2, [
      across + 2,
      down - 7,
      across - 3,
      down + 1,
      across + 3,
      down + 1,
      across - 2,
      down + 8,
    ]);
  }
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

export function paintHazard(easel: Easel, kind: Hazard['kind']): void {
  if (kind === 'train') for (const track of hazardBlocksOf(easel.arena)) paintTrack(easel, track);
  else ({ bog: paintBog, ice: paintIce, wires: paintFlood })[kind](easel);
}
