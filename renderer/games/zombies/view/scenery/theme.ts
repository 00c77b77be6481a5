import { grown } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { boxesTouch } from '#engine/geometry';
import type { Random } from '#engine/random';
import { between, pick } from '#engine/random';
import { line, oval, placed, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { Arena } from '../../rules/arena';
import { blocksOf, TILE } from '../../rules/arena';

import { inked, scatter } from '../inking';

export interface Easel {
  context: Context;
  arena: Arena;
  random: Random;
  /** If the context is clipped to a small part of the map, what lies outside this can be skipped. */
  area?: Box;
}

/** A map's look. It is painted in daylight colours, and night is laid over it afterwards. */
export interface Theme {
  /** What night multiplies red, green and blue by, out of 255. */
  night: readonly [number, number, number];
  wall: { top: string; edge: string; face: string };
  /** The light of a lamp tile. Lamps take the colours in turn. */
  lamps: { range: number; colours: readonly string[] };
  /** Mist, dust, sparks or snow: its colour, size and drift. */
  air: { rgb: string; radius: number; opacity: number; vx: number; vy: number; count: number };
  paintFloor(easel: Easel): void;
  /** By the plan's letter. Each must fill a block of any shape, because all of the block is solid. */
  props: Record<'o' | 's' | 't' | 'L', (easel: Easel, block: Box) => void>;
  paintLamp(easel: Easel, at: Point): void;
  /** Signs and windows, which night does not dim. */
  paintLights(easel: Easel): void;
}

/** A landmark's glow reaches past it, by up to a quarter of its size. */
export function blocksOn({ arena, area }: Easel, mark: string): Box[] {
  return blocksOf(arena, mark).filter(
    (block) => !area || boxesTouch(area, grown(block, Math.min(block.width, block.height) / 4)),
  );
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

type Prop = Theme['props']['o'];

/** Fills a block with pieces of at most this many tiles across and down. */
export function inPieces(paint: Prop, across = 1, down = 1): Prop {
  return (easel, block) => {
    const [right, bottom] = [block.x + block.width, block.y + block.height];
    for (let y = block.y; y < bottom; y += down * TILE) {
      for (let x = block.x; x < right; x += across * TILE)
        paint(easel, {
          x,
          y,
          width: Math.min(across * TILE, right - x),
          height: Math.min(down * TILE, bottom - y),
        });
    }
  };
}

/** Paints art that was drawn for a square of `side`, as large as fits in the middle of a block. */
export function fitted(
  context: Context,
  { x, y, width, height }: Box,
  side: number,
  paint: (square: Box) => void,
): void {
  const square = { x: -side / 2, y: -side / 2, width: side, height: side };
  placed(context, [x + width / 2, y + height / 2, Math.min(width, height) / side], () =>
    paint(square),
  );
}

/** A landmark stands on a plinth, which fills whatever of the block it does not. */
export function landmark(paint: Prop, side: number, [top, face]: string[]): Prop {
  return (easel, block) => {
    paintBlock(easel.context, block, top, face, 12);
    fitted(easel.context, block, side, (square) => paint(easel, square));
  };
}

export const paintCrates = inPieces(({ context, random }, tile) => {
  const { x, y } = tile;
  paintBlock(context, tile, pick(random, ['#b08a55', '#9c7a4c']), '#5e452a');
  slab(context, '#7d5f38', [x + 6, y + 6, 28, 20]);
  line(context, '#c9a36a', 3.5, [x + 7, y + 7, x + 33, y + 25]);
  line(context, '#c9a36a', 3.5, [x + 33, y + 7, x + 7, y + 25]);
});

/** The paved tiles, with the lamps, starts and drops that stand in a run of them. */
export function pavingOf(arena: Arena): Box[] {
  const isPaved = (tile: number): boolean => arena.marks[tile] === ',';
  return Array.from(arena.marks).flatMap((mark, tile) => {
    const neighbours = [-1, 1, -arena.columns, arena.columns].filter((step) =>
      isPaved(tile + step),
    );
    const [x, y] = [(tile % arena.columns) * TILE, Math.floor(tile / arena.columns) * TILE];
    return isPaved(tile) || ('*PB+'.includes(mark) && neighbours.length > 1)
      ? [{ x, y, width: TILE, height: TILE }]
      : [];
  });
}
