import { moveBy } from '#engine/body';
import { circlesTouch, distance } from '#engine/geometry';
import { unitVector } from '#engine/vectors';
import { damageAsteroid, damageBoss, damageEnemy } from './damage';
import type { Emit } from './events';
import { award } from './score';
import { clearShots } from './shots';
import { preyOf, touchesField } from './space';
import type { PickupKind, Ship, World } from './world';

const MAGNET_REACH = 80;
const MAGNET_SPEED = 6;
const PICKUP_POINTS = 100;

export function movePickups(world: World, emit: Emit): void {
  for (const pickup of world.pickups) {
    const ship = preyOf(world, pickup);
    if (distance(pickup, ship) < MAGNET_REACH) {
      const way = unitVector(pickup, ship);
      moveBy(pickup, way.x * MAGNET_SPEED, way.y * MAGNET_SPEED);
    } else moveBy(pickup, pickup.vx, pickup.vy);
    const isTaken = circlesTouch(pickup, ship);
    pickup.gone = isTaken || !touchesField(pickup);
    if (isTaken) take(world, ship, pickup.kind, emit);
  }
}

function take(world: World, ship: Ship, kind: PickupKind, emit: Emit): void {
  const { pickups, player, difficulties } = world.content;
  const maxLives = player.maxLives + difficulties[world.difficulty].extraLives;
  emit({ type: 'pickupTaken', x: ship.x, y: ship.y, player: ship.player, kind });
  award(world, PICKUP_POINTS);
  if (kind === 'shield') ship.hasShield = true;
  else if (kind === 'rapid') ship.rapidTicks = pickups.powerTicks;
  else if (kind === 'pierce') ship.pierceTicks = pickups.powerTicks;
  else if (kind === 'pulse') pulse(world, pickups.pulseDamage, emit);
  else if (ship.lives < maxLives) ship.lives++;
}

/** Hurts all that is on screen. Shots go last, so that the mines' own go with them. */
function pulse(world: World, damage: number, emit: Emit): void {
  for (const enemy of world.enemies.filter(touchesField)) {
    if (!enemy.gone) damageEnemy(world, enemy, damage, emit);
  }
  for (const rock of world.asteroids.filter(touchesField)) {
    if (!rock.gone) damageAsteroid(world, rock, damage, emit);
  }
  if (world.boss) damageBoss(world, world.boss, damage, emit);
  clearShots(world);
}
