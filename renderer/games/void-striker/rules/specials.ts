// Each ship's one special move.
import { moveBy } from '#engine/body';
import type { Point } from '#engine/geometry';
import { atan2, cos, sin } from '#engine/trig';
import { hurtWithin } from './areas';
import { powerOf } from './build';
import type { Emit } from './events';
import { trigger } from './launchers';
import type { Special } from './schema/ships';
import { chargeSpecial } from './shards';
import { stopShotsWithin } from './shots';
import type { Ship, World } from './world';

/** Nothing can hurt a ship for this long after a rush ends, or after any other special begins. */
const SAFE_TICKS = 20;
const RUSH_HIT_TICKS = 3;

export function isSpecialReady({ content }: World, ship: Ship): boolean {
  return content.ships[ship.hull].special !== undefined && ship.specialCharge >= 1;
}

/** A rush goes the way that the player steers, or else the way that the ship points. */
export function useSpecial(world: World, ship: Ship, steering: Point, emit: Emit): void {
  const { id, special } = world.content.ships[ship.hull];
  if (!special || ship.specialCharge < 1) return;
  const { x, y, player, hull } = ship;
  const { move } = special;
  const isSteering = steering.x !== 0 || steering.y !== 0;
  const radians = isSteering ? atan2(steering.y, steering.x) : ship.aimRadians;
  ship.special = { x, y, hull, radians, ticksLeft: move.kind === 'bomb' ? 1 : move.ticks };
  ship.specialCharge = 0;
  ship.specialRegain = 1 / special.cooldownTicks;
  ship.specialsUsed++;
  ship.graceTicks = Math.max(ship.graceTicks, SAFE_TICKS + (move.kind === 'rush' ? move.ticks : 0));
  emit({ type: 'specialUsed', x, y, player, ship: id, move: move.kind });
  trigger(world, ship, 'special', ship, emit);
}

/** One tick of the special under way, or of recharging. True if it has moved the ship. */
export function workSpecial(world: World, ship: Ship, emit: Emit): boolean {
  const active = ship.special;
  const { id, special } = world.content.ships[active?.hull ?? ship.hull];
  if (!active || !special) {
    chargeSpecial(world, ship, ship.specialRegain * (1 + ship.traits.recharge), emit);
    return false;
  }
  if (--active.ticksLeft === 0) ship.special = null;
  const { move, radius } = special;
  if (move.kind === 'rush') {
    moveBy(ship, cos(active.radians) * move.speed, sin(active.radians) * move.speed);
    if (active.ticksLeft % RUSH_HIT_TICKS === 0) sweep(world, ship, ship, special, emit);
  } else if (active.ticksLeft === 0) {
    emit({ type: 'specialBurst', x: active.x, y: active.y, player: ship.player, ship: id, radius });
    sweep(world, ship, active, special, emit);
  }
  return move.kind === 'rush';
}

function sweep(world: World, ship: Ship, { x, y }: Point, special: Special, emit: Emit): void {
  const area = { x, y, radius: special.radius };
  const blow = { player: ship.player, weapon: 'special', damage: special.damage * powerOf(ship) };
  hurtWithin(world, area, blow, emit);
  stopShotsWithin(world, area, emit);
}
