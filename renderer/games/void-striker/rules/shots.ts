import { moveBy } from '#engine/body';
import type { Circle, Point } from '#engine/geometry';
import { circlesTouch } from '#engine/geometry';
import { TAU } from '#engine/trig';
import type { Emit } from './events';
import { wavePace } from './pace';
import { launch, touchesField } from './space';
import type { World } from './world';

const MAX_SHOTS = 400;

/** Where fire comes from, and the id of who is to blame for it. */
export interface Muzzle extends Point {
  cause: string;
  isFlakProof?: boolean;
}

export function fireShot(world: World, from: Muzzle, radians: number, pace = 1): void {
  if (world.shots.length >= MAX_SHOTS) return;
  const { speed, radius } = world.content.shots;
  const path = launch(from, radius, radians, speed * wavePace(world) * pace);
  world.shots.push(
    Object.assign(path, { cause: from.cause, isFlakProof: from.isFlakProof ?? false }),
  );
}

export function fireRing(
  world: World,
  from: Muzzle,
  shots: number,
  firstRadians: number,
  pace = 1,
): void {
  for (let index = 0; index < shots; index++) {
    fireShot(world, from, firstRadians + (index * TAU) / shots, pace);
  }
}

export function moveShots(world: World): void {
  for (const shot of world.shots) {
    moveBy(shot, shot.vx, shot.vy);
    if (!touchesField(shot)) shot.gone = true;
  }
}

/** True if there were any. */
export function stopShotsWithin(world: World, area: Circle, emit: Emit, isFlak = false): boolean {
  let hasStopped = false;
  for (const shot of world.shots) {
    if (shot.gone || (isFlak && shot.isFlakProof) || !circlesTouch(shot, area)) continue;
    shot.gone = hasStopped = true;
    emit({ type: 'shotStopped', x: shot.x, y: shot.y });
  }
  return hasStopped;
}

export function clearShots(world: World): void {
  for (const shot of world.shots) shot.gone = true;
}
