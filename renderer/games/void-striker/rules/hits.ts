// Bullets against whatever they meet.
import { sweptInto } from '#engine/body';
import type { Circle } from '#engine/geometry';
import { Grid } from '#engine/grid';
import { wrapAngle } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import { arcFrom, chillWithin, hurtWithin } from './areas';
import { hurt } from './damage';
import type { Emit } from './events';
import { trigger } from './launchers';
import { stopShotsWithin } from './shots';
import type { Bullet, Disc, Enemy, Target, World } from './world';
import { FIELD } from './world';

/** The shares of a bullet's damage that its splash and its lightning do, and that a shield lets by. */
const BLAST_SHARE = 0.4;
const CHAIN_SHARE = 0.5;
const SHIELD_SHARE = 0.12;
const CHAIN_REACH = 95;
const CHILL_RADIUS = 55;
const FLAK_REACH = 8;
const GRID_CELL = 64;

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

/** Hundreds of bullets meet a hundred enemies, so each is tested only against its neighbours. */
const grid = new Grid(FIELD, GRID_CELL);

/** How many enemies the grid holds, and the radius of the largest. Broods come later in the list. */
interface Sorted {
  count: number;
  largest: number;
}

function sortEnemies({ enemies }: World): Sorted {
  grid.fill(enemies);
  let largest = 0;
  for (const { radius } of enemies) largest = Math.max(largest, radius);
  return { count: enemies.length, largest };
}

/** Of those that it touches, the one that has been there longest. */
function enemyHit(
  { enemies }: World,
  bullet: Bullet,
  reach: number,
  sorted: Sorted,
): Enemy | undefined {
  let first = enemies.length;
  const near = grid.findNear(bullet.x, bullet.y, reach + sorted.largest);
  for (let slot = 0; slot < near + enemies.length - sorted.count; slot++) {
    const index = slot < near ? grid.found[slot] : sorted.count + slot - near;
    const enemy = enemies[index];
    if (index > first || Math.abs(bullet.x - enemy.x) > reach + enemy.radius) continue;
    if (enemy.ghostTicks === 0 && isHit(bullet, enemy)) first = index;
  }
  return first < enemies.length ? enemies[first] : undefined;
}

function firstHit(world: World, bullet: Bullet, sorted: Sorted): Target | undefined {
  const { asteroids, hunter, boss } = world;
  const { x, y, lastX, lastY, radius } = bullet;
  const reach = radius + Math.abs(x - lastX) + Math.abs(y - lastY);
  const enemy = enemyHit(world, bullet, reach, sorted);
  if (enemy) return enemy;
  for (const rock of asteroids)
    if (Math.abs(x - rock.x) <= reach + rock.radius && isHit(bullet, rock)) return rock;
  if (hunter && isHit(bullet, hunter)) return hunter;
  if (!boss) return undefined;
  for (const part of boss.parts)
    if (Math.abs(x - part.x) <= reach + part.radius && isHit(bullet, part)) return part;
  return isHit(bullet, boss) ? boss : undefined;
}

export function landBullets(world: World, emit: Emit): void {
  const sorted = sortEnemies(world);
  for (const bullet of world.bullets) {
    if (bullet.gone) continue;
    const { x, y, radius } = bullet;
    if (
      bullet.stopsShots &&
      stopShotsWithin(world, { x, y, radius: radius + FLAK_REACH }, emit, true)
    ) {
      bullet.stopsShots = false;
    }
    const target = firstHit(world, bullet, sorted);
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
