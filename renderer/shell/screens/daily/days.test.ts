import { expect, test } from 'vitest';
import { monthBeside, pageOf, streaksOf } from './days';

const played = ['2028-03-01', '2028-02-28', '2028-02-29', '2028-03-25', '2028-03-26'];

test.each([
  ['2028-03-26', 2],
  ['2028-03-27', 2],
  ['2028-03-28', 0],
  // After a flight west, the last day played is still to come.
  ['2028-03-25', 1],
])('on %s the streak is %i', (today, current) => {
  expect(streaksOf(played, today)).toEqual({ current, best: 3 });
});

test('nothing played is no streak', () => {
  expect(streaksOf([], '2028-01-01')).toEqual({ current: 0, best: 0 });
});

test('a page begins on the first day of the week, and months turn over the year', () => {
  expect([pageOf('2027-08', 1)[0], pageOf('2027-08', 1)[41]]).toEqual(['2027-07-26', '2027-09-05']);
  expect(pageOf('2027-08', 7)[0]).toBe('2027-08-01');
  expect([monthBeside('2027-01', -1), monthBeside('2027-02', 1)]).toEqual(['2026-12', '2027-03']);
});
