import { expect, test } from 'vitest';
import { Race } from './race';

/** Seconds for the loop that ticks every frame, the one that skips, and the clock. */
function finishes(hertz, isBusy) {
  const race = new Race(hertz, isBusy);
  while (!race.isOver) race.pass(1000 / 60);
  return race.racers.map(({ finishMs }) => finishMs / 1000);
}

test.each([
  [30, [10, 10, 5]],
  [60, [5, 5, 5]],
  [75, [4, 8, 5]],
  [144, [300 / 144, 6.25, 5]],
])('at %i Hz the rockets finish as the lesson says', (hertz, seconds) => {
  expect(finishes(hertz, false)).toEqual(seconds.map((each) => expect.closeTo(each, 1)));
});

test('on a busy computer only the clock finishes on time', () => {
  const [everyFrame, skipping, clock] = finishes(60, true);
  expect(Math.min(everyFrame, skipping)).toBeGreaterThan(8);
  expect(Math.abs(clock - 5)).toBeLessThan(0.1);
});
