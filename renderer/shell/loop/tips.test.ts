import { expect, test } from 'vitest';
import { Tips } from './tips';

function secondsShown(tipAt) {
  const tips = new Tips();
  let ticks = 0;
  for (let tick = 0; tick < 3600; tick++) {
    tips.update(tipAt(tick) ? { label: 'Dodge', actions: ['dodge'] } : null);
    if (tips.shown.value) ticks++;
  }
  return ticks / 60;
}

test('a tip that helps for one tick stays long enough to read', () => {
  expect(secondsShown((tick) => tick === 5)).toBe(2.5);
});

test('a tip that is ignored does not stay for the whole run', () => {
  expect(secondsShown(() => true)).toBe(15);
});
