import { describe, expect, test } from 'vitest';
import {
  bombCannon,
  FIRE,
  LEFT,
  middle,
  newWorld,
  ofType,
  pixelsIn,
  plantBomb,
  quietWorld,
  RIGHT,
  run,
  shoot,
  sum,
} from '../../../../tests/scenarios/invaders';

const places = (world) => world.invaders.map(middle);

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

describe('formation', () => {
  test('is 5 × 11 on a 16 px grid, on a 224 × 256 field', () => {
    const world = newWorld('classic');
    const [corner] = places(world);
    expect(world.field).toMatchObject({ width: 224, height: 256 });
    expect(places(world)).toEqual(
      Array.from({ length: 55 }, (_, n) => ({
        x: corner.x + (n % 11) * 16,
        y: corner.y - Math.floor(n / 11) * 16,
      })),
    );
  });

  test('is worth 10, 10, 20, 20 and 30 from the bottom, and 990 in all', () => {
    const world = quietWorld('classic');
    const points = [...world.invaders].map(
      (each) => ofType(shoot(world, each), 'invaderDestroyed')[0].points,
    );
    expect(points).toEqual([10, 10, 20, 20, 30].flatMap((worth) => Array(11).fill(worth)));
    expect(world.score).toBe(990);
  });
});

describe('march', () => {
  test('moves one invader 2 px a tick, left to right and bottom to top', () => {
    const world = quietWorld('classic');
    const before = places(world);
    for (let tick = 1; tick <= 55; tick++) {
      run(world, 1);
      expect(places(world)).toEqual(before.map(({ x, y }, n) => ({ x: n < tick ? x + 2 : x, y })));
    }
  });

  test.each([55, 30, 8, 2, 1])('takes %i ticks a step with that many invaders', (alive) => {
    const world = quietWorld('classic');
    world.invaders.length = alive;
    const beats = ofType(run(world, alive * 4 + 1), 'marched').map(({ tick }) => tick);
    expect(beats).toEqual([1, 2, 3, 4].map((step) => step * alive + 1));
  });

  test('reverses and drops 8 at each edge, and stays on the field', () => {
    const world = quietWorld('classic');
    const moves = [];
    for (let step = 0; step < 40; step++) {
      const [before] = places(world);
      run(world, 55);
      const [after] = places(world);
      moves.push(`${after.x - before.x},${after.y - before.y}`);
      expect(world.invaders.every(({ x, width }) => x >= 0 && x + width <= 224)).toBe(true);
    }
    expect(moves.filter((move, n) => move !== moves[n - 1])).toEqual([
      '2,0',
      '-2,8',
      '-2,0',
      '2,8',
      '2,0',
    ]);
  });

  test('the last invader moves 3 right and 2 left', () => {
    const world = quietWorld('classic');
    world.invaders.length = 1;
    const strides = new Set();
    for (let tick = 0; tick < 120; tick++) {
      const { x } = world.invaders[0];
      run(world, 1);
      strides.add(world.invaders[0].x - x);
    }
    expect([...strides]).toEqual([3, -2]);
  });

  test('a kill halts it for 16 ticks', () => {
    const world = quietWorld('classic');
    shoot(world, world.invaders[5]);
    const halted = places(world);
    run(world, 16);
    expect(places(world)).toEqual(halted);
    run(world, 1);
    expect(places(world)).not.toEqual(halted);
  });
});

describe('cannon', () => {
  test('moves 1 px a tick', () => {
    const world = quietWorld('classic');
    const { x } = world.cannons[0];
    run(world, 30, RIGHT);
    run(world, 10, LEFT);
    expect(world.cannons[0].x).toBe(x + 20);
  });

  test('fires one shot for each press, at 4 px a tick', () => {
    const world = quietWorld('classic');
    run(world, 1, FIRE);
    const { y } = world.shots[0];
    run(world, 5, FIRE);
    expect(world.shots[0].y).toBe(y - 20);
    expect(ofType(run(world, 300, FIRE), 'shotFired')).toEqual([]);
    run(world, 1);
    expect(ofType(run(world, 1, FIRE), 'shotFired')).toHaveLength(1);
  });

  test('has one shot in the air at a time, however fast the button is pressed', () => {
    const world = quietWorld('classic');
    const counts = new Set();
    for (let tick = 0; tick < 400; tick++) {
      run(world, 1, tick % 2 ? FIRE : {});
      counts.add(world.shots.length);
    }
    expect([...counts]).toEqual([0, 1]);
  });
});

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
        misses[bomb.kind].push(Math.abs(middle(bomb).x - middle(world.cannons[0]).x));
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

describe('lives', () => {
  test('the third hit ends the game', () => {
    const world = quietWorld('classic');
    const endings = [1, 2, 3].map(() => {
      bombCannon(world);
      run(world, 125);
      return world.ending;
    });
    expect(endings).toEqual([null, null, 'destroyed']);
  });

  test('one more comes at 1,500, and never again', () => {
    const world = quietWorld('classic');
    const lives = [1480, 1490, 2990, 99_990].map((score) => {
      world.score = score;
      shoot(world, world.invaders[0]);
      return world.cannons[0].lives;
    });
    expect(lives).toEqual([3, 4, 4, 4]);
  });

  test('an invader on the cannon’s row ends the game, whatever lives are left', () => {
    const world = quietWorld('classic');
    run(world, 30_000);
    expect(world.ending).toBe('landed');
    expect(Math.max(...world.invaders.map(({ y }) => y))).toBe(world.cannons[0].y);
  });
});

test('waves 1–9 start 0, 24, 40, 48, 48, 48, 56, 56, 56 px lower, and wave 10 is as wave 2', () => {
  const world = newWorld('classic');
  const top = world.invaders[0].y;
  const drops = Array.from({ length: 11 }, () => {
    const drop = world.invaders[0].y - top;
    world.invaders = [];
    while (world.invaders.length === 0) run(world, 1);
    return drop;
  });
  expect(drops).toEqual([0, 24, 40, 48, 48, 48, 56, 56, 56, 24, 40]);
});
