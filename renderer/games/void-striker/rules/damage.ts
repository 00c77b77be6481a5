// What becomes of each thing that the players hurt.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { between, chance, pick } from '#engine/random';
import { PI, TAU } from '#engine/trig';
import { angleTo, pointAlong } from '#engine/vectors';
import { splitAsteroid } from './asteroids';
import { hasArrived, isGuarded } from './boss';
import { isChilled } from './enemies';
import type { Emit } from './events';
import { hunterName } from './hunter-attacks';
import { trigger } from './launchers';
import { clearSector } from './route';
import type { EnemyRecord } from './schema/enemies';
import { placeOf } from './schema/index';
import { award, countKills, renewStreak } from './score';
import { dropShards } from './shards';
import { clearShots, fireRing, fireShot } from './shots';
import { isInFullView, launch, nearestShip } from './space';
import { releaseEnemy } from './spawning';
import { cancelStrikesOf } from './strikes';
import type { Asteroid, Blow, Boss, Enemy, Hunter, Part, Target, World } from './world';
import { FIELD } from './world';

const PICKUP_RADIUS = 16;
/** A mine that bursts nearer than this leaves the ship in the middle of a gap. */
const MINE_MERCY = 140;
const CHILLED_DAMAGE = 1.3;
/** A brood may have a brood, and there it ends, even if it is of its parent's own kind. */
const LAST_GENERATION = 2;
const MAX_ENEMIES = 1600;
const SHARDS = { asteroid: 0.3, part: 8, hunter: 16, boss: 40 };
const BOSS_KILLS = 10;
/** Of its boss's points. */
const PART_SHARE = 0.05;

export function hurt(world: World, target: Target, blow: Blow, emit: Emit): void {
  if (target.gone) return;
  const share = shareFelt(world, target);
  target.health -= blow.damage * share;
  if (share > 0 && target.health <= 0) {
    destroy(world, target, blow, emit);
    return;
  }
  if (target.sort !== 'asteroid') renewStreak(world);
  if (target.sort === 'enemy' || target.sort === 'asteroid') {
    emit({ type: share > 0 ? 'armourStruck' : 'bulletBlocked', x: target.x, y: target.y });
  }
}

function shareFelt(world: World, target: Target): number {
  const { boss, content, tick } = world;
  if (target.sort === 'enemy' && target.wardedUntil > tick) return 0;
  if (boss && !hasArrived(boss) && (target.sort === 'boss' || target.sort === 'part')) return 0;
  const guard = target.sort === 'boss' && isGuarded(target) ? content.bosses[target.kind].guard : 0;
  return (1 - guard) * (isChilled(world, target) ? CHILLED_DAMAGE : 1);
}

function destroy(world: World, target: Target, blow: Blow, emit: Emit): void {
  target.gone = true;
  cancelStrikesOf(world, target.serial);
  if (target.sort === 'enemy') destroyEnemy(world, target, blow, emit);
  else if (target.sort === 'asteroid') shatter(world, target, emit);
  else if (target.sort === 'hunter') destroyHunter(world, target, blow, emit);
  else if (target.sort === 'boss') destroyBoss(world, target, blow, emit);
  else if (world.boss) breakPart(world, world.boss, target, blow, emit);
}

function destroyEnemy(world: World, enemy: Enemy, { player, weapon }: Blow, emit: Emit): void {
  const { x, y } = enemy;
  const record = world.content.enemies[enemy.kind];
  const { pickups } = world.content;
  const points = enemy.isWorthless ? 0 : award(world, record.points);
  emit({ type: 'enemyDestroyed', x, y, enemy: record.id, points, player, weapon });
  countKills(world, 1, emit);
  if (record.brood && enemy.generation < LAST_GENERATION) releaseBrood(world, enemy, record.brood);
  if (record.burst && isInFullView(enemy)) burst(world, enemy, record.burst, emit);
  if (world.wonAt !== null) fireBack(world, enemy);
  if (player >= 0) trigger(world, world.ships[player], 'kill', enemy, emit);
  if (enemy.isWorthless) return;
  dropShards(world, enemy, record.heft + enemy.stolenShards * 2);
  if (chance(world.random, pickups.chance * record.heft)) {
    dropPickup(world, pick(world.random, pickups.drops), enemy);
  }
}

/** The brood starts within the wreck, where no ship can be. */
function releaseBrood(world: World, parent: Enemy, brood: NonNullable<EnemyRecord['brood']>): void {
  const kind = placeOf(world.content.enemies, brood.enemy);
  const room = Math.max(0, parent.radius - world.content.enemies[kind].radius);
  for (let index = 0; index < brood.count && world.enemies.length < MAX_ENEMIES; index++) {
    const radians = (index * TAU) / brood.count;
    const child = releaseEnemy(world, kind, pointAlong(parent, radians, room), radians);
    child.generation = parent.generation + 1;
    child.isWorthless = parent.isWorthless;
  }
}

function burst(world: World, mine: Enemy, shots: number, emit: Emit): void {
  const { x, y } = mine;
  const ship = nearestShip(world, mine);
  const turn = distance(mine, ship) < MINE_MERCY ? PI / shots : 0;
  const cause = world.content.enemies[mine.kind].id;
  fireRing(world, { x, y, cause }, shots, angleTo(mine, ship) + turn);
  emit({ type: 'enemyFired', x, y, pattern: 'ring' });
}

/** After the victory wrecks shoot back, so the strongest gun brings the most fire on itself. */
function fireBack(world: World, wreck: Enemy): void {
  const { content, route, random } = world;
  const { id, heft } = content.enemies[wreck.kind];
  const ship = nearestShip(world, wreck);
  if (!isInFullView(wreck) || distance(wreck, ship) < MINE_MERCY) return;
  if (!chance(random, content.route.overtimeSpite * route.overtimeWaves * heft)) return;
  fireShot(
    world,
    // It starts in the very stream of bullets that made the wreck, so flak would stop them all.
    { x: wreck.x, y: wreck.y, cause: id, isFlakProof: true },
    angleTo(wreck, ship) + between(random, -0.3, 0.3),
  );
}

function shatter(world: World, rock: Asteroid, emit: Emit): void {
  const { x, y, size } = rock;
  // A boss can throw rocks for ever, so they are worth nothing while one lives.
  if (world.boss === null) {
    award(world, world.content.asteroids.sizes[size].points);
    dropShards(world, rock, SHARDS.asteroid);
  }
  splitAsteroid(world, rock);
  emit({ type: 'asteroidShattered', x, y, size });
}

function destroyHunter(world: World, hunter: Hunter, { player, weapon }: Blow, emit: Emit): void {
  const { x, y, tier } = hunter;
  const { kills, wavesBetween, prize, rarePrize, rareEvery } = world.content.hunters;
  const name = hunterName(world.content, tier);
  const points = award(world, world.content.hunters.points * tier);
  world.hunter = null;
  world.huntersBeaten++;
  world.nextHunterWave = world.wave.number + wavesBetween;
  emit({ type: 'hunterDestroyed', x, y, tier, name, kills, points, player, weapon });
  countKills(world, kills, emit);
  clearShots(world);
  dropShards(world, hunter, SHARDS.hunter);
  dropPickup(world, (tier - 1) % rareEvery === 0 ? rarePrize : prize, hunter);
}

function breakPart(world: World, boss: Boss, part: Part, blow: Blow, emit: Emit): void {
  const { id, points } = world.content.bosses[boss.kind];
  const { player, weapon } = blow;
  const won = award(world, Math.round(points * PART_SHARE));
  emit({ type: 'partBroken', x: part.x, y: part.y, boss: id, points: won, player, weapon });
  dropShards(world, part, SHARDS.part);
}

/** All that it brought goes with it. */
function destroyBoss(world: World, boss: Boss, { player, weapon }: Blow, emit: Emit): void {
  const { x, y } = boss;
  const record = world.content.bosses[boss.kind];
  const { id, name } = record;
  const points = award(world, record.points);
  world.boss = null;
  world.bossesBeaten++;
  emit({ type: 'bossDestroyed', x, y, boss: id, name, kills: BOSS_KILLS, points, player, weapon });
  countKills(world, BOSS_KILLS, emit);
  for (const enemy of world.enemies.filter(({ gone }) => !gone)) {
    emit({
      type: 'enemyCrashed',
      x: enemy.x,
      y: enemy.y,
      enemy: world.content.enemies[enemy.kind].id,
    });
  }
  const { enemies, asteroids, shots, strikes } = world;
  for (const thing of [...boss.parts, ...enemies, ...asteroids, ...shots, ...strikes])
    thing.gone = true;
  dropShards(world, boss, SHARDS.boss);
  dropPickup(world, record.prize, boss);
  clearSector(world, emit);
}

/** Lifted from the bottom edge, so that there is always time to fetch it. */
export function dropPickup(world: World, id: string, { x, y }: Point): void {
  const { kinds, fallSpeed } = world.content.pickups;
  const at = { x: clamp(x, 30, FIELD.width - 30), y: clamp(y, 0, FIELD.height - 140) };
  world.pickups.push({ ...launch(at, PICKUP_RADIUS, PI / 2, fallSpeed), kind: placeOf(kinds, id) });
}
