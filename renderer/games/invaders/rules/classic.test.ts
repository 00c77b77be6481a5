import { describe, expect, test } from 'vitest';
import {
  bombCannon,
  FIRE,
  LEFT,
  newWorld,
  quietWorld,
  RIGHT,
  run,
  shoot,
} from '#tests/scenarios/invaders';
import { ofType } from '#tests/scenarios/stepping';
import { middleOf } from '#engine/boxes';

const places = (world) => world.invaders.map(middleOf);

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
