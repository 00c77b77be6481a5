import { between, pick } from '#engine/random';
import { dropAsteroid } from './asteroids';
import { summonBoss } from './boss';
import type { Emit } from './events';
import { deployChasers, deploySquad } from './formations';
import { wavePace, worldSpeed } from './pace';
import { award } from './score';
import { reviveShips } from './ships';
import type { Squad, Content, WavePlan } from './content';
import type { Wave, World } from './world';

/** The next squad waits while the field is this full. */
const CROWD = 90;
const ASTEROID_GAP_TICKS = 16;

/** Undefined once the authored waves have run out. */
export function planOf({ waves }: Content, wave: number): WavePlan | undefined {
  return waves.plans.at(wave - 1);
}

function chaserShare({ chasers }: Content, wave: number): number {
  return wave < chasers.fromWave ? 0 : Math.min(chasers.maxShare, chasers.sharePerWave * wave);
}

export function advanceWave(world: World, emit: Emit): void {
  const { wave } = world;
  if (wave.breakTicks > 0) {
    if (--wave.breakTicks === 0) beginWave(world, wave.number + 1, emit);
  } else if (wave.queue.length > 0) sendNextSquad(world, emit);
  else if (world.enemies.length === 0 && world.boss === null) endWave(world, emit);
  if (world.wave.asteroidsDue > 0 && world.tick % ASTEROID_GAP_TICKS === 0) {
    world.wave.asteroidsDue--;
    dropAsteroid(world);
  }
}

export function beginWave(world: World, number: number, emit: Emit): void {
  world.wave = {
    number,
    queue: musterWave(world, number),
    ticksToNextSquad: 0,
    asteroidsDue: world.wave.asteroidsDue,
    breakTicks: 0,
    escaped: 0,
  };
  emit({ type: 'waveBegan', wave: number });
  if (number >= world.nextBossWave) summonBoss(world, emit);
}

/** Chasers and asteroids are dealt out evenly among the squads. */
function musterWave(world: World, number: number): Wave['queue'] {
  const { content } = world;
  const share = chaserShare(content, number);
  const fewest = content.waves.base + content.waves.perWave * number;
  const squads = chooseSquads(world, number, fewest * (1 - share));
  const chasers = Math.ceil((headcount(squads) * share) / (1 - share));
  const extra = planOf(content, number)?.extraAsteroids ?? 0;
  const asteroids = content.asteroids.base + content.asteroids.perWave * number + extra;
  const dealt = (total: number, index: number): number =>
    Math.floor((total * (index + 1)) / squads.length) - Math.floor((total * index) / squads.length);
  return squads.map((squad, index) => ({
    squad,
    chasers: dealt(chasers, index),
    asteroids: dealt(asteroids, index),
  }));
}

/** The wave's own squads, topped up with any that the player has already met. */
function chooseSquads(world: World, number: number, fewest: number): Squad[] {
  const { random, content } = world;
  const squads = [...(planOf(content, number)?.squads ?? [])];
  const met = content.waves.plans.slice(0, number).flatMap((plan) => plan.squads);
  while (headcount(squads) < Math.max(1, fewest)) {
    squads.push({ ...pick(random, met), lane: between(random, 0, 1) });
  }
  return squads;
}

function headcount(squads: readonly Squad[]): number {
  return squads.reduce((sum, { size }) => sum + size, 0);
}

/** On the clock, or at once if the sky is empty, so that a quick player never waits. */
function sendNextSquad(world: World, emit: Emit): void {
  const { wave, enemies } = world;
  wave.ticksToNextSquad -= worldSpeed(world) * wavePace(world);
  const isEmpty = enemies.length === 0 && world.boss === null;
  if ((wave.ticksToNextSquad > 0 && !isEmpty) || enemies.length >= CROWD) return;
  const [{ squad, chasers, asteroids }] = wave.queue.splice(0, 1);
  emit({ type: 'squadSighted', ...deploySquad(world, squad), kind: squad.kind });
  deployChasers(world, chasers);
  wave.asteroidsDue += asteroids;
  wave.ticksToNextSquad = world.content.waves.squadTicks;
}

function endWave(world: World, emit: Emit): void {
  const { wave, content } = world;
  const bonus = wave.escaped === 0 ? award(world, content.waves.sweepBonus) : 0;
  wave.breakTicks = content.waves.breakTicks;
  emit({ type: 'waveCleared', wave: wave.number, bonus });
  reviveShips(world, emit);
}
