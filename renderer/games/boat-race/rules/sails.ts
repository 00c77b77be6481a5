import { lerp } from '#engine/maths';
import { PI, wrapAngle } from '#engine/trig';

/** How hard sails pull, every 30° from heading into the wind to running before it. */
const PULL = [0.35, 0.7, 1.05, 1.2, 1.2, 1.05, 0.85];

export function sailPull(heading: number, windRadians: number): number {
  const offTheWind = PI - Math.abs(wrapAngle(heading - windRadians));
  const place = Math.max(0, offTheWind / PI) * (PULL.length - 1);
  const below = Math.min(Math.floor(place), PULL.length - 2);
  return lerp(PULL[below], PULL[below + 1], place - below);
}
