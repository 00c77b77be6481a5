import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { AXIS_MAX } from '#engine/input';
import { cannonSpeed } from '../rules/cannons';
import { currentAt } from '../rules/currents';
import { shieldsStopShots } from '../rules/hits';
import { planOf, ruleOf } from '../rules/lookups';
import { isShielded } from '../rules/shields';
import { isFaded } from '../rules/traits';
import type { Cannon, Invader, Piece, World } from '../rules/world';

/** A gun this hot is a few shots from jamming. */
export const NEAR_JAM = 0.8;

/** Where the cannon must stand for a shot fired now to meet a moving target. */
export type Lead = (target: Piece | Invader) => number;

export function leadFor(world: World, cannon: Cannon): Lead {
  const { content, march, invaders } = world;
  const isRippling = planOf(world).motion === 'ripple';
  const stride = (content.march.stepPixels * march.direction) / invaders.length;
  const current = currentAt(world, cannon.x);
  return (target) => {
    const speed = isRippling && 'breed' in target ? stride : target.x - target.lastX;
    const flightTicks = (cannon.y - target.y - target.height) / content.gun.shotSpeed;
    return target.x + (target.width - cannon.width) / 2 + (speed - current) * flightTicks;
  };
}

export function canBeHit(world: World, invader: Invader): boolean {
  return invader.y + invader.height > world.field.ceiling && !isFaded(world, invader);
}

function isInLine(cannon: Cannon, lead: Lead, target: Piece, slack: number): boolean {
  return (
    target.y < cannon.y + cannon.height &&
    Math.abs(lead(target) - cannon.x) < target.width / 2 + slack
  );
}

/** The invaders that a shot fired now would pass within `slack` pixels of, lowest first. */
export function laneOf(world: World, cannon: Cannon, slack: number): Invader[] {
  const lead = leadFor(world, cannon);
  return world.invaders
    .filter((invader) => isInLine(cannon, lead, invader, slack) && canBeHit(world, invader))
    .sort((a, b) => b.y - a.y);
}

/** Whether a saucer is in line, or a bomb that a stream could stop. */
export function hasSnapShot(world: World, cannon: Cannon, slack: number): boolean {
  const { saucer, goldenSaucer, bombs, content } = world;
  const lead = leadFor(world, cannon);
  const isThere = (target: Piece | null): boolean =>
    target !== null && isInLine(cannon, lead, target, slack);
  return isThere(saucer) || isThere(goldenSaucer) || (content.gun.streams && bombs.some(isThere));
}

export function isUnderCover(world: World, cannon: Cannon): boolean {
  const line: Box = { x: middleOf(cannon).x, y: 0, width: 0.5, height: cannon.y };
  return shieldsStopShots(world) && isShielded(world.shields, line);
}

/** The lever that takes a cannon to `goalX`, braking on ice, and without shuffling once there. */
export function leverTowards(world: World, cannon: Cannon, goalX: number): number {
  const grip = ruleOf(world, 'ice')?.grip;
  const skid = grip ? (cannon.vx * Math.abs(cannon.vx)) / (2 * grip) : 0;
  const gap = goalX - cannon.x - skid;
  return Math.abs(gap) <= cannonSpeed(world) / 2 ? 0 : Math.sign(gap) * AXIS_MAX;
}
