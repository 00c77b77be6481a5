import type { Emit } from './events';
import type { World } from './world';

export function multiplierOf({ chain, content }: World): number {
  const { killsPerLevel, maxMultiplier } = content.scoring;
  return Math.min(maxMultiplier, 1 + Math.floor(chain / killsPerLevel));
}

export function addScore(world: World, points: number, emit: Emit): void {
  world.score += points;
  if (world.bonusScore === null || world.score < world.bonusScore) return;
  const { nextBonusScore } = world.content.cannon;
  world.bonusScore = nextBonusScore === 0 ? null : world.bonusScore + nextBonusScore;
  for (const cannon of world.cannons) cannon.lives++;
  emit({ type: 'lifeGained' });
}

/** Scores a kill at the present multiplier, lengthens the chain, and says what it was worth. */
export function scoreKill(world: World, worth: number, emit: Emit): number {
  const multiplier = multiplierOf(world);
  addScore(world, worth * multiplier, emit);
  world.kills++;
  world.chain++;
  holdChain(world);
  if (multiplierOf(world) > multiplier)
    emit({ type: 'multiplierRose', multiplier: multiplier + 1 });
  return worth * multiplier;
}

export function holdChain(world: World): void {
  world.chainTicks = world.content.scoring.chainTicks;
}

/** A chain waits while there is nothing to shoot. */
export function ageChain(world: World): void {
  if (world.invaders.length > 0 && world.chainTicks > 0 && --world.chainTicks === 0)
    world.chain = 0;
}
