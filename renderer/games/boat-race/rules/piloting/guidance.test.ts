import { expect, test } from 'vitest';
import { put, underWay } from '#tests/scenarios/boat-race';
import { gateNumbered } from '../gates';
import { courseOf } from '../world';
import { guided } from './guidance';
import { chooseBearing } from './pilot';

/** The rudder that a boat gets when its bow points so far to starboard of the way to go. */
function rudderGiven(orders, { off = 0.5, difficulty = 'easy', hasMissedGate = false } = {}) {
  const { world, boat } = underWay({ difficulty });
  world.tick++;
  put(boat, gateNumbered(courseOf(world), -1), 0, 3);
  put(boat, boat, chooseBearing(world, boat) + off, 3);
  boat.hasMissedGate = hasMissedGate;
  return guided(world, boat, { throttle: 1, ...orders }).rudder;
}

test('on Easy a turn the right way is whole, and one the wrong way is soft but still a turn', () => {
  expect(rudderGiven({ rudder: -1 })).toBe(-1);
  expect(rudderGiven({ rudder: 1 })).toBeCloseTo(0.3);
});

test('it steers by itself only out of trouble, and a player can still overrule it', () => {
  expect(rudderGiven({ rudder: 0 })).toBe(0);
  expect(rudderGiven({ rudder: 0 }, { hasMissedGate: true })).toBeLessThan(-0.4);
  expect(rudderGiven({ rudder: 1 }, { hasMissedGate: true })).toBeGreaterThan(0);
});

test('a drift, going astern and Normal are left alone', () => {
  expect(rudderGiven({ rudder: 1, drift: true })).toBe(1);
  expect(rudderGiven({ rudder: 1, throttle: -0.5 })).toBe(1);
  expect(rudderGiven({ rudder: 1 }, { difficulty: 'normal' })).toBe(1);
});
