import { circlesTouch } from '#engine/geometry';
import type { Emit } from './events';
import { fly } from './flights';
import { fireGun, isDueToFire } from './guns';
import { worldSpeed } from './pace';
import { isInFullView, touchesField } from './space';
import type { Enemy, Target, World } from './world';

const CHILLED_SPEED = 0.45;

export function isChilled(world: World, target: Target): boolean {
  return target.chilledUntil > world.tick;
}

export function moveEnemies(world: World, emit: Emit): void {
  const speed = worldSpeed(world);
  for (const enemy of world.enemies) {
    if (enemy.gone) continue;
    const { id, flight, gun, wardRadius } = world.content.enemies[enemy.kind];
    const time = isChilled(world, enemy) ? speed * CHILLED_SPEED : speed;
    fly(world, enemy, enemy.heldUntil > world.tick ? 0 : time, emit);
    if (touchesField(enemy)) enemy.hasEntered = true;
    else if (enemy.hasEntered && (flight.kind === 'drift' || flight.kind === 'perch')) {
      enemy.gone = true;
      world.wave.escaped++;
    }
    if (enemy.hasEntered && enemy.ghostTicks > 0) enemy.ghostTicks--;
    if (wardRadius && enemy.hasEntered) ward(world, enemy, wardRadius);
    if (gun && isArmed(world, enemy) && isDueToFire(world, enemy, gun, time)) {
      fireGun(world, { body: enemy, holder: enemy, cause: id }, gun, enemy.roundsFired, emit);
    }
  }
}

export function isArmed(world: World, enemy: Enemy): boolean {
  const { enemies, shots } = world.content;
  const hasGun = enemies[enemy.kind].gun !== undefined;
  return hasGun && world.wave.number >= shots.fromWave && isInFullView(enemy);
}

/** Wardens cannot ward each other, so one of them can always be shot. */
function ward(world: World, { x, y }: Enemy, radius: number): void {
  const area = { x, y, radius };
  for (const other of world.enemies) {
    const canBeWarded = world.content.enemies[other.kind].wardRadius === undefined;
    if (canBeWarded && circlesTouch(other, area)) other.wardedUntil = world.tick + 2;
  }
}
