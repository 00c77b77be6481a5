import { removeWhere } from '#engine/body';
import type { Circle } from '#engine/geometry';
import { circlesTouch, distance } from '#engine/geometry';
import type { Arena } from './arena';
import { spotsOf } from './arena';
import type { Emit } from './events';
import { explode, zombiesTouching } from './harm';
import { boost } from './upgrades';
import { slide } from './walls';
import type { Barrel, World } from './world';

const BARREL_RADIUS = 13;

/** Tops the barrels up to the plan's number, on whichever of its spots are free. */
export function restockBarrels(world: World, arena: Arena): void {
  const spots = spotsOf(arena, 'B');
  for (const { x, y } of spots) {
    const barrel = { x, y, lastX: x, lastY: y, radius: BARREL_RADIUS, fuseTicks: null };
    const isTaken = world.barrels.some((other) => circlesTouch(barrel, other));
    if (!isTaken && world.barrels.length < spots.length) world.barrels.push(barrel);
  }
}

/** A barrel gives way to everybody, so it can be rolled into place and can never block a door. */
export function rollBarrels(world: World, arena: Arena): void {
  for (const barrel of world.barrels) {
    barrel.lastX = barrel.x;
    barrel.lastY = barrel.y;
    for (const zombie of zombiesTouching(world, arena, barrel)) giveWay(arena, barrel, zombie);
    for (const player of world.players) giveWay(arena, barrel, player);
    for (const other of world.barrels) giveWay(arena, barrel, other);
  }
}

function giveWay(arena: Arena, barrel: Barrel, to: Circle): void {
  const gap = distance(to, barrel);
  const overlap = barrel.radius + to.radius - gap;
  if (overlap <= 0 || gap === 0) return;
  const share = overlap / gap / 2;
  slide(arena, barrel, (barrel.x - to.x) * share, (barrel.y - to.y) * share);
}

export function burnFuses(world: World, arena: Arena, emit: Emit): void {
  const { blastRadius, damage, knock } = world.content.barrels;
  for (const barrel of world.barrels) {
    if (barrel.fuseTicks === null || --barrel.fuseTicks > 0) continue;
    const widest = Math.max(...world.players.map((player) => boost(world, player, 'blast')));
    const { x, y } = barrel;
    explode(world, arena, { x, y, radius: blastRadius * widest, damage, knock }, emit);
  }
  removeWhere(world.barrels, (barrel) => barrel.fuseTicks === 0);
}
