// The two hazards that lie still and change how everybody moves.
import type { Arena } from './arena';
import { tileAt } from './arena';
import type { World } from './world';

export function isOnHazard(arena: Arena, x: number, y: number): boolean {
  return arena.marks[tileAt(arena, x, y)] === '~';
}

export function paceAt(world: World, arena: Arena, x: number, y: number): number {
  return world.hazard === 'bog' && isOnHazard(arena, x, y) ? world.content.hazards.bogPace : 1;
}

/** The share of a wanted change of velocity that feet can make in one tick. */
export function gripAt(world: World, arena: Arena, x: number, y: number): number {
  return world.hazard === 'ice' && isOnHazard(arena, x, y) ? world.content.hazards.iceGrip : 1;
}
