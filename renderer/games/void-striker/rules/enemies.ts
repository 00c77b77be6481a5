import { moveBy } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { between } from '#engine/random';
import { atan2, cos, sin } from '#engine/trig';
import { angleTo, unitVector } from '#engine/vectors';
import type { Emit } from './events';
import { difficultyPace, wavePace, worldSpeed } from './pace';
import { fireShot } from './shots';
import { discAt, isInFullView, preyOf, touchesField } from './space';
import type { EnemyKind } from './content';
import type { Enemy, World } from './world';

export const ENEMY_RADIUS: Record<EnemyKind, number> = {
  drifter: 14,
  chaser: 11,
  weaver: 13,
  gunner: 15,
  bulwark: 22,
  carrier: 28,
  dart: 11,
  mine: 14,
};

/** A squad bursts into view and brakes, so that it is seen whole before it is shot. */
export const SWOOP_TICKS = 36;
const SWOOP_SPEED = 5.5;
export const WEAVE_REACH = 70;
const WEAVE_PIXELS_PER_RADIAN = 55;
/** A gun glows for this long before it fires. */
export const GUN_WARNING_TICKS = 30;
/** Nobody could dodge a shot from closer. */
const POINT_BLANK = 110;
const BULWARK_FAN_RADIANS = [-0.35, 0, 0.35];

export function enemySpeed(world: World, kind: EnemyKind): number {
  return world.content.enemies[kind].speed * wavePace(world);
}

export function addEnemy(
  world: World,
  kind: EnemyKind,
  at: Point,
  headingRadians: number,
  swoopTicks = 0,
): void {
  const { armour, reloadTicks } = world.content.enemies[kind];
  const speed = enemySpeed(world, kind);
  world.enemies.push({
    ...discAt(at, ENEMY_RADIUS[kind]),
    kind,
    headingRadians,
    baseSpeed: speed,
    speed,
    armour,
    reloadTicks: GUN_WARNING_TICKS + between(world.random, 0, reloadTicks / 2),
    swoopTicks,
    hasEntered: false,
    gone: false,
  });
}

export function moveEnemies(world: World, emit: Emit): void {
  const time = worldSpeed(world);
  for (const enemy of world.enemies) {
    if (enemy.kind === 'chaser') chase(world, enemy, time);
    else drift(enemy, time);
    if (touchesField(enemy)) enemy.hasEntered = true;
    else if (enemy.hasEntered && enemy.kind !== 'chaser') escape(world, enemy);
    if (isArmed(world, enemy)) workGun(world, enemy, time, emit);
  }
}

/** Points straight at the ship, and gets a little faster all the time. */
function chase(world: World, chaser: Enemy, time: number): void {
  const { gainPerTick, topSpeedRatio } = world.content.chasers;
  const way = unitVector(chaser, preyOf(world, chaser));
  chaser.speed = Math.min(chaser.speed + gainPerTick, chaser.baseSpeed * topSpeedRatio);
  chaser.headingRadians = atan2(way.y, way.x);
  moveBy(chaser, way.x * chaser.speed * time, way.y * chaser.speed * time);
}

function drift(enemy: Enemy, time: number): void {
  const swoop = enemy.swoopTicks < SWOOP_TICKS ? enemy.swoopTicks / SWOOP_TICKS : 0;
  const stride = (enemy.speed + swoop * SWOOP_SPEED) * time;
  enemy.swoopTicks = Math.max(0, enemy.swoopTicks - time);
  moveBy(enemy, cos(enemy.headingRadians) * stride, sin(enemy.headingRadians) * stride);
  if (enemy.kind === 'weaver') enemy.x += swayAt(enemy.y) - swayAt(enemy.lastY);
}

/** The sway depends on height alone, so a column of weavers follows its leader like a snake. */
export function swayAt(y: number): number {
  return sin(y / WEAVE_PIXELS_PER_RADIAN) * WEAVE_REACH;
}

function escape(world: World, enemy: Enemy): void {
  enemy.gone = true;
  world.wave.escaped++;
}

export function isArmed(world: World, enemy: Enemy): boolean {
  const { enemies, shots } = world.content;
  const hasGun = enemies[enemy.kind].reloadTicks > 0;
  return hasGun && world.wave.number >= shots.fromWave && isInFullView(enemy);
}

function workGun(world: World, enemy: Enemy, time: number, emit: Emit): void {
  enemy.reloadTicks -= time * difficultyPace(world);
  if (enemy.reloadTicks > 0) return;
  enemy.reloadTicks = Math.max(GUN_WARNING_TICKS, world.content.enemies[enemy.kind].reloadTicks);
  const prey = preyOf(world, enemy);
  if (distance(enemy, prey) < POINT_BLANK) return;
  for (const offset of enemy.kind === 'bulwark' ? BULWARK_FAN_RADIANS : [0]) {
    fireShot(world, enemy, angleTo(enemy, prey) + offset);
  }
  emit({ type: 'enemyFired', x: enemy.x, y: enemy.y });
}
