import { moveBy } from '#engine/body';
import type { Input, PlayerInput } from '#engine/input';
import { aimRadians, isHeld, moveVector } from '#engine/input';
import { PI } from '#engine/trig';
import { TICKS_PER_SECOND } from '#formats/limits';
import { lowerBounty } from './bounty';
import { traitsOf } from './build';
import { fireVolley } from './bullets';
import { workDevices } from './devices';
import { answerOffer } from './draft';
import type { Emit } from './events';
import type { Content } from './schema/index';
import { byId, placeOf } from './schema/index';
import { breakStreak } from './score';
import { discAt, isFlying, keepOnField } from './space';
import { useSpecial, workSpecial } from './specials';
import type { Setup, Ship, World } from './world';
import { BUTTON, CHOICE, FIELD } from './world';

/** Keeps the wings on screen. */
export const EDGE_MARGIN = 16;
const WINGMAN_GAP = 140;

export function createShips(content: Content, { players, difficulty }: Setup): Ship[] {
  return players.map(({ ship, endless }, player) => {
    const x = FIELD.width / 2 + (player - (players.length - 1) / 2) * WINGMAN_GAP;
    return {
      ...discAt({ x, y: FIELD.height * 0.76 }, content.player.radius),
      player,
      hull: placeOf(content.ships, ship),
      aimRadians: -PI / 2,
      lives: content.player.lives + byId(content.difficulties, difficulty).extraLives,
      endless,
      hasShield: false,
      shieldGrowth: 0,
      graceTicks: 0,
      reloadTicks: 0,
      volleysFired: 0,
      rapidTicks: 0,
      rapidReload: 1,
      pierceTicks: 0,
      specialCharge: 1,
      specialRegain: 0,
      specialsUsed: 0,
      special: null,
      build: [],
      traits: traitsOf(content, []),
      offer: [],
      rerolls: content.player.rerolls,
    };
  });
}

export function flyShips(world: World, input: Input, emit: Emit): void {
  for (const ship of world.ships) {
    const hands = input[ship.player];
    changeHull(world, ship, hands.choice - CHOICE.ship, emit);
    answerOffer(world, ship, hands.choice, emit);
    if (!isFlying(ship)) continue;
    runDownTimers(ship);
    growShield(world, ship, emit);
    steer(world, ship, hands, emit);
    const isFiring = isHeld(hands, BUTTON.fire);
    if (isFiring) ship.aimRadians = aimRadians(hands);
    if (isFiring && ship.reloadTicks === 0) fireVolley(world, ship, emit);
    workDevices(world, ship, isFiring, emit);
  }
}

/** A ship holds only its hull's place in a list, so a change of ship is a change of one number. */
function changeHull(world: World, ship: Ship, hull: number, emit: Emit): void {
  if (hull < 0 || hull >= world.content.ships.length || hull === ship.hull) return;
  ship.hull = hull;
  announce('shipChanged', world, ship, emit);
}

function runDownTimers(ship: Ship): void {
  if (ship.graceTicks > 0) ship.graceTicks--;
  if (ship.reloadTicks > 0) ship.reloadTicks--;
  if (ship.rapidTicks > 0) ship.rapidTicks--;
  if (ship.pierceTicks > 0) ship.pierceTicks--;
}

function growShield(world: World, ship: Ship, emit: Emit): void {
  if (ship.hasShield) return;
  ship.shieldGrowth += ship.traits.shieldsPerMinute / (60 * TICKS_PER_SECOND);
  if (ship.shieldGrowth < 1) return;
  ship.shieldGrowth = 0;
  ship.hasShield = true;
  announce('shieldGrown', world, ship, emit);
}

export function speedOf({ content }: World, ship: Ship): number {
  return content.ships[ship.hull].speed * (1 + ship.traits.thrust);
}

function steer(world: World, ship: Ship, hands: PlayerInput, emit: Emit): void {
  const wanted = moveVector(hands);
  const speed = speedOf(world, ship);
  if (isHeld(hands, BUTTON.special)) useSpecial(world, ship, wanted, emit);
  if (!workSpecial(world, ship, emit)) moveBy(ship, wanted.x * speed, wanted.y * speed);
  keepOnField(ship, EDGE_MARGIN);
}

export function hurtShip(world: World, ship: Ship, cause: string, emit: Emit): void {
  ship.graceTicks = world.content.player.graceTicks;
  if (ship.hasShield) {
    ship.hasShield = false;
    announce('shieldBroken', world, ship, emit);
    return;
  }
  if (!ship.endless) ship.lives--;
  if (!isFlying(ship)) ship.special = null;
  ship.rapidTicks = ship.pierceTicks = 0;
  world.lastCause = cause;
  const { x, y, player, lives } = ship;
  const { id } = world.content.ships[ship.hull];
  emit({ type: 'shipHit', x, y, player, ship: id, livesLeft: lives, cause });
  breakStreak(world, emit);
  lowerBounty(world);
}

/** A partner who holds out to the end of a wave brings the fallen one back. */
export function reviveShips(world: World, emit: Emit): void {
  for (const ship of world.ships) {
    if (isFlying(ship)) continue;
    ship.lives = 1;
    ship.graceTicks = world.content.player.graceTicks * 2;
    announce('shipRevived', world, ship, emit);
  }
}

function announce(
  type: 'shipChanged' | 'shipRevived' | 'shieldBroken' | 'shieldGrown',
  { content }: World,
  { x, y, player, hull }: Ship,
  emit: Emit,
): void {
  emit({ type, x, y, player, ship: content.ships[hull].id });
}
