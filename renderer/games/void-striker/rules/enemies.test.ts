import { describe, expect, test } from 'vitest';
import { place } from '#engine/body';
import { ignoreEvent } from '#engine/rules';
import { addAsteroid } from './asteroids';
import { damageAsteroid, damageEnemy } from './damage';
import { emptySky, enemyAt, firing, fly } from '#tests/scenarios/void-striker';
import { HULLS } from './content';

const AT_REST = { x: 0, y: 0 };

describe('enemies', () => {
  test('regular enemies drift straight down, and leave at the bottom', () => {
    const world = emptySky();
    const drifter = enemyAt(world, 'drifter', { x: 100, y: 50 });
    fly(world, 100);
    expect([drifter.x, drifter.y]).toEqual([expect.closeTo(100), expect.closeTo(165)]);
    fly(world, 400);
    expect([world.enemies.length, world.wave.escaped]).toEqual([0, 1]);
  });

  test('a chaser points at the ship and gains 0.0006 a tick, up to twice its base', () => {
    const world = emptySky();
    const chaser = enemyAt(world, 'chaser', { x: 180, y: world.ships[0].y - 300 });
    fly(world, 100);
    expect(chaser.headingRadians).toBeCloseTo(Math.PI / 4);
    expect(chaser.speed - chaser.baseSpeed).toBeCloseTo(0.06, 6);
    world.ships[0].graceTicks = Infinity;
    fly(world, 4000);
    expect(chaser.speed).toBe(chaser.baseSpeed * 2);
  });

  const bulletsToKill = (kind, hull) => {
    const world = emptySky({ hulls: [hull] });
    world.content.volley.bullets = 1;
    enemyAt(world, kind, { x: 480, y: 250 });
    const events = fly(world, 150, firing()).map(({ type }) => type);
    return events.filter((type) => type === 'armourStruck').length + world.kills;
  };

  test.each(HULLS)('one bullet from %s kills a regular enemy or a chaser', (hull) => {
    expect([bulletsToKill('drifter', hull), bulletsToKill('chaser', hull)]).toEqual([1, 1]);
  });

  test('only the steel kinds take more, and Inferno needs half as many', () => {
    const armoured = Object.entries(emptySky().content.enemies).filter(
      ([, { armour }]) => armour > 0,
    );
    expect(armoured.map(([kind]) => kind)).toEqual(['bulwark', 'carrier']);
    expect([bulletsToKill('bulwark', 'striker'), bulletsToKill('bulwark', 'inferno')]).toEqual([
      6, 3,
    ]);
  });

  test.each([
    [4, false],
    [5, true],
  ])('in wave %d, that enemies shoot is %s', (wave, shoots) => {
    const world = emptySky({ wave });
    enemyAt(world, 'gunner', { x: 100, y: 50 });
    expect(fly(world, 200).some(({ type }) => type === 'enemyFired')).toBe(shoots);
  });

  test('a carrier lets out chasers, and a mine bursts round a ship that is close', () => {
    const world = emptySky();
    damageEnemy(world, enemyAt(world, 'carrier', { x: 100, y: 100 }), 99, ignoreEvent);
    damageEnemy(world, enemyAt(world, 'mine', { x: 480, y: 340 }), 1, ignoreEvent);
    expect(world.shots).toHaveLength(8);
    fly(world, 60);
    expect(world.enemies.map(({ kind }) => kind)).toEqual(Array(4).fill('chaser'));
    expect(world.ships[0].lives).toBe(3);
  });
});

describe('asteroids', () => {
  test.each([1, 6])('in wave %d they spin and fall, up to a terminal speed', (wave) => {
    const world = emptySky({ wave });
    addAsteroid(world, 2, { x: 100, y: 0 }, AT_REST);
    const [rock] = world.asteroids;
    const { turnRadians } = rock;
    fly(world, 20);
    expect(rock.vy).toBeCloseTo(20 * (0.05 + 0.005 * wave));
    expect(rock.turnRadians).not.toBe(turnRadians);
    fly(world, 80);
    expect(rock.y - rock.lastY).toBeCloseTo(3.5 + 0.15 * wave);
    fly(world, 200);
    expect(world.asteroids).toEqual([]);
  });

  test('they split twice, into pieces that are thrown upwards', () => {
    const world = emptySky();
    addAsteroid(world, 2, { x: 200, y: 200 }, AT_REST);
    const generations = [1, 2, 3].map(() => {
      for (const rock of [...world.asteroids]) damageAsteroid(world, rock, 9, ignoreEvent);
      fly(world, 1);
      return world.asteroids.filter(({ vy }) => vy < 0).map(({ size }) => size);
    });
    expect(generations).toEqual([[1, 1], [0, 0, 0, 0], []]);
  });
});

describe('pickups and score', () => {
  const collect = (world, kind) => {
    const { x, y } = world.ships[0];
    world.pickups.push({
      x: x + 60,
      y,
      lastX: x,
      lastY: y,
      radius: 16,
      vx: 0,
      vy: 1,
      gone: false,
      kind,
    });
    fly(world, 10);
  };

  test('rapid fire nearly doubles the volleys, and runs out', () => {
    const world = emptySky();
    const volleys = () =>
      fly(world, 84, firing()).filter(({ type }) => type === 'volleyFired').length;
    collect(world, 'rapid');
    expect(volleys()).toBe(12);
    fly(world, 540);
    expect(volleys()).toBe(7);
  });

  test('one piercing bullet clears a column', () => {
    const world = emptySky();
    world.content.volley.bullets = 1;
    collect(world, 'pierce');
    for (const y of [50, 100, 150]) enemyAt(world, 'drifter', { x: 480, y });
    fly(world, 1, firing());
    fly(world, 50);
    expect(world.kills).toBe(3);
  });

  test('a pulse kills what is on screen, and leaves no shots', () => {
    const world = emptySky();
    for (const y of [-200, 50, 100]) enemyAt(world, 'mine', { x: 100, y });
    collect(world, 'pulse');
    expect([world.kills, world.enemies.length, world.shots.length]).toEqual([2, 1, 0]);
  });

  test('extra lives stop at five', () => {
    const world = emptySky();
    const lives = [1, 2, 3].map(() => (collect(world, 'life'), world.ships[0].lives));
    expect(lives).toEqual([4, 5, 5]);
  });

  test('ten kills in a row double the points, until the multiplier lapses', () => {
    const world = emptySky();
    const kill = () => {
      const before = world.score;
      damageEnemy(world, enemyAt(world, 'drifter', { x: 50, y: 50 }), 1, ignoreEvent);
      return world.score - before;
    };
    // An enemy that stands still keeps the wave going, and with it the multiplier's clock.
    place(Object.assign(enemyAt(world, 'drifter', AT_REST), { speed: 0 }), 900, 50);
    world.wave.breakTicks = 0;
    expect(Array.from({ length: 11 }, kill)).toEqual([...Array(10).fill(100), 200]);
    expect(fly(world, 139)).toEqual([]);
    expect(fly(world, 1)).toEqual([{ type: 'multiplierLapsed' }]);
    expect(kill()).toBe(100);
  });
});
