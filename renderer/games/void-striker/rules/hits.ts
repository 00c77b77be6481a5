// Bullets against whatever they meet.
import { sweptInto } from '#engine/body';
import type { Circle } from '#engine/geometry';
import { wrapAngle } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import { arcFrom, chillWithin, hurtWithin } from './areas';
import { hurt } from './damage';
import type { Emit } from './events';
import { trigger } from './launchers';
import { stopShotsWithin } from './shots';
import type { Bullet, Disc, Target, World } from './world';

/** The shares of a bullet's damage that its splash and its lightning do, and that a shield lets by. */
const BLAST_SHARE = 0.4;
const CHAIN_SHARE = 0.5;
const SHIELD_SHARE = 0.12;
const CHAIN_REACH = 95;
const CHILL_RADIUS = 55;
const FLAK_REACH = 8;

/** Circle against circle, all along the mover's last step, so that nothing fast slips through. */
export function meets(mover: Disc, target: Circle): boolean {
  const step = Math.abs(mover.x - mover.lastX) + Math.abs(mover.y - mover.lastY);
  const reach = mover.radius + target.radius + step;
  // Nearly every pair is far apart, and this says so cheaply.
  if (Math.abs(mover.x - target.x) > reach || Math.abs(mover.y - target.y) > reach) return false;
  return sweptInto(mover, target);
}

function isHit(bullet: Bullet, target: Target): boolean {
  return meets(bullet, target) && !target.gone && target.serial !== bullet.lastHit;
}

function firstHit({ enemies, asteroids, hunter, boss }: World, bullet: Bullet): Target | undefined {
  const { x, y, lastX, lastY, radius } = bullet;
  const reach = radius + Math.abs(x - lastX) + Math.abs(y - lastY);
  for (const enemy of enemies) {
    // Hundreds of bullets meet a hundred enemies here, so the plainest test comes first.
    if (Math.abs(x - enemy.x) > reach + enemy.radius || enemy.ghostTicks > 0) continue;
    if (isHit(bullet, enemy)) return enemy;
  }
  for (const rock of asteroids) if (isHit(bullet, rock)) return rock;
  if (hunter && isHit(bullet, hunter)) return hunter;
  if (!boss) return undefined;
  for (const part of boss.parts) if (isHit(bullet, part)) return part;
  return isHit(bullet, boss) ? boss : undefined;
}

export function landBullets(world: World, emit: Emit): void {
  for (const bullet of world.bullets) {
    if (bullet.gone) continue;
    const { x, y, radius } = bullet;
    if (bullet.stopsShots && stopShotsWithin(world, { x, y, radius: radius + FLAK_REACH }, emit)) {
      bullet.stopsShots = false;
    }
    const target = firstHit(world, bullet);
    if (target) land(world, bullet, target, emit);
  }
}

function land(world: World, bullet: Bullet, target: Target, emit: Emit): void {
  const { x, y, player, weapon, damage } = bullet;
  const isSmall = target.sort === 'enemy' || target.sort === 'asteroid';
  const isBlocked = isShielded(world, bullet, target);
  if (isBlocked || !isSmall) emit({ type: isBlocked ? 'bulletBlocked' : 'bossStruck', x, y });
  hurt(world, target, isBlocked ? { player, weapon, damage: damage * SHIELD_SHARE } : bullet, emit);
  bullet.lastHit = target.serial;
  const fliesOn = bullet.pierces && isSmall && target.gone;
  if (!fliesOn) bullet.gone = bullet.piercesLeft-- <= 0;
  spreadHarm(world, bullet, target, emit);
}

/** A shield covers an enemy's front, and stops all but piercing bullets. */
function isShielded({ content }: World, bullet: Bullet, target: Target): boolean {
  if (target.sort !== 'enemy' || bullet.pierces || bullet.piercesLeft > 0) return false;
  const { shieldRadians } = content.enemies[target.kind];
  if (shieldRadians === undefined) return false;
  return Math.abs(wrapAngle(angleTo(target, bullet) - target.headingRadians)) < shieldRadians / 2;
}

function spreadHarm(world: World, bullet: Bullet, target: Target, emit: Emit): void {
  const { x, y, player, weapon, damage, blast } = bullet;
  const ship = world.ships[player];
  const { chain, chillTicks } = ship.traits;
  if (chillTicks > 0) chillWithin(world, { x, y, radius: CHILL_RADIUS }, chillTicks);
  if (blast > 0) {
    emit({ type: 'blasted', x, y, radius: blast });
    hurtWithin(
      world,
      { x, y, radius: blast },
      { player, weapon, damage: damage * BLAST_SHARE },
      emit,
    );
  }
  if (chain >= 1) {
    const arc = { jumps: Math.floor(chain), reach: CHAIN_REACH };
    arcFrom(world, target, arc, { player, weapon, damage: damage * CHAIN_SHARE }, emit);
  }
  if (bullet.mod < 0) trigger(world, ship, 'hit', bullet, emit, target.serial);
}
