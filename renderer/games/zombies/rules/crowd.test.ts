import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { effort } from '#tests/effort';
import { addGrown, holdWave, newGame, play, scenario } from '#tests/scenarios/zombies';
import { place, removeWhere } from '#engine/body';
import { circlesTouch, distance } from '#engine/geometry';
import { arenaOf, centreOf, planOf, spotsOf } from './arena';
import { moveCrowd } from './crowd';
import { refreshFlow } from './flow';
import { HORDE } from '../content/horde';
import { MAPS } from '../content/maps';
import { SURVIVAL } from '../content/survival';

/** One of each build and gait. */
const ZOMBIE_KINDS = ['walker', 'runner', 'brute', 'hound'];

/** Moves the crowd alone. Each zombie leaves as it arrives, and this gives when the last one did. */
function ticksForAllToArrive(world, limit, watch = () => {}) {
  const arena = arenaOf(world);
  refreshFlow(world, arena);
  for (world.tick = 1; world.tick <= limit; world.tick++) {
    arena.grid.fill(world.zombies);
    moveCrowd(world, arena);
    watch();
    removeWhere(world.zombies, (zombie) => circlesTouch(zombie, world.players[0]));
    if (world.zombies.length === 0) return world.tick;
  }
  return Infinity;
}

const AWKWARD = {
  'a corner': `
    ?....
    ####.
    P#...
    .#.##
    .....`,
  'the inside of a U': `
    .......
    .####..
    ...?#.P
    .####..
    .......`,
  'a player inside a U': `
    .......
    ..####.
    ?.#P...
    ..####.
    .......`,
  'a doorway': `
    ?..#...
    ?..#...
    ?......
    ?..#...
    ?..#..P`,
  'a pillar dead ahead on the diagonal': `
    ?....
    .....
    ..#..
    .....
    ....P`,
  'walls that meet only at a corner': `
    .?#..
    .#P..
    .#...
    .....`,
  'two doorways side by side': `
    ?????
    ?????
    #.#.#
    .....
    ..P..`,
  'a spiral': `
    ?......
    ######.
    ...P.#.
    .#####.
    .......`,
};

describe.each(Object.entries(AWKWARD))('%s', (_name, drawing) => {
  test.each([...ZOMBIE_KINDS, 'wrecker'])('holds up no %s', (who) => {
    for (const content of [SURVIVAL, HORDE])
      expect(ticksForAllToArrive(scenario(drawing, { who, content }), 2400)).toBeLessThan(2400);
  });

  test('holds up no crowd of any mix, even one that starts on a single spot', () => {
    const crowds = fc.array(fc.constantFrom(...ZOMBIE_KINDS), {
      minLength: 2,
      maxLength: 30,
      size: 'max',
    });
    fc.assert(
      fc.property(fc.nat(), crowds, (seed, kinds) => {
        const world = scenario(drawing.replaceAll('?', 'b'), { seed });
        const { x, y } = world.zombies[0];
        for (const kind of kinds) addGrown(world, kind, { x, y });
        expect(ticksForAllToArrive(world, 2400)).toBeLessThan(2400);
      }),
      { numRuns: effort(2, 400) },
    );
  });
});

describe.each(MAPS)('on $id', ({ id: map, tiles }) => {
  const arena = arenaOf(planOf({ tiles }));
  const floor = [...arena.solid.keys()].filter((tile) => arena.solid[tile] === 0);
  const entrances = spotsOf(arena, 'E');
  const sample = (stride) => floor.filter((_, index) => index % stride === 0);

  function gameWithPlayerOn(tile) {
    const world = holdWave(newGame({ map, seed: tile }));
    place(world.players[0], centreOf(arena, tile).x, centreOf(arena, tile).y);
    return world;
  }

  test('the plan is 32 by 18, and all of its floor is joined up', () => {
    const { flow } = gameWithPlayerOn(floor[0]);
    expect([arena.width, arena.height, arena.marks.length]).toEqual([1280, 720, 32 * 18]);
    expect(floor.filter((tile) => flow.cost[tile] === 0xffff)).toEqual([]);
  });

  test('a lone walker from any entrance reaches any tile within 25 seconds', () => {
    for (const tile of sample(effort(161, 1))) {
      for (const entrance of entrances) {
        const world = gameWithPlayerOn(tile);
        addGrown(world, 'walker', entrance);
        expect(ticksForAllToArrive(world, 1500), `tile ${tile}`).toBeLessThan(1500);
      }
    }
  });

  test('a crowd of every kind from every entrance reaches any tile within 40 seconds', () => {
    for (const tile of sample(effort(153, 1))) {
      const world = gameWithPlayerOn(tile);
      for (const entrance of entrances)
        for (const kind of ZOMBIE_KINDS) addGrown(world, kind, entrance);
      expect(ticksForAllToArrive(world, 2400), `tile ${tile}`).toBeLessThan(2400);
    }
  });
});

test('in the open a zombie walks a straight line, not along the tiles', () => {
  const world = scenario(`
    z.........
    ..........
    ..........
    .........P`);
  play(world, 120);
  const [{ x, y }] = world.zombies;
  expect(x).toBeGreaterThan(150);
  expect((y - 20) / (x - 20)).toBeCloseTo(3 / 9, 6);
});

test('a crowd pours round both sides of a wall, though one way is shorter', () => {
  const longWayRound = (detour) => {
    const drawing = `
      ..............
      zzzzz..#......
      zzzzz..#......
      zzzzz..#....P.
      zzzzz..#......
      .......#......
      .......#......
      .......#......
      ..............`;
    const world = scenario(drawing, {
      content: { ...SURVIVAL, crowd: { ...SURVIVAL.crowd, detour } },
    });
    for (const { x, y } of [...world.zombies]) addGrown(world, 'walker', { x: x + 3, y });
    const south = new Set();
    ticksForAllToArrive(world, 2000, () => {
      for (const { id, x, y } of world.zombies) if (x > 300 && y > 320) south.add(id);
    });
    return south.size;
  };
  // With no will to go round, a stray may still be elbowed that way.
  expect(longWayRound(0)).toBeLessThanOrEqual(1);
  expect(longWayRound(SURVIVAL.crowd.detour)).toBeGreaterThanOrEqual(6);
});

test('a crowd that presses on a player does not collapse into itself', () => {
  const world = scenario(`${'zzzzzzzzzzz\n'.repeat(4)}.....P.....\n${'zzzzzzzzzzz\n'.repeat(4)}`);
  world.players[0].graceTicks = 9999;
  play(world, 400);
  const gaps = world.zombies.map((zombie) =>
    Math.min(
      ...world.zombies.filter((other) => other !== zombie).map((other) => distance(zombie, other)),
    ),
  );
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeGreaterThan(19);
});
