// A drift is held through a turn, and let go for a burst.
import { distance } from '#engine/geometry';
import { clamp, magnitude } from '#engine/maths';
import type { Emit } from '../events';
import { gateNumbered } from '../gates';
import type { Orders } from '../helm';
import { nextGate } from '../route';
import type { Boat, World } from '../world';
import { courseOf, kindOf, log, whose } from '../world';

const LEAST_RUDDER = 0.3;
const LEAST_DRIFT_SPEED = 1.5;
/** The share of a slide that is left when a drift is let go. The keel turns the rest into speed. */
const SLIP_KEPT = 0.4;

export function holdDrift(world: World, boat: Boat, orders: Orders, emit: Emit): void {
  if (!world.content.skills.drift) return;
  const { drift } = boat;
  const isHeld = orders.drift === true && boat.speed > LEAST_DRIFT_SPEED;
  if (drift.side !== 0) {
    if (isHeld) charge(world, boat, world.content.skills.drift.chargeRadiansPerTick, emit);
    else release(world, boat, emit);
  } else if (isHeld && Math.abs(orders.rudder) >= LEAST_RUDDER) {
    drift.side = Math.sign(orders.rudder);
    drift.gate = nearestGateNumber(world, boat);
  }
}

/** Each gate pays for one drift, or wriggling down a straight would beat steering straight. */
export function nearestGateNumber(world: World, boat: Boat): number {
  const next = boat.splits.length;
  const last = gateNumbered(courseOf(world), next - 1);
  return distance(boat, last) < distance(boat, nextGate(world, boat)) ? next - 1 : next;
}

function charge(world: World, boat: Boat, fastest: number, emit: Emit): void {
  const { drift } = boat;
  if (drift.gate <= drift.paidGate) drift.gate = nearestGateNumber(world, boat);
  if (drift.gate <= drift.paidGate) return;
  const before = driftStage(world, boat);
  drift.radians += clamp(boat.spin * drift.side, 0, fastest) * boat.perks.charge;
  const stage = driftStage(world, boat);
  if (stage > before) emit({ type: 'driftCharged', ...whose(world, boat), stage });
}

/** 0 until the drift has earned a burst. */
export function driftStage({ content }: World, { drift }: Boat): number {
  const stages = content.skills.drift?.stages ?? [];
  return stages.findLastIndex(({ radians }) => drift.radians >= radians) + 1;
}

function release(world: World, boat: Boat, emit: Emit): void {
  const { drift } = boat;
  const stage = driftStage(world, boat);
  drift.side = drift.radians = 0;
  if (stage === 0) return;
  drift.paidGate = drift.gate;
  if (boat.speed > 0) boat.speed = magnitude(boat.speed, boat.slip * (1 - SLIP_KEPT));
  boat.slip *= SLIP_KEPT;
  boat.burst += (world.content.skills.drift?.stages[stage - 1].burst ?? 0) * boat.perks.burst;
  log(world, boat, 'bursts');
  emit({ type: 'driftReleased', ...whose(world, boat), stage });
}

/** How hard the boat turns, where 1 is full rudder. A drift carves an arc, which the rudder bends. */
export function turnOf({ content }: World, { rudder, drift: { side } }: Boat): number {
  const { drift } = content.skills;
  return drift && side !== 0 ? side * drift.carve + rudder * drift.steering : rudder;
}

/** The rudder that gives this turn. */
export function rudderForTurn({ content }: World, { drift: { side } }: Boat, turn: number): number {
  const { drift } = content.skills;
  return drift && side !== 0 ? clamp((turn - side * drift.carve) / drift.steering, -1, 1) : turn;
}

export function gripOf(world: World, boat: Boat): number {
  const [{ grip }, { drift }] = [kindOf(world, boat), world.content.skills];
  return drift && boat.drift.side !== 0 ? Math.min(grip, drift.grip) : grip;
}
