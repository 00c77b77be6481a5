import { middleOf } from '#engine/boxes';
import type { Point } from '#engine/geometry';
import { chance, pick } from '#engine/random';
import { BREEDS } from './breeds';
import type { Emit } from './events';
import { hatchMites } from './invaders';
import { pieceAt } from './pieces';
import { holdChain, scoreKill } from './scoring';
import type { Invader, Power, World } from './world';

const POWERS: readonly Power[] = ['spread', 'lance', 'coolant', 'barrier', 'nova'];
const PICKUP_SIZE = { width: 13, height: 13 };

export function dropPickup(world: World, at: Point): void {
  world.pickups.push({ ...pieceAt(at, PICKUP_SIZE), power: pick(world.random, POWERS) });
}

export function hurtInvader(world: World, invader: Invader, damage: number, emit: Emit): void {
  invader.health -= damage;
  if (invader.health <= 0) destroyInvader(world, invader, emit);
  else dentArmour(world, invader, emit);
}

function dentArmour(world: World, invader: Invader, emit: Emit): void {
  holdChain(world);
  emit({
    type: 'armourHit',
    id: invader.id,
    x: middleOf(invader).x,
    y: invader.y + invader.height,
  });
}

function destroyInvader(world: World, invader: Invader, emit: Emit): void {
  const { content } = world;
  const { breed } = invader;
  const { trait } = BREEDS[breed];
  const points = scoreKill(world, content.breeds[breed].points, emit);
  world.march.haltTicks = content.march.haltTicks;
  emit({ type: 'invaderDestroyed', breed, points, ...middleOf(invader) });
  if (trait === 'splits') hatchMites(world, invader, 2);
  if (trait === 'carries' || trait === 'boss' || chance(world.random, content.pickups.dropChance))
    dropPickup(world, middleOf(invader));
}
