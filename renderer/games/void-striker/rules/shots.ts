import { moveBy } from '#engine/body';
import type { Point } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { wavePace } from './pace';
import { launch, touchesField } from './space';
import type { World } from './world';

const SHOT_RADIUS = 4.5;
const MAX_SHOTS = 400;

export function fireShot(world: World, from: Point, radians: number): void {
  if (world.shots.length >= MAX_SHOTS) return;
  world.shots.push(launch(from, SHOT_RADIUS, radians, world.content.shots.speed * wavePace(world)));
}

export function fireRing(world: World, from: Point, shots: number, firstRadians: number): void {
  for (let index = 0; index < shots; index++) {
    fireShot(world, from, firstRadians + (index * TAU) / shots);
  }
}

export function moveShots(world: World): void {
  for (const shot of world.shots) {
    moveBy(shot, shot.vx, shot.vy);
    if (!touchesField(shot)) shot.gone = true;
  }
}

export function clearShots(world: World): void {
  for (const shot of world.shots) shot.gone = true;
}
