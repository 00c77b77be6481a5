// Rays, shells, comets and flares: each marks where it will fall, waits, and then falls there.
import type { Circle, Point } from '#engine/geometry';
import { distanceToSegment } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { PI } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import type { Emit } from './events';
import { difficultyPace } from './pace';
import { releaseEnemy } from './spawning';
import type { Strike, World } from './world';

const MAX_STRIKES = 40;

type Marking = Pick<
  Strike,
  'look' | 'x' | 'y' | 'halfWidth' | 'warnTicks' | 'burnTicks' | 'cause'
> &
  Partial<Strike>;

/** Returns the tick at which it will be over. */
export function markStrike(world: World, marking: Marking): number {
  const warnTicks = Math.round(marking.warnTicks / difficultyPace(world));
  const plain = { radians: 0, sweepRadians: 0, length: 0, age: 0, owner: 0, leaves: -1 };
  if (world.strikes.length < MAX_STRIKES) {
    world.strikes.push({ ...plain, ...marking, warnTicks, gone: false });
  }
  return world.tick + warnTicks + marking.burnTicks;
}

export function isBurning({ age, warnTicks, gone }: Strike): boolean {
  return age >= warnTicks && !gone;
}

/** Its far end when `share` of its burn is done. A circle's is its centre. */
export function tipOf(
  strike: Strike,
  share = clamp((strike.age - strike.warnTicks) / strike.burnTicks, 0, 1),
): Point {
  return pointAlong(strike, strike.radians + strike.sweepRadians * share, strike.length);
}

export function strikeTouches(strike: Strike, disc: Circle): boolean {
  return distanceToSegment(strike, tipOf(strike), disc) < strike.halfWidth + disc.radius;
}

export function ageStrikes(world: World, emit: Emit): void {
  for (const strike of world.strikes) {
    const { x, y, look, halfWidth, warnTicks, burnTicks, leaves } = strike;
    if (strike.gone) continue;
    if (++strike.age === warnTicks) emit({ type: 'strikeLanded', x, y, look, radius: halfWidth });
    if (strike.age < warnTicks + burnTicks) continue;
    strike.gone = true;
    if (leaves >= 0) releaseEnemy(world, leaves, strike, PI / 2);
  }
}

export function cancelStrikesOf(world: World, owner: number): void {
  for (const strike of world.strikes) if (strike.owner === owner) strike.gone = true;
}
