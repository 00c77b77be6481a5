import type { Circle, Point } from '#engine/geometry';
import { circlesTouch, nearest } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { cos, sin } from '#engine/trig';
import type { Disc, Mover, Ship, Target, World } from './world';
import { FIELD } from './world';

/** Long enough to cross the field from any corner. */
export const FIELD_SPAN = FIELD.width + FIELD.height;

export function discAt({ x, y }: Point, radius: number): Disc {
  return { x, y, lastX: x, lastY: y, radius };
}

export function launch({ x, y }: Point, radius: number, radians: number, speed: number): Mover {
  const vx = cos(radians) * speed;
  const vy = sin(radians) * speed;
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

export function keepOnField(point: Point, margin: number): void {
  point.x = clamp(point.x, margin, FIELD.width - margin);
  point.y = clamp(point.y, margin, FIELD.height - margin);
}

export function isFlying(ship: Ship): boolean {
  return ship.lives > 0;
}

export function isMoving({ x, y, lastX, lastY }: Ship): boolean {
  return x !== lastX || y !== lastY;
}

export function nearestShip({ ships }: World, from: Point): Ship {
  return ships.length === 1 ? ships[0] : (nearest(ships.filter(isFlying), from) ?? ships[0]);
}

export function decoyOf({ content }: World, { special }: Ship): Point | null {
  return special && content.ships[special.hull].special?.move.kind === 'decoy' ? special : null;
}

/** What a foe at this point goes for: the nearest ship, unless that has left a decoy. */
export function preyOf(world: World, foe: Point): Point {
  const ship = nearestShip(world, foe);
  return decoyOf(world, ship) ?? ship;
}

/** All that can be shot and seen right now, or only what touches an area. */
export function targetsOf({ enemies, asteroids, hunter, boss }: World, area?: Circle): Target[] {
  const targets: Target[] = [];
  const add = (foe: Target): void => {
    if ((!area || circlesTouch(foe, area)) && !foe.gone && touchesField(foe)) targets.push(foe);
  };
  for (const enemy of enemies) if (enemy.ghostTicks === 0) add(enemy);
  asteroids.forEach(add);
  if (hunter) add(hunter);
  if (boss) [...boss.parts, boss].forEach(add);
  return targets;
}
