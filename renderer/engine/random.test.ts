import { expect, test } from 'vitest';
import { fraction, seedRandom, wholeBetween } from './random';

test('a seed gives the numbers that stored runs depend on', () => {
  const random = seedRandom(1);
  expect([fraction(random), fraction(random), fraction(random)]).toMatchInlineSnapshot(`
    [
      0.5484969296958297,
      0.9677261400502175,
      0.9560007166583091,
    ]
  `);
});

test('neighbouring seeds begin evenly spread', () => {
  const tenths = Array(10).fill(0);
  for (let seed = 0; seed < 5000; seed++) tenths[wholeBetween(seedRandom(seed), 0, 9)]++;
  expect(Math.min(...tenths)).toBeGreaterThan(420);
  expect(Math.max(...tenths)).toBeLessThan(580);
});
