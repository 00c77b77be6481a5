// What a helmsman sees ahead and astern, and how far to steer aside for it.
import type { Circle, Point } from '#engine/geometry';
import { distance, distanceToSegment, nearestShare } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { cos, sin } from '#engine/trig';
import { pointBetween } from '#engine/vectors';
import { charted } from '../chart';
import type { Shortcut } from '../gates';
import { dryness, EYE_SHARE, fogAt, isOverShoal, nextBreach } from '../hazards/places';
import { pointsOf, vesselAt } from '../hazards/places';
import { reachOf } from '../hull';
import type { Hazard } from '../knobs/course';
import { legOf, nextGate } from '../route';
import { bayClock } from '../weather';
import type { Boat, World } from '../world';
import { courseOf } from '../world';

const SIGHT = 300;
const SIGHT_IN_FOG = 150;
/** A boat nearer than this is to be passed, and one farther off to be followed. */
const PASSING_RANGE = 125;
const PASSING_ROOM = 52;
const WAKE_REACH = 70;
const BLOCKING_RANGE = 170;
const MOST_BLOCK = 45;
const HAZARD_ROOM = 22;

/** Where something lies, seen from a boat that is going along `bearing`. */
export function seenFrom(
  boat: Boat,
  bearing: number,
  { x, y }: Point,
): { ahead: number; abeam: number } {
  const [east, south] = [cos(bearing), sin(bearing)];
  return {
    ahead: (x - boat.x) * east + (y - boat.y) * south,
    abeam: (y - boat.y) * east - (x - boat.x) * south,
  };
}

function sightOf(world: World, boat: Boat): number {
  return SIGHT - (SIGHT - SIGHT_IN_FOG) * fogAt(world, boat);
}

/** How far to starboard to go: round a boat that is close, into a wake, or across a chaser's bow. */
export function sidestepForBoats(
  world: World,
  boat: Boat,
  bearing: number,
  temper: number,
): number {
  const sight = sightOf(world, boat);
  let [sidestep, urgency] = [0, 0];
  const consider = (how: number, abeam: number): void => {
    if (how > urgency) [sidestep, urgency] = [abeam, how];
  };
  for (const other of world.boats) {
    if (other === boat || other.finishTicks !== null || distance(boat, other) > sight) continue;
    const { ahead, abeam } = seenFrom(boat, bearing, other);
    if (Math.abs(abeam) > WAKE_REACH) continue;
    const clear = abeam < 0 ? Math.max(0, abeam + PASSING_ROOM) : Math.min(0, abeam - PASSING_ROOM);
    if (ahead > PASSING_RANGE) consider(2, abeam * 0.6);
    else if (ahead > 20) consider(4 - ahead / PASSING_RANGE, clear);
    else if (ahead > -50) consider(3, clear * (1 - temper) * 0.6);
    else if (ahead > -BLOCKING_RANGE) consider(1, clamp(abeam, -MOST_BLOCK, MOST_BLOCK) * temper);
  }
  return sidestep;
}

/** The turn, in radians, that clears the nearest hazard in the way. */
export function swerveForHazards(world: World, boat: Boat, bearing: number): number {
  if (boat.perks.knocks === 0) return 0;
  let [swerve, nearest] = [0, sightOf(world, boat)];
  for (const hazard of courseOf(world).hazards) {
    const danger = dangerOf(world, boat, hazard);
    if (!danger || distance(boat, danger) < danger.radius) continue;
    const { ahead, abeam } = seenFrom(boat, bearing, danger);
    const room = danger.radius + boat.hull.radius + HAZARD_ROOM;
    if (ahead <= 0 || ahead > nearest || Math.abs(abeam) > room) continue;
    nearest = ahead;
    swerve = clamp((abeam - (abeam < 0 ? -room : room)) / Math.max(ahead, room), -0.8, 0.8);
  }
  return swerve;
}

/** The water to keep out of, as it will be when the boat gets there. */
export function dangerOf(world: World, boat: Boat, hazard: Hazard): Circle | null {
  const clock = bayClock(world);
  const ticksTo = (point: Point): number => distance(boat, point) / Math.max(2, boat.speed);
  switch (hazard.kind) {
    case 'vessel': {
      const vessel = vesselAt(hazard, clock + ticksTo(vesselAt(hazard, clock)));
      return { x: vessel.x, y: vessel.y, radius: reachOf(vessel) * 0.85 };
    }
    case 'whale': {
      const breach = nextBreach(hazard, clock);
      const isDue = Math.abs(breach.ticks - ticksTo(breach)) < 40;
      return isDue ? { ...breach, radius: hazard.radius } : null;
    }
    case 'whirlpool':
      return { ...charted(...hazard.at), radius: hazard.radius * EYE_SHARE };
    case 'shoal': {
      const [from, to] = pointsOf(hazard.ends);
      const nearest = pointBetween(from, to, nearestShare(from, to, boat));
      const isDry = dryness(world, hazard, ticksTo(nearest)) > 0;
      return isDry ? { ...nearest, radius: hazard.radius - HAZARD_ROOM } : null;
    }
    default:
      return null;
  }
}

/** Whether the tide will have left the shortcut dry by the time that this boat gets there. */
export function willBeDry(world: World, boat: Boat, shortcut: Shortcut): boolean {
  const fork = legOf(world, boat) < shortcut.first ? nextGate(world, boat) : boat;
  const ticks = (distance(boat, fork) + distance(fork, shortcut)) / Math.max(3, boat.speed);
  return courseOf(world).hazards.some(
    (hazard) =>
      hazard.kind === 'shoal' && isOverShoal(hazard, shortcut) && dryness(world, hazard, ticks) > 0,
  );
}

/** The most throttle that the pots or the seas just ahead allow. */
export function safeThrottle(world: World, boat: Boat): number {
  if (boat.perks.knocks === 0) return 1;
  const soon = {
    x: boat.x + (boat.x - boat.lastX) * 18,
    y: boat.y + (boat.y - boat.lastY) * 18,
  };
  let throttle = 1;
  for (const hazard of courseOf(world).hazards) {
    if (hazard.kind === 'pots') {
      const [from, to] = pointsOf(hazard.ends);
      const gap = Math.min(distanceToSegment(from, to, soon), distanceToSegment(from, to, boat));
      if (gap < hazard.sway + reachOf(boat) + 10)
        throttle = Math.min(throttle, hazard.safeThrottle);
    } else if (hazard.kind === 'swell' && cos(boat.heading - world.weather.radians) < -0.2)
      throttle = Math.min(throttle, hazard.safeThrottle);
  }
  return throttle;
}
