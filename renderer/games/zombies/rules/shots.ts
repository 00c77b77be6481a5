import { moveBy, removeWhere, sweptInto } from '#engine/body';
import { distance } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import { atan2 } from '#engine/trig';
import type { Arena } from './arena';
import type { Emit } from './events';
import { kindle } from './fire';
import { explode, knockBack, light, wound, zombiesTouching } from './harm';
import type { Weapon } from './content';
import { boost } from './upgrades';
import { canSee, clearShare } from './walls';
import type { Shot, World, Zombie } from './world';

/** A shot stops just short of a wall, so that its blast begins on the open side. */
const SHORT_OF_WALL = 0.99;

export function flyShots(world: World, arena: Arena, emit: Emit): void {
  for (const shot of world.shots) {
    const weapon = world.content.weapons[shot.weapon];
    const clear = clearShare(arena, shot, shot.vx, shot.vy);
    const share = clear < 1 ? clear * SHORT_OF_WALL : 1;
    moveBy(shot, shot.vx * share, shot.vy * share);
    shot.rangeLeft -= weapon.speed;
    const isStopped = strikeZombies(world, arena, shot, emit) || strikeBarrel(world, shot);
    if (clear < 1 && !isStopped && weapon.burnTicks === 0) {
      emit({ type: 'wallStruck', x: shot.x, y: shot.y, radians: atan2(shot.vy, shot.vx) });
    }
    if (isStopped || clear < 1 || shot.rangeLeft <= 0) land(world, arena, shot, emit);
  }
  removeWhere(world.shots, (shot) => shot.rangeLeft <= 0);
}

/** Strikes them in the order that it meets them, and says whether one of them stopped it. */
function strikeZombies(world: World, arena: Arena, shot: Shot, emit: Emit): boolean {
  const weapon = world.content.weapons[shot.weapon];
  const drilled = world.players[shot.seat].upgrades.drill ?? 0;
  const pierce = weapon.pierce + (weapon.blastRadius > 0 ? 0 : drilled);
  for (const zombie of zombiesInPath(world, arena, shot)) {
    shot.struck.push(zombie.id);
    if (weapon.blastRadius === 0) strike(world, shot, zombie, emit);
    if (weapon.burnTicks > 0) zombie.burnTicks = Math.max(zombie.burnTicks, weapon.burnTicks);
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
  const around = { x: (from.x + shot.x) / 2, y: (from.y + shot.y) / 2, radius };
  return zombiesTouching(world, arena, around)
    .filter((zombie) => sweptInto(shot, zombie) && !shot.struck.includes(zombie.id))
    .filter((zombie) => canSee(arena, from, zombie) || canSee(arena, shot, zombie))
    .sort((a, b) => distance(from, a) - distance(from, b));
}

function strike(world: World, shot: Shot, zombie: Zombie, emit: Emit): void {
  const { damage, knock } = forceOf(world, shot);
  knockBack(zombie, shot.vx, shot.vy, knock);
  if (world.content.weapons[shot.weapon].burnTicks > 0) {
    zombie.health -= damage;
    return;
  }
  wound(world, zombie, damage);
  const { kind, x, y } = zombie;
  emit({ type: 'zombieStruck', kind, x, y, radians: atan2(shot.vy, shot.vx) });
}

/** No upgrade adds to the pistol's damage: a walker always takes three of its shots. */
function forceOf(world: World, shot: Shot): Pick<Weapon, 'damage' | 'knock'> {
  const { damage, knock } = world.content.weapons[shot.weapon];
  const player = world.players[shot.seat];
  return {
    damage: shot.weapon === 'pistol' ? damage : damage * boost(world, player, 'powder'),
    knock: knock * boost(world, player, 'punch'),
  };
}

function strikeBarrel(world: World, shot: Shot): boolean {
  const barrel = world.barrels.find((each) => sweptInto(shot, each));
  if (barrel) light(barrel);
  return barrel !== undefined;
}

function land(world: World, arena: Arena, shot: Shot, emit: Emit): void {
  const { blastRadius, burnTicks } = world.content.weapons[shot.weapon];
  shot.rangeLeft = 0;
  if (burnTicks > 0) kindle(world, shot);
  if (blastRadius === 0) return;
  const radius = blastRadius * boost(world, world.players[shot.seat], 'blast');
  explode(world, arena, { x: shot.x, y: shot.y, radius, ...forceOf(world, shot) }, emit);
}
