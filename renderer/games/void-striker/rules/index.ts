import * as z from 'zod';
import { removeWhere } from '#engine/body';
import type { Input } from '#engine/input';
import { seedRandom } from '#engine/random';
import type { Rules, Start } from '#engine/rules';
import { playersSchema } from '#engine/rules';
import { moveAsteroids } from './asteroids';
import { moveBoss } from './boss';
import { expireBullets, moveBullets } from './bullets';
import { moveEnemies } from './enemies';
import type { Emit, GameEvent } from './events';
import { resolveHits } from './hits';
import { MODES } from './modes';
import { movePickups } from './pickups';
import { cycleScene } from './scenes';
import { runDownStreak } from './score';
import { createShips, flyShips } from './ships';
import { moveShots } from './shots';
import { isFlying } from './space';
import type { Content } from './content';
import { DIFFICULTIES, HULLS, contentSchema } from './content';
import { advanceWave } from './waves';
import type { Setup, World } from './world';

function start({ content, setup, seed }: Start<Content, Setup>): World {
  return {
    tick: 0,
    random: seedRandom(seed),
    content,
    difficulty: setup.difficulty,
    scene: 0,
    isSceneButtonDown: false,
    ships: createShips(content, setup),
    bullets: [],
    enemies: [],
    asteroids: [],
    shots: [],
    pickups: [],
    boss: null,
    bossesBeaten: 0,
    nextBossWave: content.boss.firstWave,
    // The last tick of a break, so that the first step begins wave 1 like any other.
    wave: { number: 0, queue: [], ticksToNextSquad: 0, asteroidsDue: 0, breakTicks: 1, escaped: 0 },
    score: 0,
    kills: 0,
    streak: 0,
    streakTicks: 0,
  };
}

function step(world: World, input: Input, emit: Emit): void {
  world.tick++;
  cycleScene(world, input, emit);
  flyShips(world, input, emit);
  moveBullets(world);
  moveEnemies(world, emit);
  moveAsteroids(world);
  moveBoss(world, emit);
  moveShots(world);
  movePickups(world, emit);
  resolveHits(world, emit);
  expireBullets(world);
  sweepUp(world);
  runDownStreak(world, emit);
  if (!isOver(world)) advanceWave(world, emit);
}

const isGone = ({ gone }: { gone: boolean }): boolean => gone;

function sweepUp({ bullets, enemies, asteroids, shots, pickups }: World): void {
  for (const list of [bullets, enemies, asteroids, shots, pickups]) removeWhere(list, isGone);
}

export function isOver(world: World): boolean {
  return !world.ships.some(isFlying);
}

export const rules: Rules<World, Content, Setup, GameEvent> = {
  revision: 1,
  content: contentSchema,
  setup: z.strictObject({
    difficulty: z.enum(DIFFICULTIES),
    players: playersSchema({ ship: z.enum(HULLS) }),
  }),
  modes: MODES,
  start,
  step,
  status: (world) => ({
    score: world.score,
    rank: [world.score, world.wave.number, world.kills],
    over: isOver(world),
    wonAt: null,
  }),
  stats: ({ wave, kills, ships }) => ({
    wave: wave.number,
    kills,
    ships: ships.map(({ hull }) => hull).join(),
  }),
};
