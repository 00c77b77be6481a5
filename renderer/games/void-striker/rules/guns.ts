// The guns of enemies, of bosses and of their parts.
import { distance } from '#engine/geometry';
import { between } from '#engine/random';
import { PI, TAU } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import { addAsteroid } from './asteroids';
import type { Emit } from './events';
import { difficultyPace } from './pace';
import type { Gun } from './schema/enemies';
import { placeOf } from './schema/index';
import type { Muzzle } from './shots';
import { fireRing, fireShot } from './shots';
import { FIELD_SPAN, nearestShip, preyOf } from './space';
import { GUN_WARNING_TICKS, releaseEnemy } from './spawning';
import { markStrike } from './strikes';
import type { GunState, Target, World } from './world';

/** Nobody could dodge a shot from closer. */
const POINT_BLANK = 110;
const ROUND_TICKS = 10;
const RAY = { look: 'ray', length: FIELD_SPAN, halfWidth: 7, warnTicks: 66 } as const;
const SHELL = { look: 'shell', warnTicks: 78, burnTicks: 10 } as const;
/** Nothing more is launched or thrown while there are this many. */
const LAUNCH_CROWD = 120;

/** Who fires: `body` is where from, and `holder` is what must keep still for a ray. */
export interface Gunner {
  body: Target;
  holder: { heldUntil: number };
  cause: string;
}

/** Runs down the reload by `time`, and says whether the gun fires now. */
export function isDueToFire(world: World, state: GunState, gun: Gun, time: number): boolean {
  state.reloadTicks -= time * difficultyPace(world);
  if (state.reloadTicks > 0) return false;
  const isBurstOver = ++state.roundsFired % gun.rounds === 0;
  state.reloadTicks = isBurstOver ? Math.max(GUN_WARNING_TICKS, gun.reloadTicks) : ROUND_TICKS;
  return true;
}

export function fireGun(world: World, gunner: Gunner, gun: Gun, round: number, emit: Emit): void {
  const { body, holder, cause } = gunner;
  const { x, y, serial } = body;
  const { pattern } = gun;
  const muzzle: Muzzle = { x, y, cause };
  const prey = preyOf(world, body);
  const aim = angleTo(body, prey);
  const isMarked = pattern.kind === 'ray' || pattern.kind === 'mortar';
  if (!isMarked && distance(body, nearestShip(world, body)) < POINT_BLANK) return;
  switch (pattern.kind) {
    case 'fan':
      for (let shot = 0; shot < pattern.shots; shot++) {
        const side = shot - (pattern.shots - 1) / 2;
        fireShot(world, muzzle, aim + side * pattern.spreadRadians, pattern.speed);
      }
      break;
    case 'ring':
      fireRing(world, muzzle, pattern.shots, PI / 2 + round * pattern.twistRadians, pattern.speed);
      break;
    case 'ray': {
      const { sweepRadians, ticks: burnTicks } = pattern;
      const swing = { radians: aim - sweepRadians / 2, sweepRadians, burnTicks };
      const over = markStrike(world, { ...RAY, ...muzzle, ...swing, owner: serial });
      holder.heldUntil = Math.max(holder.heldUntil, over);
      break;
    }
    case 'mortar':
      markStrike(world, { ...SHELL, x: prey.x, y: prey.y, halfWidth: pattern.radius, cause });
      break;
    case 'launch':
      launchEnemies(world, body, pattern, aim);
      break;
    case 'rocks':
      throwRocks(world, body, pattern.count);
      break;
  }
  emit({ type: 'enemyFired', x, y, pattern: pattern.kind });
}

/** What is launched cannot launch, so every wave can be ended. */
function launchEnemies(
  world: World,
  from: Target,
  { enemy, count }: { enemy: string; count: number },
  aim: number,
): void {
  if (from.sort === 'enemy' && from.isWorthless) return;
  const kind = placeOf(world.content.enemies, enemy);
  for (let index = 0; index < count && world.enemies.length < LAUNCH_CROWD; index++) {
    releaseEnemy(world, kind, from, aim + (index * TAU) / count).isWorthless = true;
  }
}

function throwRocks(world: World, from: Target, count: number): void {
  const { random, asteroids } = world;
  for (let rock = 0; rock < count && asteroids.length < LAUNCH_CROWD; rock++) {
    addAsteroid(world, 1, from, { x: between(random, -3.2, 3.2), y: between(random, -3, -1) });
  }
}
