import { clamp, magnitude } from '#engine/maths';
import type { Arena } from './arena';
import { WIDEST_RADIUS } from './arena';
import type { Zombie } from './world';

/** How soon being a little behind counts as being wholly behind. */
const QUEUE_MANNERS = 2;

/** Each zombie asks the grid who is near, and so never looks at the rest of the crowd. */
export function separate(zombies: Zombie[], { grid }: Arena, strength: number): void {
  for (let index = 0; index < zombies.length; index++) {
    const zombie = zombies[index];
    const near = grid.findNear(zombie.x, zombie.y, zombie.radius * 2);
    for (let slot = 0; slot < near; slot++) {
      const other = zombies[grid.found[slot]];
      // The bigger of two looks further, so it is the one that deals with the pair.
      const isMine =
        other.radius === zombie.radius ? grid.found[slot] > index : other.radius < zombie.radius;
      // Two bosses would wedge in a doorway, so they pass through each other.
      if (isMine && other.radius <= WIDEST_RADIUS) elbow(zombie, other, strength);
    }
  }
}

/**
 * Pushes two zombies apart if they overlap. Side by side, the lighter gives more way. In a queue
 * only the one behind does, so a crowd neither crushes its front nor wedges in a doorway.
 */
export function elbow(a: Zombie, b: Zombie, strength: number): void {
  // Two on the very same spot still need a direction in which to part.
  const dx = b.x - a.x || 0.01;
  const dy = b.y - a.y;
  const reach = a.radius + b.radius;
  if (dx * dx + dy * dy >= reach * reach) return;
  const gap = magnitude(dx, dy);
  const along = (dx * (a.headingX + b.headingX) + dy * (a.headingY + b.headingY)) / gap;
  const aIsBehind = clamp(along * QUEUE_MANNERS, -1, 1);
  const aGives = b.weight * (1 + aIsBehind);
  const bGives = a.weight * (1 - aIsBehind);
  const push = ((reach - gap) * strength) / (gap * (aGives + bGives));
  a.pushX -= dx * push * aGives;
  a.pushY -= dy * push * aGives;
  b.pushX += dx * push * bGives;
  b.pushY += dy * push * bGives;
}
