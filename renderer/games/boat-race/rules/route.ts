// Where a boat has got to on its course, and where it must go next.
import { distance, distanceToSegment } from '#engine/geometry';
import { derived } from './derived';
import type { Gate, Shortcut } from './gates';
import { gateNumbered, gatesOf, shortcutOf } from './gates';
import type { Course } from './knobs/course';
import type { Boat, World } from './world';
import { courseOf, lapsOf } from './world';

/** A boat has left the main course when it is this much nearer to the shortcut's. */
const FORK = 70;

export function nextGate(world: World, boat: Boat): Gate {
  return gateNumbered(courseOf(world), boat.splits.length);
}

export function gatesToFinish(world: World): number {
  return courseOf(world).gates.length * lapsOf(world);
}

/** From 0. */
export function lapOf(world: World, boat: Boat): number {
  return Math.floor(boat.splits.length / courseOf(world).gates.length);
}

/** The next gate's place in the lap, from 0. */
export function legOf(world: World, boat: Boat): number {
  return boat.splits.length % courseOf(world).gates.length;
}

/** The course's shortcut, while the next gate is one that it counts for. */
export function openShortcut(world: World, boat: Boat): Shortcut | null {
  const [shortcut, leg] = [shortcutOf(courseOf(world)), legOf(world, boat)];
  return shortcut && leg >= shortcut.first && leg < shortcut.rejoin ? shortcut : null;
}

/** The shortcut, if the boat is on its way through it. */
export function shortcutUnderWay(world: World, boat: Boat): Shortcut | null {
  const shortcut = openShortcut(world, boat);
  if (!shortcut) return null;
  const course = courseOf(world);
  const last = gateNumbered(course, boat.splits.length - 1);
  const offShortcut = Math.min(
    distanceToSegment(last, shortcut, boat),
    distanceToSegment(shortcut, gateNumbered(course, shortcut.rejoin), boat),
  );
  const offCourse = distanceToSegment(last, nextGate(world, boat), boat);
  return offShortcut + FORK < offCourse ? shortcut : null;
}

/** The gate that a boat should make for, and the one after it. */
export function gatesAhead(world: World, boat: Boat): [Gate, Gate] {
  const shortcut = shortcutUnderWay(world, boat);
  const after = gateNumbered(courseOf(world), shortcut?.rejoin ?? boat.splits.length + 1);
  return [shortcut ?? nextGate(world, boat), after];
}

/** From the start to each gate of the first lap. */
const distancesOf = derived((course: Course): number[] => {
  let sum = 0;
  return gatesOf(course).map((gate, leg) => (sum += distance(gateNumbered(course, leg - 1), gate)));
});

/** How far round the race a boat has come, by the shorter of the ways still open to it. */
export function distanceMade(world: World, boat: Boat): number {
  const course = courseOf(world);
  const distances = distancesOf(course);
  const shortcut = openShortcut(world, boat);
  let made = distances[legOf(world, boat)] - distance(boat, nextGate(world, boat));
  if (shortcut) {
    const rest = distance(shortcut, gateNumbered(course, shortcut.rejoin));
    made = Math.max(made, distances[shortcut.rejoin] - rest - distance(boat, shortcut));
  }
  return lapOf(world, boat) * distances[distances.length - 1] + made;
}

/** From 0 at the start to 1 at the finish. */
export function shareSailed(world: World, boat: Boat): number {
  if (boat.finishTicks !== null) return 1;
  const distances = distancesOf(courseOf(world));
  const whole = lapsOf(world) * distances[distances.length - 1];
  return Math.max(0, distanceMade(world, boat) / whole);
}

/** First to last: by the moment of finishing, and then by distance made. */
export function standings(world: World): Boat[] {
  const finish = ({ finishTicks, finishShare }: Boat): number =>
    finishTicks === null ? Number.MAX_VALUE : finishTicks + finishShare;
  return world.boats.toSorted(
    (a, b) => finish(a) - finish(b) || distanceMade(world, b) - distanceMade(world, a),
  );
}

export function placeOf(world: World, boat: Boat): number {
  return standings(world).indexOf(boat) + 1;
}
