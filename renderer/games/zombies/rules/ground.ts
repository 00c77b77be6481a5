// What changes how everybody moves: the two hazards that lie still, and the wind.
import type { Arena } from './arena';
import { tileAt } from './arena';
import type { World } from './world';
import { eventOf, mapOf } from './world';

export function isOnHazard(arena: Arena, x: number, y: number): boolean {
  return arena.marks[tileAt(arena, x, y)] === '~';
}

export function paceAt(world: World, arena: Arena, x: number, y: number): number {
  const { hazard } = mapOf(world);
  return hazard.kind === 'bog' && isOnHazard(arena, x, y) ? hazard.pace : 1;
}

/** The share of a wanted change of velocity that feet can make in one tick. */
export function gripAt(world: World, arena: Arena, x: number, y: number): number {
  const { hazard } = mapOf(world);
  return hazard.kind === 'ice' && isOnHazard(arena, x, y) ? hazard.grip : 1;
}

export function windOf(world: Readonly<World>): number {
  return eventOf(world)?.wind ?? 0;
}
