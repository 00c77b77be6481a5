// How to race: which line, when to drift, how much throttle. Rivals and bots both decide this way.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import type { Random } from '#engine/random';
import { chance } from '#engine/random';
import { PI, wrapAngle } from '#engine/trig';
import { angleTo, pointAlong } from '#engine/vectors';
import type { Gate } from '../gates';
import { betweenBuoys, shortcutOf, starboardOfGate } from '../gates';
import type { Orders } from '../helm';
import type { Racecraft } from '../knobs/crew';
import { lapOf, legOf, nextGate, openShortcut } from '../route';
import { driftStage, nearestGateNumber, rudderForTurn } from '../skills/drift';
import { bestTrim, engineOf, trimOf } from '../skills/power';
import { readyTrick } from '../skills/tricks';
import type { Boat, Intent, World } from '../world';
import { courseOf, kindOf, levelOf } from '../world';
import type { Line } from './line';
import { lineOf, MARK_SPACING, markAt } from './line';
import { safeThrottle, seenFrom, sidestepForBoats, swerveForHazards, willBeDry } from './lookout';
import { chooseBearing, clearBearing, lagTicks, rudderFor } from './pilot';

/** A middling way to race, for whoever has none of their own. */
export const PLAIN_RACECRAFT: Racecraft = {
  tautness: 0.09,
  buoyRoom: 56,
  driftRadians: 0.4,
  temper: 0.2,
  daring: 0.6,
};

/** Farther from the line than this, a boat forgets it and makes for the gate. */
const LOST = 200;
/** About how long the wheel and the hull take to start a turn. */
const HELM_TICKS = 17;
/** A boat that is off its line aims to be back on it in this distance. */
const AIM_REACH = 230;
const GATE_RANGE = 330;
const COMMITTED_RANGE = 600;
const SHORE_LOOKOUT = 185;
/** In marks: the stretch over which a bend is judged, and how far on its way out lies. */
const [BEND_ASTERN, BEND_AHEAD, WAY_OUT] = [4, 10, 17];
const [BRAKING_AHEAD, HAIRPIN_RADIANS] = [20, 1.1];
/** As multiples of a boat's usual speed: what her perks give, and what she is making. */
const [TUNED, OVERSPEED] = [1.12, 1.05];
const BRAKING_THROTTLE = 0.2;
const TURNING_THROTTLE = 0.3;
const [HOT, COOL, COOLING_THROTTLE] = [0.85, 0.1, 0.65];

/** Where a boat is on its line, and what lies ahead. */
interface Reading {
  line: Line;
  gate: Gate;
  mark: number;
  /** The point that the boat steers for. */
  aim: Point;
  /** How far the line turns in the next stretch, in radians to starboard. */
  bend: number;
}

/** One look around. `intent` then holds until the next. */
export function decide(
  world: World,
  boat: Boat,
  craft: Racecraft,
  intent: Intent,
  random: Random,
): void {
  if (intent.decidedLap !== lapOf(world, boat) && isNearingFork(world, boat)) {
    intent.decidedLap = lapOf(world, boat);
    intent.takesShortcut = daresShortcut(world, boat, craft, random);
  }
  const reading = readLine(world, boat, craft, intent);
  const isLost = boat.hasMissedGate || distance(boat, markAt(reading.line, reading.mark)) > LOST;
  intent.bearing = isLost ? chooseBearing(world, boat) : racingBearing(world, boat, craft, reading);
  intent.drift = isLost ? 0 : chooseDrift(world, boat, craft, reading, intent.bearing);
  intent.throttle = Math.min(chooseThrottle(world, boat, intent), safeThrottle(world, boat));
  if (isTooFastForBend(world, boat, reading)) intent.throttle = BRAKING_THROTTLE;
  intent.horn = !isLost && wantsTrick(world, boat, reading.bend);
}

export function ordersToFollow(world: World, boat: Boat, intent: Intent): Orders {
  const { bearing, throttle, drift, horn } = intent;
  const isStarting = drift !== 0 && boat.drift.side === 0;
  const turn = rudderFor(world, boat, bearing);
  const rudder = isStarting ? drift : drift === 0 ? turn : rudderForTurn(world, boat, turn);
  return { rudder, throttle, drift: drift !== 0, horn };
}

function readLine(
  world: World,
  boat: Boat,
  craft: Racecraft,
  { takesShortcut, lookTicks }: Intent,
): Reading {
  const course = courseOf(world);
  const line = lineOf(course, craft, levelOf(world).gateWidth, takesShortcut);
  const gate = (takesShortcut ? openShortcut(world, boat) : null) ?? nextGate(world, boat);
  // Searching back from the gate keeps a boat from mistaking a crossing leg for its own.
  let mark = line.gateMarks.get(gate) ?? 0;
  while (distance(boat, markAt(line, mark - 1)) < distance(boat, markAt(line, mark))) mark--;
  const speed = magnitude(boat.x - boat.lastX, boat.y - boat.lastY);
  // A boat answers late, so she is steered for the way that the line will be running by then.
  const lateTicks = HELM_TICKS + (lagTicks(world, boat) + lookTicks) / 2;
  const onward = directionAt(line, mark + (speed * lateTicks) / MARK_SPACING);
  const wide = seenFrom(boat, directionAt(line, mark), markAt(line, mark)).abeam;
  const aim = pointAlong(pointAlong(boat, onward, AIM_REACH), onward + PI / 2, wide);
  const bend = wrapAngle(
    directionAt(line, mark + BEND_AHEAD) - directionAt(line, mark - BEND_ASTERN),
  );
  return { line, gate, mark, aim, bend };
}

function directionAt(line: Line, mark: number): number {
  return angleTo(markAt(line, mark - 1), markAt(line, mark + 1));
}

/** The shortcut is weighed once a lap, a leg before the fork. */
function isNearingFork(world: World, boat: Boat): boolean {
  return legOf(world, boat) >= (shortcutOf(courseOf(world))?.first ?? Infinity) - 1;
}

/** Nobody tries it across sand that will be dry. */
function daresShortcut(world: World, boat: Boat, { daring }: Racecraft, random: Random): boolean {
  const shortcut = shortcutOf(courseOf(world));
  // Against the clock there is nobody to crowd the gap, and anyone with any daring goes for it.
  const odds = world.boats.length > 1 ? daring : Math.ceil(daring);
  return !!shortcut && chance(random, odds) && !willBeDry(world, boat, shortcut);
}

/** Along the line, and aside for boats and hazards, but never so far aside as to hit a buoy. */
function racingBearing(world: World, boat: Boat, craft: Racecraft, reading: Reading): number {
  const { line, gate, aim } = reading;
  const along = angleTo(boat, aim);
  let sidestep = sidestepForBoats(world, boat, along, craft.temper);
  if (distance(boat, gate) < GATE_RANGE) {
    const { x, y } = markAt(line, line.gateMarks.get(gate) ?? 0);
    const across = starboardOfGate(gate, x, y);
    const { gateWidth } = levelOf(world);
    sidestep = betweenBuoys(gate, gateWidth, craft.buoyRoom, across + sidestep) - across;
  }
  const bearing = angleTo(boat, pointAlong(aim, along + PI / 2, sidestep));
  // A ducking costs less than missing a shortcut's narrow gate.
  const isCommitted = gate === openShortcut(world, boat) && distance(boat, gate) < COMMITTED_RANGE;
  const swerve = swerveForHazards(world, boat, bearing) * (isCommitted ? 0.2 : 1);
  return clearBearing(boat, bearing + swerve, SHORE_LOOKOUT);
}

/** Into a drift as the bend begins, and out of it once the bow points down the way out. */
function chooseDrift(
  world: World,
  boat: Boat,
  craft: Racecraft,
  reading: Reading,
  bearing: number,
): number {
  const { drift } = world.content.skills;
  if (!drift) return 0;
  const { side, paidGate } = boat.drift;
  const toTurn = wrapAngle(bearing - boat.heading);
  if (side === 0) {
    const way = Math.sign(reading.bend);
    const isWorthIt = Math.abs(reading.bend) > craft.driftRadians && toTurn * way > 0;
    return isWorthIt && nearestGateNumber(world, boat) > paidGate ? way : 0;
  }
  const wayOut = angleTo(boat, markAt(reading.line, reading.mark + WAY_OUT));
  const leftToTurn = wrapAngle(wayOut - boat.heading) * side;
  // One that has earned nothing yet, or nearly the next stage, is worth holding a little too long.
  const next = drift.stages.at(driftStage(world, boat));
  const isWorthMore = next && (next === drift.stages[0] || next.radians - boat.drift.radians < 0.2);
  return leftToTurn > (isWorthMore ? -0.2 : 0.05) ? side : 0;
}

function chooseThrottle(world: World, boat: Boat, intent: Intent): number {
  // A slower boat turns in a smaller circle, so she does not orbit a gate that she has missed.
  if (boat.hasMissedGate && Math.abs(wrapAngle(intent.bearing - boat.heading)) > 1)
    return TURNING_THROTTLE;
  if (trimOf(world, boat)) return bestTrim(world, intent.bearing);
  intent.isCooling = boat.heat > (intent.isCooling ? COOL : HOT) && boat.perks.strain > 0;
  const engine = engineOf(world, boat);
  return engine && intent.isCooling ? Math.min(engine.redline, COOLING_THROTTLE) : 1;
}

/** A tuned boat can outrun her rudder, and must be eased before a hairpin. */
function isTooFastForBend(world: World, boat: Boat, { line, mark }: Reading): boolean {
  const usualSpeed = kindOf(world, boat).topSpeed * levelOf(world).pace;
  const isTuned = boat.perks.engine * boat.perks.speed > TUNED;
  if (!isTuned || boat.speed + boat.burst < usualSpeed * OVERSPEED) return false;
  const turn = wrapAngle(directionAt(line, mark + BRAKING_AHEAD) - directionAt(line, mark));
  return Math.abs(turn) > HAIRPIN_RADIANS;
}

/** A blast wants company, help with turning wants a bend, and speed wants a straight. */
function wantsTrick(world: World, boat: Boat, bend: number): boolean {
  const trick = readyTrick(world, boat);
  if (!trick) return false;
  const { blast } = trick;
  if (blast && world.boats.length > 1)
    return world.boats.some(
      (other) => other !== boat && distance(boat, other) < blast.radius * 0.9,
    );
  const isBend = Math.abs(bend) > 0.45;
  return (trick.perks.charge ?? 1) > 1 ? isBend : !isBend;
}
