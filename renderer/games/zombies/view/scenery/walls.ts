// What every theme builds alike, in its own colours.
import { holds, middleOf } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { between, pick, seedRandom } from '#engine/random';
import { fade, line, oval, placed, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { Arena } from '../../rules/arena';
import { centreOf, inwardFrom, isSolid, spotsOf, TILE } from '../../rules/arena';
import { inked, lump, OUTLINE, scatter } from '../inking';
import type { Easel, Theme } from './theme';

const FACE_HEIGHT = 19;

export function traceSolids(context: Context, arena: Arena, [dx, dy]: number[], area?: Box): void {
  context.beginPath();
  arena.solid.forEach((solid, tile) => {
    const { x, y } = centreOf(arena, tile);
    if (solid && (!area || holds(area, { x, y })))
      context.rect(x - TILE / 2, y - TILE / 2, TILE + dx, TILE + dy);
  });
}

export function paintShadows({ context, arena, area }: Easel): void {
  context.fillStyle = 'rgba(0,0,12,.2)';
  for (const reach of [
    [3, 4],
    [9, 12],
    [17, 22],
  ]) {
    traceSolids(context, arena, reach, area);
    context.fill();
  }
}

export function paintWalls({ context, arena, area }: Easel, { wall }: Theme): void {
  for (const spot of spotsOf(arena, '#')) {
    if (area && !holds(area, spot)) continue;
    const [x, y] = [spot.x - TILE / 2, spot.y - TILE / 2];
    // Each has luck of its own, so that building one in the editor changes no other.
    const random = seedRandom(spot.x * 7 + spot.y * 1301);
    const isOpen = (across: number, down: number): boolean =>
      !isSolid(arena, x / TILE + across, y / TILE + down);
    slab(context, wall.face, [x, y, TILE + 0.5, TILE + 0.5]);
    for (let stone = 0; stone < 6; stone++) {
      const course = Math.floor(stone / 2);
      const split = course % 2 ? 13 : 26;
      const [left, width] = stone % 2 ? [split, TILE - split] : [0, split];
      context.fillStyle = wall.top;
      context.globalAlpha = between(random, 0.68, 1);
      context.fillRect(x + left + 0.5, y + (course * TILE) / 3 + 0.5, width - 1, TILE / 3 - 1);
    }
    context.globalAlpha = 1;
    if (isOpen(0, 1)) {
      const brow = y + TILE - FACE_HEIGHT;
      slab(context, wall.face, [x, brow, TILE + 0.5, FACE_HEIGHT]);
      slab(context, fade(context, [0, brow, 0, y + TILE], ['#00000000', '#00000088']), [
        x,
        brow,
        TILE,
        FACE_HEIGHT,
      ]);
      slab(context, '#00000055', [x, brow + FACE_HEIGHT / 2, TILE, 1]);
      slab(context, wall.edge, [x, y + TILE - FACE_HEIGHT - 2, TILE, 2]);
      for (const joint of [6, 26])
        slab(context, '#00000055', [x + joint, y + TILE - FACE_HEIGHT, 1, FACE_HEIGHT]);
      slab(context, OUTLINE, [x, y + TILE - 1.5, TILE, 1.5]);
    }
    if (isOpen(0, -1)) slab(context, wall.edge, [x, y, TILE, 2.5]);
    if (isOpen(-1, 0)) slab(context, wall.edge, [x, y, 2, TILE]);
    if (isOpen(1, 0)) slab(context, '#00000099', [x + TILE - 6, y, 6, TILE]);
  }
}

/** A way in from the dark, with its gates forced open. */
export function paintGate({ context, arena }: Easel, gate: Box, { wall }: Theme): void {
  const { x, y } = middleOf(gate);
  const half = Math.max(gate.width, gate.height) / 2;
  placed(context, [x, y, 1, headingInto(arena, gate)], () => {
    slab(context, fade(context, [-20, 0, 30, 0], ['#000000', '#00000000']), [
      -20,
      -half,
      50,
      half * 2,
    ]);
    for (const side of [-1, 1]) {
      line(context, wall.edge, 2.2, [14, side * half, -12, side * (half - 13)], inked(0.8));
      for (const bar of [0, 1, 2])
        oval(context, wall.edge, [6 - bar * 8, side * (half - 4 - bar * 4), 2.4], inked(0.8));
      slab(context, wall.edge, [2, side * (half + 9) - 9, 18, 18, 2], inked(1.4));
      oval(context, wall.top, [11, side * (half + 9), 5], inked(1));
    }
  });
}

export function headingInto(arena: Arena, gate: Box): number {
  const { x, y } = inwardFrom(arena, gate);
  return Math.atan2(y, x);
}

/** Flat and scattered, so that it plainly can be walked on. */
export function paintRubble({ context, random }: Easel, { x, y }: Point, { wall }: Theme): void {
  shape(context, 'rgba(20,18,22,.3)', lump(random, [x, y, 24], 10, 0.35));
  scatter(random, { x: x - 18, y: y - 18, width: 36, height: 36 }, 9, (chipX, chipY) =>
    shape(
      context,
      pick(random, [wall.top, wall.edge, wall.face]),
      lump(random, [chipX, chipY, between(random, 2.5, 6)], 5),
      inked(0.6),
    ),
  );
}
