import type { Box, Point } from '#engine/geometry';
import type { Random } from '#engine/random';
import { between, pick } from '#engine/random';
import { line, oval, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { Arena } from '../../rules/arena';

import { inked, scatter } from '../inking';

export interface Easel {
  context: Context;
  arena: Arena;
  random: Random;
}

/** A map's look. It is painted in daylight colours, and night is laid over it afterwards. */
export interface Theme {
  /** What night multiplies red, green and blue by, out of 255. */
  night: readonly [number, number, number];
  /** The same for the middle of the torch's beam. Dark ground needs more than daylight. */
  torchlight: readonly [number, number, number];
  wall: { top: string; edge: string; face: string };
  lamps: readonly (Point & { range: number; rgb: string })[];
  /** Mist, dust, sparks or snow: its colour, size and drift. */
  air: { rgb: string; radius: number; opacity: number; vx: number; vy: number; count: number };
  paintFloor(easel: Easel): void;
  /** By the plan's letter. Each must fill its block, because all of the block is solid. */
  props: Record<string, (easel: Easel, block: Box) => void>;
  /** Signs and windows, which night does not dim. */
  paintLights(easel: Easel): void;
}

export function wholeOf({ width, height }: Arena): Box {
  return { x: 0, y: 0, width, height };
}

/** A base colour, with broad patches and fine grit. */
export function paintEarth(
  { context, arena, random }: Easel,
  base: string,
  patches: string[],
  grit: string[],
): void {
  slab(context, base, [0, 0, arena.width, arena.height]);
  scatter(random, wholeOf(arena), 110, (x, y) =>
    oval(context, pick(random, patches), [
      x,
      y,
      between(random, 20, 70),
      between(random, 12, 34),
      between(random, -0.4, 0.4),
    ]),
  );
  for (const colour of grit) {
    context.fillStyle = colour;
    scatter(random, wholeOf(arena), 1300, (x, y) => context.fillRect(x, y, 2, 1.4));
  }
}

export function paintCrack(
  { context, random }: Easel,
  colour: string,
  from: Point,
  step: number,
): void {
  const points = [from.x, from.y];
  let radians = between(random, 0, 6.3);
  for (let at = 0; at < 8; at += 2) {
    radians += between(random, -0.9, 0.9);
    points.push(points[at] + Math.cos(radians) * step, points[at + 1] + Math.sin(radians) * step);
  }
  line(context, colour, 1, points);
}

/** A block seen from above and a little to the south: a top, and a darker front. */
export function paintBlock(
  context: Context,
  { x, y, width, height }: Box,
  top: string,
  face: string,
  depth = 10,
): void {
  slab(context, face, [x, y, width, height, 3], inked(1.5));
  slab(context, top, [x + 1, y + 1, width - 2, height - depth, 2]);
  slab(context, 'rgba(255,255,255,.22)', [x + 1, y + 1, width - 2, 2]);
}

export function paintCrates({ context, random }: Easel, { x, y, height }: Box): void {
  for (let top = y; top < y + height; top += 40) {
    paintBlock(
      context,
      { x, y: top, width: 40, height: 40 },
      pick(random, ['#b08a55', '#9c7a4c']),
      '#5e452a',
    );
    slab(context, '#7d5f38', [x + 6, top + 6, 28, 20]);
    line(context, '#c9a36a', 3.5, [x + 7, top + 7, x + 33, top + 25]);
    line(context, '#c9a36a', 3.5, [x + 33, top + 7, x + 7, top + 25]);
  }
}
