// Points, and the multiplier, which content feeds either with shards or with quick kills.
import { TICKS_PER_SECOND } from '#formats/limits';
import { bountyShare } from './bounty';
import type { Emit } from './events';
import type { World } from './world';

export function multiplierOf({ streak, content }: World): number {
  return Math.min(content.multiplier.max, 1 + Math.floor(streak / content.multiplier.perStep));
}

/** Returns what the points came to. */
export function award(world: World, points: number): number {
  const won = Math.round(points * multiplierOf(world) * (1 + bountyShare(world, 'worth')));
  world.score += won;
  renewStreak(world);
  return won;
}

export function countKills(world: World, kills: number, emit: Emit): void {
  world.kills += kills;
  if (world.content.multiplier.kind === 'kills') feedStreak(world, kills, emit);
}

/** Nothing can be saved up past the top, so staying there takes as much nerve as getting there. */
export function feedStreak(world: World, amount: number, emit: Emit): void {
  const { max, perStep } = world.content.multiplier;
  const before = multiplierOf(world);
  world.streak = Math.min(world.streak + amount, max * perStep);
  const multiplier = multiplierOf(world);
  world.topMultiplier = Math.max(world.topMultiplier, multiplier);
  if (multiplier > before) emit({ type: 'multiplierRaised', multiplier });
}

export function renewStreak(world: World): void {
  const { multiplier } = world.content;
  if (multiplier.kind === 'kills') world.streakTicks = multiplier.lapseTicks;
}

/** The clock rests between waves, when there is nothing to shoot. */
export function runDownStreak(world: World, emit: Emit): void {
  const { multiplier } = world.content;
  if (world.wave.breakTicks > 0) return;
  if (multiplier.kind === 'shards') world.streak *= 1 - multiplier.leakPerSecond / TICKS_PER_SECOND;
  else if (world.streakTicks > 0 && --world.streakTicks === 0) breakStreak(world, emit);
}

export function breakStreak(world: World, emit: Emit): void {
  const { multiplier } = world.content;
  if (multiplierOf(world) > 1) emit({ type: 'multiplierLapsed' });
  world.streak *= multiplier.kind === 'shards' ? multiplier.keptOnHit : 0;
  world.streakTicks = 0;
}
