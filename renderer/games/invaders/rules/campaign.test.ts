import { describe, expect, test } from 'vitest';
import {
  bombCannon,
  FIRE,
  newWorld,
  plantBomb,
  plantShot,
  quietWorld,
  run,
  shoot,
} from '#tests/scenarios/invaders';
import { ofType } from '#tests/scenarios/stepping';
import { middleOf } from '#engine/boxes';

const first = (world, breed) => world.invaders.find((each) => each.breed === breed);

/** One invader of a wave, alone above a cannon that cannot be hit. */
function duel(wave, breed) {
  const world = Object.assign(newWorld('patrol', { wave }), { shields: [], ceasefireTicks: 0 });
  world.invaders = [first(world, breed)];
  world.cannons[0].graceTicks = 1e9;
  return world;
}

describe('waves', () => {
  test('the first twelve all differ, and every fourth has a boss', () => {
    const worlds = Array.from({ length: 12 }, (_, n) => newWorld('patrol', { wave: n + 1 }));
    expect(new Set(worlds.map(({ invaders }) => JSON.stringify(invaders))).size).toBe(12);
    const bosses = worlds.flatMap(({ invaders, wave }) =>
      invaders.filter(({ width }) => width > 15).map(({ breed }) => [wave.number, breed]),
    );
    expect(bosses).toEqual([
      [4, 'warden'],
      [8, 'queen'],
      [12, 'overmind'],
    ]);
  });

  test('each time a wave comes round again it fires more, faster, from thicker armour', () => {
    const laps = [5, 13, 21, 29].map((wave) => newWorld('patrol', { wave }));
    for (const measure of [({ wave }) => wave.fury, ({ wave }) => wave.pace]) {
      for (let lap = 1; lap < laps.length; lap++)
        expect(measure(laps[lap])).toBeGreaterThan(measure(laps[lap - 1]));
    }
    expect(laps.map((world) => first(world, 'beetle').health)).toEqual([4, 4, 6, 7]);
  });

  test('Easy gives more lives and slower bombs than Normal, and Hard faster ones', () => {
    const levels = ['easy', 'normal', 'hard'].map((difficulty) => {
      const world = quietWorld('patrol', { difficulty });
      plantBomb(world, 5, 0);
      run(world, 10);
      return [world.cannons[0].lives, Math.round(world.bombs[0].y)];
    });
    expect(levels).toEqual([
      [5, 14],
      [3, 20],
      [3, 25],
    ]);
  });
});

describe('breeds', () => {
  test('a beetle’s armour stops three bullets, and the fourth destroys it', () => {
    const world = quietWorld('patrol', { wave: 5 });
    const beetle = first(world, 'beetle');
    const outcomes = [1, 2, 3, 4].map(() => shoot(world, beetle)[0].type);
    expect(outcomes).toEqual(['armourHit', 'armourHit', 'armourHit', 'invaderDestroyed']);
    expect(world.shots).toEqual([]);
  });

  test('a swift gives warning, dives, and comes back to its place from the top', () => {
    const world = duel(3, 'swift');
    const [swift] = world.invaders;
    world.cannons[0].respawnTicks = 1e9;
    const flights = [];
    for (let tick = 0; tick < 275; tick++) {
      run(world, 1);
      flights.push(swift.flight);
    }
    expect(flights.filter((flight, n) => flight !== flights[n - 1])).toEqual([
      'ranked',
      'rearing',
      'diving',
      'returning',
      'ranked',
    ]);
    expect(flights.filter((flight) => flight === 'rearing').length).toBeGreaterThan(30);
  });

  test('a gazer gives warning, and then hits a cannon that stays put', () => {
    const world = duel(6, 'gazer');
    world.cannons[0].graceTicks = 0;
    const events = run(world, 900);
    const [warned, fired, hit] = ['attackSignalled', 'bombDropped', 'cannonDestroyed'].map(
      (type) => ofType(events, type)[0].tick,
    );
    expect(fired - warned).toBe(36);
    expect(hit - fired).toBeLessThan(60);
  });

  test('a pod bursts into two diving mites', () => {
    const world = duel(9, 'pod');
    const [pod] = world.invaders;
    shoot(world, pod);
    shoot(world, pod);
    expect(world.invaders).toMatchObject(Array(2).fill({ breed: 'mite', flight: 'diving' }));
  });

  test.each([
    [10, 'urchin', [3, 3]],
    [4, 'warden', [5, 1, 3]],
    [8, 'queen', [3, 3, 5]],
    [12, 'overmind', [4, 5, 11, 3]],
  ])('wave %i’s %s signals volleys of %j', (wave, breed, volleys) => {
    const world = duel(wave, breed);
    const seen = [];
    while (seen.length < volleys.length && world.tick < 2500) {
      Object.assign(world, { bombs: [], invaders: world.invaders.slice(0, 1) });
      const wasWarning = world.invaders[0].warningTicks > 0;
      if (ofType(run(world, 1), 'bombDropped').length === 0) continue;
      expect(wasWarning).toBe(true);
      seen.push(world.bombs.length + world.invaders.length - 1);
    }
    expect(seen).toEqual(volleys);
  });
});

describe('power-ups', () => {
  function armed(power, wave = 1) {
    const world = quietWorld('patrol', { wave });
    world.pickups.push({ ...world.cannons[0], power });
    return world;
  }

  test('a mule drops one, which bullets pass through and the cannon collects', () => {
    const world = quietWorld('patrol', { wave: 2 });
    shoot(world, first(world, 'mule'));
    const [pickup] = world.pickups;
    run(world, 100);
    shoot(world, pickup);
    expect([world.pickups.length, world.shots.length]).toEqual([1, 1]);
    world.cannons[0].x = pickup.x;
    expect(ofType(run(world, 100), 'pickupTaken')).toMatchObject([{ power: pickup.power }]);
  });

  test('spread fires three ways, for eight seconds', () => {
    const world = armed('spread');
    run(world, 1);
    run(world, 1, FIRE);
    expect(world.shots.map(({ vx }) => Math.sign(vx))).toEqual([0, -1, 1]);
    run(world, 480);
    run(world, 1, FIRE);
    expect(world.shots).toHaveLength(1);
  });

  test('a lance goes through a whole column', () => {
    const world = quietWorld('patrol');
    plantShot(world, world.invaders[3], { pierces: true });
    expect(ofType(run(world, 15), 'invaderDestroyed')).toHaveLength(3);
  });

  test('coolant doubles the rate, with no heat', () => {
    const world = armed('coolant');
    run(world, 1);
    expect(ofType(run(world, 400, FIRE), 'shotFired')).toHaveLength(100);
    expect(world.cannons[0].heat).toBe(0);
  });

  test('a barrier takes one hit', () => {
    const world = armed('barrier');
    run(world, 1);
    const lives = [1, 2].map(() => {
      bombCannon(world);
      run(world, 70);
      return world.cannons[0].lives;
    });
    expect(lives).toEqual([3, 2]);
  });

  test('a nova clears the bombs and the front line', () => {
    const world = armed('nova');
    plantBomb(world, 20, 150);
    run(world, 1);
    expect(world.bombs).toEqual([]);
    expect(world.invaders.map((each) => middleOf(each).y)).toEqual([
      ...Array(8).fill(60),
      ...Array(8).fill(30),
    ]);
  });
});
