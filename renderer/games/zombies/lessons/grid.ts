import gridClass from '../../../engine/grid.ts?Grid-fill,Grid-findNear,Grid-cellOf&source';
import { between } from '#engine/random';
import type { Lesson, Scene } from '#stage/lesson';
import { drawGrid, INK, sketch } from '#stage/xray';
import { arenaOf } from '../rules/arena';
import { face, walk } from '../rules/crowd';
import { elbow, separate } from '../rules/elbows';
import separating from '../rules/elbows.ts?separate,elbow&source';
import { HORDE } from '../content/horde';
import { addZombie } from '../rules/spawning';
import type { World, Zombie } from '../rules/world';
import { drawCast, drawPlace, leadSurvivor, sandbox, SCENE, WALKER } from './sandbox';

type ControlId = 'method' | 'crowd' | 'elbows';

const PLAN = `
  ................
  ................
  ................
  ................
  .............P..
  ................
  ................
  ................
  ................`;
const EVERY_PAIR = 0;
const MOST_ZOMBIES = 500;
const MANY_TESTS = 100_000;
const { maxAlive } = HORDE.waves;

function pairsAmong(count: number): number {
  return (count * (count - 1)) / 2;
}

function written(count: number): string {
  return count.toLocaleString('en');
}

function separateEveryPair(zombies: Zombie[], strength: number): void {
  for (let first = 0; first < zombies.length; first++) {
    for (let second = first + 1; second < zombies.length; second++)
      elbow(zombies[first], zombies[second], strength);
  }
}

function neighboursOf(world: World, zombie: Zombie): Zombie[] {
  const { grid } = arenaOf(world);
  const near = grid.findNear(zombie.x, zombie.y, zombie.radius * 2);
  return Array.from(grid.found.subarray(0, near), (index) => world.zombies[index]).filter(
    (other) => other !== zombie,
  );
}

function resize(world: World, count: number): void {
  world.zombies.splice(count);
  while (world.zombies.length < count) {
    const [x, y] = [SCENE.width, SCENE.height].map((side) => between(world.random, 10, side - 10));
    addZombie(world, WALKER, { x, y });
  }
}

function createScene(): Scene<ControlId> {
  const world = sandbox(PLAN, 'outpost', HORDE);
  const [arena, [player]] = [arenaOf(world), world.players];
  let tests = 0;
  return {
    tick({ values, drag }) {
      const lap = world.tick++ / 90;
      leadSurvivor(world, drag ?? { x: 320 + Math.cos(lap) * 280, y: 180 + Math.sin(lap) * 150 });
      player.aimRadians = Math.atan2(SCENE.height / 2 - player.y, SCENE.width / 2 - player.x);
      resize(world, values.crowd);
      const { zombies } = world;
      arena.grid.fill(zombies);
      if (values.method === EVERY_PAIR) {
        separateEveryPair(zombies, values.elbows);
        tests = pairsAmong(zombies.length);
      } else {
        separate(zombies, arena, values.elbows);
        // Each pair is found from both ends, and tested from one.
        tests = Math.round(
          zombies.reduce((sum, zombie) => sum + neighboursOf(world, zombie).length, 0) / 2,
        );
      }
      for (const zombie of zombies) {
        face(zombie, player);
        walk(world, arena, zombie, zombie.speed);
      }
    },
    draw(painter, blend, { values }) {
      const usesGrid = values.method !== EVERY_PAIR;
      drawPlace(painter, world);
      arena.grid.fill(world.zombies);
      if (usesGrid) drawGrid(painter, arena.grid);
      drawCast(painter, world, blend);
      const watched = world.zombies.at(0);
      if (!watched) return;
      const tested = usesGrid ? neighboursOf(world, watched) : world.zombies;
      sketch(
        painter,
        INK.motion,
        (pen) => tested.forEach((other) => pen.line(watched, other)),
        usesGrid ? 3 : 0.7,
      );
      sketch(
        painter,
        INK.label,
        (pen) => pen.circle({ ...watched, radius: watched.radius + 3 }),
        4,
      );
    },
    goalsMet: ({ values }) => ({
      many: tests > MANY_TESTS,
      few: values.method !== EVERY_PAIR && world.zombies.length === MOST_ZOMBIES,
    }),
    readout: () => `${world.zombies.length} zombies · ${written(tests)} pairs tested each tick`,
  };
}

export const grid: Lesson<ControlId> = {
  paragraphs: [
    'Zombies must not stand inside each other, so in every tick each overlapping pair is pushed apart. The push is easy. The hard part is finding out who overlaps.',
    `The obvious way is to **test every pair**. The yellow lines show the tests for just one zombie. Ten zombies make ${pairsAmong(10)} pairs, and a hundred make ${written(pairsAmong(100))}. The horde's ${written(maxAlive)} make ${written(pairsAmong(maxAlive))}, sixty times a second. Ten times the crowd is a hundred times the work.`,
    'Nearly all of those tests are wasted on zombies that are far apart. So the game first sorts the crowd into a **grid** of small squares, like letters into pigeonholes. Then each zombie looks only in the squares that it could reach.',
    'However big the crowd grows, only a handful can fit next to any one zombie. In this small yard a bigger crowd is also a tighter one, so at first each zombie gains neighbours. Once they are packed, the work for each stops growing, and twice the crowd is about twice the work. Bullets, flames and blasts find their targets through the same grid.',
  ],
  tryThis:
    'Double the crowd and watch the number of tests, first for every pair and then with the grid. Then turn the elbow room down to 0 to see why the pushing matters.',
  goals: {
    many: `Run up over ${written(MANY_TESTS)} tests a tick`,
    few: `Let the grid keep all ${MOST_ZOMBIES} apart`,
  },
  size: SCENE,
  controls: {
    method: { kind: 'choice', label: 'Find overlaps by', options: ['Every pair', 'A grid'] },
    crowd: { kind: 'slider', label: 'Zombies', min: 10, max: MOST_ZOMBIES, step: 10, initial: 150 },
    elbows: {
      kind: 'slider',
      label: 'Elbow room',
      min: 0,
      max: 1,
      step: 0.05,
      initial: HORDE.crowd.separation,
    },
  },
  createScene,
  sources: [separating, gridClass],
};
