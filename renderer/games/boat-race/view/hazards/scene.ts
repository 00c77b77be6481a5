import type { Box } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import { bayClock } from '../../rules/weather';
import type { World } from '../../rules/world';

export interface Scene {
  painter: Painter;
  world: World;
  view: Box;
  /** The bay's clock, between two ticks. */
  clock: number;
}

export function sceneOf(painter: Painter, world: World, view: Box, blend: number): Scene {
  return { painter, world, view, clock: bayClock(world) - 1 + blend };
}
