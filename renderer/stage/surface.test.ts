import { expect, test } from 'vitest';
import { divisorFor } from './surface';

test('what a slow 4K window teaches does not blur a smaller one', () => {
  const budgets = [Infinity, 3840 * 2160 * 0.9, 1920 * 1080 * 0.9];
  const divisors = (size) => budgets.map((budget) => divisorFor(size, budget));
  expect(divisors({ width: 3840, height: 2160 })).toEqual([1, 2, 3]);
  expect(divisors({ width: 1920, height: 1080 })).toEqual([1, 1, 1]);
});
