import { moveBy } from '#engine/body';
import type { Emit } from './events';
import { launch, touchesField } from './space';
import type { Ship, World } from './world';

/** Bullets start at the ship's centre, so that even an enemy on top of it can be shot. */
export function fireVolley(world: World, ship: Ship, emit: Emit): void {
  const { bullets, spreadRadians, speed, radius } = world.content.volley;
  const { x, y, hull, player, aimRadians } = ship;
  const { reach, reloadTicks } = world.content.ships[hull];
  for (let index = 0; index < bullets; index++) {
    // With three bullets, this is -1, then 0, then +1.
    const side = index - (bullets - 1) / 2;
    const path = launch(ship, radius, aimRadians + side * spreadRadians, speed);
    world.bullets.push({ ...path, hull, reachLeft: reach, pierces: ship.pierceTicks > 0 });
  }
  const haste = ship.rapidTicks > 0 ? world.content.pickups.rapidReload : 1;
  ship.reloadTicks = Math.ceil(reloadTicks * haste);
  emit({ type: 'volleyFired', x, y, player, hull, radians: aimRadians });
}

export function moveBullets(world: World): void {
  for (const bullet of world.bullets) {
    moveBy(bullet, bullet.vx, bullet.vy);
    bullet.reachLeft -= world.content.volley.speed;
  }
}

/** After the hits, so that a bullet's last step still counts. */
export function expireBullets(world: World): void {
  for (const bullet of world.bullets) {
    if (bullet.reachLeft <= 0 || !touchesField(bullet)) bullet.gone = true;
  }
}
