import type { Point } from '#engine/geometry';
import type { Emit, Event } from './events';
import { branchOf } from './lookups';
import type { World } from './world';

/** The chain's level, and what sets have added to it. */
export function multiplierOf({ chain, boost, content }: World): number {
  const { killsPerLevel, maxMultiplier } = content.scoring;
  return Math.min(maxMultiplier, 1 + Math.floor(chain / killsPerLevel)) + boost;
}

export function addScore(world: World, points: number, emit: Emit): void {
  world.score += points;
  if (world.bonusScore === null || world.score < world.bonusScore) return;
  const { nextBonusScore, lastBonusScore = Infinity } = world.content.cannon;
  const next = world.bonusScore + nextBonusScore;
  world.bonusScore = nextBonusScore === 0 || next > lastBonusScore ? null : next;
  addLives(world, 1, emit);
}

export function addLives(world: World, lives: number, emit: Emit): void {
  const { cannon, difficulties } = world.content;
  const most =
    cannon.lives + difficulties[world.difficulty].extraLives + (cannon.mostSpares ?? Infinity);
  const gainers = world.cannons.filter((each) => lives > 0 && each.lives < most);
  for (const each of gainers) each.lives = Math.min(most, each.lives + lives);
  if (gainers.length > 0) emit({ type: 'lifeGained' });
}

/** Scores something at the present multiplier, fever and branch, and says what it came to. */
export function scoreMultiplied(world: World, worth: number, emit: Emit): number {
  const fever = world.feverTicks > 0 ? (world.content.sets?.feverWorth ?? 1) : 1;
  const points = Math.round(worth * multiplierOf(world) * fever * (branchOf(world)?.worth ?? 1));
  addScore(world, points, emit);
  return points;
}

type Reason = Extract<Event, { type: 'bonusEarned' }>['reason'];

export function scoreBonus(
  world: World,
  reason: Reason,
  worth: number,
  at: Point,
  emit: Emit,
): void {
  emit({ type: 'bonusEarned', reason, points: scoreMultiplied(world, worth, emit), ...at });
}

/** Scores a kill, lengthens the chain, and says what it was worth. */
export function scoreKill(world: World, worth: number, emit: Emit): number {
  const multiplier = multiplierOf(world);
  const points = scoreMultiplied(world, worth, emit);
  world.kills++;
  world.chain++;
  holdChain(world);
  if (multiplierOf(world) > multiplier)
    emit({ type: 'multiplierRose', multiplier: multiplier + 1 });
  return points;
}

/** The price of a jam or a lost cannon. */
export function breakChain(world: World): void {
  world.chain = 0;
  world.boost = Math.floor(world.boost / 2);
}

export function holdChain(world: World): void {
  world.chainTicks = world.content.scoring.chainTicks;
}

/** A chain waits while there is nothing to shoot. */
export function ageChain(world: World): void {
  const hasTargets = world.invaders.some(({ flight }) => flight !== 'entering');
  if (hasTargets && world.chainTicks > 0 && --world.chainTicks === 0) world.chain = 0;
}
