import { moveBy, removeWhere, sweptInto } from '#engine/body';
import { distance, nearest } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import { atan2, cos, PI, sin, turnTowards, wrapAngle } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import type { Arena } from './arena';
import { isSolid, TILE } from './arena';
import type { Weapon } from './content';
import type { Emit } from './events';
import { ignite, kindle } from './fire';
import { explode, knockBack, light, sap, wound, zombiesTouching } from './harm';
import { trigger } from './triggers';
import { canSee, clearShare } from './walls';
import { SIDEARM } from './weapons';
import type { Credit, Shot, World, Zombie } from './world';
import { kindOf } from './world';

/** A shot stops just short of a wall, so that its blast begins on the open side. */
const SHORT_OF_WALL = 0.99;
/** How far a homing shot looks ahead, and how far a ricochet looks round. */
const HOMING_SIGHT = 70;
const RICOCHET_SIGHT = 260;
/** Looking is dear, so a homing shot does it only this often, and turns by as much more. */
const HOMING_TICKS = 2;

export function flyShots(world: World, arena: Arena, emit: Emit): void {
  for (const shot of world.shots) {
    const weapon = world.content.weapons[shot.weapon];
    if (world.players[shot.seat].homingRadians > 0 && world.tick % HOMING_TICKS === 0)
      homeIn(world, arena, shot, weapon);
    const clear = clearShare(arena, shot, shot.vx, shot.vy);
    const share = clear < 1 ? clear * SHORT_OF_WALL : 1;
    moveBy(shot, shot.vx * share, shot.vy * share);
    shot.rangeLeft -= weapon.speed;
    const isStopped = strikeZombies(world, arena, shot, emit) || strikeBarrel(world, shot);
    const meetsWall = clear < 1 && !isStopped;
    if (meetsWall && weapon.burnTicks === 0)
      emit({ type: 'wallStruck', x: shot.x, y: shot.y, radians: atan2(shot.vy, shot.vx) });
    if (meetsWall && shot.bouncesLeft > 0 && isBullet(weapon)) ricochet(world, arena, shot, weapon);
    else if (isStopped || meetsWall || shot.rangeLeft <= 0) land(world, arena, shot, emit);
  }
  removeWhere(world.shots, (shot) => shot.rangeLeft <= 0);
}

export function isBullet({ blastRadius, burnTicks }: Weapon): boolean {
  return blastRadius === 0 && burnTicks === 0;
}

function steer(shot: Shot, radians: number, speed: number): void {
  shot.vx = cos(radians) * speed;
  shot.vy = sin(radians) * speed;
}

function homeIn(world: World, arena: Arena, shot: Shot, { speed }: Weapon): void {
  const ahead = HOMING_SIGHT / speed;
  const sight = { x: shot.x + shot.vx * ahead, y: shot.y + shot.vy * ahead, radius: HOMING_SIGHT };
  const target = nearest(
    zombiesTouching(world, arena, sight).filter(({ id }) => !shot.struck.includes(id)),
    shot,
  );
  if (!target) return;
  const turn = world.players[shot.seat].homingRadians * HOMING_TICKS;
  steer(shot, turnTowards(atan2(shot.vy, shot.vx), angleTo(shot, target), turn), speed);
}

/** Off the wall, and at the nearest zombie if that one is in sight. */
function ricochet(world: World, arena: Arena, shot: Shot, { speed, range }: Weapon): void {
  shot.bouncesLeft--;
  shot.rangeLeft = range;
  shot.struck = [];
  const target = nearest(world.zombies, shot);
  if (target && distance(shot, target) < RICOCHET_SIGHT && canSee(arena, shot, target))
    steer(shot, angleTo(shot, target), speed);
  else if (
    isSolid(arena, Math.floor((shot.x + Math.sign(shot.vx)) / TILE), Math.floor(shot.y / TILE))
  )
    shot.vx = -shot.vx;
  else shot.vy = -shot.vy;
}

/** Strikes them in the order that it meets them, and says whether one of them stopped it. */
function strikeZombies(world: World, arena: Arena, shot: Shot, emit: Emit): boolean {
  const weapon = world.content.weapons[shot.weapon];
  const pierce = weapon.pierce + (weapon.blastRadius > 0 ? 0 : world.players[shot.seat].pierce);
  for (const zombie of zombiesInPath(world, arena, shot)) {
    shot.struck.push(zombie.id);
    if (isBullet(weapon) && isShielded(world, zombie, atan2(shot.vy, shot.vx))) {
      strikeShield(world, shot, zombie, emit);
      return true;
    }
    if (weapon.blastRadius === 0) strike(world, shot, zombie, emit);
    if (weapon.burnTicks > 0) ignite(zombie, weapon.burnTicks, creditOf(shot));
    if (shot.struck.length <= pierce) continue;
    shot.x = zombie.x;
    shot.y = zombie.y;
    return true;
  }
  return false;
}

function zombiesInPath(world: World, arena: Arena, shot: Shot): Zombie[] {
  const from = { x: shot.lastX, y: shot.lastY };
  const radius = shot.radius + magnitude(shot.vx, shot.vy) / 2;
  const near = zombiesTouching(world, arena, {
    x: (from.x + shot.x) / 2,
    y: (from.y + shot.y) / 2,
    radius,
  });
  if (near.length === 0) return near;
  return near
    .filter((zombie) => sweptInto(shot, zombie) && !shot.struck.includes(zombie.id))
    .filter((zombie) => canSee(arena, from, zombie) || canSee(arena, shot, zombie))
    .sort((a, b) => distance(from, a) - distance(from, b));
}

/** Whether a bullet that flies this way would meet its shield. */
export function isShielded(world: Readonly<World>, zombie: Zombie, radians: number): boolean {
  if (zombie.shieldLeft <= 0 || world.tick < zombie.dazedUntil) return false;
  return (
    Math.abs(wrapAngle(radians + PI - zombie.shieldRadians)) <
    (kindOf(world, zombie).shield?.halfRadians ?? 0)
  );
}

function strikeShield(world: World, shot: Shot, zombie: Zombie, emit: Emit): void {
  const { damage, knock } = forceOf(world, shot);
  zombie.shieldLeft -= damage;
  knockBack(zombie, shot.vx, shot.vy, knock);
  const radians = atan2(shot.vy, shot.vx);
  const [x, y] = [zombie.x - cos(radians) * zombie.radius, zombie.y - sin(radians) * zombie.radius];
  emit({ type: 'shieldStruck', x, y, radians, isBroken: zombie.shieldLeft <= 0 });
}

function strike(world: World, shot: Shot, zombie: Zombie, emit: Emit): void {
  const { damage, knock } = forceOf(world, shot);
  knockBack(zombie, shot.vx, shot.vy, knock);
  if (world.content.weapons[shot.weapon].burnTicks > 0) {
    sap(world, zombie, damage, creditOf(shot));
    return;
  }
  const radians = atan2(shot.vy, shot.vx);
  wound(world, zombie, damage, creditOf(shot));
  if (!shot.isTrick) trigger(world, world.players[shot.seat], 'hit', zombie, radians);
  emit({ type: 'zombieStruck', kind: kindOf(world, zombie).id, x: zombie.x, y: zombie.y, radians });
}

function creditOf({ seat, cause }: Shot): Credit {
  return { seat, cause };
}

function forceOf(world: World, shot: Shot): Pick<Weapon, 'damage' | 'knock'> {
  const { damage, knock } = world.content.weapons[shot.weapon];
  const { boosts } = world.players[shot.seat];
  return {
    damage: shot.weapon === SIDEARM ? damage : damage * boosts.heavyDamage,
    knock: knock * boosts.knock,
  };
}

function strikeBarrel(world: World, shot: Shot): boolean {
  const barrel = world.barrels.find((each) => sweptInto(shot, each));
  if (barrel) light(world, barrel);
  return barrel !== undefined;
}

function land(world: World, arena: Arena, shot: Shot, emit: Emit): void {
  const { blastRadius, burnTicks } = world.content.weapons[shot.weapon];
  shot.rangeLeft = 0;
  if (burnTicks > 0) kindle(world, shot, creditOf(shot));
  if (blastRadius === 0) return;
  const radius = blastRadius * world.players[shot.seat].boosts.blastRadius;
  explode(
    world,
    arena,
    { x: shot.x, y: shot.y, radius, ...forceOf(world, shot), credit: creditOf(shot) },
    emit,
  );
}
