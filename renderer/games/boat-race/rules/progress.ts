import { place } from '#engine/body';
import { distance } from '#engine/geometry';
import { lerp, magnitude } from '#engine/maths';
import { angleTo } from '#engine/vectors';
import type { Gate } from './gates';
import { buoyOffsets, gateNumbered, gatesOf, pastGate, starboardOfGate } from './gates';
import { shove } from './motion';
import type { Boat, Emit, World } from './world';
import { isPlayer, knackOf, levelOf, raceClock } from './world';

/** Brushing a buoy counts, and so does squeezing between one and the shore that it lies off. */
const BRUSH = 24;
/** Crossing a gate's line farther out than this is being somewhere else, not missing it. */
const MISS_REACH = 700;
const STUCK_SPEED = 0.5;

export function nextGate(world: World, boat: Boat): Gate {
  return gateNumbered(world.course, boat.splits.length);
}

export function gatesToFinish(world: World): number {
  return gatesOf(world.course).length * world.content.courses[world.course].laps;
}

/** Only the next gate can count, so there is no way to skip one. */
export function checkGates(world: World, boat: Boat, emit: Emit): void {
  if (boat.finishTicks !== null) return;
  if (wentThrough(world, boat, nextGate(world, boat))) passGate(world, boat, emit);
  else if (!boat.hasMissedGate && wentBy(world, boat)) {
    boat.hasMissedGate = true;
    emit({ type: 'gateMissed', seat: boat.seat, isPlayer: isPlayer(world, boat) });
  }
}

/** How far to starboard of a gate's middle this tick's path crossed its line, if it did. */
function crossing(boat: Boat, gate: Gate): number | null {
  const before = pastGate(gate, boat.lastX, boat.lastY);
  const after = pastGate(gate, boat.x, boat.y);
  if (before < 0 === after < 0) return null;
  const share = before / (before - after);
  return starboardOfGate(gate, lerp(boat.lastX, boat.x, share), lerp(boat.lastY, boat.y, share));
}

/** Either way through will do, so that going back for a missed gate takes one turn and not two. */
function wentThrough(world: World, boat: Boat, gate: Gate): boolean {
  const offset = crossing(boat, gate);
  if (offset === null) return false;
  const [port, starboard] = buoyOffsets(gate, levelOf(world).gateWidth);
  return offset >= port - BRUSH && offset <= starboard + BRUSH;
}

/** It crossed the next gate's line outside the buoys, or has reached the gate after that. */
function wentBy(world: World, boat: Boat): boolean {
  const offset = crossing(boat, nextGate(world, boat));
  if (offset !== null && Math.abs(offset) < MISS_REACH) return true;
  return wentThrough(world, boat, gateNumbered(world.course, boat.splits.length + 1));
}

function passGate(world: World, boat: Boat, emit: Emit): void {
  const who = { seat: boat.seat, isPlayer: isPlayer(world, boat) };
  const { ahead } = nextGate(world, boat);
  const surge = world.content.water.surge * knackOf(world, boat).surge;
  shove(boat, ahead.x * surge, ahead.y * surge);
  boat.hasMissedGate = false;
  const passed = boat.splits.push(raceClock(world));
  const laps = passed / gatesOf(world.course).length;
  emit({ type: 'gatePassed', ...who, number: passed - 1, lapEnded: laps % 1 === 0 ? laps : null });
  if (passed < gatesToFinish(world)) return;
  boat.finishTicks = raceClock(world);
  emit({ type: 'finished', ...who });
}

/** A boat that strains against the rocks for too long is towed back to its last gate. */
export function towIfStuck(world: World, boat: Boat, emit: Emit): void {
  const isMoving = magnitude(boat.x - boat.lastX, boat.y - boat.lastY) > STUCK_SPEED;
  if (isMoving || Math.abs(boat.throttle) < 0.25)
    boat.stuckTicks = Math.max(0, boat.stuckTicks - 2);
  else if (boat.isScraping || boat.stuckTicks > 0) boat.stuckTicks++;
  if (boat.stuckTicks < world.content.race.towTicks) return;
  const [last, next] = [gateNumbered(world.course, boat.splits.length - 1), nextGate(world, boat)];
  place(boat, last.x, last.y);
  boat.heading = boat.lastHeading = boat.bearing = angleTo(last, next);
  Object.assign(boat, { speed: 0, slip: 0, spin: 0, stuckTicks: 0, hasMissedGate: false });
  emit({ type: 'towed', seat: boat.seat, isPlayer: isPlayer(world, boat) });
}

/** First to last: by finishing time, then by gates passed, then by distance to the next. */
export function standings(world: World): Boat[] {
  const toGo = (boat: Boat): number => boat.finishTicks ?? distance(boat, nextGate(world, boat));
  return world.boats.toSorted((a, b) => b.splits.length - a.splits.length || toGo(a) - toGo(b));
}

export function placeOf(world: World, boat: Boat): number {
  return standings(world).indexOf(boat) + 1;
}
