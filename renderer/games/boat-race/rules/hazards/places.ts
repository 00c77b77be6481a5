// Where each hazard is. It follows from the clock alone, so anyone may ask about the future too.
import type { Point } from '#engine/geometry';
import { distance, distanceToSegment } from '#engine/geometry';
import { clamp, wrap } from '#engine/maths';
import { sin } from '#engine/trig';
import { angleTo, pointBetween, unitVector } from '#engine/vectors';
import { TICKS_PER_SECOND } from '#formats/limits';
import { charted } from '../chart';
import { derived } from '../derived';
import type { Hulled } from '../hull';
import type { HazardOf, Metres } from '../knobs/course';
import { bayClock, strengthWithin, tideHeight } from '../weather';
import type { World } from '../world';
import { courseOf } from '../world';

export const POT_RADIUS = 9;
/** Of a whirlpool's reach. */
export const EYE_SHARE = 0.3;
/** Of a whale's splash: how far out its wave can be ridden. */
export const WAVE_SHARE = 2.1;
/** How far the tide falls while a shoal goes from awash to dry. */
const DRYING = 0.12;
const SWAY_RADIANS_PER_TICK = 0.02;
/** A vessel starts to turn this far before a corner of its route. */
const CORNERING = 70;

export const pointsOf = derived((places: readonly Metres[]): Point[] =>
  places.map((metres) => charted(...metres)),
);

const legsOf = derived((route: readonly Metres[]) => {
  const legs = pointsOf(route).map((from, index, points) => {
    const to = points[(index + 1) % points.length];
    return { from, to, length: distance(from, to) };
  });
  return { legs, length: legs.reduce((sum, leg) => sum + leg.length, 0) };
});

/** A route is a loop, so one of two points goes to and fro. */
export function alongRoute(route: readonly Metres[], sailed: number): Point {
  const { legs, length } = legsOf(route);
  let left = wrap(sailed, Math.max(1, length));
  for (const leg of legs) {
    if (left < leg.length) return pointBetween(leg.from, leg.to, left / leg.length);
    left -= leg.length;
  }
  return legs[0].from;
}

/** Halfway between a point ahead and a point astern, which rounds off the route's corners. */
export function underWayOn(route: readonly Metres[], sailed: number): Point & { heading: number } {
  const astern = alongRoute(route, sailed - CORNERING);
  const ahead = alongRoute(route, sailed + CORNERING);
  const { x, y } = pointBetween(astern, ahead, 0.5);
  return { x, y, heading: angleTo(astern, ahead) };
}

export function vesselAt(vessel: HazardOf<'vessel'>, clock: number): Hulled {
  const { x, y, heading } = underWayOn(vessel.route, clock * vessel.speed);
  return { x, y, heading, hull: vessel };
}

export function potsAt({ ends, pots, sway }: HazardOf<'pots'>, clock: number): Point[] {
  const [from, to] = pointsOf(ends);
  const along = unitVector(from, to);
  const floats: Point[] = [];
  for (let pot = 0; pot < pots; pot++) {
    const { x, y } = pointBetween(from, to, pot / (pots - 1));
    const swing = sway * sin(clock * SWAY_RADIANS_PER_TICK + pot * 0.9);
    floats.push({ x: x - along.y * swing, y: y + along.x * swing });
  }
  return floats;
}

/** Where a whale will next come up, and in how many ticks: 0 on the tick that it does. */
export function nextBreach(whale: HazardOf<'whale'>, clock: number): Point & { ticks: number } {
  const ticks = wrap(-clock, whale.breachSeconds * TICKS_PER_SECOND);
  const { x, y } = underWayOn(whale.route, (clock + ticks) * whale.speed);
  return { x, y, ticks };
}

export function isOverShoal({ ends, radius }: HazardOf<'shoal'>, point: Point): boolean {
  const [from, to] = pointsOf(ends);
  return distanceToSegment(from, to, point) < radius;
}

/** From 0, under water, to 1, bare sand. */
export function dryness(world: World, shoal: HazardOf<'shoal'>, ticksAhead = 0): number {
  return clamp((shoal.driesBelow - tideHeight(world, ticksAhead)) / DRYING, 0, 1);
}

/** Counts the crests from the chart's corner to a point. It is a whole number on each of them. */
export function swellAt(world: World, swell: HazardOf<'swell'>, at: Point, clock: number): number {
  const { downwind } = world.weather;
  return (at.x * downwind.x + at.y * downwind.y - clock * swell.speed) / swell.spacing;
}

/** From 0, clear, to 1. */
export function fogAt(world: World, point: Point): number {
  let thickest = 0;
  for (const fog of courseOf(world).hazards) {
    if (fog.kind !== 'fog') continue;
    const middle = alongRoute(fog.route, bayClock(world) * fog.speed);
    thickest = Math.max(thickest, strengthWithin(middle, fog.radius, point));
  }
  return thickest;
}
