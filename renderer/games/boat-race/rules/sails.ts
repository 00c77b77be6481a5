import { lerp } from '#engine/maths';
import { PI, wrapAngle } from '#engine/trig';

/** From 0, heading into the wind, to 1, running before it. */
export function offTheWind(heading: number, windRadians: number): number {
  return Math.max(0, (PI - Math.abs(wrapAngle(heading - windRadians))) / PI);
}

export function sailPull(pulls: readonly number[], heading: number, windRadians: number): number {
  const place = offTheWind(heading, windRadians) * (pulls.length - 1);
  const below = Math.min(Math.floor(place), pulls.length - 2);
  return lerp(pulls[below], pulls[below + 1], place - below);
}
