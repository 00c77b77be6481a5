// Getting from one point to another.
import type { Point } from './geometry';
import { distance } from './geometry';
import { lerp } from './maths';
import { atan2, cos, sin } from './trig';

export function angleTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** An arrow of length 1: it says which way, and nothing about how far. */
export function unitVector(from: Point, to: Point): Point {
  const length = distance(from, to);
  if (length === 0) return { x: 0, y: 1 };
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function pointAlong({ x, y }: Point, radians: number, length: number): Point {
  return { x: x + cos(radians) * length, y: y + sin(radians) * length };
}

export function pointBetween(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}
