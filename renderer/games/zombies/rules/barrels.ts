import { removeWhere } from '#engine/body';
import type { Circle, Point } from '#engine/geometry';
import { circlesTouch, distance } from '#engine/geometry';
import type { Arena } from './arena';
import { spotsOf } from './arena';
import type { Emit } from './events';
import { explode, zombiesTouching } from './harm';
import { slide } from './walls';
import type { Barrel, World } from './world';
import { sharedBoost } from './world';

export const MAX_BARRELS = 24;

/** Tops the barrels up to the plan's number, on whichever of its spots are free. */
export function restockBarrels(world: World, arena: Arena): void {
  const spots = spotsOf(arena, 'B');
  for (const spot of spots) if (world.barrels.length < spots.length) addBarrel(world, spot);
}

export function addBarrel({ barrels, content }: World, { x, y }: Point): void {
  const barrel = { x, y, lastX: x, lastY: y, radius: content.barrels.radius, fuseTicks: null };
  if (barrels.length < MAX_BARRELS && !barrels.some((other) => circlesTouch(barrel, other)))
    barrels.push(barrel);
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
    const radius = blastRadius * sharedBoost(world, 'blastRadius');
    explode(
      world,
      arena,
      { x: barrel.x, y: barrel.y, radius, damage, knock, credit: { seat: null, cause: 'barrel' } },
      emit,
    );
  }
  removeWhere(world.barrels, (barrel) => barrel.fuseTicks === 0);
}
