import { clamp, magnitude } from './maths';

export interface Point {
  x: number;
  y: number;
}

export interface Circle extends Point {
  radius: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the top left corner. */
export interface Box extends Point, Size {}

export function distance(a: Point, b: Point): number {
  return magnitude(b.x - a.x, b.y - a.y);
}

/** Two circles touch when their centres are closer than their radii added together. */
export function circlesTouch(a: Circle, b: Circle): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const reach = a.radius + b.radius;
  // Comparing squares gives the same answer and spares a square root.
  return dx * dx + dy * dy < reach * reach;
}

/** There are only four ways for two boxes to miss. If none of them holds, they touch. */
export function boxesTouch(a: Box, b: Box): boolean {
  const isLeft = a.x + a.width <= b.x;
  const isRight = a.x >= b.x + b.width;
  const isAbove = a.y + a.height <= b.y;
  const isBelow = a.y >= b.y + b.height;
  return !(isLeft || isRight || isAbove || isBelow);
}

/** Where a segment comes closest to a point: 0 at `from`, 1 at `to`. */
export function nearestShare(from: Point, to: Point, point: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const lengthSquared = dx * dx + dy * dy;
  if (lengthSquared === 0) return 0;
  return clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / lengthSquared, 0, 1);
}

export function distanceToSegment(from: Point, to: Point, point: Point): number {
  const share = nearestShare(from, to, point);
  return magnitude(
    from.x + (to.x - from.x) * share - point.x,
    from.y + (to.y - from.y) * share - point.y,
  );
}

/** The nearest of `items` to a point, or undefined when there are none. */
export function nearest<Item extends Point>(
  items: readonly Item[],
  point: Point,
): Item | undefined {
  let best: Item | undefined;
  let bestSquared = Infinity;
  for (const item of items) {
    const dx = item.x - point.x;
    const dy = item.y - point.y;
    const squared = dx * dx + dy * dy;
    if (squared < bestSquared) {
      best = item;
      bestSquared = squared;
    }
  }
  return best;
}
