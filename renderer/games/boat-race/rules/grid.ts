// Getting a fleet to the starting line.
import type { Point } from '#engine/geometry';
import { atan2 } from '#engine/trig';
import { TICKS_PER_SECOND } from '#formats/limits';
import { gateNumbered, offGate } from './gates';
import type { Course } from './knobs/course';
import { perksOf } from './perks';
import { drawWeather } from './weather';
import type { Boat, Entry, Intent, World } from './world';
import { courseOf } from './world';

const FRONT_ROW = 70;
const ROW_SPACING = 125;
const COLUMN = 42;
/** So that the first bend is not all horns. */
const FIRST_TRICK_TICKS = 6 * TICKS_PER_SECOND;
/** Rivals' tricks are ready one after another, in an order that differs from course to course. */
const RIVALS_FIRST_TRICK_SECONDS = [4, 8.5, 5.5, 11.5, 7, 10];

/** Sets up a race. `grid` lists the entries from the front row back. */
export function lineUp(world: World, course: number, grid: readonly Entry[], waitTicks = 0): void {
  world.course = course;
  world.weather = drawWeather(world.content, courseOf(world), world.random);
  world.gunTick = world.tick + waitTicks + world.content.race.countdownSeconds * TICKS_PER_SECOND;
  world.lastSteeredTick = world.tick;
  world.boats = grid
    .map((entry, place) => launch(world, entry, place))
    .sort((a, b) => a.seat - b.seat);
}

/** Two to a row, and the rows take turns at which side is ahead. */
export function gridPlace(course: Course, place: number): Point {
  const row = Math.floor(place / 2);
  const side = (place + row) % 2 === 0 ? -1 : 1;
  return offGate(gateNumbered(course, -1), -(FRONT_ROW + row * ROW_SPACING), side * COLUMN);
}

export function blankIntent(bearing: number, lookTicks = 0): Intent {
  return {
    lookTicks,
    bearing,
    throttle: 1,
    drift: 0,
    horn: false,
    takesShortcut: false,
    decidedLap: -1,
    isCooling: false,
    mistakeTicks: 0,
  };
}

function firstTrickTicks({ course }: World, { rival }: Entry): number {
  if (rival === null) return FIRST_TRICK_TICKS;
  const turn = (rival + course) % RIVALS_FIRST_TRICK_SECONDS.length;
  return RIVALS_FIRST_TRICK_SECONDS[turn] * TICKS_PER_SECOND;
}

function launch(world: World, entry: Entry, place: number): Boat {
  const { seat, kind, captain, rival, refits } = entry;
  const { ahead } = gateNumbered(courseOf(world), -1);
  const { x, y } = gridPlace(courseOf(world), place);
  const heading = atan2(ahead.y, ahead.x);
  return {
    seat,
    kind,
    captain,
    rival,
    refits,
    hull: { ...world.content.boats[kind].hull },
    perks: perksOf(world, entry, false),
    x,
    y,
    lastX: x,
    lastY: y,
    heading,
    lastHeading: heading,
    speed: 0,
    slip: 0,
    burst: 0,
    spin: 0,
    rudder: 0,
    throttle: 0,
    drift: { side: 0, radians: 0, gate: -1, paidGate: -2 },
    draft: 0,
    heat: 0,
    stallTicks: 0,
    isInGust: false,
    streak: 0,
    touchedGate: -1,
    trickTicks: 0,
    cooldownTicks: firstTrickTicks(world, entry),
    snagTicks: 0,
    splits: [],
    hasMissedGate: false,
    finishTicks: null,
    finishShare: 0,
    isScraping: false,
    stuckTicks: 0,
    intent: blankIntent(heading),
  };
}
