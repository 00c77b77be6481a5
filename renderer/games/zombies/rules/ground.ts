// The two hazards that lie still and change how everybody moves.
import type { Point } from '../../../engine/geometry';
import type { Arena } from './arena';
import { tileAt } from './arena';
import type { World } from './world';

export function isOnHazard(arena: Arena, point: Point): boolean {
  return arena.marks[tileAt(arena, point)] === '~';
}

export function paceAt(world: World, arena: Arena, point: Point): number {
  return world.hazard === 'bog' && isOnHazard(arena, point) ? world.tuning.hazards.bogPace : 1;
}

/** The share of a wanted change of velocity that feet can make in one tick. */
export function gripAt(world: World, arena: Arena, point: Point): number {
  return world.hazard === 'ice' && isOnHazard(arena, point) ? world.tuning.hazards.iceGrip : 1;
}
