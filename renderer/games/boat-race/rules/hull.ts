import type { Point } from '#engine/geometry';
import { distance, distanceToSegment, nearestShare } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import { cos, sin } from '#engine/trig';
import { pointBetween } from '#engine/vectors';

/** A hull is everything within `radius` of its keel, which is a straight line. */
export interface Hulled extends Point {
  heading: number;
  hull: { halfKeel: number; radius: number };
}

export interface Segment {
  from: Point;
  to: Point;
}

/** It stands on the keel, at the point nearest to what was touched. */
export interface Contact extends Point {
  /** One unit long, pointing away from what was touched. */
  away: Point;
  depth: number;
}

/** From stern to bow. */
export function keelOf({ x, y, heading, hull: { halfKeel } }: Hulled): Segment {
  const [east, south] = [cos(heading) * halfKeel, sin(heading) * halfKeel];
  return { from: { x: x - east, y: y - south }, to: { x: x + east, y: y + south } };
}

/** From the middle to the bow. */
export function reachOf({ hull }: Hulled): number {
  return hull.halfKeel + hull.radius;
}

export function hullsTouch(a: Hulled, b: Hulled): Contact | null {
  if (distance(a, b) > reachOf(a) + reachOf(b)) return null;
  return contactBetween(keelOf(a), keelOf(b), a.hull.radius + b.hull.radius);
}

export function touchesFloat(boat: Hulled, float: Point, radius: number): boolean {
  if (distance(boat, float) > reachOf(boat) + radius) return false;
  const { from, to } = keelOf(boat);
  return distanceToSegment(from, to, float) < boat.hull.radius + radius;
}

/** Two lines that do not cross are closest at an end of one or the other: four places to try. */
export function contactBetween(keel: Segment, other: Segment, reach: number): Contact | null {
  const fromKeel = (end: Point): Contact | null => touch(end, closestOn(other, end), reach);
  const fromOther = (end: Point): Contact | null => touch(closestOn(keel, end), end, reach);
  return deeper(
    deeper(fromKeel(keel.from), fromKeel(keel.to)),
    deeper(fromOther(other.from), fromOther(other.to)),
  );
}

export function deeper(a: Contact | null, b: Contact | null): Contact | null {
  return a === null || (b !== null && b.depth > a.depth) ? b : a;
}

function closestOn({ from, to }: Segment, point: Point): Point {
  return pointBetween(from, to, nearestShare(from, to, point));
}

function touch({ x, y }: Point, other: Point, reach: number): Contact | null {
  const gap = magnitude(x - other.x, y - other.y);
  if (gap >= reach || gap === 0) return null;
  return { x, y, away: { x: (x - other.x) / gap, y: (y - other.y) / gap }, depth: reach - gap };
}
