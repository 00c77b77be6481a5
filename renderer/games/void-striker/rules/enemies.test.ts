import { describe, expect, test } from 'vitest';
import { place } from '#engine/body';
import { addAsteroid } from './asteroids';
import { emptySky, enemyAt, firing, fly, flyUntil, strike } from '#tests/scenarios/void-striker';
import { ARCADE } from '../content/modes';
import { placeOf } from './schema/index';
import { dropShards } from './shards';
import { multiplierOf } from './score';
import { fireShot } from './shots';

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

  test.each(ARCADE.ships.map(({ id }) => id))(
    'one bullet from %s kills a regular enemy or a chaser',
    (hull) => {
      expect([bulletsToKill('drifter', hull), bulletsToKill('chaser', hull)]).toEqual([1, 1]);
    },
  );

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
    strike(world, enemyAt(world, 'carrier', { x: 100, y: 100 }));
    strike(world, enemyAt(world, 'mine', { x: 480, y: 340 }));
    expect(world.shots).toHaveLength(6);
    fly(world, 60);
    expect(world.enemies.map(({ kind }) => ARCADE.enemies[kind].id)).toEqual(
      Array(4).fill('chaser'),
    );
    expect(world.ships[0].lives).toBe(3);
  });
});

describe('each kind has its answer', () => {
  test('a paladin is hard to kill from the front, and easy from behind', () => {
    const ticksToKill = (facing) => {
      const world = emptySky();
      Object.assign(enemyAt(world, 'paladin', { x: 480, y: 250 }), {
        speed: 0,
        headingRadians: facing,
      });
      world.content.enemies[world.enemies[0].kind].flight.turnRadians = 0;
      flyUntil(world, () => world.kills > 0, firing());
      return world.tick;
    };
    expect(ticksToKill(Math.PI / 2)).toBeGreaterThan(ticksToKill(-Math.PI / 2) * 4);
  });

  test('a warden protects its neighbours for as long as it lives', () => {
    const world = emptySky();
    const [warden, ward] = ['warden', 'drifter'].map((id) =>
      enemyAt(world, id, { x: 100, y: 100 }),
    );
    fly(world, 1);
    strike(world, ward);
    expect(ward.gone).toBe(false);
    strike(world, warden);
    fly(world, 3);
    strike(world, ward);
    expect(ward.gone).toBe(true);
  });

  test.each(['marksman', 'bombard', 'borer'])(
    'a %s hits a ship that stays, and not one that steps aside',
    (id) => {
      const livesAfter = (moveX) => {
        const world = emptySky({ wave: 5 });
        const foe = enemyAt(world, id, { x: 480, y: 60 });
        flyUntil(
          world,
          () =>
            world.strikes.length > 0 || (id === 'borer' && foe.y === foe.lastY && world.tick > 1),
        );
        fly(world, 25);
        fly(world, 22, { moveX });
        fly(world, 55);
        return world.ships[0].lives;
      };
      expect([livesAfter(0), livesAfter(32)]).toEqual([2, 3]);
    },
  );

  test('a marksman that dies takes its ray with it', () => {
    const world = emptySky({ wave: 5 });
    const marksman = enemyAt(world, 'marksman', { x: 480, y: 60 });
    flyUntil(world, () => world.strikes.length > 0);
    strike(world, marksman);
    fly(world, 120);
    expect(world.ships[0].lives).toBe(3);
  });

  test('a flicker calls off a jump onto a ship', () => {
    const world = emptySky();
    const flicker = enemyAt(world, 'flicker', { x: 100, y: 60 });
    flyUntil(world, () => flicker.mark !== null);
    place(world.ships[0], flicker.mark.x, flicker.mark.y);
    expect(flyUntil(world, () => flicker.mark === null)).toEqual([]);
  });

  test('a magpie pays back double', () => {
    const world = emptySky();
    const magpie = enemyAt(world, 'magpie', { x: 100, y: 100 });
    dropShards(world, magpie, 4);
    flyUntil(world, () => world.shards.length === 0);
    strike(world, magpie);
    expect(world.shards.length).toBeGreaterThan(8);
  });

  test('what a pod hatches is worth nothing', () => {
    const world = emptySky({ wave: 5 });
    enemyAt(world, 'pod', { x: 100, y: 100 });
    flyUntil(world, () => world.enemies.length > 1);
    for (const mite of world.enemies.slice(1)) strike(world, mite);
    expect([world.kills, world.score, world.shards.length]).toEqual([5, 0, 0]);
  });
});

describe('shards', () => {
  test('one that is left fades in about three seconds, and raises nothing', () => {
    const world = emptySky();
    strike(world, enemyAt(world, 'drifter', { x: 100, y: 100 }));
    flyUntil(world, () => world.shards.length === 0);
    expect([Math.round(world.tick / 60), world.streak]).toEqual([3, 0]);
  });

  test('they drive the multiplier to 50, a hit spills some, and the rest leak away', () => {
    const world = emptySky();
    for (let drop = 0; drop < 4; drop++) {
      dropShards(world, world.ships[0], 200);
      fly(world, 1);
    }
    expect(multiplierOf(world)).toBe(50);
    fireShot(world, { ...world.ships[0], cause: 'gunner' }, 0);
    fly(world, 1);
    const afterHit = multiplierOf(world);
    expect(afterHit).toBeLessThan(35);
    enemyAt(world, 'drifter', { x: 50, y: 50 }).speed = 0;
    world.wave.breakTicks = 0;
    fly(world, 1800);
    expect(multiplierOf(world)).toBeLessThan(afterHit * 0.6);
  });
});

describe('asteroids', () => {
  test.each([1, 6])('in wave %d they spin and fall, up to a terminal speed', (wave) => {
    const world = emptySky({ wave });
    addAsteroid(world, 2, { x: 100, y: 0 }, AT_REST);
    const { gravity, gravityPerWave, terminalSpeed, terminalSpeedPerWave } = ARCADE.asteroids;
    const [rock] = world.asteroids;
    const { turnRadians } = rock;
    fly(world, 20);
    expect(rock.vy).toBeCloseTo(20 * (gravity + gravityPerWave * wave));
    expect(rock.turnRadians).not.toBe(turnRadians);
    fly(world, 80);
    expect(rock.y - rock.lastY).toBeCloseTo(terminalSpeed + terminalSpeedPerWave * wave);
    fly(world, 200);
    expect(world.asteroids).toEqual([]);
  });

  test('they split twice, into pieces that are thrown upwards', () => {
    const world = emptySky();
    addAsteroid(world, 2, { x: 200, y: 200 }, AT_REST);
    const generations = [1, 2, 3].map(() => {
      for (const rock of [...world.asteroids]) strike(world, rock);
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
      kind: placeOf(ARCADE.pickups.kinds, kind),
    });
    fly(world, 10);
  };

  test('rapid fire gives more volleys, and runs out', () => {
    const world = emptySky();
    const volleys = () =>
      fly(world, 84, firing()).filter(({ type }) => type === 'volleyFired').length;
    collect(world, 'rapid');
    expect(volleys()).toBe(11);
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

  test('extra lives stop at four', () => {
    const world = emptySky();
    const lives = [1, 2, 3].map(() => (collect(world, 'life'), world.ships[0].lives));
    expect(lives).toEqual([4, 4, 4]);
  });

  test('where kills feed the multiplier, ten in a row double the points, until the multiplier lapses', () => {
    const world = emptySky();
    world.content.multiplier = { kind: 'kills', perStep: 10, max: 8, lapseTicks: 140 };
    const kill = () => {
      const before = world.score;
      strike(world, enemyAt(world, 'drifter', { x: 50, y: 50 }));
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
