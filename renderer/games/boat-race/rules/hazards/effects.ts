// What each hazard does to a boat. Like a bump, it changes speeds and never places.
import { distance, distanceToSegment } from '#engine/geometry';
import { cos } from '#engine/trig';
import { unitVector } from '#engine/vectors';
import { LOUD_BUMP, SPRING } from '../bumping';
import { charted } from '../chart';
import type { Emit } from '../events';
import { hullsTouch, reachOf, touchesFloat } from '../hull';
import type { Hazard, HazardOf } from '../knobs/course';
import { shove, slow, velocityOf } from '../motion';
import { isGoingGently } from '../skills/power';
import { bayClock } from '../weather';
import type { Boat, World } from '../world';
import { courseOf, whose } from '../world';
import { dryness, EYE_SHARE, nextBreach, pointsOf, POT_RADIUS, potsAt } from './places';
import { isOverShoal, swellAt, vesselAt, WAVE_SHARE } from './places';

const SNAG_TICKS = 45;
const SPLASH_SHOVE = 2;
const [SWALLOWED_SPEED, SWALLOWED_SPIN] = [3, 0.1];
/** A crest that is met more nearly side-on than this only rolls a boat. */
const BEAM_SEA = 0.35;

export function meetHazards(world: World, emit: Emit): void {
  const racing = world.boats.filter(({ finishTicks }) => finishTicks === null);
  for (const boat of racing) boat.snagTicks = Math.max(0, boat.snagTicks - 1);
  for (const hazard of courseOf(world).hazards) {
    if (hazard.kind === 'vessel') ram(world, hazard, racing, emit);
    else if (hazard.kind === 'whale') breach(world, hazard, racing, emit);
    else for (const boat of racing) meet(world, hazard, boat, emit);
  }
}

function meet(world: World, hazard: Hazard, boat: Boat, emit: Emit): void {
  if (hazard.kind === 'shoal') ground(world, hazard, boat, emit);
  else if (hazard.kind === 'pots') foul(world, hazard, boat, emit);
  else if (hazard.kind === 'whirlpool') swallow(world, hazard, boat, emit);
  else if (hazard.kind === 'swell') crossCrest(world, hazard, boat, emit);
}

function snag(world: World, boat: Boat, { kind }: Hazard, emit: Emit): void {
  if (boat.snagTicks > 0 || boat.perks.knocks === 0) return;
  boat.snagTicks = SNAG_TICKS;
  emit({ type: 'snagged', ...whose(world, boat), by: kind });
}

function surf(world: World, boat: Boat, hazard: HazardOf<'whale' | 'swell'>, emit: Emit): void {
  boat.burst = Math.max(boat.burst, hazard.burst);
  emit({ type: 'surfed', ...whose(world, boat), on: hazard.kind });
}

function ground(world: World, shoal: HazardOf<'shoal'>, boat: Boat, emit: Emit): void {
  if (!isOverShoal(shoal, boat)) return;
  const dry = dryness(world, shoal);
  slow(boat, shoal.drag * dry);
  if (dry > 0.25) snag(world, boat, shoal, emit);
}

/** Only a racing propeller, or a hard-pressed keel, picks up a pot's line. */
function foul(world: World, string: HazardOf<'pots'>, boat: Boat, emit: Emit): void {
  const [from, to] = pointsOf(string.ends);
  const isNear = distanceToSegment(from, to, boat) < string.sway + POT_RADIUS + reachOf(boat);
  if (!isNear || boat.snagTicks > 0 || isGoingGently(world, boat, string.safeThrottle)) return;
  if (!potsAt(string, bayClock(world)).some((pot) => touchesFloat(boat, pot, POT_RADIUS))) return;
  slow(boat, string.slowing);
  snag(world, boat, string, emit);
}

/** Its swirl is part of the tide. This is only its eye. */
function swallow(world: World, pool: HazardOf<'whirlpool'>, boat: Boat, emit: Emit): void {
  const isInEye = distance(charted(...pool.at), boat) < pool.radius * EYE_SHARE;
  // A slow boat is let go, or she might never get out.
  if (!isInEye || boat.snagTicks > 0 || boat.speed < SWALLOWED_SPEED) return;
  slow(boat, pool.slowing);
  boat.spin += Math.sign(pool.swirl) * SWALLOWED_SPIN * Math.min(1, boat.perks.knocks);
  snag(world, boat, pool, emit);
}

function crossCrest(world: World, swell: HazardOf<'swell'>, boat: Boat, emit: Emit): void {
  const clock = bayClock(world);
  const before = swellAt(world, swell, { x: boat.lastX, y: boat.lastY }, clock - 1);
  if (Math.floor(before) === Math.floor(swellAt(world, swell, boat, clock))) return;
  const following = cos(boat.heading - world.weather.radians);
  if (following > BEAM_SEA) surf(world, boat, swell, emit);
  else if (following < -BEAM_SEA && !isGoingGently(world, boat, swell.safeThrottle)) {
    slow(boat, swell.slowing);
    snag(world, boat, swell, emit);
  }
}

/** A vessel is too heavy to notice, so the boat takes the whole of the shove. */
function ram(world: World, vessel: HazardOf<'vessel'>, boats: readonly Boat[], emit: Emit): void {
  const now = vesselAt(vessel, bayClock(world));
  for (const boat of boats) {
    const contact = hullsTouch(boat, now);
    if (!contact) continue;
    const { away, depth } = contact;
    const [next, own] = [vesselAt(vessel, bayClock(world) + 1), velocityOf(boat)];
    const closing = (next.x - now.x - own.x) * away.x + (next.y - now.y - own.y) * away.y;
    const push = Math.max(0, closing + depth * SPRING) * (1 + world.content.water.bounce);
    shove(boat, away.x * push, away.y * push);
    if (closing > LOUD_BUMP) snag(world, boat, vessel, emit);
  }
}

/** Its splash stops a boat, and the wave just beyond the splash throws one forward. */
function breach(world: World, whale: HazardOf<'whale'>, boats: readonly Boat[], emit: Emit): void {
  const at = nextBreach(whale, bayClock(world));
  if (at.ticks > 0) return;
  emit({ type: 'whaleBreached', x: at.x, y: at.y, radius: whale.radius });
  for (const boat of boats) {
    const [gap, away] = [distance(at, boat), unitVector(at, boat)];
    if (gap < whale.radius && boat.perks.knocks > 0) {
      slow(boat, whale.slowing);
      shove(boat, away.x * SPLASH_SHOVE, away.y * SPLASH_SHOVE);
      snag(world, boat, whale, emit);
    } else if (gap < whale.radius * WAVE_SHARE) surf(world, boat, whale, emit);
  }
}
