import { expect, test } from 'vitest';
import { fitted, nudged, parseNumber } from './number-steps';

const lives = { min: 100, max: 100_000, step: 1, whole: true };

test('a press moves one step, however long the slider', () => {
  expect([nudged(8, { min: 1, max: 60, step: 1 }, -1, 0), nudged(1500, lives, 1, 0)]).toEqual([
    7, 1501,
  ]);
});

test('presses visit every step of a dial, and end at its ends', () => {
  const range = { min: -0.3, max: 0.3, step: 0.1 };
  const visited = [range.min];
  for (let press = 0; press < 7; press++) visited.push(nudged(visited.at(-1), range, 1, 0) + 0);
  expect(visited).toEqual([-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3, 0.3]);
  expect([nudged(0.14, range, 1, 0), nudged(0.14, range, -1, 0)]).toEqual([0.2, 0.1]);
});

test('a held key crosses a long slider in a few seconds, by round numbers', () => {
  const visited = [1503];
  while (visited.at(-1) < lives.max) visited.push(nudged(visited.at(-1), lives, 1, visited.length));
  expect(visited.length).toBeLessThan(140);
  expect(visited.at(-2)).toBe(99_000);
});

test.each([
  ['1,500', 1500],
  [' 1 500 ', 1500],
  ['0,25', 0.25],
  ['0,125', 0.125],
  ['-.5', -0.5],
  ['', null],
  ['lots', null],
  ['1.2.3', null],
])('“%s” is read as %s', (text, number) => {
  expect(parseNumber(text)).toBe(number);
});

test('a typed number is brought within what the range allows', () => {
  expect([5, 250.6, 1e9].map((value) => fitted(value, lives))).toEqual([100, 251, 100_000]);
});
