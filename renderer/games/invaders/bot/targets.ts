// Which invader to shoot next, and when to hold fire for the sake of a set.
import { hasClearShot } from '../rules/front-line';
import { breedOf, planOf } from '../rules/lookups';
import { isCollecting, isLeading } from '../rules/streaks';
import { guardOf } from '../rules/traits';
import type { Cannon, Invader, World } from '../rules/world';
import { canBeHit, leadFor } from './aim';

// What each thing is worth when choosing a target, in pixels of driving.
const PER_PIXEL_LOWER = 0.6;
const PER_PIXEL_TO_FLANK = 0.7;
const FOR_EACH_KIN = 14;
const FOR_LEADER = 490;
const FOR_GUARD = 260;
const FOR_CORE = 130;
/** With invaders this near the ground, sets no longer matter. */
const PANIC_PIXELS = 55;

/** Near and low is best. Partners take a flank each, and a march drops later once it loses one. */
export function chooseTarget(
  world: World,
  cannon: Cannon,
  appealOf: (invader: Invader) => number = () => 0,
): Invader | undefined {
  const isFlanking = planOf(world).motion === 'ripple' || world.cannons.length > 1;
  const flankWeight = isFlanking ? PER_PIXEL_TO_FLANK * (cannon.player === 0 ? 1 : -1) : 0;
  const lead = leadFor(world, cannon);
  let best: Invader | undefined;
  let lowestCost = Infinity;
  for (const invader of world.invaders) {
    if (invader.flight === 'diving' || invader.flight === 'entering' || !canBeHit(world, invader))
      continue;
    const cost =
      Math.abs(lead(invader) - cannon.x) -
      invader.y * PER_PIXEL_LOWER +
      invader.x * flankWeight -
      appealOf(invader);
    if (cost < lowestCost) [best, lowestCost] = [invader, cost];
  }
  return best;
}

export function mindsSets(world: World, cannon: Cannon): boolean {
  const isLow = ({ flight, y }: Invader): boolean =>
    flight === 'ranked' && y > cannon.y - PANIC_PIXELS;
  return isCollecting(world, cannon) && !world.invaders.some(isLow);
}

/** How a player who knows the game weighs each invader. */
export function appealTo(
  world: World,
  cannon: Cannon,
  forSet: number,
): (invader: Invader) => number {
  const front = new Set(world.invaders.filter((invader) => hasClearShot(invader, world.invaders)));
  const families = [...front].map((invader) => breedOf(world, invader).family);
  const isMinding = mindsSets(world, cannon);
  return (invader) => {
    const { family, guards, giant } = breedOf(world, invader);
    if (guards && invader.parent !== null) return FOR_GUARD;
    if (giant) return guardOf(world, invader) ? 0 : FOR_CORE;
    if (!front.has(invader)) return 0;
    if (isLeading(world, invader)) return FOR_LEADER;
    if (!isMinding || family === undefined) return 0;
    if (cannon.set.kills > 0) return family === cannon.set.shared ? forSet : 0;
    return FOR_EACH_KIN * families.filter((each) => each === family).length;
  };
}

/** Whether the next kill in this lane would be of another family than the one that is wanted. */
export function wouldBreakSet(world: World, lane: Invader[], wanted: string): boolean {
  return (
    lane.length > 0 &&
    (breedOf(world, lane[0]).family ?? wanted) !== wanted &&
    lane[0].flight === 'ranked'
  );
}
