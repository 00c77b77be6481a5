import type { Invader, World } from './world';

/** An invader may fire only when there is no other below it. */
export function hasClearShot(invader: Invader, invaders: readonly Invader[]): boolean {
  return !invaders.some(
    (other) =>
      other.y > invader.y &&
      other.x < invader.x + invader.width &&
      invader.x < other.x + other.width,
  );
}

/** Those that may fire. One that sits right on top of the cannon's row is too low to. */
export function frontLine({ invaders, field }: World): Invader[] {
  return invaders.filter(
    (invader) =>
      invader.flight === 'ranked' &&
      invader.y + invader.height < field.cannonTop &&
      hasClearShot(invader, invaders),
  );
}
