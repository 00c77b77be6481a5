// A second hand on a player's wheel. Easy has one in its rules, and the steering assist adds another.
import { lerp } from '#engine/maths';
import type { Orders } from '../helm';
import { rudderForTurn } from '../skills/drift';
import type { Boat, World } from '../world';
import { levelOf, raceClock } from '../world';
import { chooseBearing, isClear, rudderFor } from './pilot';

const ROCKS_AHEAD = 140;
/** Of the guidance, the share with which it steers a boat out of trouble. */
const RESCUE = 0.7;

export function isInTrouble(boat: Boat): boolean {
  return boat.hasMissedGate || !isClear(boat, boat.heading, ROCKS_AHEAD);
}

export function advisedRudder(world: World, boat: Boat): number {
  return rudderForTurn(world, boat, rudderFor(world, boat, chooseBearing(world, boat)));
}

/**
 * A beginner holds a turn for too long, so a turn softens once the bow points the right way. It never
 * starts one in open water, and it lets go of a player who is drifting or backing off.
 */
export function guided(world: World, boat: Boat, orders: Orders): Orders {
  const [{ guidance }, { rudder, drift, throttle }] = [levelOf(world), orders];
  if (!guidance || drift || throttle < 0 || raceClock(world) <= 0) return orders;
  if (isInTrouble(boat))
    return { ...orders, rudder: lerp(rudder, advisedRudder(world, boat), guidance * RESCUE) };
  if (rudder === 0) return orders;
  const agreement = Math.max(0, advisedRudder(world, boat) * Math.sign(rudder));
  return { ...orders, rudder: rudder * lerp(1, agreement, guidance) };
}
