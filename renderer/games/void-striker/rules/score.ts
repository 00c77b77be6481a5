import type { Emit } from './events';
import type { World } from './world';

export function multiplierOf({ streak, content }: World): number {
  return Math.min(content.multiplier.max, 1 + Math.floor(streak / content.multiplier.killsPerStep));
}

/** Returns what the points came to. */
export function award(world: World, points: number): number {
  const won = points * multiplierOf(world);
  world.score += won;
  renewStreak(world);
  return won;
}

export function countKills(world: World, kills: number, emit: Emit): void {
  const before = multiplierOf(world);
  world.kills += kills;
  world.streak += kills;
  const multiplier = multiplierOf(world);
  if (multiplier > before) emit({ type: 'multiplierRaised', multiplier });
}

export function renewStreak(world: World): void {
  world.streakTicks = world.content.multiplier.lapseTicks;
}

/** The clock rests between waves, when there is nothing to shoot. */
export function runDownStreak(world: World, emit: Emit): void {
  if (world.streakTicks === 0 || world.wave.breakTicks > 0) return;
  if (--world.streakTicks === 0) breakStreak(world, emit);
}

export function breakStreak(world: World, emit: Emit): void {
  if (multiplierOf(world) > 1) emit({ type: 'multiplierLapsed' });
  world.streak = world.streakTicks = 0;
}
