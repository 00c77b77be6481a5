import { removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { Arena } from './arena';
import { zombiesExposedTo } from './harm';
import type { World } from './world';

const FIRE_RADIUS = 20;
const MAX_FIRES = 28;
/** How long a zombie goes on burning after it leaves a fire. */
const CATCH_TICKS = 70;

/** Sets the floor alight, or feeds the fire that is already there. */
export function kindle(world: World, { x, y }: Point): void {
  const ticksLeft = world.content.fire.floorTicks;
  const burning = world.fires.find((fire) => distance(fire, { x, y }) < FIRE_RADIUS * 1.3);
  if (burning) burning.ticksLeft = ticksLeft;
  else world.fires.push({ x, y, radius: FIRE_RADIUS, ticksLeft });
  if (world.fires.length > MAX_FIRES) world.fires.shift();
}

export function burn(world: World, arena: Arena): void {
  for (const fire of world.fires) {
    fire.ticksLeft--;
    for (const zombie of zombiesExposedTo(world, arena, fire)) {
      zombie.burnTicks = Math.max(zombie.burnTicks, CATCH_TICKS);
    }
  }
  removeWhere(world.fires, (fire) => fire.ticksLeft <= 0);
  for (const zombie of world.zombies) {
    if (zombie.burnTicks === 0) continue;
    zombie.burnTicks--;
    zombie.health -= world.content.fire.damagePerTick;
  }
}
