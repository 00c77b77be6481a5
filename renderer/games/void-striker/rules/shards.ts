import { moveBy } from '#engine/body';
import type { Point } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import { between, fraction } from '#engine/random';
import { TAU } from '#engine/trig';
import { unitVector } from '#engine/vectors';
import type { Emit } from './events';
import { trigger } from './launchers';
import { feedStreak } from './score';
import { keepOnField, launch, nearestShip } from './space';
import type { Ship, World } from './world';

const SHARD_RADIUS = 6;
const MAX_SHARDS = 240;
const DRAG = 0.94;
const SINKING_SPEED = 0.35;
const PULLED_SPEED = 9;
const TAKING_REACH = 22;

/** A `worth` of 0.3 is a 30% chance of one. */
export function dropShards(world: World, at: Point, worth: number): void {
  const { random, shards, content } = world;
  if (content.multiplier.kind !== 'shards') return;
  const count = Math.min(Math.floor(worth + fraction(random)), MAX_SHARDS - shards.length);
  for (let made = 0; made < count; made++) {
    const speed = between(random, 0.3, 1.4) * Math.sqrt(count);
    const { x, y, radius, vx, vy } = launch(at, SHARD_RADIUS, between(random, 0, TAU), speed);
    const ticksLeft = content.multiplier.fadeTicks;
    shards.push({ x, y, lastX: x, lastY: y, radius, vx, vy, gone: false, ticksLeft });
  }
}

export function magnetReach({ content: { multiplier } }: World, ship: Ship): number {
  return multiplier.kind === 'shards' ? multiplier.reach * (1 + ship.traits.magnet) : 0;
}

export function moveShards(world: World, emit: Emit): void {
  for (const shard of world.shards) {
    const ship = nearestShip(world, shard);
    const range = magnitude(ship.x - shard.x, ship.y - shard.y);
    if (range < TAKING_REACH) {
      shard.gone = true;
      takeShard(world, ship, emit);
    } else if (range < magnetReach(world, ship)) {
      const way = unitVector(shard, ship);
      moveBy(shard, way.x * PULLED_SPEED, way.y * PULLED_SPEED);
    } else {
      shard.vx *= DRAG;
      shard.vy *= DRAG;
      moveBy(shard, shard.vx, shard.vy + SINKING_SPEED);
      keepOnField(shard, SHARD_RADIUS * 2);
      if (--shard.ticksLeft === 0) shard.gone = true;
    }
  }
}

/** Time fills a special slowly, and shards fill it faster. */
export function chargeSpecial({ content }: World, ship: Ship, share: number, emit: Emit): void {
  if (ship.specialCharge >= 1 || ship.special) return;
  ship.specialCharge += share;
  const { x, y, player, hull } = ship;
  if (ship.specialCharge >= 1)
    emit({ type: 'specialReady', x, y, player, ship: content.ships[hull].id });
}

function takeShard(world: World, ship: Ship, emit: Emit): void {
  world.shardsTaken++;
  emit({ type: 'shardTaken', x: ship.x, y: ship.y, player: ship.player });
  feedStreak(world, 1, emit);
  const { multiplier } = world.content;
  if (multiplier.kind === 'shards') chargeSpecial(world, ship, multiplier.specialCharge, emit);
  trigger(world, ship, 'shard', ship, emit);
}
