import type { Emit } from './events';
import type { Contact } from './hull';
import { hullsTouch } from './hull';
import { shove, velocityOf } from './motion';
import type { Boat, World } from './world';

export const SPRING = 0.1;
export const LOUD_BUMP = 0.6;

/** A bump changes speeds and never places, so it cannot put a boat on the rocks. */
export function bumpBoats(world: World, emit: Emit): void {
  const racing = world.boats.filter(({ finishTicks }) => finishTicks === null);
  for (const a of racing) {
    for (const b of racing) {
      const contact = a.seat < b.seat && hullsTouch(a, b);
      if (contact) bump(world, a, b, contact, emit);
    }
  }
}

function bump(world: World, a: Boat, b: Boat, { x, y, away, depth }: Contact, emit: Emit): void {
  const [first, second] = [velocityOf(a), velocityOf(b)];
  const force = Math.max(0, (second.x - first.x) * away.x + (second.y - first.y) * away.y);
  const push = 2 * world.content.water.bump * (force + depth * SPRING);
  // The captain who minds knocks less gives way less.
  const [softA, softB] = [1 + a.perks.knocks, 1 + b.perks.knocks];
  const share = softA / (softA + softB);
  shove(a, away.x * push * share, away.y * push * share);
  shove(b, -away.x * push * (1 - share), -away.y * push * (1 - share));
  if (force < LOUD_BUMP) return;
  const { radius } = a.hull;
  emit({
    type: 'boatsBumped',
    seats: [a.seat, b.seat],
    force,
    x: x - away.x * radius,
    y: y - away.y * radius,
  });
}
