import type { Point } from '#engine/geometry';
import { lerp } from '#engine/maths';
import { between } from '#engine/random';
import { toughness, wavePace } from './pace';
import type { Enemy, World } from './world';

/** A gun glows for this long before it fires. */
export const GUN_WARNING_TICKS = 30;

/** Armour grows more slowly than bosses do, so that a grown ship feels its strength. */
export const ARMOUR_GROWTH = 0.7;

export function enemySpeed(world: World, kind: number): number {
  return world.content.enemies[kind].speed * wavePace(world);
}

export function addEnemy(world: World, kind: number, at: Point, headingRadians: number): Enemy {
  const { armour, radius, gun } = world.content.enemies[kind];
  const speed = enemySpeed(world, kind);
  const health = armour * lerp(1, toughness(world), ARMOUR_GROWTH);
  const enemy: Enemy = {
    sort: 'enemy',
    serial: ++world.serials,
    kind,
    x: at.x,
    y: at.y,
    lastX: at.x,
    lastY: at.y,
    radius,
    headingRadians,
    baseSpeed: speed,
    speed,
    health,
    fullHealth: health,
    reloadTicks: GUN_WARNING_TICKS + between(world.random, 0, (gun?.reloadTicks ?? 0) / 2),
    roundsFired: 0,
    swoopTicks: 0,
    hasEntered: false,
    ghostTicks: 0,
    flightTicks: 0,
    heldUntil: 0,
    wardedUntil: 0,
    chilledUntil: 0,
    mark: null,
    stolenShards: 0,
    generation: 0,
    isWorthless: false,
    gone: false,
  };
  world.enemies.push(enemy);
  return enemy;
}

/** One that begins on the field, and has no way in to fly. */
export function releaseEnemy(world: World, kind: number, at: Point, radians: number): Enemy {
  const enemy = addEnemy(world, kind, at, radians);
  enemy.hasEntered = true;
  enemy.flightTicks = 1;
  return enemy;
}
