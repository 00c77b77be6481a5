import type { Point } from '#engine/geometry';
import type { Trick } from './content';
import type { Player, World } from './world';

/** A chain of tricks can feed itself, so only this many may be waiting. */
const MOST_DUE = 24;

/** Counts one more of something towards each of a player's tricks that waits for it. */
export function trigger(
  world: World,
  player: Player,
  when: Trick['when'],
  { x, y }: Point,
  radians = player.aimRadians,
): void {
  for (const held of player.tricks) {
    if (held.when !== when) continue;
    const { card, trick } = held;
    held.count += player.cards[card];
    if (held.count < trickOf(world, held).every || world.dueTricks.length >= MOST_DUE) continue;
    held.count = 0;
    world.dueTricks.push({ seat: player.seat, card, trick, x, y, radians });
  }
}

export function trickOf(
  { content }: Readonly<World>,
  { card, trick }: { card: number; trick: number },
): Trick {
  return (content.cards[card].tricks ?? [])[trick];
}
