// The horn is each captain's trick. While the trick recharges, it is only a horn.
import { distance } from '#engine/geometry';
import { unitVector } from '#engine/vectors';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Emit } from '../events';
import type { Trick } from '../knobs/crew';
import { shove, slow } from '../motion';
import { perksOf } from '../perks';
import type { Boat, World } from '../world';
import { captainOf, log, whose } from '../world';

export function readyTrick(world: World, boat: Boat): Trick | undefined {
  return boat.cooldownTicks === 0 ? captainOf(world, boat).trick : undefined;
}

export function fullCooldown(trick: Trick, boat: Boat): number {
  return Math.round(trick.cooldownSeconds * boat.perks.cooldown * TICKS_PER_SECOND);
}

export function soundHorn(world: World, boat: Boat, emit: Emit): void {
  emit({ type: 'hornSounded', ...whose(world, boat) });
  const trick = readyTrick(world, boat);
  if (!trick) return;
  boat.cooldownTicks = fullCooldown(trick, boat);
  boat.trickTicks = Math.round(trick.seconds * TICKS_PER_SECOND);
  boat.perks = perksOf(world, boat, true);
  boat.burst += trick.burst ?? 0;
  log(world, boat, 'tricks');
  emit({ type: 'trickUsed', ...whose(world, boat), captain: captainOf(world, boat).id });
  if (trick.blast) blast(world, boat, trick.blast, emit);
}

function blast(world: World, boat: Boat, wave: Required<Trick>['blast'], emit: Emit): void {
  for (const other of world.boats) {
    const isSpared = other === boat || other.finishTicks !== null || other.perks.knocks === 0;
    if (isSpared || distance(boat, other) > wave.radius) continue;
    const away = unitVector(boat, other);
    slow(other, wave.slowing);
    shove(other, away.x * wave.shove, away.y * wave.shove);
    emit({ type: 'blasted', ...whose(world, other), by: boat.seat });
  }
}

export function runTrick(world: World, boat: Boat, emit: Emit): void {
  if (!captainOf(world, boat).trick) return;
  if (boat.trickTicks > 0 && --boat.trickTicks === 0) boat.perks = perksOf(world, boat, false);
  if (boat.cooldownTicks > 0 && --boat.cooldownTicks === 0)
    emit({ type: 'trickReady', ...whose(world, boat) });
}
