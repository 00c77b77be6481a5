// What some breeds do to keep from being hit.
import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { approach } from '#engine/maths';
import type { Emit } from './events';
import { breedOf } from './lookups';
import type { Invader, Shot, World } from './world';

const FADED_SHARE = 0.4;
/** A dodger sees a shot coming from this far below. */
const DODGE_SIGHT = 45;
const HOP_SPEED = 4;
const SETTLING_SPEED = 0.25;
const HULL_HEIGHT = 12;

/** Shots pass through one that has faded. Neighbours take turns, so that some can always be hit. */
export function isFaded(world: World, invader: Invader): boolean {
  const { fades } = breedOf(world, invader);
  if (fades === undefined || invader.flight !== 'ranked') return false;
  return (world.wave.ticks / fades.everyTicks + (invader.column % 2) / 2) % 1 > 1 - FADED_SHARE;
}

/** The living invader that shields this one, if any. Guards do not shield each other. */
export function guardOf(world: World, invader: Invader): Invader | undefined {
  if (breedOf(world, invader).guards) return undefined;
  return world.invaders.find((other) => {
    const { guards } = breedOf(world, other);
    if (guards === undefined || other.health <= 0) return false;
    // A giant's part shields that giant alone.
    if (other.parent !== null && other.parent !== invader.id) return false;
    return distance(middleOf(other), middleOf(invader)) <= guards.reach;
  });
}

/** The band of a giant's hull that shots glance off. */
export function hullOf(world: World, invader: Invader): Box | undefined {
  const giant = invader.isGiant ? breedOf(world, invader).giant : undefined;
  if (giant === undefined) return undefined;
  const x = invader.x + (invader.width - giant.span) / 2;
  return { x, y: invader.y - HULL_HEIGHT / 2, width: giant.span, height: HULL_HEIGHT };
}

function isComingAt({ x, y, width, height }: Invader, shot: Shot): boolean {
  const gap = shot.y - y - height;
  return gap > 0 && gap < DODGE_SIGHT && shot.x < x + width && x < shot.x + shot.width;
}

/** A dodger hops away from one shot, and must then rest while it drifts back. */
export function dodgeShots(world: World, emit: Emit): void {
  for (const invader of world.invaders) {
    const dodges = invader.isDodger ? breedOf(world, invader).dodges : undefined;
    if (dodges === undefined || invader.isGiant || invader.flight !== 'ranked') continue;
    if (invader.restTicks > 0) {
      const isHopping = dodges.restTicks - invader.restTicks-- < dodges.pixels / HOP_SPEED;
      invader.hop = isHopping ? invader.hop + invader.vx : approach(invader.hop, 0, SETTLING_SPEED);
    } else if (world.shots.some((shot) => isComingAt(invader, shot))) {
      invader.restTicks = dodges.restTicks;
      invader.vx = invader.x < world.field.width / 2 === invader.hop <= 0 ? HOP_SPEED : -HOP_SPEED;
      emit({ type: 'invaderDodged', ...middleOf(invader) });
    }
  }
}
