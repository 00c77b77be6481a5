import type { Point } from '#engine/geometry';
import { clamp, lerp, magnitude } from '#engine/maths';
import { cos, sin } from '#engine/trig';
import { sailPull } from './sails';
import { gripOf, turnOf } from './skills/drift';
import { powerOf } from './skills/power';
import { tideAt, windAt } from './weather';
import type { Boat, World } from './world';
import { captainOf, kindOf, levelOf } from './world';

/** A boat turns about a point this far ahead of its middle, so the stern swings wide. */
const PIVOT = 16;
/** The share of its turning that a boat has at rest, from the propeller's wash on the rudder. */
const WASH_SHARE = 0.55;
/** The share of a gust's strength that a boat with no sails gets from running before it. */
const WINDAGE = 0.2;
const TOP_SPEED = 14;

/** One tick of the forces on a hull. */
export function drive(world: World, boat: Boat): void {
  const { pickup, swing } = kindOf(world, boat);
  // A boat is heavy: each tick it makes up only a small share of what it lacks.
  boat.speed += (powerOf(world, boat) * fullSpeed(world, boat) - boat.speed) * pickup;
  boat.spin += (turnOf(world, boat) * fullSpin(world, boat) - boat.spin) * swing;
  boat.burst *= 1 - world.content.water.burstFade;
  slide(world, boat);
}

/** What full power would give, on this heading and in this wind. */
export function fullSpeed(world: World, boat: Boat): number {
  const { topSpeed, sailShare } = kindOf(world, boat);
  const wind = windAt(world, boat);
  const gust = wind.gust * boat.perks.weather;
  const underSail = pullOn(world, boat, wind.radians) * (world.weather.wind + gust);
  const underPower = 1 + gust * WINDAGE * Math.max(0, cos(boat.heading - wind.radians));
  const push = lerp(underPower * boat.perks.engine, underSail * boat.perks.sails, sailShare);
  const speed = topSpeed * levelOf(world).pace * push;
  return speed * earnedSpeed(world, boat);
}

export function pullOn(world: World, boat: Boat, windRadians: number): number {
  const pull = sailPull(world.content.sailPulls, boat.heading, windRadians);
  const hasFairWind = boat.trickTicks > 0 && captainOf(world, boat).trick?.fairWind;
  return hasFairWind ? Math.max(1, pull) : pull;
}

/** From perks, a slipstream and clean gates, as a multiple. */
function earnedSpeed({ content }: World, { perks, draft, streak }: Boat): number {
  const fromWake = draft * (content.skills.slipstream?.speed ?? 0) * perks.slipstream;
  const fromGates = streak * (content.skills.streak?.speed ?? 0) * perks.streak;
  return perks.speed * (1 + fromWake + fromGates);
}

/** A rudder only bites on water that is moving past it. */
function fullSpin(world: World, boat: Boat): number {
  const { turnRadiansPerTick, topSpeed } = kindOf(world, boat);
  const flow = Math.abs(boat.speed) / topSpeed + Math.abs(boat.throttle) * WASH_SHARE;
  return turnRadiansPerTick * boat.perks.turning * Math.min(1, flow);
}

/** The hull turns but its momentum does not, so some speed becomes slip, until the keel grips. */
function slide(world: World, boat: Boat): void {
  const [along, across] = [cos(boat.spin), sin(boat.spin)];
  const speed = boat.speed * along + boat.slip * across;
  const slip = boat.slip * along - boat.speed * across;
  boat.slip = slip * (1 - gripOf(world, boat));
  const regained = (slip * slip - boat.slip * boat.slip) * world.content.water.carry;
  boat.speed = speed > 0 ? Math.sqrt(speed * speed + regained) : speed;
}

/** Through the water, as a vector on the chart. */
export function velocityOf({ heading, speed, burst, slip }: Boat): Point {
  const [east, south, ahead] = [cos(heading), sin(heading), speed + burst];
  return { x: east * ahead - south * slip, y: south * ahead + east * slip };
}

export function shove(boat: Boat, x: number, y: number): void {
  const [east, south] = [cos(boat.heading), sin(boat.heading)];
  boat.speed = clamp(boat.speed + x * east + y * south, -TOP_SPEED, TOP_SPEED);
  boat.slip = clamp(boat.slip + y * east - x * south, -TOP_SPEED, TOP_SPEED);
}

/** Takes a share of a boat's way off her, or less if her captain shrugs off knocks. */
export function slow(boat: Boat, share: number): void {
  const kept = Math.max(0, 1 - share * boat.perks.knocks);
  boat.speed *= kept;
  boat.burst *= kept;
}

/** How the tide and the wind carry a boat, whatever its captain does. */
export function currentOn(world: World, boat: Boat): Point {
  const tide = tideAt(world, boat);
  const isFair = tide.x * cos(boat.heading) + tide.y * sin(boat.heading) > 0;
  const help = isFair ? boat.perks.weather : 1;
  const { radians, strength } = windAt(world, boat);
  const leeway = strength * world.content.water.leeway;
  return { x: tide.x * help + cos(radians) * leeway, y: tide.y * help + sin(radians) * leeway };
}

/** This tick's journey over the ground, if nothing is in the way. */
export function travelOf(world: World, boat: Boat): Point {
  const [velocity, current] = [velocityOf(boat), currentOn(world, boat)];
  const x = velocity.x + current.x + sin(boat.heading) * boat.spin * PIVOT;
  const y = velocity.y + current.y - cos(boat.heading) * boat.spin * PIVOT;
  const scale = TOP_SPEED / Math.max(TOP_SPEED, magnitude(x, y));
  return { x: x * scale, y: y * scale };
}
