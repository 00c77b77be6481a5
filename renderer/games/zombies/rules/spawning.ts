import { middleOf } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { between, chance, pick } from '#engine/random';
import { cos, sin } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import type { Arena } from './arena';
import { TILE } from './arena';
import type { Place, ZombieKind } from './content';
import { placeOf } from './content';
import { rowOf } from './director';
import { drawByWeight, placesWhere } from './draw';
import type { Emit } from './events';
import { awayFrom, spotsAt, wallsOf } from './places';
import { expectFractions, ZOMBIE_FRACTIONS } from './speed-tricks';
import type { World, Zombie } from './world';
import { isBoss } from './world';

/** With this many in a cell of the grid, a gateway is full and the rest wait outside. */
const PACKED_CELL = 3;
const LONG_AGO = -1000;
const NOBODY = { seat: null, cause: '' };
/** A called zombie may rise nearer than a wave's may enter, by this share. */
const CALLED_GAP = 0.6;

export function admitZombies(world: World, arena: Arena, emit: Emit): void {
  const { wave, zombies } = world;
  const { maxAlive, flood } = world.content.waves;
  if (wave.toCome === 0 || zombies.length >= maxAlive) return;
  if (flood && !surgeOf(world).isOn) return;
  const ticks = flood ? flood.surges * flood.surgeTicks : arrivalTicksOf(world);
  for (wave.due += wave.size / ticks; wave.due >= 1; wave.due--) {
    if (wave.toCome > 0 && zombies.length < maxAlive) admit(world, arena, emit);
  }
}

function arrivalTicksOf({ content, wave }: Readonly<World>): number {
  const { arrivalTicks, arrivalTicksPerWave, maxArrivalTicks, gong } = content.waves;
  const ticks = Math.min(maxArrivalTicks, arrivalTicks + arrivalTicksPerWave * (wave.number - 1));
  return gong && wave.isHurried ? ticks / gong.haste : ticks;
}

/** A flood takes the wave's gates in turn. In a lull, this gives the gate of the next surge. */
export function surgeOf(world: Readonly<World>): { gate: number; isOn: boolean } {
  const { surges = 1, surgeTicks = 0 } = world.content.waves.flood ?? {};
  const { ticks, gates } = world.wave;
  const period = Math.ceil(arrivalTicksOf(world) / surges);
  const isOn = ticks % period < surgeTicks;
  const surge = Math.floor(ticks / period) + (isOn ? 0 : 1);
  return { gate: gates[(surge + world.wave.number) % gates.length], isOn };
}

function admit(world: World, arena: Arena, emit: Emit): void {
  const spot = world.content.waves.flood ? spotOnWall(world, arena) : spotInGate(world, arena);
  if (spot === null || arena.grid.findNear(spot.x, spot.y, 0) >= PACKED_CELL) return;
  const kind = world.wave.leaders.shift() ?? drawKind(world);
  addZombie(world, kind, spot);
  world.wave.toCome--;
  emit({ type: 'zombieArrived', kind: world.content.zombies[kind].id, isCalled: false, ...spot });
}

/** The wave's own gates, or any others while players stand guard at all of those. */
export function usableGates(world: Readonly<World>, arena: Arena): Box[] {
  const isUnguarded = (gate: Box): boolean =>
    world.players.every(
      (player) => distance(player, middleOf(gate)) > world.content.waves.safeDistance,
    );
  const own = world.wave.gates.map((index) => arena.gates[index]).filter(isUnguarded);
  return own.length > 0 ? own : arena.gates.filter(isUnguarded);
}

function spotInGate(world: World, arena: Arena): Point | null {
  const gates = usableGates(world, arena);
  if (gates.length === 0) return null;
  const gate = pick(world.random, gates);
  return {
    x: gate.x + between(world.random, TILE / 2, gate.width - TILE / 2),
    y: gate.y + between(world.random, TILE / 2, gate.height - TILE / 2),
  };
}

function spotOnWall(world: World, arena: Arena): Point | null {
  const wall = wallsOf(arena)[surgeOf(world).gate];
  const spots = awayFrom(wall, world.players, world.content.waves.safeDistance);
  return spots.length > 0 ? jostled(world, pick(world.random, spots)) : null;
}

function jostled({ random }: World, { x, y }: Point): Point {
  return {
    x: x + between(random, -TILE / 3, TILE / 3),
    y: y + between(random, -TILE / 3, TILE / 3),
  };
}

/** Of the kinds that have joined the night, each is drawn by how common it is. */
function drawKind({ content, wave, seen, random }: World): number {
  const { zombies, waves } = content;
  const cast = placesWhere(zombies, ({ joins, fromWave }, kind) =>
    joins === 'always'
      ? fromWave <= wave.number
      : joins === 'if drawn' && seen.zombies.includes(kind),
  );
  const lateness = 1 + (waves.castGain ?? 0) * (wave.number - 1);
  const shareOf = (kind: number): number =>
    zombies[kind].share *
    (kind === wave.newcomer ? waves.newcomerShare : 1) *
    (zombies[kind].joins === 'if drawn' ? lateness : 1);
  return drawByWeight(random, cast, shareOf) ?? 0;
}

export function callUp(
  world: World,
  arena: Arena,
  { zombie, count, from }: { zombie: string; count: number; from: Place },
  origins: readonly Point[],
  emit: Emit,
): void {
  const gap = world.content.waves.safeDistance * CALLED_GAP;
  const spots = awayFrom(spotsAt(arena, from, origins), world.players, gap);
  for (let called = 0; called < count && spots.length > 0; called++) {
    addCalled(world, zombie, jostled(world, pick(world.random, spots)), emit);
  }
}

export function addCalled(world: World, id: string, { x, y }: Point, emit: Emit): void {
  if (world.zombies.length >= world.content.waves.maxAlive) return;
  addZombie(world, placeOf(world.content.zombies, id), { x, y }).isCalled = true;
  emit({ type: 'zombieArrived', kind: id, isCalled: true, x, y });
}

function speedOf({ content, wave, difficulty, random }: World, kind: ZombieKind): number {
  const { speedGain, maxSpeedGain, dawn } = content.waves;
  const { paceSpread } = content.crowd;
  const byNight = Math.min(maxSpeedGain, speedGain * (wave.number - 1));
  const byDay = dawn ? dawn.speedGain * Math.max(0, wave.number - dawn.wave) : 0;
  const pace =
    content.difficulties[difficulty].speed * between(random, 1 - paceSpread, 1 + paceSpread);
  return kind.speed * (1 + byNight + byDay) * pace;
}

function healthOf(world: World, kind: ZombieKind): number {
  const { content, wave, difficulty, players } = world;
  const health = kind.health * (1 + (kind.toughening ?? 0) * (wave.number - 1));
  const { bossHealth = 1, toughness = 1 } = rowOf(world, wave.number);
  if (!isBoss(kind)) return kind.toughening ? health * toughness : health;
  return (
    health *
    bossHealth *
    content.difficulties[difficulty].bossHealth *
    (players.length > 1 ? content.waves.partnerCrowd : 1)
  );
}

function veerOf({ random }: World, { veerRadians }: ZombieKind): number {
  if (!veerRadians) return 0;
  const radians = veerRadians * Math.sqrt(between(random, 0, 1)) * (chance(random, 0.5) ? 1 : -1);
  return sin(radians) / cos(radians);
}

export function addZombie(world: World, place: number, { x, y }: Point): Zombie {
  const kind = world.content.zombies[place];
  const health = healthOf(world, kind);
  const opener = kind.moves?.[0];
  const zombie: Zombie = {
    id: world.spawned++,
    kind: place,
    x,
    y,
    lastX: x,
    lastY: y,
    vx: 0,
    vy: 0,
    radius: kind.radius,
    weight: kind.weight,
    health,
    fullHealth: health,
    speed: speedOf(world, kind),
    headingX: 0,
    headingY: 1,
    pushX: 0,
    pushY: 0,
    knockX: 0,
    knockY: 0,
    veer: veerOf(world, kind),
    bornAt: world.tick,
    struckAt: LONG_AGO,
    struckBy: NOBODY,
    burnTicks: 0,
    chilledUntil: 0,
    ralliedUntil: 0,
    dazedUntil: 0,
    move: 0,
    moveTicks: opener ? opener.windUpTicks + opener.restTicks : 0,
    aimX: x,
    aimY: y,
    dashTicks: 0,
    shieldLeft: kind.shield?.strength ?? 0,
    shieldRadians: kind.shield ? angleTo({ x, y }, world.players[0]) : 0,
    isCalled: false,
  };
  if (zombie.id === 0) expectFractions(zombie, ZOMBIE_FRACTIONS);
  world.zombies.push(zombie);
  return zombie;
}
