import { sweptInto } from '#engine/body';
import type { Circle } from '#engine/geometry';
import { circlesTouch, distanceToSegment } from '#engine/geometry';
import { recoil } from './boss';
import { BEAM_HALF_WIDTH, beamTip } from './boss-attacks';
import { damageAsteroid, damageBoss, damageEnemy } from './damage';
import type { Emit } from './events';
import { hurtShip } from './ships';
import { isFlying } from './space';
import type { Boss, Bullet, Disc, Ship, World } from './world';

/** A hit wipes out the shots this near, so that the ship has room to recover. */
const BREATHING_ROOM = 130;

export function resolveHits(world: World, emit: Emit): void {
  for (const bullet of world.bullets) landBullet(world, bullet, emit);
  for (const ship of world.ships) {
    if (!isFlying(ship) || ship.graceTicks > 0 || !crash(world, ship, emit)) continue;
    hurtShip(world, ship, emit);
    const room = { x: ship.x, y: ship.y, radius: BREATHING_ROOM };
    for (const shot of world.shots) if (circlesTouch(shot, room)) shot.gone = true;
  }
}

/** Circle against circle, all along the mover's last step, so that nothing fast slips through. */
function meets(mover: Disc, target: Circle): boolean {
  const step = Math.abs(mover.x - mover.lastX) + Math.abs(mover.y - mover.lastY);
  const reach = mover.radius + target.radius + step;
  // Nearly every pair is far apart, and this says so cheaply.
  if (Math.abs(mover.x - target.x) > reach || Math.abs(mover.y - target.y) > reach) return false;
  return sweptInto(mover, target);
}

function firstMet<Target extends Circle & { gone: boolean }>(
  bullet: Bullet,
  targets: readonly Target[],
): Target | undefined {
  for (const target of targets) if (meets(bullet, target) && !target.gone) return target;
  return undefined;
}

/** A piercing bullet flies on through whatever it destroys. */
function landBullet(world: World, bullet: Bullet, emit: Emit): void {
  const { damage } = world.content.ships[bullet.hull];
  const target = firstMet(bullet, world.enemies) ?? firstMet(bullet, world.asteroids);
  if (target) {
    if ('kind' in target) damageEnemy(world, target, damage, emit);
    else damageAsteroid(world, target, damage, emit);
    bullet.gone = !(bullet.pierces && target.gone);
  } else if (world.boss && meets(bullet, world.boss)) {
    bullet.gone = true;
    emit({ type: 'bossStruck', x: bullet.x, y: bullet.y });
    damageBoss(world, world.boss, damage, emit);
  }
}

/** Whether anything has hit the ship. What hit it, other than a boss, is wrecked for no points. */
function crash(world: World, ship: Ship, emit: Emit): boolean {
  const hitsShip = (foe: Disc & { gone: boolean }): boolean => !foe.gone && meets(foe, ship);
  const foe =
    world.enemies.find(hitsShip) ?? world.asteroids.find(hitsShip) ?? world.shots.find(hitsShip);
  if (foe === undefined) return world.boss !== null && bossHits(world, world.boss, ship);
  foe.gone = true;
  reportWreck(foe, emit);
  return true;
}

function reportWreck(foe: World['enemies' | 'asteroids' | 'shots'][number], emit: Emit): void {
  const { x, y } = foe;
  if ('kind' in foe) emit({ type: 'enemyCrashed', x, y, kind: foe.kind });
  else if ('size' in foe) emit({ type: 'asteroidShattered', x, y, size: foe.size });
}

/** A boss is harmless until it has finished arriving. */
function bossHits(world: World, boss: Boss, ship: Ship): boolean {
  if (boss.phase !== 'arriving' && meets(boss, ship)) {
    recoil(world, boss);
    return true;
  }
  const tip = beamTip(world, boss);
  return tip !== null && distanceToSegment(boss, tip, ship) < BEAM_HALF_WIDTH + ship.radius;
}
