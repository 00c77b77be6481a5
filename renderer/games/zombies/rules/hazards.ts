// The two hazards that strike on a timetable: live wires and the night train.
import type { Box, Circle } from '#engine/geometry';
import type { Arena } from './arena';
import { blocksOf } from './arena';
import type { Emit } from './events';
import { isOnHazard } from './ground';
import { hurt, knockBack, light, wound } from './harm';
import type { World } from './world';

export const TRAIN_LENGTH = 640;
/** The train is narrower than its track bed by this much on each side. */
const TRAIN_MARGIN = 8;
const TRAIN_KNOCK = 14;

export function hazardPhase(world: Readonly<World>): 'quiet' | 'warning' | 'striking' {
  if (world.hazardTicks < world.content.hazards.quietTicks) return 'quiet';
  return ticksStriking(world) < 0 ? 'warning' : 'striking';
}

function ticksStriking({ hazardTicks, content }: Readonly<World>): number {
  return hazardTicks - content.hazards.quietTicks - content.hazards.warningTicks;
}

export function trainOf(world: Readonly<World>, arena: Arena): Box {
  const [track] = blocksOf(arena, '~');
  return {
    x: ticksStriking(world) * world.content.hazards.trainSpeed - TRAIN_LENGTH,
    y: track.y + TRAIN_MARGIN,
    width: TRAIN_LENGTH,
    height: track.height - 2 * TRAIN_MARGIN,
  };
}

export function runHazard(world: World, arena: Arena, emit: Emit): void {
  const { hazard } = world;
  if (hazard !== 'wires' && hazard !== 'train') return;
  const before = hazardPhase(world);
  if (before === 'quiet' && world.wave.restTicks > 0) return;
  world.hazardTicks++;
  const phase = hazardPhase(world);
  if (phase !== before)
    emit({ type: phase === 'warning' ? 'hazardWarned' : 'hazardStruck', hazard });
  if (phase !== 'striking') return;
  if (hazard === 'wires') shock(world, arena, emit);
  else driveTrain(world, arena, emit);
}

function shock(world: World, arena: Arena, emit: Emit): void {
  const { shockDamagePerTick, shockTicks } = world.content.hazards;
  for (const zombie of world.zombies) {
    if (isOnHazard(arena, zombie.x, zombie.y)) wound(world, zombie, shockDamagePerTick);
  }
  for (const player of world.players) {
    if (isOnHazard(arena, player.x, player.y)) hurt(world, arena, player, 'shock', emit);
  }
  if (ticksStriking(world) >= shockTicks) world.hazardTicks = 0;
}

function driveTrain(world: World, arena: Arena, emit: Emit): void {
  const train = trainOf(world, arena);
  for (const zombie of world.zombies) {
    if (!isUnder(train, zombie)) continue;
    wound(world, zombie, zombie.health);
    knockBack(zombie, train.height, zombie.y - train.y - train.height / 2, TRAIN_KNOCK);
  }
  for (const barrel of world.barrels) if (isUnder(train, barrel)) light(barrel);
  for (const player of world.players) {
    if (isUnder(train, player)) hurt(world, arena, player, 'train', emit);
  }
  if (train.x > arena.width) world.hazardTicks = 0;
}

/** A graze does not count: the train must cover a quarter of the body's width. */
function isUnder(train: Box, { x, y, radius }: Circle): boolean {
  const isAlongside = x > train.x && x < train.x + train.width;
  return isAlongside && Math.abs(y - train.y - train.height / 2) < (train.height + radius) / 2;
}
