import type { Point } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { isHeld } from '#engine/input';
import { between } from '#engine/random';
import { cos, sin } from '#engine/trig';
import { placesWhere } from './draw';
import type { Emit } from './events';
import { trigger } from './triggers';
import type { Player, Shot, World } from './world';

export const BUTTONS = { fire: 1, next: 2, previous: 4, roll: 256 };
/** The first weapon never runs out, and no card adds to its damage. */
export const SIDEARM = 0;
const MAX_SHOTS = 400;

/** The button bit that takes a weapon in hand. */
export function buttonFor(weapon: number): number {
  return 8 << weapon;
}

export function isLoaded(player: Player, weapon: number): boolean {
  return weapon === SIDEARM || (player.ammo[weapon] ?? 0) > 0;
}

export function useWeapon(world: World, player: Player, input: PlayerInput, emit: Emit): void {
  if (input.buttons > BUTTONS.fire) equip(world, player, wantedWeapon(player, input), emit);
  const { boosts, frenzy } = player;
  // What is left over of a tick carries on to the next shot, so that small gains in rate count.
  if (player.reloadTicks > 0)
    player.reloadTicks -= boosts.fireRate * (frenzy.ticksLeft > 0 ? frenzy.rate : 1);
  if (player.reloadTicks <= 0 && isHeld(input, BUTTONS.fire)) fire(world, player, emit);
}

function wantedWeapon(player: Player, input: PlayerInput): number {
  const loaded = placesWhere(player.ammo, (_, weapon) => isLoaded(player, weapon));
  const turn = Number(isHeld(input, BUTTONS.next)) - Number(isHeld(input, BUTTONS.previous));
  const place = (loaded.indexOf(player.weapon) + turn + loaded.length) % loaded.length;
  return loaded.find((weapon) => isHeld(input, buttonFor(weapon))) ?? loaded[place];
}

export function equip(world: World, player: Player, weapon: number, emit: Emit): void {
  if (weapon === player.weapon) return;
  player.weapon = weapon;
  emit({ type: 'weaponChanged', seat: player.seat, weapon: world.content.weapons[weapon].id });
}

function fire(world: World, player: Player, emit: Emit): void {
  const { seat, weapon, x, y, aimRadians } = player;
  const { id, pellets, spreadRadians, reloadTicks } = world.content.weapons[weapon];
  for (let pellet = 0; pellet < pellets && world.shots.length < MAX_SHOTS; pellet++) {
    // Each pellet strays within its own slice of the fan, so a volley never leaves a hole.
    const across = between(world.random, pellet, pellet + 1) / pellets - 0.5;
    // A shot starts from the player's centre, so that it can hit a zombie that is already touching.
    launch(world, player, aimRadians + across * spreadRadians, {
      weapon,
      seat,
      cause: id,
      isTrick: false,
    });
  }
  player.reloadTicks += reloadTicks;
  emit({ type: 'shotFired', seat, weapon: id, x, y, radians: aimRadians });
  trigger(world, player, 'shot', player);
  if (weapon !== SIDEARM) spendRound(world, player, emit);
}

export function launch(
  world: World,
  { x, y }: Point,
  radians: number,
  { weapon, seat, cause, isTrick }: Pick<Shot, 'weapon' | 'seat' | 'cause' | 'isTrick'>,
): void {
  if (world.shots.length >= MAX_SHOTS) return;
  const { speed, radius, range } = world.content.weapons[weapon];
  const [vx, vy] = [cos(radians) * speed, sin(radians) * speed];
  const bouncesLeft = world.players[seat].bounces;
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
    cause,
    isTrick,
    bouncesLeft,
    rangeLeft: range,
    struck: [],
  });
}

function spendRound(world: World, player: Player, emit: Emit): void {
  player.ammo[player.weapon] = (player.ammo[player.weapon] ?? 0) - 1;
  if (isLoaded(player, player.weapon)) return;
  emit({ type: 'weaponEmptied', seat: player.seat });
  const spare = world.content.weapons.findLastIndex(
    ({ isHeldBack }, weapon) => !isHeldBack && isLoaded(player, weapon),
  );
  equip(world, player, Math.max(SIDEARM, spare), emit);
}
