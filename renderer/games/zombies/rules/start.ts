import type { Point } from '#engine/geometry';
import { seedRandom } from '#engine/random';
import type { Start } from '#engine/rules';
import { arenaOf, spotsOf, TILE } from './arena';
import { restockBarrels } from './barrels';
import { load, weaponsInPlay } from './crates';
import { blankFlow } from './flow';
import { MAPS } from './maps';
import type { Content } from './content';
import { planWave } from './waves';
import type { Player, Setup, World } from './world';

const OPENING_TICKS = 150;

/** Lessons and tests give a `plan` of their own. */
export function startWorld(
  { content, setup, seed }: Start<Content, Setup>,
  plan = MAPS[setup.map].plan,
): World {
  const arena = arenaOf({ plan });
  const [start] = spotsOf(arena, 'P');
  const lives = content.player.lives + content.difficulties[setup.difficulty].extraLives;
  const world: World = {
    tick: 0,
    random: seedRandom(seed),
    content,
    map: setup.map,
    plan,
    hazard: MAPS[setup.map].hazard,
    difficulty: setup.difficulty,
    players: setup.players.map(({ endless }, seat) => ({
      ...newcomerAt({ x: start.x - seat * TILE, y: start.y }),
      seat,
      endless,
      lives,
      radius: content.player.radius,
    })),
    zombies: [],
    shots: [],
    spits: [],
    barrels: [],
    fires: [],
    crates: [],
    wave: { number: 1, restTicks: 0, size: 0, toCome: 0, due: 0, gates: [] },
    flow: blankFlow(arena),
    hazardTicks: 0,
    spawned: 0,
    kills: 0,
  };
  world.wave = planWave(world, arena, 1, OPENING_TICKS);
  restockBarrels(world, arena);
  for (const player of world.players) {
    for (const weapon of weaponsInPlay(world)) load(world, player, weapon);
  }
  return world;
}

function newcomerAt({ x, y }: Point): Omit<Player, 'seat' | 'endless' | 'lives' | 'radius'> {
  return {
    x,
    y,
    lastX: x,
    lastY: y,
    vx: 0,
    vy: 0,
    aimRadians: 0,
    graceTicks: 0,
    revivedTicks: 0,
    weapon: 'pistol',
    reloadTicks: 0,
    ammo: {},
    upgrades: {},
    offer: [],
  };
}
