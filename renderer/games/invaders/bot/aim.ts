import { middleOf } from '#engine/boxes';
import { AXIS_MAX } from '#engine/input';
import { isShielded } from '../rules/shields';
import type { Cannon, Invader, Piece, World } from '../rules/world';

/** A gun this hot is a few shots from jamming. */
export const HOT = 0.8;
/** What a pixel of an invader's height is worth, in pixels of driving, when choosing a target. */
const LOWNESS_WEIGHT = 0.6;
const FLANK_WEIGHT = 0.7;

function speedOf({ wave, march, content, invaders }: World, piece: Piece | Invader): number {
  if (wave.plan.motion !== 'ripple' || !('breed' in piece)) return piece.x - piece.lastX;
  return (content.march.stepPixels * march.direction) / invaders.length;
}

/** Where the cannon must stand for a shot fired now to meet a moving target. */
export function leadX(world: World, cannon: Cannon, target: Piece): number {
  const flightTicks = (cannon.y - target.y - target.height) / world.content.gun.shotSpeed;
  return target.x + (target.width - cannon.width) / 2 + speedOf(world, target) * flightTicks;
}

/** Near and low is best. Partners take a flank each, and a march drops later once it loses one. */
export function chooseTarget(world: World, cannon: Cannon): Invader | undefined {
  const isFlanking = world.wave.plan.motion === 'ripple' || world.cannons.length > 1;
  const flankWeight = isFlanking ? FLANK_WEIGHT * (cannon.player === 0 ? 1 : -1) : 0;

  let best: Invader | undefined;
  let lowestCost = Infinity;
  for (const invader of world.invaders) {
    if (invader.flight === 'diving') continue;
    const cost =
      Math.abs(leadX(world, cannon, invader) - cannon.x) -
      invader.y * LOWNESS_WEIGHT +
      invader.x * flankWeight;
    if (cost < lowestCost) [best, lowestCost] = [invader, cost];
  }
  return best;
}

/** Whether a shot fired now would pass within `slack` pixels of something worth hitting. */
export function isLinedUp(world: World, cannon: Cannon, slack: number): boolean {
  const isInLine = (target: Piece): boolean =>
    target.y < cannon.y + cannon.height &&
    Math.abs(leadX(world, cannon, target) - cannon.x) < target.width / 2 + slack;
  if (world.saucer && isInLine(world.saucer)) return true;
  return world.invaders.some(isInLine) || (world.content.gun.streams && world.bombs.some(isInLine));
}

export function isUnderCover({ content, shields }: World, cannon: Cannon): boolean {
  const line = { x: middleOf(cannon).x, y: 0, width: 0.5, height: cannon.y };
  return content.campaign.shieldsStopShots && isShielded(shields, line);
}

/** The lever that takes a cannon to `goalX`, without shuffling about once it is there. */
export function leverTowards(world: World, cannon: Cannon, goalX: number): number {
  const gap = goalX - cannon.x;
  return Math.abs(gap) <= world.content.cannon.speed / 2 ? 0 : Math.sign(gap) * AXIS_MAX;
}
