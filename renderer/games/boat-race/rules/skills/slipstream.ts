import { approach, magnitude } from '#engine/maths';
import type { Emit } from '../events';
import type { Boat, World } from '../world';
import { whose } from '../world';

/** A slower boat leaves no wake worth having. */
const LEAST_SPEED = 1.5;
/** Nearer than this is alongside, not astern. */
const NEAREST = 30;

/** It builds in another boat's wake, and lasts a moment after pulling out: long enough to pass. */
export function rideSlipstream(world: World, boat: Boat, emit: Emit): void {
  const { slipstream } = world.content.skills;
  if (!slipstream) return;
  const before = boat.draft;
  boat.draft = world.boats.some((other) => other !== boat && isInWake(boat, other, slipstream))
    ? approach(before, 1, 1 / slipstream.buildTicks)
    : approach(before, 0, 1 / slipstream.fadeTicks);
  if (before < 0.5 && boat.draft >= 0.5) emit({ type: 'slipstreamCaught', ...whose(world, boat) });
}

function isInWake(boat: Boat, leader: Boat, wake: { length: number; halfWidth: number }): boolean {
  const [east, south] = [leader.x - leader.lastX, leader.y - leader.lastY];
  const speed = magnitude(east, south);
  const isFollowing = east * (boat.x - boat.lastX) + south * (boat.y - boat.lastY) > 0;
  if (speed < LEAST_SPEED || !isFollowing) return false;
  const astern = ((leader.x - boat.x) * east + (leader.y - boat.y) * south) / speed;
  const abeam = ((leader.x - boat.x) * south - (leader.y - boat.y) * east) / speed;
  return astern > NEAREST && astern < wake.length && Math.abs(abeam) < wake.halfWidth;
}
