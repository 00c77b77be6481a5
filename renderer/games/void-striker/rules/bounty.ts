// The swarm puts a price on pilots that it cannot hit, so the game keeps up with whoever plays it.
import type { Bounty } from './schema/index';
import type { World } from './world';

function termsOf({ content, difficulty }: World): Bounty | undefined {
  return content.difficulties[difficulty].bounty;
}

/** The share that the bounty adds to all points, or to the foes' pace. */
export function bountyShare(world: World, of: 'worth' | 'pace'): number {
  return world.bounty === 0 ? 0 : world.bounty * (termsOf(world)?.[of] ?? 0);
}

/** At the end of a wave. */
export function raiseBounty(world: World): void {
  if (world.wave.isFlawless) world.bounty = Math.min(world.bounty + 1, termsOf(world)?.most ?? 0);
}

/** When a life is lost. */
export function lowerBounty(world: World): void {
  world.wave.isFlawless = false;
  world.bounty = Math.max(0, world.bounty - (termsOf(world)?.lostOnHit ?? 0));
}
