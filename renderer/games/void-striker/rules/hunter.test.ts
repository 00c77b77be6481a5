import fc from 'fast-check';
import { expect, test } from 'vitest';
import { place } from '#engine/body';
import { distance } from '#engine/geometry';
import { addAsteroid } from './asteroids';
import { hunterSpeed } from './hunter';
import { hunterAt, emptySky, enemyAt, fly, strike } from '#tests/scenarios/void-striker';

const stride = ({ x, y, lastX, lastY }) => Math.hypot(x - lastX, y - lastY);

function flyUntil(world, type, hands = {}) {
  for (let tick = 0; tick < 1000; tick++) {
    const event = fly(world, 1, hands).find((each) => each.type === type);
    if (event) return event;
  }
  throw new Error(`There was no ${type}`);
}

test('a hunter homes on the ship', () => {
  const world = emptySky();
  const hunter = hunterAt(world, 1, { x: 100, y: 60 });
  const before = distance(hunter, world.ships[0]);
  fly(world, 125);
  expect(before - distance(hunter, world.ships[0])).toBeGreaterThan(200);
});

test('while it lives, enemies and asteroids move at 0.4 of their speed, and the ship does not', () => {
  const strides = (hasHunter) => {
    const world = emptySky();
    enemyAt(world, 'drifter', { x: 100, y: 100 });
    enemyAt(world, 'chaser', { x: 200, y: 100 });
    addAsteroid(world, 1, { x: 300, y: 100 }, { x: 1, y: 9 });
    if (hasHunter) hunterAt(world, 1, { x: 800, y: 60 });
    fly(world, 1, { moveX: 32 });
    return [...world.enemies, ...world.asteroids, ...world.ships].map(stride);
  };
  const ratios = strides(true).map((slowed, at) => slowed / strides(false)[at]);
  expect(ratios).toEqual([0.4, 0.4, 0.4, 1].map((ratio) => expect.closeTo(ratio)));
});

test('the hunter itself does not slow', () => {
  const world = emptySky();
  const hunter = hunterAt(world, 1, { x: 60, y: 60 });
  fly(world, 128);
  expect(stride(hunter)).toBeCloseTo(world.content.hunters.speed, 0);
});

test('it counts as 5 kills, and returns in the middle of the next sector', () => {
  const world = emptySky({ wave: 3 });
  strike(world, hunterAt(world, 1, { x: 100, y: 100 }));
  expect(world).toMatchObject({ hunter: null, kills: 5, nextHunterWave: 9 });
});

test('each generation is faster, and none outruns the slowest ship', () => {
  const world = emptySky({ difficulty: 'hard' });
  for (let tier = 1; tier < 200; tier++) {
    expect(hunterSpeed(world, tier + 1)).toBeGreaterThan(hunterSpeed(world, tier));
  }
  expect(hunterSpeed(world, 200)).toBeLessThan(4);
});

test.each([
  [1, 'charge'],
  [2, 'rings'],
  [3, 'beam'],
])(
  'hunter %d signals its %s, which hits a ship that ignores it and misses one that moves',
  (tier, attack) => {
    const livesAfter = (dodge) => {
      const world = emptySky();
      place(world.ships[0], 480, 330);
      const hunter = hunterAt(world, tier, { x: 480, y: 60 });
      hunter.phaseTicks = 999;
      expect(flyUntil(world, 'hunterWarned').attack).toBe(attack);
      const warnedAt = world.tick;
      fly(world, 20);
      fly(world, dodge, { moveX: 32 });
      expect(flyUntil(world, 'hunterAttacked').attack).toBe(attack);
      expect(world.tick - warnedAt).toBeGreaterThanOrEqual(54);
      fly(world, 100);
      return world.ships[0].lives;
    };
    expect([livesAfter(0), livesAfter(attack === 'rings' ? 7 : 33)]).toEqual([2, 3]);
  },
);

test('a hunter that rams the ship backs off for longer than the grace lasts', () => {
  const world = emptySky();
  hunterAt(world, 9, { x: 480, y: 300 });
  flyUntil(world, 'shipHit');
  fly(world, world.content.player.graceTicks + 5);
  expect(world.ships[0].lives).toBe(2);
});

test('a charge never strays from the lane that it showed, even at the edge of the field', () => {
  const anyPlace = fc.record({
    x: fc.integer({ min: 16, max: 944 }),
    y: fc.integer({ min: 16, max: 524 }),
  });
  fc.assert(
    fc.property(anyPlace, anyPlace, (hunterPlace, shipPlace) => {
      const world = emptySky();
      place(world.ships[0], shipPlace.x, shipPlace.y);
      world.ships[0].graceTicks = Infinity;
      const hunter = Object.assign(hunterAt(world, 1, hunterPlace), { phaseTicks: 999 });
      const from = flyUntil(world, 'hunterWarned');
      const { aimRadians } = hunter;
      fly(world, 100);
      const wide =
        (hunter.y - from.y) * Math.cos(aimRadians) - (hunter.x - from.x) * Math.sin(aimRadians);
      expect(Math.abs(wide)).toBeLessThan(0.01);
    }),
    { numRuns: 40 },
  );
});

test.each([1, 2, 3])('hunter %i signals in full view, and can still reach a corner', (tier) => {
  const world = emptySky();
  const [ship] = world.ships;
  place(ship, 16, 524);
  ship.graceTicks = Infinity;
  const hunter = hunterAt(world, tier, { x: 0, y: 540 });
  for (let attack = 0; attack < 3; attack++) {
    flyUntil(world, 'hunterWarned');
    expect(Math.min(hunter.x, 540 - hunter.y)).toBeGreaterThanOrEqual(hunter.radius);
    expect(Math.hypot(hunter.x - ship.x, hunter.y - ship.y)).toBeLessThan(
      hunter.radius + ship.radius,
    );
  }
});
