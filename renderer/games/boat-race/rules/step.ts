import { TICKS_PER_SECOND } from '#formats/limits';
import { place } from '#engine/body';
import type { Input } from '#engine/input';
import { isHeld } from '#engine/input';
import { bumpBoats } from './bumping';
import { moveAfloat } from './grounding';
import { BUTTONS, obey, ordersFrom } from './helm';
import { drive } from './motion';
import { checkGates, towIfStuck } from './progress';
import { rivalOrders } from './rivals';
import type { Boat, Emit, World } from './world';
import { isPlayer, levelOf, raceClock } from './world';

export function step(world: World, input: Input, emit: Emit): void {
  if (raceClock(world) <= 0) countDown(world, emit);
  world.tick++;
  for (const boat of world.boats) takeHelm(world, boat, input, emit);
  if (raceClock(world) <= 0) return;
  bumpBoats(world, emit);
  for (const boat of world.boats) {
    sail(world, boat, emit);
    checkGates(world, boat, emit);
    towIfStuck(world, boat, emit);
  }
  checkTimeOut(world, emit);
}

export function sail(world: World, boat: Boat, emit: Emit): void {
  place(boat, boat.x, boat.y);
  boat.lastHeading = boat.heading;
  drive(world, boat);
  moveAfloat(world, boat, emit);
}

function countDown(world: World, emit: Emit): void {
  const clock = raceClock(world);
  if (clock === 0) emit({ type: 'raceStarted' });
  else if (clock % TICKS_PER_SECOND === 0)
    emit({ type: 'countedDown', seconds: -clock / TICKS_PER_SECOND });
}

function takeHelm(world: World, boat: Boat, input: Input, emit: Emit): void {
  if (!isPlayer(world, boat) || boat.finishTicks !== null) {
    obey(world, boat, rivalOrders(world, boat));
    return;
  }
  const hands = input[boat.seat];
  obey(world, boat, ordersFrom(world, boat, hands));
  if (hands.moveX !== 0 || hands.moveY !== 0) world.lastSteeredTick = world.tick;
  if (isHeld(hands, BUTTONS.horn)) emit({ type: 'hornSounded', seat: boat.seat });
}

/** Until the race is called off, unless somebody steers or finishes first. */
export function ticksLeft(world: World): number {
  if (world.isEndless) return Infinity;
  const { idleSeconds, limitSeconds } = world.content.race;
  const untilIdle = world.lastSteeredTick + idleSeconds * TICKS_PER_SECOND - world.tick;
  if (!levelOf(world).hasTimeLimit) return untilIdle;
  return Math.min(untilIdle, limitSeconds * TICKS_PER_SECOND - raceClock(world));
}

function checkTimeOut(world: World, emit: Emit): void {
  if (world.hasTimedOut || ticksLeft(world) > 0) return;
  world.hasTimedOut = true;
  emit({ type: 'timedOut' });
}
