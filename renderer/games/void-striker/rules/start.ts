import { paintsIn } from '#engine/paint-jobs';
import { seedRandom } from '#engine/random';
import type { Start } from '#engine/rules';
import { fitMod, levelOf } from './build';
import { dealDeck } from './draft';
import { startRoute } from './route';
import type { Content } from './schema/index';
import { placeOf } from './schema/index';
import { createShips } from './ships';
import type { Setup, World } from './world';

export function start({ content, setup, seed }: Start<Content, Setup>): World {
  const route = startRoute(content);
  const step = content.route.startWave - 2;
  // A run that starts further on is numbered as if each earlier sector had been as long as this.
  const skipped =
    (route.stage - 1) * (content.sectors[route.sectors[0]].waves.length + 1) + step + 1;
  const { firstWave, wavesBetween } = content.hunters;
  const huntersSkipped = Math.max(0, Math.ceil((skipped + 1 - firstWave) / wavesBetween));
  const world: World = {
    tick: 0,
    random: seedRandom(seed),
    content,
    paints: paintsIn(setup),
    difficulty: placeOf(content.difficulties, setup.difficulty),
    scene: 0,
    isSceneButtonDown: false,
    serials: 0,
    ships: createShips(content, setup),
    deck: dealDeck(content, seedRandom(seed)),
    bullets: [],
    enemies: [],
    asteroids: [],
    shots: [],
    strikes: [],
    hulks: [],
    pickups: [],
    shards: [],
    hunter: null,
    huntersBeaten: huntersSkipped,
    nextHunterWave: firstWave + huntersSkipped * wavesBetween,
    boss: null,
    bossesBeaten: 0,
    // The last tick of a break, so that the first step begins a wave like any other.
    wave: {
      number: skipped,
      step,
      queue: [],
      ticksToNextSquad: 0,
      asteroidsDue: 0,
      timelineTicks: 0,
      cuesSent: 0,
      breakTicks: 1,
      escaped: 0,
      isFlawless: true,
    },
    route,
    wonAt: null,
    score: 0,
    kills: 0,
    streak: 0,
    streakTicks: 0,
    topMultiplier: 1,
    bounty: 0,
    shardsTaken: 0,
    lastCause: '',
  };
  for (const id of content.player.fitted ?? []) {
    const mod = placeOf(content.mods, id);
    for (const ship of world.ships)
      if (levelOf(ship, mod) < content.mods[mod].levels) fitMod(world, ship, mod);
  }
  return world;
}
