import type { Point } from '#engine/geometry';
import { nearestShare } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import { cos, sin } from '#engine/trig';
import { pointBetween } from '#engine/vectors';
import type { BoatId } from './setup';
import type { Boat } from './world';

/** A hull is everything within `radius` of its keel, which is a straight line. */
export const HULLS: Record<BoatId, { halfKeel: number; radius: number }> = {
  starfish: { halfKeel: 23, radius: 14 },
  friendship: { halfKeel: 27, radius: 18 },
  'margaret-todd': { halfKeel: 38, radius: 13 },
};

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
export function keelOf({ x, y, heading, kind }: Boat): Segment {
  const { halfKeel } = HULLS[kind];
  const [east, south] = [cos(heading) * halfKeel, sin(heading) * halfKeel];
  return { from: { x: x - east, y: y - south }, to: { x: x + east, y: y + south } };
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
