import { distance } from '#engine/geometry';
import { angleTo } from '#engine/vectors';
import type { Arena } from '../rules/arena';
import type { Weapon } from '../rules/content';
import { isBullet, isShielded } from '../rules/shots';
import { canSee } from '../rules/walls';
import { buttonFor, BUTTONS, isLoaded, SIDEARM } from '../rules/weapons';
import type { Player, World, Zombie } from '../rules/world';
import { isBoss, kindOf } from '../rules/world';

const NOTICE_RANGE = 260;
const MANY = 32;
const CLOSE = 170;
const PACK_RADIUS = 110;

export function nearestFirst(zombies: readonly Zombie[], player: Player): Zombie[] {
  const all = zombies.map((zombie) => ({ zombie, range: distance(zombie, player) }));
  const near = all.filter(({ range }) => range < NOTICE_RANGE);
  return (near.length > MANY ? near : all)
    .sort((a, b) => a.range - b.range)
    .map(({ zombie }) => zombie);
}

/** The nearest in sight, unless there is time to deal first with one that has moves to make. */
export function targetAmong(
  world: Readonly<World>,
  arena: Arena,
  byRange: Zombie[],
  player: Player,
): Zombie | undefined {
  const closest = byRange.find((zombie) => canSee(arena, player, zombie));
  if (!closest || distance(player, closest) < CLOSE) return closest;
  const isPressing = (zombie: Zombie): boolean =>
    kindOf(world, zombie).moves !== undefined &&
    distance(player, zombie) < 420 &&
    canSee(arena, player, zombie);
  return byRange.find(isPressing) ?? closest;
}

export function attackButtons(world: Readonly<World>, player: Player, target: Zombie): number {
  const range = distance(player, target);
  const isBlocked = isShielded(world, target, angleTo(player, target));
  const crowd = world.zombies.filter((zombie) => distance(zombie, target) < PACK_RADIUS).length;
  const pack = crowd + (isBoss(kindOf(world, target)) ? 5 : 0) + (isBlocked ? 3 : 0);
  const wishes: ((weapon: Weapon) => boolean)[] = [
    ({ blastRadius }) => blastRadius > 0 && pack >= 6 && range > 90,
    ({ burnTicks }) => burnTicks > 0 && pack >= 4 && range < CLOSE,
    (weapon) => isBullet(weapon) && weapon.pellets > 1 && range < CLOSE,
    (weapon) =>
      isBullet(weapon) && weapon.range > 600 && (pack >= 2 || target.health > 3 || range < CLOSE),
  ];
  const wished = wishes
    .map((suits) =>
      world.content.weapons.findIndex(
        (weapon, place) => place !== SIDEARM && isLoaded(player, place) && suits(weapon),
      ),
    )
    .find((place) => place >= 0);
  return buttonFor(wished ?? SIDEARM) | (range < 620 ? BUTTONS.fire : 0);
}
