import type { PlayerInput } from '#engine/input';
import { AXIS_MAX, isHeld } from '#engine/input';
import { approach } from '#engine/maths';
import type { Boat, World } from './world';
import { levelOf } from './world';

export const BUTTONS = {
  /** `moveY` says where the lever should be, as a trigger does, and not which way to push it. */
  setThrottle: 1,
  horn: 2,
  drift: 4,
};

export const FULL_ASTERN = -0.5;

/** Where a captain wants the wheel and the lever. Players and rivals give the same orders. */
export interface Orders {
  rudder: number;
  throttle: number;
  drift?: boolean;
  horn?: boolean;
}

export function ordersFrom(world: World, boat: Boat, input: PlayerInput): Orders {
  return {
    rudder: input.moveX / AXIS_MAX,
    throttle: throttleFrom(world, boat, input),
    drift: isHeld(input, BUTTONS.drift),
    horn: isHeld(input, BUTTONS.horn),
  };
}

function throttleFrom(world: World, boat: Boat, input: PlayerInput): number {
  const push = -input.moveY / AXIS_MAX;
  if (levelOf(world).autoThrottle) return push < -0.5 ? FULL_ASTERN : 1;
  if (isHeld(input, BUTTONS.setThrottle)) return push;
  return boat.throttle + push / world.content.helm.throttleTicks;
}

/** A wheel and a lever take time to move, which is why a tap of a key makes a gentle turn. */
export function obey(world: World, boat: Boat, orders: Orders): void {
  const { rudderTicks, throttleTicks } = world.content.helm;
  const throttle = Math.max(FULL_ASTERN, Math.min(1, orders.throttle));
  // The water helps the rudder back to the middle, so a turn stops soon after its key is let go.
  const isCentring = (orders.rudder - boat.rudder) * boat.rudder < 0;
  boat.rudder = approach(boat.rudder, orders.rudder, (isCentring ? 2 : 1) / rudderTicks);
  boat.throttle = approach(boat.throttle, throttle, 1 / throttleTicks);
}
