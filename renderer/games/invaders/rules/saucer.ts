import { moveBy } from '#engine/body';
import { middleOf } from '#engine/boxes';
import { dropPickup } from './damage';
import type { Emit } from './events';
import { addScore } from './scoring';
import type { Saucer, Shot, World } from './world';

const SAUCER_SIZE = { width: 16, height: 7 };

export function flySaucer(world: World, emit: Emit): void {
  if (world.saucer !== null) cross(world, world.saucer);
  else if (!world.bonusRound) launchWhenDue(world, emit);
}

function cross(world: World, saucer: Saucer): void {
  moveBy(saucer, saucer.vx, 0);
  if (saucer.x > world.field.width || saucer.x < -saucer.width) world.saucer = null;
}

function launchWhenDue(world: World, emit: Emit): void {
  const { wave, field } = world;
  const { everyTicks, minInvaders, speed } = world.content.saucer;
  if (wave.ticks % everyTicks !== 0 || world.invaders.length < minInvaders) return;
  const isFromLeft = wave.shotsFired % 2 === 0;
  const [x, y] = [isFromLeft ? -SAUCER_SIZE.width : field.width, field.saucerTop];
  world.saucer = { x, y, lastX: x, lastY: y, ...SAUCER_SIZE, vx: isFromLeft ? speed : -speed };
  emit({ type: 'saucerAppeared' });
}

/** Its worth looks like luck, but depends only on how many shots the wave has seen. */
export function saucerPoints({ content }: World, shotNumber: number): number {
  const { points } = content.saucer;
  return points[shotNumber % points.length];
}

export function destroySaucer(world: World, saucer: Saucer, shot: Shot, emit: Emit): void {
  const points = saucerPoints(world, shot.number);
  shot.isSpent = true;
  world.saucer = null;
  addScore(world, points, emit);
  if (world.content.saucer.carriesPickup) dropPickup(world, middleOf(saucer));
  emit({ type: 'saucerDestroyed', points, ...middleOf(saucer) });
}
