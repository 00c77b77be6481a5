// What becomes of each thing that the players hurt.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { chance, pick } from '#engine/random';
import { PI, TAU } from '#engine/trig';
import { angleTo, pointAlong } from '#engine/vectors';
import { ASTEROID_SIZES, splitAsteroid } from './asteroids';
import { addEnemy, ENEMY_RADIUS } from './enemies';
import type { Emit } from './events';
import { award, countKills, renewStreak } from './score';
import { clearShots, fireRing } from './shots';
import { isInFullView, launch, preyOf } from './space';
import type { Asteroid, Boss, Enemy, PickupKind, World } from './world';
import { FIELD } from './world';

const DROPS: readonly PickupKind[] = ['rapid', 'rapid', 'pierce', 'pierce', 'shield', 'pulse'];
const PICKUP_RADIUS = 16;
const PICKUP_FALL_SPEED = 1.1;
/** A mine that bursts nearer than this leaves the ship in the middle of a gap. */
const MINE_MERCY = 140;

export function damageEnemy(world: World, enemy: Enemy, damage: number, emit: Emit): void {
  const { x, y, kind } = enemy;
  enemy.armour -= damage;
  if (enemy.armour > 0) {
    renewStreak(world);
    emit({ type: 'armourStruck', x, y });
    return;
  }
  enemy.gone = true;
  const points = award(world, world.content.enemies[kind].points);
  emit({ type: 'enemyDestroyed', x, y, kind, points });
  countKills(world, 1, emit);
  if (kind === 'carrier') releaseBrood(world, enemy);
  if (kind === 'mine' && isInFullView(enemy)) burstMine(world, enemy, emit);
  if (chance(world.random, world.content.pickups.chance)) {
    dropPickup(world, pick(world.random, DROPS), enemy);
  }
}

/** The chasers start within the wreck, where no ship can be. */
function releaseBrood(world: World, carrier: Enemy): void {
  const room = carrier.radius - ENEMY_RADIUS.chaser;
  const { brood } = world.content.chasers;
  for (let index = 0; index < brood; index++) {
    const radians = (index * TAU) / brood;
    const at = pointAlong(carrier, radians, room);
    addEnemy(world, 'chaser', at, radians);
  }
}

function burstMine(world: World, mine: Enemy, emit: Emit): void {
  const prey = preyOf(world, mine);
  const { inMine } = world.content.shots;
  const turn = distance(mine, prey) < MINE_MERCY ? PI / inMine : 0;
  fireRing(world, mine, inMine, angleTo(mine, prey) + turn);
  emit({ type: 'enemyFired', x: mine.x, y: mine.y });
}

export function damageAsteroid(world: World, rock: Asteroid, damage: number, emit: Emit): void {
  const { x, y, size } = rock;
  rock.armour -= damage;
  if (rock.armour > 0) {
    emit({ type: 'armourStruck', x, y });
    return;
  }
  rock.gone = true;
  award(world, ASTEROID_SIZES[size].points);
  splitAsteroid(world, rock);
  emit({ type: 'asteroidShattered', x, y, size });
}

export function damageBoss(world: World, boss: Boss, damage: number, emit: Emit): void {
  boss.health -= damage;
  renewStreak(world);
  if (boss.health > 0) return;
  const { x, y, tier } = boss;
  const { kills, points, wavesBetween } = world.content.boss;
  world.boss = null;
  world.bossesBeaten++;
  world.nextBossWave = world.wave.number + wavesBetween;
  emit({ type: 'bossDestroyed', x, y, tier, kills, points: award(world, points * tier) });
  countKills(world, kills, emit);
  clearShots(world);
  dropPickup(
    world,
    (tier - 1) % world.content.pickups.bossesPerLife === 0 ? 'life' : 'shield',
    boss,
  );
}

/** Lifted from the bottom edge, so that there is always time to fetch it. */
function dropPickup(world: World, kind: PickupKind, { x, y }: Point): void {
  const at = { x: clamp(x, 30, FIELD.width - 30), y: clamp(y, 0, FIELD.height - 140) };
  world.pickups.push({ ...launch(at, PICKUP_RADIUS, PI / 2, PICKUP_FALL_SPEED), kind });
}
