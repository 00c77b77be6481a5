import type { Input } from '#engine/input';
import { between, pick } from '#engine/random';
import { dropAsteroid } from './asteroids';
import { summonBoss } from './boss';
import { raiseBounty } from './bounty';
import type { Emit } from './events';
import { deployEscorts, deploySquad } from './formations';
import { summonHunter } from './hunter';
import { wavePace, worldSpeed } from './pace';
import { awaitChoices, clearSector, planOf, putChoice, sectorOf, WRECK_TICKS } from './route';
import type { Content } from './schema/index';
import { byId, placeOf } from './schema/index';
import type { Squad } from './schema/sectors';
import { award } from './score';
import { reviveShips } from './ships';
import { hasMoreToSend, isTimelineFalling, playTimeline } from './timeline';
import type { Wave, World } from './world';

const ASTEROID_GAP_TICKS = 16;

function escortShare({ escorts }: Content, wave: number): number {
  return wave < escorts.fromWave ? 0 : Math.min(escorts.maxShare, escorts.sharePerWave * wave);
}

export function advanceWave(world: World, input: Input, emit: Emit): void {
  const { wave } = world;
  if (wave.breakTicks > 0) {
    const isOver = !awaitChoices(world, input, emit) && --wave.breakTicks === 0;
    if (isOver && !putChoice(world, emit)) beginWave(world, emit);
  } else if (hasMoreToSend(world) || !isSkyEmpty(world) || isTimelineFalling(world)) {
    if (wave.queue.length > 0) sendNextSquad(world, emit);
    playTimeline(world, emit);
  } else endWave(world, emit);
  if (wave.asteroidsDue > 0 && world.tick % ASTEROID_GAP_TICKS === 0) {
    wave.asteroidsDue--;
    dropAsteroid(world);
  }
}

function isSkyEmpty({ enemies, hunter, boss }: World): boolean {
  return enemies.length === 0 && hunter === null && boss === null;
}

function beginWave(world: World, emit: Emit): void {
  const { wave } = world;
  const { waves, boss } = sectorOf(world);
  wave.number++;
  wave.step++;
  wave.ticksToNextSquad = wave.breakTicks = wave.escaped = 0;
  wave.isFlawless = true;
  wave.timelineTicks = wave.cuesSent = 0;
  if (world.wonAt !== null) world.route.overtimeWaves++;
  emit({ type: 'waveBegan', wave: wave.number });
  if (boss !== undefined && wave.step === waves.length) {
    summonBoss(world, placeOf(world.content.bosses, boss), emit);
    return;
  }
  wave.queue = musterWave(world);
  if (wave.number >= world.nextHunterWave) summonHunter(world, emit);
}

/** Escorts and asteroids are dealt out evenly among the squads. */
function musterWave(world: World): Wave['queue'] {
  const { content } = world;
  const { number } = world.wave;
  const share = escortShare(content, number);
  const fewest = content.waves.base + content.waves.perWave * number;
  const squads = chooseSquads(world, fewest * (1 - share));
  const escorts = Math.ceil((heftOf(content, squads) * share) / (1 - share));
  const extra = planOf(world)?.extraAsteroids ?? 0;
  const asteroids = content.asteroids.base + content.asteroids.perWave * number + extra;
  const dealt = (total: number, index: number): number =>
    Math.floor((total * (index + 1)) / squads.length) - Math.floor((total * index) / squads.length);
  return squads.map((squad, index) => ({
    squad,
    escorts: dealt(escorts, index),
    asteroids: dealt(asteroids, index) + (squad.asteroids ?? 0),
  }));
}

/** The wave's own squads, topped up with any that the player has met here, or anywhere once won. */
function chooseSquads(world: World, fewest: number): Squad[] {
  const { random, content, route, wave } = world;
  const squads = [...(planOf(world)?.squads ?? [])];
  const plans =
    world.wonAt === null
      ? sectorOf(world).waves.slice(0, wave.step + 1)
      : route.sectors.flatMap((sector) => content.sectors[sector].waves);
  const met = plans.flatMap((plan) => plan.squads);
  for (let heft = heftOf(content, squads); met.length > 0 && heft < Math.max(1, fewest);) {
    const squad = { ...pick(random, met), lane: between(random, 0, 1) };
    squads.push(squad);
    heft += heftOf(content, [squad]);
  }
  return squads;
}

function heftOf({ enemies }: Content, squads: readonly Squad[]): number {
  return squads.reduce((sum, { size, enemy }) => sum + size * byId(enemies, enemy).heft, 0);
}

/** On the clock, or at once if the sky is empty, so that a quick player never waits. */
function sendNextSquad(world: World, emit: Emit): void {
  const { wave, enemies, content } = world;
  wave.ticksToNextSquad -= worldSpeed(world) * wavePace(world);
  if (wave.ticksToNextSquad > 0 && !isSkyEmpty(world)) return;
  if (enemies.length >= content.waves.crowd) return;
  const [{ squad, escorts, asteroids }] = wave.queue.splice(0, 1);
  emit({
    type: 'squadSighted',
    ...deploySquad(world, squad),
    enemy: squad.enemy,
    size: squad.size,
  });
  deployEscorts(world, escorts);
  wave.asteroidsDue += asteroids;
  wave.ticksToNextSquad = squad.gapTicks ?? content.waves.squadTicks;
}

function endWave(world: World, emit: Emit): void {
  const { wave, route, content } = world;
  const wasBoss = route.state === 'cleared';
  const bonus = wave.escaped === 0 && !wasBoss ? award(world, content.waves.sweepBonus) : 0;
  wave.breakTicks = wasBoss ? WRECK_TICKS : content.waves.breakTicks;
  if (planOf(world)?.earnsMod) route.draftsDue++;
  raiseBounty(world);
  emit({ type: 'waveCleared', wave: wave.number, bonus });
  reviveShips(world, emit);
  const { waves, boss } = sectorOf(world);
  if (content.route.endsAtVictory && boss === undefined && wave.step === waves.length - 1) {
    wave.breakTicks = WRECK_TICKS;
    clearSector(world, emit);
  }
}
