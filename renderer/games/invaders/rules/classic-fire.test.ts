import { describe, expect, test } from 'vitest';
import {
  FIRE,
  newWorld,
  pixelsIn,
  plantBomb,
  quietWorld,
  run,
  sum,
} from '#tests/scenarios/invaders';
import { ofType } from '#tests/scenarios/stepping';
import { middleOf } from '#engine/boxes';

const places = (world) => world.invaders.map(middleOf);

/** A game whose cannon cannot be hit and whose shields are gone, for watching bombs. */
function bombingRange(options = {}) {
  const world = Object.assign(newWorld('classic', options), {
    shields: [],
    ceasefireTicks: 0,
    bonusScore: null,
  });
  world.cannons[0].graceTicks = 1e9;
  return world;
}

describe('bombs', () => {
  test('number at most 3, one of each kind, each from the lowest in a column', () => {
    const world = Object.assign(bombingRange(), { score: 5000 });
    world.invaders = world.invaders.filter((_, n) => n > 21 || n % 3 === 0);
    let most = 0;
    for (let tick = 0; tick < 1200; tick++) {
      for (const from of ofType(run(world, 1), 'bombDropped'))
        expect(places(world).filter(({ x, y }) => Math.abs(x - from.x) < 8 && y > from.y)).toEqual(
          [],
        );
      expect(new Set(world.bombs.map(({ kind }) => kind)).size).toBe(world.bombs.length);
      most = Math.max(most, world.bombs.length);
    }
    expect(most).toBe(3);
  });

  test.each([50, 110, 170])('one kind is aimed at a cannon at %i', (x) => {
    const world = Object.assign(bombingRange(), { score: 5000 });
    world.cannons[0].x = x;
    const misses = { aimed: [], plain: [], zigzag: [] };
    for (let tick = 0; tick < 500; tick++) {
      run(world, 1);
      for (const bomb of world.bombs)
        misses[bomb.kind].push(Math.abs(middleOf(bomb).x - middleOf(world.cannons[0]).x));
    }
    expect(misses.aimed).not.toHaveLength(0);
    expect(Math.max(...misses.aimed)).toBeLessThanOrEqual(10);
    expect(Math.max(...misses.plain, ...misses.zigzag)).toBeGreaterThan(16);
  });

  test.each([
    [55, 4],
    [9, 4],
    [8, 5],
    [1, 5],
  ])('with %i invaders, fall %i px every third tick', (alive, pixels) => {
    const world = quietWorld('classic');
    world.invaders.length = alive;
    plantBomb(world, 5, 100);
    const falls = Array.from({ length: 6 }, () => {
      const { y } = world.bombs[0];
      run(world, 1);
      return world.bombs[0].y - y;
    });
    expect(falls).toEqual([pixels, 0, 0, pixels, 0, 0]);
  });

  test.each([
    [0, 48],
    [190, 48],
    [200, 16],
    [990, 16],
    [1000, 11],
    [2000, 8],
    [3000, 7],
    [9990, 7],
  ])('at %i points, wait until the last has taken %i steps', (score, steps) => {
    // Slow enough that the first is still in the air when the second is due.
    const world = Object.assign(bombingRange({ tune: ({ bombs }) => (bombs.speed = 1) }), {
      score,
    });
    while (world.bombs.length < 2 && world.tick < 300) run(world, 1);
    expect(world.bombs.map((bomb) => bomb.steps)).toEqual([steps, 0]);
  });
});

describe('saucer', () => {
  /** A march that stands still. */
  function parade(alive) {
    const world = quietWorld('classic');
    world.invaders.length = alive;
    world.march.haltTicks = 1e9;
    return world;
  }

  test('comes every 1,536 ticks while 8 or more invaders live', () => {
    const visits = (alive) =>
      ofType(run(parade(alive), 5000), 'saucerAppeared').map(({ tick }) => tick);
    expect(visits(8)).toEqual([1536, 3072, 4608]);
    expect(visits(7)).toEqual([]);
  });

  test('is worth what the table gives for the wave’s nth shot: 300 on shots 8, 23 and 38', () => {
    const table = [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100];
    const world = parade(1);
    const worth = [0];
    for (let shot = 1; shot <= 40; shot++) {
      world.saucer = { x: 104, y: 40, lastX: 104, lastY: 40, width: 16, height: 7, vx: 0 };
      const before = world.score;
      run(world, 1, FIRE);
      run(world, 60);
      worth.push(world.score - before);
      expect(worth[shot]).toBe(table[shot % 15]);
    }
    expect(worth.flatMap((points, shot) => (points === 300 ? [shot] : []))).toEqual([8, 23, 38]);
  });

  test('the count of shots starts again with each wave', () => {
    const world = parade(1);
    run(world, 1, FIRE);
    world.invaders = [];
    run(world, 100);
    run(world, 1, FIRE);
    expect([world.wave.number, world.shots[0].number]).toEqual([2, 1]);
  });
});

describe('shields', () => {
  /** How many pixels the upper and the lower half of the first shield lose. */
  function wear(act) {
    const world = quietWorld('classic');
    const [shield] = world.shields;
    const before = pixelsIn(shield);
    act(world, shield);
    const lost = pixelsIn(shield).map((left, row) => before[row] - left);
    return { upper: sum(lost.slice(0, 8)), lower: sum(lost.slice(8)), world };
  }

  test('are 4, each 22 × 16', () => {
    expect(newWorld('classic').shields).toMatchObject(Array(4).fill({ width: 22, height: 16 }));
  });

  test('stop a bomb, and lose a few pixels from above', () => {
    const { upper, lower, world } = wear((world, { x, y }) => {
      plantBomb(world, x + 9, y - 20);
      run(world, 15);
    });
    expect([upper > 0 && upper < 49, lower, world.bombs]).toEqual([true, 0, []]);
  });

  test('stop a shot, and lose a few pixels from below', () => {
    const { upper, lower, world } = wear((world, { x }) => {
      world.cannons[0].x = x - 3;
      run(world, 6, FIRE);
    });
    expect([upper, lower > 0 && lower < 49, world.shots]).toEqual([0, true, []]);
  });

  test('lose exactly the pixels that an invader covers', () => {
    const { upper, lower } = wear((world, { x, y }) => {
      Object.assign(world.invaders[10], { x: x + 5, y: y + 2 });
      run(world, 1);
    });
    expect(upper + lower).toBe(12 * 8);
  });

  test('are restored for each wave', () => {
    const world = quietWorld('classic');
    world.shields[0].rows.fill(0);
    world.invaders = [];
    run(world, 100);
    expect(world.shields).toEqual(newWorld('classic').shields);
  });
});
