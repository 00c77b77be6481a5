import { expect, test } from 'vitest';
import { Orbit } from './orbit';

test.each([1, 3, 60])('a lap takes five seconds at %i ticks a second', (rate) => {
  const orbit = new Orbit(rate);
  const { x, y } = orbit.rocket;
  orbit.clock.restart();
  for (let frame = 0; frame < 500; frame++) orbit.runFrame(10);
  expect(orbit.ticks).toBe(1 + rate * 5);
  expect(orbit.rocket).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
});

test('it wakes where it dozed off', () => {
  const orbit = new Orbit(60);
  const before = { ...orbit.rocket };
  orbit.runFrame(2000);
  expect(orbit.rocket).toEqual(before);
});
