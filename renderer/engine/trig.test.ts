import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, PI, sin, turnTowards } from './trig';

const within = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });

test('sine and cosine agree with the true ones', () => {
  for (let radians = -50; radians < 50; radians += 0.0137) {
    expect(Math.abs(sin(radians) - Math.sin(radians))).toBeLessThan(1e-9);
    expect(Math.abs(cos(radians) - Math.cos(radians))).toBeLessThan(1e-9);
  }
});

test('atan2 finds the direction of any vector', () => {
  fc.assert(
    fc.property(fc.integer({ min: -314, max: 314 }), within(1e6), (hundredths, length) => {
      const [radians, reach] = [hundredths / 100, Math.abs(length) + 1e-6];
      expect(
        Math.abs(atan2(Math.sin(radians) * reach, Math.cos(radians) * reach) - radians),
      ).toBeLessThan(1e-8);
    }),
    { numRuns: 1000 },
  );
  expect([atan2(0, 0), atan2(0, -1), atan2(-1, 0)]).toEqual([0, PI, -PI / 2]);
});

test('turning takes the short way round and stops on the target', () => {
  expect(turnTowards(3, -3, 0.1)).toBeCloseTo(3.1);
  expect(turnTowards(1, 1.05, 0.1)).toBeCloseTo(1.05);
});
