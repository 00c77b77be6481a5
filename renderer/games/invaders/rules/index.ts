import type { Input } from '#engine/input';
import { paintsIn } from '#engine/paint-jobs';
import { seedRandom } from '#engine/random';
import type { Rules, Start } from '#engine/rules';
import { moveBombs } from './bombs';
import { addCannon, driveCannons } from './cannons';
import type { Content, Setup } from './content';
import { contentKnobs, setupSchema } from './content';
import { flyDivers } from './dives';
import type { Emit, Event } from './events';
import { ageFever, flyGoldenSaucer } from './fever';
import { openFire } from './firing';
import { blankWave, beginWave, freshMarch } from './forming';
import { moveHazards } from './hazards';
import { resolveHits } from './hits';
import { placeOf, recordOf } from './lookups';
import { moveFormation } from './march';
import { movePickups } from './pickups';
import { problemsOf } from './problems';
import { flySaucer } from './saucer';
import { ageChain } from './scoring';
import { moveShots } from './shots';
import { checkpointOf, statsOf } from './stats';
import { dodgeShots } from './traits';
import { advanceWave } from './waves';
import { stirWeather } from './weather';
import type { World } from './world';

function start({ content, setup, seed }: Start<Content, Setup>): World {
  const { difficulty, players } = setup;
  const { firstZone, firstWave } = content.campaign;
  const zone = placeOf(content.zones, firstZone);
  const world: World = {
    tick: 0,
    random: seedRandom(seed),
    content,
    paints: paintsIn(setup),
    field: { ...recordOf(content.fields, content.zones[zone].field) },
    difficulty,
    journey: { zones: [zone], branch: 0, grades: [], merit: 0, ticksInZone: 0 },
    fork: null,
    wave: blankWave(),
    march: freshMarch(),
    cannons: [],
    invaders: [],
    shots: [],
    bombs: [],
    hazards: [],
    pickups: [],
    shields: [],
    saucer: null,
    ceasefireTicks: 0,
    score: 0,
    kills: 0,
    chain: 0,
    chainTicks: 0,
    boost: 0,
    lamps: [],
    goldenSaucer: null,
    bonusRound: null,
    feverTicks: 0,
    totals: { sets: 0, fevers: 0, vents: 0, losses: 0 },
    bonusScore: content.cannon.firstBonusScore,
    lostTo: null,
    ending: null,
  };
  players.forEach(({ endless }, player) => addCannon(world, player, players.length, endless));
  beginWave(world, firstWave, firstWave);
  world.ceasefireTicks += content.bombs.readingTicks;
  return world;
}

/** One tick: move every list of bodies a little, then see what has touched. */
function step(world: World, input: Input, emit: Emit): void {
  world.tick++;
  world.wave.ticks++;
  world.journey.ticksInZone++;
  driveCannons(world, input, emit);
  moveShots(world);
  dodgeShots(world, emit);
  moveFormation(world, emit);
  flyDivers(world, emit);
  flySaucer(world, emit);
  flyGoldenSaucer(world, emit);
  moveBombs(world, emit);
  moveHazards(world, emit);
  stirWeather(world, emit);
  openFire(world, emit);
  movePickups(world, emit);
  resolveHits(world, emit);
  ageChain(world);
  ageFever(world);
  advanceWave(world, emit);
}

/** All of the rules but the modes, which are content. */
export const mechanisms: Omit<Rules<World, Content, Setup, Event>, 'modes'> = {
  revision: 1,
  content: contentKnobs,
  setup: setupSchema,
  problems: problemsOf,
  start,
  step,
  status: ({ score, wave, ending, tick }) => ({
    score,
    rank: [score, wave.number],
    over: ending !== null,
    wonAt: ending === 'won' ? tick : null,
  }),
  stats: statsOf,
  checkpoint: checkpointOf,
};
