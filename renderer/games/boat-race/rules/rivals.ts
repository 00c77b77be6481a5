import { sin } from '#engine/trig';
import { between } from '#engine/random';
import type { Orders } from './helm';
import { chooseBearing, rudderFor } from './pilot';
import type { Boat, World } from './world';
import { levelOf, raceClock } from './world';

const THINKING_TICKS = 8;
const WANDER_RADIANS_PER_TICK = 0.025;
const LAP_OF_HONOUR_THROTTLE = 0.15;
/** Each rival is a little slower than the one before, which strings the fleet out. */
const THROTTLE_STEP = 0.02;

/** A rival has a wheel and a lever, as a player has, and nothing more. */
export function rivalOrders(world: World, boat: Boat): Orders {
  if (raceClock(world) <= 0) return { rudder: 0, throttle: rivalThrottle(world, boat) };
  if ((world.tick + boat.seat) % THINKING_TICKS === 0) {
    const wander =
      sin(world.tick * WANDER_RADIANS_PER_TICK + boat.seat * 2) * between(world.random, 0, 1);
    boat.bearing = chooseBearing(world, boat) + wander * levelOf(world).rivalWobbleRadians;
  }
  return { rudder: rudderFor(world, boat, boat.bearing), throttle: rivalThrottle(world, boat) };
}

function rivalThrottle(world: World, boat: Boat): number {
  if (boat.finishTicks !== null) return LAP_OF_HONOUR_THROTTLE;
  const { rivalThrottle: best, rivalsWait } = levelOf(world);
  const throttle = best - (boat.seat - world.players) * THROTTLE_STEP;
  if (!rivalsWait) return throttle;
  const hindmost = Math.min(
    ...world.boats.slice(0, world.players).map(({ splits }) => splits.length),
  );
  return throttle / (1 + 0.4 * Math.max(0, boat.splits.length - hindmost));
}
