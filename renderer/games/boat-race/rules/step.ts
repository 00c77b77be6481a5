import { place } from '#engine/body';
import type { Input } from '#engine/input';
import { TICKS_PER_SECOND } from '#formats/limits';
import { bumpBoats } from './bumping';
import type { Emit } from './events';
import { moveAfloat } from './grounding';
import { meetHazards } from './hazards/effects';
import type { Orders } from './helm';
import { obey, ordersFrom } from './helm';
import { drive } from './motion';
import { guided } from './piloting/guidance';
import { rivalOrders } from './piloting/rivals';
import { announceFinishers, checkGates, towIfStuck } from './progress';
import { runRegatta } from './regatta';
import { holdDrift } from './skills/drift';
import { catchGusts, heatEngine } from './skills/power';
import { rideSlipstream } from './skills/slipstream';
import { touchBuoys } from './skills/streak';
import { runTrick, soundHorn } from './skills/tricks';
import type { Boat, World } from './world';
import { courseOf, isPlayer, levelOf, raceClock } from './world';

export function step(world: World, input: Input, emit: Emit): void {
  if (raceClock(world) <= 0) countDown(world, emit);
  world.tick++;
  for (const boat of world.boats) takeHelm(world, boat, ordersFor(world, boat, input), emit);
  if (raceClock(world) <= 0) return;
  bumpBoats(world, emit);
  meetHazards(world, emit);
  for (const boat of world.boats) {
    sail(world, boat, emit);
    if (boat.finishTicks === null) useSkills(world, boat, emit);
    checkGates(world, boat, emit);
    towIfStuck(world, boat, emit);
  }
  announceFinishers(world, emit);
  const isOutOfTime = ticksLeft(world) <= 0;
  const goesOn = runRegatta(world, input, isOutOfTime, emit);
  if (isOutOfTime && !goesOn && !world.hasTimedOut) timeOut(world, emit);
}

export function sail(world: World, boat: Boat, emit: Emit): void {
  place(boat, boat.x, boat.y);
  boat.lastHeading = boat.heading;
  drive(world, boat);
  moveAfloat(world, boat, emit);
}

function countDown(world: World, emit: Emit): void {
  const seconds = -raceClock(world) / TICKS_PER_SECOND;
  if (seconds === 0) emit({ type: 'raceStarted', course: courseOf(world).id });
  else if (seconds % 1 === 0 && seconds <= world.content.race.countdownSeconds)
    emit({ type: 'countedDown', seconds });
}

function ordersFor(world: World, boat: Boat, input: Input): Orders {
  if (!isPlayer(world, boat) || boat.finishTicks !== null) return rivalOrders(world, boat);
  const hands = input[boat.seat];
  if (hands.moveX !== 0 || hands.moveY !== 0) world.lastSteeredTick = world.tick;
  return guided(world, boat, ordersFrom(world, boat, hands));
}

function takeHelm(world: World, boat: Boat, orders: Orders, emit: Emit): void {
  obey(world, boat, orders);
  holdDrift(world, boat, orders, emit);
  if (orders.horn) soundHorn(world, boat, emit);
}

function useSkills(world: World, boat: Boat, emit: Emit): void {
  rideSlipstream(world, boat, emit);
  heatEngine(world, boat, emit);
  catchGusts(world, boat, emit);
  touchBuoys(world, boat, emit);
  runTrick(world, boat, emit);
}

/** Until the race is called off, unless somebody steers or finishes first. */
export function ticksLeft(world: World): number {
  if (world.isEndless) return Infinity;
  const { idleSeconds, limitSeconds } = world.content.race;
  const untilIdle = world.lastSteeredTick + idleSeconds * TICKS_PER_SECOND - world.tick;
  if (!levelOf(world).hasTimeLimit) return untilIdle;
  return Math.min(untilIdle, limitSeconds * TICKS_PER_SECOND - raceClock(world));
}

function timeOut(world: World, emit: Emit): void {
  world.hasTimedOut = true;
  emit({ type: 'timedOut' });
}
