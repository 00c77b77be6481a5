import { expect, test } from 'vitest';
import { planNight } from './night';

test('dice often repeat themselves in a night, and the bag never does', () => {
  const nightsWithRepeats = (usesDice) =>
    [1, 2, 3, 4, 5, 6, 7, 8].filter((seed) =>
      planNight(seed, usesDice, false).some(({ isRepeat }) => isRepeat),
    );
  expect(nightsWithRepeats(true).length).toBeGreaterThan(5);
  expect(nightsWithRepeats(false)).toEqual([]);
});
