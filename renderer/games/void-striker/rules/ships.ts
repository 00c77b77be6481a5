import { moveBy } from '#engine/body';
import type { Input, PlayerInput } from '#engine/input';
import { aimRadians, isHeld, moveVector } from '#engine/input';
import { clamp } from '#engine/maths';
import { PI } from '#engine/trig';
import { fireVolley } from './bullets';
import type { Emit } from './events';
import { breakStreak } from './score';
import { discAt, isFlying } from './space';
import type { Content } from './content';
import { HULLS } from './content';
import type { Setup, Ship, World } from './world';
import { BUTTON, FIELD } from './world';

/** Keeps the wings on screen. */
const EDGE_MARGIN = 16;
const WINGMAN_GAP = 140;

export function createShips(content: Content, { players, difficulty }: Setup): Ship[] {
  return players.map(({ ship, endless }, player) => {
    const x = FIELD.width / 2 + (player - (players.length - 1) / 2) * WINGMAN_GAP;
    return {
      ...discAt({ x, y: FIELD.height * 0.76 }, content.player.radius),
      player,
      hull: ship,
      aimRadians: -PI / 2,
      lives: content.player.lives + content.difficulties[difficulty].extraLives,
      endless,
      hasShield: false,
      graceTicks: 0,
      reloadTicks: 0,
      rapidTicks: 0,
      pierceTicks: 0,
    };
  });
}

export function flyShips(world: World, input: Input, emit: Emit): void {
  for (const ship of world.ships) {
    const hands = input[ship.player];
    changeHull(ship, hands.choice, emit);
    if (!isFlying(ship)) continue;
    runDownTimers(ship);
    steer(ship, hands, world.content.ships[ship.hull].speed);
    if (!isHeld(hands, BUTTON.fire)) continue;
    ship.aimRadians = aimRadians(hands);
    if (ship.reloadTicks === 0) fireVolley(world, ship, emit);
  }
}

/** A ship holds only its hull's name, so a change of ship is a change of one word. */
function changeHull(ship: Ship, choice: number, emit: Emit): void {
  if (choice < 1 || choice > HULLS.length || HULLS[choice - 1] === ship.hull) return;
  ship.hull = HULLS[choice - 1];
  announce('shipChanged', ship, emit);
}

function runDownTimers(ship: Ship): void {
  if (ship.graceTicks > 0) ship.graceTicks--;
  if (ship.reloadTicks > 0) ship.reloadTicks--;
  if (ship.rapidTicks > 0) ship.rapidTicks--;
  if (ship.pierceTicks > 0) ship.pierceTicks--;
}

function steer(ship: Ship, hands: PlayerInput, speed: number): void {
  const wanted = moveVector(hands);
  moveBy(ship, wanted.x * speed, wanted.y * speed);
  ship.x = clamp(ship.x, EDGE_MARGIN, FIELD.width - EDGE_MARGIN);
  ship.y = clamp(ship.y, EDGE_MARGIN, FIELD.height - EDGE_MARGIN);
}

export function hurtShip(world: World, ship: Ship, emit: Emit): void {
  ship.graceTicks = world.content.player.graceTicks;
  if (ship.hasShield) {
    ship.hasShield = false;
    announce('shieldBroken', ship, emit);
    return;
  }
  if (!ship.endless) ship.lives--;
  ship.rapidTicks = ship.pierceTicks = 0;
  const { x, y, player, hull, lives } = ship;
  emit({ type: 'shipHit', x, y, player, hull, livesLeft: lives });
  breakStreak(world, emit);
}

/** A partner who holds out to the end of a wave brings the fallen one back. */
export function reviveShips(world: World, emit: Emit): void {
  for (const ship of world.ships) {
    if (isFlying(ship)) continue;
    ship.lives = 1;
    ship.graceTicks = world.content.player.graceTicks * 2;
    announce('shipRevived', ship, emit);
  }
}

function announce(
  type: 'shipChanged' | 'shipRevived' | 'shieldBroken',
  { x, y, player, hull }: Ship,
  emit: Emit,
): void {
  emit({ type, x, y, player, hull });
}
