import type { Point } from '#engine/geometry';
import { chance } from '#engine/random';
import { cos, sin } from '#engine/trig';
import { powerOf, rateOf } from './build';
import type { Emit } from './events';
import type { Bullet, Ship, World } from './world';

/** Every bullet is made here, from any gun or mod, and so every one gets all of the ship's traits. */
export function addBullet(
  world: World,
  ship: Ship,
  { x, y }: Point,
  radians: number,
  plain: Pick<Bullet, 'speed' | 'radius' | 'damage'> & { reach: number },
): Bullet {
  const { traits } = ship;
  const speed = plain.speed * (1 + traits.velocity);
  const bullet: Bullet = {
    x,
    y,
    lastX: x,
    lastY: y,
    vx: cos(radians) * speed,
    vy: sin(radians) * speed,
    speed,
    reachLeft: plain.reach * (1 + traits.velocity),
    radius: plain.radius * (1 + traits.calibre),
    damage: plain.damage * powerOf(ship),
    homing: traits.homing,
    blast: traits.blast,
    piercesLeft: Math.floor(traits.pierce),
    bouncesLeft: Math.floor(traits.bounces),
    stopsShots: traits.flak > 0 && chance(world.random, traits.flak),
    pierces: ship.pierceTicks > 0,
    player: ship.player,
    hull: ship.hull,
    weapon: 'volley',
    mod: -1,
    art: 'bolt',
    volley: ship.volleysFired,
    drag: 0,
    pull: 0,
    lastHit: 0,
    gone: false,
  };
  world.bullets.push(bullet);
  return bullet;
}

/** Bullets start at the ship's centre, so that even an enemy on top of it can be shot. */
export function fireVolley(world: World, ship: Ship, emit: Emit): void {
  const { volley, ships } = world.content;
  const { id, damage, reach, reloadTicks } = ships[ship.hull];
  const { x, y, player, aimRadians, traits } = ship;
  const bullets = volley.bullets + Math.floor(traits.bullets);
  const spreadRadians = volley.spreadRadians * (1 + traits.spread);
  const plain = { speed: volley.speed, radius: volley.radius, damage, reach };
  for (let index = 0; index < bullets; index++) {
    // With three bullets, this is -1, then 0, then +1.
    const side = index - (bullets - 1) / 2;
    addBullet(world, ship, ship, aimRadians + side * spreadRadians, plain);
  }
  ship.volleysFired++;
  const haste = ship.rapidTicks > 0 ? ship.rapidReload : 1;
  ship.reloadTicks = Math.max(2, Math.ceil((reloadTicks * haste) / rateOf(ship)));
  emit({ type: 'volleyFired', x, y, player, ship: id, radians: aimRadians });
}
