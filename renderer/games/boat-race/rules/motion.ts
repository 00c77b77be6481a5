import type { Point } from '#engine/geometry';
import { clamp, lerp, magnitude } from '#engine/maths';
import { cos, sin } from '#engine/trig';
import { sailPull } from './sails';
import { tideAt, windAt } from './weather';
import type { Boat, World } from './world';
import { handlingOf, knackOf, levelOf } from './world';

/** A boat turns about a point this far ahead of its middle, so the stern swings wide. */
const PIVOT = 16;
/** The share of its turning that a boat has at rest, from the propeller's wash on the rudder. */
const WASH_SHARE = 0.55;
/** The share of a gust's strength that a boat with no sails gets from running before it. */
const WINDAGE = 0.2;
const TOP_SPEED = 14;

/** One tick of the forces on a hull. */
export function drive(world: World, boat: Boat): void {
  const { pickup, swing } = handlingOf(world, boat);
  // A boat is heavy: each tick it makes up only a small share of what it lacks.
  boat.speed += (boat.throttle * fullSpeed(world, boat) - boat.speed) * pickup;
  boat.spin += (boat.rudder * fullSpin(world, boat) - boat.spin) * swing;
  slide(world, boat);
}

/** What full throttle would give, on this heading and in this wind. */
export function fullSpeed(world: World, boat: Boat): number {
  const { topSpeed, sailShare } = handlingOf(world, boat);
  const wind = windAt(world, boat);
  const gust = wind.gust * knackOf(world, boat).weather;
  const underSail = sailPull(boat.heading, wind.radians) * (world.content.weather.wind + gust);
  const underPower = 1 + gust * WINDAGE * Math.max(0, cos(boat.heading - wind.radians));
  return topSpeed * levelOf(world).pace * lerp(underPower, underSail, sailShare);
}

/** A rudder only bites on water that is moving past it. */
function fullSpin(world: World, boat: Boat): number {
  const { turnRadiansPerTick, topSpeed } = handlingOf(world, boat);
  const flow = Math.abs(boat.speed) / topSpeed + Math.abs(boat.throttle) * WASH_SHARE;
  return turnRadiansPerTick * knackOf(world, boat).turning * Math.min(1, flow);
}

/** The hull turns but its momentum does not, so some speed becomes slip, until the keel grips. */
function slide(world: World, boat: Boat): void {
  const speed = boat.speed * cos(boat.spin) + boat.slip * sin(boat.spin);
  const slip = boat.slip * cos(boat.spin) - boat.speed * sin(boat.spin);
  boat.slip = slip * (1 - handlingOf(world, boat).grip);
  const regained = (slip * slip - boat.slip * boat.slip) * world.content.water.carry;
  boat.speed = speed > 0 ? Math.sqrt(speed * speed + regained) : speed;
}

/** Through the water, as a vector on the chart. */
export function velocityOf({ heading, speed, slip }: Boat): Point {
  const [east, south] = [cos(heading), sin(heading)];
  return { x: east * speed - south * slip, y: south * speed + east * slip };
}

export function shove(boat: Boat, x: number, y: number): void {
  const [east, south] = [cos(boat.heading), sin(boat.heading)];
  boat.speed = clamp(boat.speed + x * east + y * south, -TOP_SPEED, TOP_SPEED);
  boat.slip = clamp(boat.slip + y * east - x * south, -TOP_SPEED, TOP_SPEED);
}

/** How the tide and the wind carry a boat, whatever its captain does. */
export function driftOf(world: World, boat: Boat): Point {
  const tide = tideAt(world, boat);
  const isFair = tide.x * cos(boat.heading) + tide.y * sin(boat.heading) > 0;
  const help = isFair ? knackOf(world, boat).weather : 1;
  const { radians, strength } = windAt(world, boat);
  const leeway = strength * world.content.water.leeway;
  return { x: tide.x * help + cos(radians) * leeway, y: tide.y * help + sin(radians) * leeway };
}

/** This tick's journey over the ground, if nothing is in the way. */
export function travelOf(world: World, boat: Boat): Point {
  const [velocity, drift] = [velocityOf(boat), driftOf(world, boat)];
  const x = velocity.x + drift.x + sin(boat.heading) * boat.spin * PIVOT;
  const y = velocity.y + drift.y - cos(boat.heading) * boat.spin * PIVOT;
  const scale = TOP_SPEED / Math.max(TOP_SPEED, magnitude(x, y));
  return { x: x * scale, y: y * scale };
}
