import { removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { Arena } from './arena';
import { sap, zombiesExposedTo } from './harm';
import type { Credit, World, Zombie } from './world';

const MAX_FIRES = 28;
/** Within this many radii of a fire, a new one only feeds it. */
const MERGE_RADII = 1.3;

/** Sets the floor alight, or feeds the fire that is already there. */
export function kindle(world: World, { x, y }: Point, credit: Credit): void {
  const { floorTicks, radius } = world.content.fire;
  const burning = world.fires.find((fire) => distance(fire, { x, y }) < radius * MERGE_RADII);
  if (burning) burning.ticksLeft = floorTicks;
  else world.fires.push({ x, y, radius, ticksLeft: floorTicks, credit });
  if (world.fires.length > MAX_FIRES) world.fires.shift();
}

export function ignite(zombie: Zombie, ticks: number, credit: Credit): void {
  zombie.burnTicks = Math.max(zombie.burnTicks, ticks);
  zombie.struckBy = credit;
}

export function burn(world: World, arena: Arena): void {
  const { catchTicks, damagePerTick } = world.content.fire;
  for (const fire of world.fires) {
    fire.ticksLeft--;
    for (const zombie of zombiesExposedTo(world, arena, fire))
      ignite(zombie, catchTicks, fire.credit);
  }
  removeWhere(world.fires, (fire) => fire.ticksLeft <= 0);
  for (const zombie of world.zombies) {
    if (zombie.burnTicks === 0) continue;
    zombie.burnTicks--;
    sap(world, zombie, damagePerTick, zombie.struckBy);
  }
}
