import { moveBy, place } from '#engine/body';
import { middleOf } from '#engine/boxes';
import { approach, clamp } from '#engine/maths';
import { pick } from '#engine/random';
import type { Emit } from './events';
import { breedOf, planOf } from './lookups';
import { stationOf } from './march';
import { quarryFrom } from './pieces';
import type { Invader, World } from './world';

/** A diver stops steering this far above the cannon, so that a late sidestep works. */
const COMMIT_PIXELS = 70;
/** Ticks in which a diver would like to close the sideways gap. */
const CLOSING_TICKS = 30;
/** Faster than any formation moves, so that a diver always catches up with its place. */
const RETURN_SPEED = 2.5;

export function flyDivers(world: World, emit: Emit): void {
  const { wave } = world;
  const everyTicks = Math.ceil(planOf(world).diveEveryTicks / wave.fury);
  if (world.ceasefireTicks === 0 && wave.ticks % everyTicks === 0) signalDive(world, emit);
  for (const invader of world.invaders) {
    if (invader.flight === 'diving') dive(world, invader);
    else if (invader.flight === 'returning') returnToRank(world, invader);
    else if (invader.flight === 'rearing' && --invader.warningTicks === 0)
      invader.flight = 'diving';
  }
}

function signalDive(world: World, emit: Emit): void {
  const ready = world.invaders.filter(
    (invader) => invader.flight === 'ranked' && breedOf(world, invader).dives,
  );
  if (ready.length === 0) return;
  const diver = pick(world.random, ready);
  diver.flight = 'rearing';
  diver.vx = 0;
  diver.warningTicks = world.content.bombs.warningTicks;
  emit({ type: 'diveSignalled', ...middleOf(diver) });
}

export function diveSpeed({ content, wave }: World): number {
  return content.march.diveSpeed * wave.pace;
}

function dive(world: World, diver: Invader): void {
  const { field } = world;
  const speed = diveSpeed(world);
  if (diver.y < field.cannonTop - COMMIT_PIXELS) {
    const from = middleOf(diver);
    const wanted = clamp((quarryFrom(world, from).x - from.x) / CLOSING_TICKS, -speed, speed);
    diver.vx = approach(diver.vx, wanted, world.content.march.diveSteering);
  }
  moveBy(diver, clamp(diver.vx, -diver.x, field.width - diver.width - diver.x), speed);
  if (diver.y < field.height) return;
  place(diver, stationOf(world, diver).x, -diver.height);
  diver.flight = 'returning';
}

function returnToRank(world: World, diver: Invader): void {
  const station = stationOf(world, diver);
  moveBy(diver, station.x - diver.x, Math.min(RETURN_SPEED, station.y - diver.y));
  if (station.y - diver.y < RETURN_SPEED) diver.flight = 'ranked';
}
