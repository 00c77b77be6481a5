import { expect, test } from 'vitest';
import { Clock } from './clock';

function ticksIn(frames, frameMs, speed = 1) {
  const clock = new Clock();
  clock.restart();
  return Array.from({ length: frames }, () => clock.advance(frameMs, speed)).reduce(
    (a, b) => a + b,
  );
}

test.each([30, 60, 75, 144, 360])('a second at %i Hz is 60 ticks', (hertz) => {
  expect(ticksIn(hertz, 1000 / hertz)).toBe(60);
});

test('half speed is half the ticks', () => {
  expect(ticksIn(60, 1000 / 60, 0.5)).toBe(30);
});

test('a long gap is dropped', () => {
  expect(ticksIn(1, 60_000)).toBe(0);
});
