import { moveBy } from '#engine/body';
import { distance, nearest } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import { atan2, cos, sin, turnTowards } from '#engine/trig';
import { angleTo, unitVector } from '#engine/vectors';
import type { Emit } from './events';
import { trigger } from './launchers';
import { keepOnField, targetsOf, touchesField } from './space';
import type { Bullet, Target, World } from './world';
import { FIELD } from './world';

/** Looking for a target is slow, so a bullet that homes does it only this often. */
const STEERING_TICKS = 5;
const HOMING_REACH = 240;
/** A bullet that lingers in a target hits it again this often. */
const REHIT_TICKS = 24;
const PULL_SPEED = 2.2;
/** A rebound renews this much reach, so that short guns gain from it too. */
const BOUNCE_REACH = 260;

export function moveBullets(world: World): void {
  const steers =
    world.tick % STEERING_TICKS === 0 && world.bullets.some(({ homing }) => homing > 0);
  const targets = steers ? targetsOf(world) : [];
  for (const bullet of world.bullets) {
    if (steers && bullet.homing > 0 && bullet.drag === 0) steer(bullet, targets);
    if (bullet.pull > 0) pullEnemies(world, bullet);
    if (world.tick % REHIT_TICKS === 0) bullet.lastHit = 0;
    bullet.vx *= 1 - bullet.drag;
    bullet.vy *= 1 - bullet.drag;
    moveBy(bullet, bullet.vx, bullet.vy);
    bullet.reachLeft -= bullet.speed;
  }
}

function steer(bullet: Bullet, targets: readonly Target[]): void {
  const target = nearest(targets, bullet);
  if (!target || target.serial === bullet.lastHit) return;
  if (distance(bullet, target) - target.radius > HOMING_REACH) return;
  const turn = bullet.homing * STEERING_TICKS;
  const radians = turnTowards(atan2(bullet.vy, bullet.vx), angleTo(bullet, target), turn);
  const speed = magnitude(bullet.vx, bullet.vy);
  bullet.vx = cos(radians) * speed;
  bullet.vy = sin(radians) * speed;
}

function pullEnemies(world: World, bullet: Bullet): void {
  for (const enemy of world.enemies) {
    if (!enemy.hasEntered || distance(enemy, bullet) > bullet.pull) continue;
    const way = unitVector(enemy, bullet);
    enemy.x += way.x * PULL_SPEED;
    enemy.y += way.y * PULL_SPEED;
  }
}

/** After the hits, so that a bullet's last step still counts. */
export function expireBullets(world: World, emit: Emit): void {
  for (const bullet of world.bullets) {
    if (bullet.gone) continue;
    if (bullet.reachLeft <= 0) bullet.gone = true;
    else if (touchesField(bullet)) continue;
    else if (bullet.bouncesLeft > 0) rebound(world, bullet, emit);
    else bullet.gone = true;
  }
}

function rebound(world: World, bullet: Bullet, emit: Emit): void {
  if (bullet.x < 0 || bullet.x > FIELD.width) bullet.vx = -bullet.vx;
  if (bullet.y < 0 || bullet.y > FIELD.height) bullet.vy = -bullet.vy;
  keepOnField(bullet, 0);
  bullet.bouncesLeft--;
  bullet.reachLeft = Math.min(bullet.reachLeft, BOUNCE_REACH) + BOUNCE_REACH;
  if (bullet.mod < 0) trigger(world, world.ships[bullet.player], 'bounce', bullet, emit);
}
