import { expect, test } from 'vitest';
import { clearestSpot } from './clear-spot';

const search = { size: { width: 200, height: 40 }, room: { width: 800, height: 600 }, reading: [] };
const band = (y, height) => ({ x: 0, y, width: 800, height });

test('a notice goes to the bottom, unless a control or some text is there', () => {
  expect(clearestSpot({ ...search, controls: [] })).toEqual({ x: 300, y: 552 });
  expect(clearestSpot({ ...search, controls: [band(500, 100)] })).toEqual({ x: 300, y: 8 });
  const { y } = clearestSpot({ ...search, controls: [band(300, 300)], reading: [band(0, 200)] });
  expect([y >= 200, y <= 260]).toEqual([true, true]);
});

test('there is no spot on a screen that is full of controls', () => {
  expect(clearestSpot({ ...search, controls: [band(0, 290), band(310, 290)] })).toBeNull();
});
