import type { PlayerInput } from '#engine/input';
import { isHeld } from '#engine/input';
import { between } from '#engine/random';
import { cos, sin } from '#engine/trig';
import type { Emit } from './events';
import type { WeaponId } from './content';
import { WEAPONS } from './content';
import { boost } from './upgrades';
import type { Player, World } from './world';

export const BUTTONS = { fire: 1, next: 2, previous: 4 };
const MAX_SHOTS = 400;

/** The button bit that takes a weapon in hand. */
export function buttonFor(weapon: WeaponId): number {
  return 8 << WEAPONS.indexOf(weapon);
}

export function isLoaded(player: Player, weapon: WeaponId): boolean {
  return weapon === 'pistol' || (player.ammo[weapon] ?? 0) > 0;
}

export function useWeapon(world: World, player: Player, input: PlayerInput, emit: Emit): void {
  if (input.buttons > BUTTONS.fire) equip(player, wantedWeapon(player, input), emit);
  // What is left over of a tick carries on to the next shot, so that small gains in rate count.
  if (player.reloadTicks > 0) player.reloadTicks -= boost(world, player, 'trigger');
  if (player.reloadTicks <= 0 && isHeld(input, BUTTONS.fire)) fire(world, player, emit);
}

function wantedWeapon(player: Player, input: PlayerInput): WeaponId {
  const loaded = WEAPONS.filter((weapon) => isLoaded(player, weapon));
  const turn = Number(isHeld(input, BUTTONS.next)) - Number(isHeld(input, BUTTONS.previous));
  const place = (loaded.indexOf(player.weapon) + turn + loaded.length) % loaded.length;
  return loaded.find((weapon) => isHeld(input, buttonFor(weapon))) ?? loaded[place];
}

export function equip(player: Player, weapon: WeaponId, emit: Emit): void {
  if (weapon === player.weapon) return;
  player.weapon = weapon;
  emit({ type: 'weaponChanged', seat: player.seat, weapon });
}

function fire(world: World, player: Player, emit: Emit): void {
  const { seat, weapon, x, y, aimRadians } = player;
  const { pellets, spreadRadians, reloadTicks } = world.content.weapons[weapon];
  for (let pellet = 0; pellet < pellets && world.shots.length < MAX_SHOTS; pellet++) {
    // Each pellet strays within its own slice of the fan, so a volley never leaves a hole.
    const across = between(world.random, pellet, pellet + 1) / pellets - 0.5;
    launch(world, player, aimRadians + across * spreadRadians);
  }
  player.reloadTicks += reloadTicks;
  emit({ type: 'shotFired', seat, weapon, x, y, radians: aimRadians });
  if (weapon !== 'pistol') spendRound(player, emit);
}

/** A shot starts from the player's centre, so that it can hit a zombie that is already touching. */
function launch(world: World, { seat, weapon, x, y }: Player, radians: number): void {
  const { speed, radius, range } = world.content.weapons[weapon];
  const [vx, vy] = [cos(radians) * speed, sin(radians) * speed];
  world.shots.push({
    x,
    y,
    lastX: x,
    lastY: y,
    vx,
    vy,
    radius,
    weapon,
    seat,
    rangeLeft: range,
    struck: [],
  });
}

function spendRound(player: Player, emit: Emit): void {
  player.ammo[player.weapon] = (player.ammo[player.weapon] ?? 0) - 1;
  if (isLoaded(player, player.weapon)) return;
  emit({ type: 'weaponEmptied', seat: player.seat });
  // Rockets are too scarce to be fired by a finger that was only holding on.
  const spare = WEAPONS.findLast((weapon) => weapon !== 'launcher' && isLoaded(player, weapon));
  equip(player, spare ?? 'pistol', emit);
}
