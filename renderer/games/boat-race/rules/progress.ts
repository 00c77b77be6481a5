import { place } from '#engine/body';
import { lerp, magnitude } from '#engine/maths';
import { angleTo } from '#engine/vectors';
import type { Emit } from './events';
import type { Gate } from './gates';
import { buoyOffsets, gateNumbered, pastGate, starboardOfGate } from './gates';
import { shove } from './motion';
import { gatesToFinish, legOf, nextGate, openShortcut, placeOf, shortcutUnderWay } from './route';
import { addToStreak } from './skills/streak';
import type { Boat, World } from './world';
import { courseOf, levelOf, log, raceClock, whose } from './world';

/** Brushing a buoy counts, and so does squeezing between one and the shore that it lies off. */
const BRUSH = 24;
/** Crossing a gate's line farther out than this is being somewhere else, not missing it. */
const MISS_REACH = 700;
const STUCK_SPEED = 0.5;

/** Only the next gate can count, or the shortcut that stands in for it. */
export function checkGates(world: World, boat: Boat, emit: Emit): void {
  if (boat.finishTicks !== null) return;
  const [gate, shortcut] = [nextGate(world, boat), openShortcut(world, boat)];
  if (wentThrough(world, boat, gate)) passGate(world, boat, gate, emit);
  else if (shortcut && wentThrough(world, boat, shortcut)) {
    while (legOf(world, boat) < shortcut.rejoin - 1) boat.splits.push(raceClock(world));
    passGate(world, boat, shortcut, emit);
    log(world, boat, 'shortcuts');
    emit({ type: 'shortcutTaken', ...whose(world, boat), course: courseOf(world).id });
  } else if (!boat.hasMissedGate && wentBy(world, boat)) {
    boat.hasMissedGate = true;
    boat.streak = 0;
    emit({ type: 'gateMissed', ...whose(world, boat) });
  }
}

/** How far through this tick the boat crossed a gate's line, if it did. */
function crossingShare(boat: Boat, gate: Gate): number | null {
  const before = pastGate(gate, boat.lastX, boat.lastY);
  const after = pastGate(gate, boat.x, boat.y);
  return before < 0 === after < 0 ? null : before / (before - after);
}

/** How far to starboard of the gate's middle it did so. */
function crossing(boat: Boat, gate: Gate): number | null {
  const share = crossingShare(boat, gate);
  if (share === null) return null;
  return starboardOfGate(gate, lerp(boat.lastX, boat.x, share), lerp(boat.lastY, boat.y, share));
}

/** Either way through will do, so that going back for a missed gate takes one turn and not two. */
function wentThrough(world: World, boat: Boat, gate: Gate): boolean {
  const offset = crossing(boat, gate);
  if (offset === null) return false;
  const [port, starboard] = buoyOffsets(gate, levelOf(world).gateWidth);
  return offset >= port - BRUSH && offset <= starboard + BRUSH;
}

/** It crossed its gate's line outside the buoys, or has reached the gate after that. */
function wentBy(world: World, boat: Boat): boolean {
  const offset = crossing(boat, shortcutUnderWay(world, boat) ?? nextGate(world, boat));
  if (offset !== null && Math.abs(offset) < MISS_REACH) return true;
  return wentThrough(world, boat, gateNumbered(courseOf(world), boat.splits.length + 1));
}

function passGate(world: World, boat: Boat, gate: Gate, emit: Emit): void {
  const surge = world.content.water.surge * boat.perks.surge;
  shove(boat, gate.ahead.x * surge, gate.ahead.y * surge);
  addToStreak(world, boat);
  boat.hasMissedGate = false;
  const ticks = raceClock(world);
  const passed = boat.splits.push(ticks);
  const laps = passed / courseOf(world).gates.length;
  const [who, lapEnded] = [whose(world, boat), laps % 1 === 0 ? laps : null];
  emit({ type: 'gatePassed', ...who, number: passed - 1, lapEnded, streak: boat.streak });
  if (passed < gatesToFinish(world)) return;
  boat.finishTicks = ticks;
  boat.finishShare = crossingShare(boat, gate) ?? 0;
}

/** Once every boat has moved, since two may cross the line within one tick. */
export function announceFinishers(world: World, emit: Emit): void {
  const ticks = raceClock(world);
  for (const boat of world.boats) {
    if (boat.finishTicks !== ticks) continue;
    const [course, place] = [courseOf(world).id, placeOf(world, boat)];
    emit({ type: 'finished', ...whose(world, boat), course, place, ticks });
  }
}

/** A boat that strains against the rocks for too long is towed back to its last gate. */
export function towIfStuck(world: World, boat: Boat, emit: Emit): void {
  const isMoving = magnitude(boat.x - boat.lastX, boat.y - boat.lastY) > STUCK_SPEED;
  if (isMoving || Math.abs(boat.throttle) < 0.25)
    boat.stuckTicks = Math.max(0, boat.stuckTicks - 2);
  else if (boat.isScraping || boat.stuckTicks > 0) boat.stuckTicks++;
  if (boat.stuckTicks < world.content.race.towTicks) return;
  const last = gateNumbered(courseOf(world), boat.splits.length - 1);
  place(boat, last.x, last.y);
  boat.heading = boat.lastHeading = boat.intent.bearing = angleTo(last, nextGate(world, boat));
  Object.assign(boat, { speed: 0, slip: 0, spin: 0, stuckTicks: 0, hasMissedGate: false });
  emit({ type: 'towed', ...whose(world, boat) });
}
