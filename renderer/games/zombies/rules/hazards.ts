// The two hazards that strike on a timetable: live wires and the night train.
import type { Box, Circle } from '#engine/geometry';
import type { Arena } from './arena';
import { hazardBlocksOf } from './arena';
import type { Hazard } from './content';
import type { Emit } from './events';
import { isOnHazard } from './ground';
import { hurt, knockBack, light, wound } from './harm';
import type { World } from './world';
import { eventOf, isBoss, kindOf, mapOf } from './world';

type Wires = Extract<Hazard, { kind: 'wires' }>;
type Train = Extract<Hazard, { kind: 'train' }>;

export const TRAIN_LENGTH = 640;
/** The train is narrower than its track bed by this much on each side. */
const TRAIN_MARGIN = 8;

export function hazardPhase(world: Readonly<World>): 'quiet' | 'warning' | 'striking' {
  const { hazard } = mapOf(world);
  if (!('quietTicks' in hazard) || world.hazardTicks < hazard.quietTicks) return 'quiet';
  return ticksStriking(world, hazard) < 0 ? 'warning' : 'striking';
}

function ticksStriking({ hazardTicks }: Readonly<World>, hazard: Wires | Train): number {
  return hazardTicks - hazard.quietTicks - hazard.warningTicks;
}

function tailOf(world: Readonly<World>, train: Train): number {
  return ticksStriking(world, train) * train.speed - TRAIN_LENGTH;
}

/** One runs on each track. */
export function trainsOf(world: Readonly<World>, arena: Arena, train: Train): Box[] {
  return hazardBlocksOf(arena).map((track) => ({
    x: tailOf(world, train),
    y: track.y + TRAIN_MARGIN,
    width: TRAIN_LENGTH,
    height: track.height - 2 * TRAIN_MARGIN,
  }));
}

export function runHazard(world: World, arena: Arena, emit: Emit): void {
  const { hazard } = mapOf(world);
  if (!('quietTicks' in hazard)) return;
  const before = hazardPhase(world);
  if (before === 'quiet' && world.wave.restTicks > 0) return;
  // An event may shorten the quiet, but never the warning.
  const hurried = Math.min(
    hazard.quietTicks,
    world.hazardTicks + (eventOf(world)?.hazardRate ?? 1),
  );
  world.hazardTicks = before === 'quiet' ? hurried : world.hazardTicks + 1;
  const phase = hazardPhase(world);
  if (phase !== before)
    emit({ type: phase === 'warning' ? 'hazardWarned' : 'hazardStruck', hazard: hazard.kind });
  if (phase !== 'striking') return;
  if (hazard.kind === 'wires') shock(world, arena, hazard, emit);
  else driveTrains(world, arena, hazard, emit);
}

function shock(world: World, arena: Arena, wires: Wires, emit: Emit): void {
  const credit = { seat: null, cause: 'wires' };
  for (const zombie of world.zombies) {
    if (isOnHazard(arena, zombie.x, zombie.y)) wound(world, zombie, wires.damagePerTick, credit);
  }
  for (const player of world.players) {
    if (isOnHazard(arena, player.x, player.y))
      hurt(world, arena, player, { by: 'shock', source: mapOf(world).id }, emit);
  }
  if (ticksStriking(world, wires) >= wires.shockTicks) world.hazardTicks = 0;
}

function driveTrains(world: World, arena: Arena, hazard: Train, emit: Emit): void {
  const credit = { seat: null, cause: 'train' };
  for (const train of trainsOf(world, arena, hazard)) {
    for (const zombie of world.zombies) {
      if (!isUnder(train, zombie)) continue;
      wound(
        world,
        zombie,
        isBoss(kindOf(world, zombie)) ? hazard.damage : Math.max(0, zombie.health),
        credit,
      );
      knockBack(zombie, train.height, zombie.y - train.y - train.height / 2, hazard.knock);
    }
    for (const barrel of world.barrels) if (isUnder(train, barrel)) light(world, barrel);
    for (const player of world.players) {
      if (isUnder(train, player))
        hurt(world, arena, player, { by: 'train', source: mapOf(world).id }, emit);
    }
  }
  if (tailOf(world, hazard) > arena.width) world.hazardTicks = 0;
}

/** A graze does not count: the train must cover a quarter of the body's width. */
function isUnder(train: Box, { x, y, radius }: Circle): boolean {
  const isAlongside = x > train.x && x < train.x + train.width;
  return isAlongside && Math.abs(y - train.y - train.height / 2) < (train.height + radius) / 2;
}
