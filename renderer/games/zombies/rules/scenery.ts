import type { Box, Circle } from '#engine/geometry';
import { circlesTouch } from '#engine/geometry';
import { forEachCell } from '#engine/boxes';
import { clamp } from '#engine/maths';
import { arenaOf, blocksOf, perArena, RUBBLE, SCENERY_MARKS, TILE } from './arena';
import type { Emit } from './events';
import type { World } from './world';

const sceneryOf = perArena((arena) => SCENERY_MARKS.flatMap((mark) => blocksOf(arena, mark)));

/** Turns each piece of scenery that a circle touches to rubble. The next tick has a new arena. */
export function smashScenery(world: World, circle: Circle, emit: Emit): void {
  const broken = sceneryOf(arenaOf(world)).filter((block) => touches(circle, block));
  if (broken.length === 0) return;
  const rows = world.plan
    .trim()
    .split(/\s+/)
    .map((row) => Array.from(row));
  for (const block of broken) {
    forEachCell(block, TILE, (column, row) => (rows[row][column] = RUBBLE));
    emit({ type: 'scenerySmashed', block: { ...block } });
  }
  world.plan = rows.map((row) => row.join('')).join('\n');
}

function touches(circle: Circle, { x, y, width, height }: Box): boolean {
  return circlesTouch(circle, {
    x: clamp(circle.x, x, x + width),
    y: clamp(circle.y, y, y + height),
    radius: 0,
  });
}
