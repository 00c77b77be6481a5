import { describe, expect, test } from 'vitest';
import {
  bombCannon,
  FIRE,
  LEFT,
  newWorld,
  plantBomb,
  quietWorld,
  RIGHT,
  run,
  shoot,
  sum,
} from '#tests/scenarios/invaders';
import { ofType } from '#tests/scenarios/stepping';
import { middleOf } from '#engine/boxes';

describe('wave 1', () => {
  test('is 24 invaders, 15 px square, in 8 × 3 on a 30 px pitch from (30, 30)', () => {
    const { invaders, field } = newWorld('patrol');
    expect(field).toMatchObject({ width: 300, height: 300 });
    expect(invaders).toMatchObject(Array(24).fill({ width: 15, height: 15 }));
    expect(invaders.map(middleOf)).toEqual(
      [90, 60, 30].flatMap((y) => [30, 60, 90, 120, 150, 180, 210, 240].map((x) => ({ x, y }))),
    );
  });

  test('patrols 30 px and back at 0.3, however few are left', () => {
    const world = quietWorld('patrol');
    world.invaders.length = 3;
    for (const x of [45, 60, 45, 30, 45]) {
      run(world, 50);
      expect(middleOf(world.invaders[0])).toEqual({ x: expect.closeTo(x, 0), y: 90 });
    }
  });

  test('only an invader with none below it fires, with a 0.5% chance a tick', () => {
    const world = newWorld('patrol', { tune: ({ march }) => (march.impatientSink = 0) });
    world.cannons[0].graceTicks = 1e9;
    world.invaders.shift();
    const drops = ofType(run(world, 25_000), 'bombDropped');
    expect(drops.filter(({ y }) => y === 30)).toEqual([]);
    expect(Math.max(...drops.filter(({ y }) => y === 60).map(({ x }) => x))).toBeLessThanOrEqual(
      60,
    );
    expect(drops.filter(({ y }) => y === 60).length).toBeGreaterThan(90);
    expect(drops.length / (25_000 * 8)).toBeCloseTo(0.005, 3);
  });

  test('a bomb falls at 2 and drifts by up to 0.5', () => {
    const world = newWorld('patrol');
    world.cannons[0].graceTicks = 1e9;
    const drifts = [];
    for (let tick = 0; tick < 2000; tick++) {
      run(world, 1);
      for (const bomb of world.bombs.filter(({ steps }) => steps === 5)) {
        expect(bomb.y - bomb.lastY).toBe(2);
        drifts.push(bomb.x - bomb.lastX);
      }
    }
    expect(Math.max(...drifts.map(Math.abs))).toBeLessThanOrEqual(0.5);
    expect([Math.min(...drifts) < -0.4, Math.max(...drifts) > 0.4]).toEqual([true, true]);
  });

  test('comes down in the end, and each landing costs a life', () => {
    const world = newWorld('patrol', { tune: ({ zones }) => (zones[0].waves[0].fireChance = 0) });
    expect(ofType(run(world, 6000), 'invadersLanded')).toHaveLength(1);
    expect([world.cannons[0].lives, world.ending]).toEqual([2, null]);
    run(world, 6000);
    expect(world.ending).toBe('landed');
  });
});

describe('the cannon', () => {
  test('moves at 2, and stops at the edges of the field', () => {
    const world = quietWorld('patrol');
    const [cannon] = world.cannons;
    const { x } = cannon;
    run(world, 10, RIGHT);
    expect(cannon.x).toBe(x + 20);
    run(world, 200, RIGHT);
    expect(cannon.x + cannon.width).toBe(296);
    run(world, 200, LEFT);
    expect(cannon.x).toBe(4);
  });

  test('streams 3 px bullets at 7 while fire is held', () => {
    const world = quietWorld('patrol');
    expect(ofType(run(world, 20, FIRE), 'shotFired')).toHaveLength(3);
    expect(world.shots.map(({ width, height, y, lastY }) => [width, height, lastY - y])).toEqual(
      Array(3).fill([3, 3, 7]),
    );
  });

  test('jams when fire is held too long, and is silent until it is cold', () => {
    const world = quietWorld('patrol');
    const events = run(world, 400, FIRE);
    const [jam] = ofType(events, 'gunJammed');
    const next = ofType(events, 'shotFired').find(({ tick }) => tick > jam.tick);
    expect(next.tick - jam.tick).toBeGreaterThan(90);
    expect(next.heat).toBe(0);
  });

  test('never jams when fired in bursts', () => {
    const world = quietWorld('patrol');
    const events = Array.from({ length: 10 }, () => [
      ...run(world, 60, FIRE),
      ...run(world, 40),
    ]).flat();
    expect(ofType(events, 'gunJammed')).toEqual([]);
    expect(ofType(events, 'shotFired')).toHaveLength(80);
  });

  test('comes back with a short grace', () => {
    const world = quietWorld('patrol');
    bombCannon(world);
    run(world, 90);
    bombCannon(world);
    expect(world.cannons[0].lives).toBe(2);
    run(world, 120);
    bombCannon(world);
    expect(world.cannons[0].lives).toBe(1);
  });
});

describe('two foes that touch are both destroyed', () => {
  test('a bullet and an invader', () => {
    const world = quietWorld('patrol');
    shoot(world, world.invaders[0]);
    expect([world.shots.length, world.invaders.length, world.score]).toEqual([0, 23, 10]);
  });

  test('a bullet and a bomb', () => {
    const world = quietWorld('patrol');
    plantBomb(world, world.cannons[0].x + 5, 200);
    run(world, 1, FIRE);
    run(world, 9);
    expect([world.shots, world.bombs]).toEqual([[], []]);
  });

  test('a diver and the cannon', () => {
    const world = quietWorld('patrol');
    const [cannon] = world.cannons;
    Object.assign(world.invaders[0], { flight: 'diving', x: cannon.x, y: cannon.y - 20 });
    run(world, 10);
    expect([world.invaders.length, cannon.lives]).toEqual([23, 2]);
  });
});

describe('scoring', () => {
  const killFirst = (world, count) =>
    Array.from(
      { length: count },
      () => ofType(shoot(world, world.invaders[0]), 'invaderDestroyed')[0].points,
    );

  test('ten quick kills double the points, and a wave without a loss adds a bonus', () => {
    const world = quietWorld('patrol');
    const points = killFirst(world, 24);
    expect(points.slice(8, 12)).toEqual([20, 20, 40, 40]);
    expect(world.score).toBe(sum(points) + 250);
  });

  test.each([
    ['a pause', (world) => run(world, 100)],
    ['a lost cannon', bombCannon],
    [
      'a jam',
      (world) => {
        world.cannons[0].heat = 0.99;
        run(world, 1, FIRE);
      },
    ],
  ])('%s breaks the chain', (_cause, interrupt) => {
    const world = quietWorld('patrol');
    killFirst(world, 10);
    interrupt(world);
    expect(killFirst(world, 1)).toEqual([20]);
  });
});

describe('partners', () => {
  const pair = () => quietWorld('patrol', { endless: [false, false] });

  test('pass through each other and each other’s shots', () => {
    const world = pair();
    run(world, 30, { ...RIGHT, ...FIRE }, { ...LEFT, ...FIRE });
    expect(world.cannons[0].x).toBeGreaterThan(world.cannons[1].x);
    expect(world.cannons.map(({ lives }) => lives)).toEqual([3, 3]);
  });

  test('play on when one is out, who returns with the next wave', () => {
    const world = pair();
    world.cannons[1].lives = 1;
    bombCannon(world, 1);
    expect(ofType(run(world, 200, {}, FIRE), 'shotFired')).toEqual([]);
    world.invaders = [];
    expect(ofType(run(world, 200, {}, FIRE), 'shotFired')[0].player).toBe(1);
    expect(world.ending).toBeNull();
  });
});

test.each(['patrol', 'classic'])('in %s, endless lives outlast bombs and landings', (mode) => {
  const world = newWorld(mode, { endless: [true], wave: 7 });
  const events = run(world, 12_000);
  expect(ofType(events, 'invadersLanded')).not.toHaveLength(0);
  expect(ofType(events, 'cannonDestroyed').length).toBeGreaterThan(3);
  expect([world.ending, world.cannons[0].lives]).toEqual([null, 3]);
});
