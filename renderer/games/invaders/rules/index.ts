import type { Input } from '#engine/input';
import { seedRandom } from '#engine/random';
import type { Rules, Start } from '#engine/rules';
import { moveBombs } from './bombs';
import { addCannon, driveCannons } from './cannons';
import { flyDivers } from './dives';
import type { Emit, Event } from './events';
import { FIELDS } from './fields';
import { openFire } from './firing';
import { moveShots } from './gun';
import { resolveHits } from './hits';
import { moveFormation } from './march';
import { CLASSIC, PATROL } from './modes';
import { movePickups } from './pickups';
import { flySaucer } from './saucer';
import { ageChain } from './scoring';
import type { Setup, Content } from './content';
import { setupSchema, contentSchema } from './content';
import { advanceWave, beginWave, freshMarch, planWave } from './waves';
import type { World } from './world';

/** The first bombs wait this much longer, while a newcomer reads the controls. */
const READING_TICKS = 110;

function start({ content, setup, seed }: Start<Content, Setup>): World {
  const { difficulty, players } = setup;
  const world: World = {
    tick: 0,
    random: seedRandom(seed),
    content,
    field: FIELDS[content.campaign.field],
    difficulty,
    wave: planWave(content, difficulty, 1),
    march: freshMarch(),
    cannons: [],
    invaders: [],
    shots: [],
    bombs: [],
    pickups: [],
    shields: [],
    saucer: null,
    ceasefireTicks: 0,
    score: 0,
    kills: 0,
    chain: 0,
    chainTicks: 0,
    bonusScore: content.cannon.firstBonusScore,
    ending: null,
  };
  players.forEach(({ endless }, player) => addCannon(world, player, players.length, endless));
  beginWave(world, 1);
  world.ceasefireTicks += READING_TICKS;
  return world;
}

/** One tick: move every list of bodies a little, then see what has touched. */
function step(world: World, input: Input, emit: Emit): void {
  world.tick++;
  world.wave.ticks++;
  driveCannons(world, input, emit);
  moveShots(world);
  moveFormation(world, emit);
  flyDivers(world, emit);
  flySaucer(world, emit);
  moveBombs(world);
  openFire(world, emit);
  movePickups(world, emit);
  resolveHits(world, emit);
  ageChain(world);
  advanceWave(world, emit);
}

export const rules: Rules<World, Content, Setup, Event> = {
  revision: 1,
  content: contentSchema,
  setup: setupSchema,
  modes: {
    patrol: {
      name: 'Patrol',
      blurb: 'Twelve waves of divers, armour, power-ups and bosses, and then it gets harder.',
      edition: 1,
      maxPlayers: 2,
      content: PATROL,
    },
    classic: {
      name: 'Classic',
      blurb: 'The rules of 1978: one shot at a time, four shields and a saucer. Count your shots.',
      edition: 1,
      maxPlayers: 1,
      content: CLASSIC,
    },
  },
  start,
  step,
  status: ({ score, wave, ending }) => ({
    score,
    rank: [score, wave.number],
    over: ending !== null,
    wonAt: null,
  }),
  stats: ({ kills, wave }) => ({ kills, wave: wave.number }),
};
