import type { Circle, Point } from '#engine/geometry';
import { nearest } from '#engine/geometry';
import { cos, sin } from '#engine/trig';
import type { Disc, Mover, Ship, World } from './world';
import { FIELD } from './world';

export function discAt({ x, y }: Point, radius: number): Disc {
  return { x, y, lastX: x, lastY: y, radius };
}

export function launch({ x, y }: Point, radius: number, radians: number, speed: number): Mover {
  const [vx, vy] = [cos(radians) * speed, sin(radians) * speed];
  return { x, y, lastX: x, lastY: y, radius, vx, vy, gone: false };
}

/** Whether any of it can be seen. */
export function touchesField({ x, y, radius }: Circle): boolean {
  return x > -radius && x < FIELD.width + radius && y > -radius && y < FIELD.height + radius;
}

/** Whether all of it can be seen. Nothing shoots until then. */
export function isInFullView({ x, y, radius }: Circle): boolean {
  return touchesField({ x, y, radius: -radius });
}

export function isFlying(ship: Ship): boolean {
  return ship.lives > 0;
}

/** The ship that something at this point goes for. */
export function preyOf(world: World, hunter: Point): Ship {
  const { ships } = world;
  return ships.length === 1 ? ships[0] : (nearest(ships.filter(isFlying), hunter) ?? ships[0]);
}

/** All that can be shot and seen right now. */
export function targetsOf(world: World): Disc[] {
  const foes = [...world.enemies, ...world.asteroids, ...(world.boss ? [world.boss] : [])];
  return foes.filter(touchesField);
}
