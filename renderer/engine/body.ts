import type { Circle, Point } from './geometry';
import { distanceToSegment } from './geometry';

/** Anything that moves. It keeps last tick's place so that a frame can fall between two ticks. */
export interface Body extends Point {
  lastX: number;
  lastY: number;
}

export function moveBy(body: Body, dx: number, dy: number): void {
  body.lastX = body.x;
  body.lastY = body.y;
  body.x += dx;
  body.y += dy;
}

/** Puts a body somewhere with no journey, so that no frame shows it on the way. */
export function place(body: Body, x: number, y: number): void {
  body.x = body.lastX = x;
  body.y = body.lastY = y;
}

export function blendX(body: Body, blend: number): number {
  return body.lastX + (body.x - body.lastX) * blend;
}

export function blendY(body: Body, blend: number): number {
  return body.lastY + (body.y - body.lastY) * blend;
}

/** Circle against circle along the whole of this tick's path, so that nothing fast skips a target. */
export function sweptInto(mover: Body & Circle, target: Circle): boolean {
  const from = { x: mover.lastX, y: mover.lastY };
  return distanceToSegment(from, mover, target) < mover.radius + target.radius;
}

/** Removes in place and keeps the order, which the outcome of a run may depend on. */
export function removeWhere<Item>(items: Item[], isGone: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (!isGone(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}
