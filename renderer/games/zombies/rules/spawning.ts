import { middleOf } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { between, pick } from '#engine/random';
import type { Arena } from './arena';
import { TILE } from './arena';
import type { Emit } from './events';

import type { ZombieKind } from './content';
import { ZOMBIE_KINDS } from './content';
import type { World, Zombie } from './world';

/** Nothing comes through a gate that a player is this close to. */
const SAFE_DISTANCE = 190;
/** Each zombie has a pace of its own, which strings a pack out. */
const PACE_SPREAD = 0.14;
/** With this many in a cell of the grid, a gateway is full and the rest wait outside. */
const PACKED_CELL = 3;
const LONG_AGO = -1000;

export function admitZombies(world: World, arena: Arena, emit: Emit): void {
  const { wave, zombies } = world;
  const { maxAlive, arrivalTicks, arrivalTicksPerWave, maxArrivalTicks } = world.content.waves;
  if (wave.toCome === 0 || zombies.length >= maxAlive) return;
  const ticks = Math.min(maxArrivalTicks, arrivalTicks + arrivalTicksPerWave * (wave.number - 1));
  for (wave.due += wave.size / ticks; wave.due >= 1; wave.due--) {
    if (wave.toCome > 0 && zombies.length < maxAlive) admit(world, arena, emit);
  }
}

function admit(world: World, arena: Arena, emit: Emit): void {
  const gates = usableGates(world, arena);
  if (gates.length === 0) return;
  const spot = spotIn(world, pick(world.random, gates));
  if (arena.grid.findNear(spot.x, spot.y, 0) >= PACKED_CELL) return;
  const { kind, x, y } = addZombie(world, nextKind(world), spot);
  world.wave.toCome--;
  emit({ type: 'zombieArrived', kind, x, y });
}

/** The wave's own gates, or any others while players stand guard at all of those. */
export function usableGates(world: Readonly<World>, arena: Arena): Box[] {
  const isUnguarded = (gate: Box): boolean =>
    world.players.every((player) => distance(player, middleOf(gate)) > SAFE_DISTANCE);
  const own = world.wave.gates.map((index) => arena.gates[index]).filter(isUnguarded);
  return own.length > 0 ? own : arena.gates.filter(isUnguarded);
}

function spotIn({ random }: World, gate: Box): Point {
  return {
    x: gate.x + between(random, TILE / 2, gate.width - TILE / 2),
    y: gate.y + between(random, TILE / 2, gate.height - TILE / 2),
  };
}

/** A kind that is new in this wave leads it. After that, kinds are drawn by how common they are. */
function nextKind({ content, wave, random }: World): ZombieKind {
  const { zombies } = content;
  const kinds = ZOMBIE_KINDS.filter((kind) => zombies[kind].fromWave <= wave.number);
  const newcomer = kinds.find((kind) => zombies[kind].fromWave === wave.number);
  if (newcomer && wave.toCome === wave.size) return newcomer;
  let draw = between(
    random,
    0,
    kinds.reduce((sum, kind) => sum + zombies[kind].share, 0),
  );
  return kinds.find((kind) => (draw -= zombies[kind].share) < 0) ?? 'walker';
}

export function addZombie(world: World, kind: ZombieKind, { x, y }: Point): Zombie {
  const { zombies, waves, difficulties, spit } = world.content;
  const { radius, weight, health } = zombies[kind];
  const gain = Math.min(waves.maxSpeedGain, waves.speedGain * (world.wave.number - 1));
  const pace =
    difficulties[world.difficulty].speed * between(world.random, 1 - PACE_SPREAD, 1 + PACE_SPREAD);
  const zombie: Zombie = {
    id: world.spawned++,
    kind,
    x,
    y,
    lastX: x,
    lastY: y,
    vx: 0,
    vy: 0,
    radius,
    weight,
    health,
    speed: zombies[kind].speed * (1 + gain) * pace,
    headingX: 0,
    headingY: 1,
    pushX: 0,
    pushY: 0,
    knockX: 0,
    knockY: 0,
    bornAt: world.tick,
    struckAt: LONG_AGO,
    burnTicks: 0,
    spitTicks: spit.windUpTicks + spit.restTicks,
  };
  world.zombies.push(zombie);
  return zombie;
}
