import { moveBy } from '#engine/body';
import { circlesTouch, distance } from '#engine/geometry';
import { unitVector } from '#engine/vectors';
import { hurt } from './damage';
import type { Emit } from './events';
import type { PickupRecord } from './schema/index';
import { award } from './score';
import { clearShots } from './shots';
import { nearestShip, targetsOf, touchesField } from './space';
import type { Blow, Ship, World } from './world';

const MAGNET_REACH = 80;
const MAGNET_SPEED = 6;

export function movePickups(world: World, emit: Emit): void {
  // What a boss leaves is never lost to the jump that follows.
  const isDelivered = world.route.state === 'cleared';
  for (const pickup of world.pickups) {
    const ship = nearestShip(world, pickup);
    if (isDelivered || distance(pickup, ship) < MAGNET_REACH * (1 + ship.traits.magnet / 2)) {
      const way = unitVector(pickup, ship);
      moveBy(pickup, way.x * MAGNET_SPEED, way.y * MAGNET_SPEED);
    } else moveBy(pickup, pickup.vx, pickup.vy);
    const isTaken = circlesTouch(pickup, ship);
    pickup.gone = isTaken || !touchesField(pickup);
    if (isTaken) take(world, ship, world.content.pickups.kinds[pickup.kind], emit);
  }
}

function take(world: World, ship: Ship, { id, effect }: PickupRecord, emit: Emit): void {
  const { pickups, player, difficulties } = world.content;
  const maxLives = player.maxLives + difficulties[world.difficulty].extraLives;
  emit({ type: 'pickupTaken', x: ship.x, y: ship.y, player: ship.player, pickup: id });
  award(world, pickups.points);
  if (effect.kind === 'shield') ship.hasShield = true;
  else if (effect.kind === 'rapid')
    [ship.rapidTicks, ship.rapidReload] = [effect.ticks, effect.reload];
  else if (effect.kind === 'pierce') ship.pierceTicks = effect.ticks;
  else if (effect.kind === 'pulse') {
    pulse(world, { player: ship.player, weapon: id, damage: effect.damage }, emit);
  } else if (ship.lives < maxLives) ship.lives++;
}

/** Hurts all that is on screen, and a hunter still on its way. Shots go last, with the mines' own. */
function pulse(world: World, blow: Blow, emit: Emit): void {
  for (const target of targetsOf(world))
    if (target.sort !== 'hunter') hurt(world, target, blow, emit);
  if (world.hunter) hurt(world, world.hunter, blow, emit);
  clearShots(world);
}
