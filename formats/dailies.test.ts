import { expect, test } from 'vitest';
import { daysOf } from './dailies';

const run = (daily, wonAt, marks = [], game = 'zombies') => ({
  game,
  daily,
  marks,
  board: `${game}/${daily}`,
  result: { wonAt },
});

test('a day is won by any of its runs, and practice, bots and other games do not count', () => {
  const runs = [
    run('2027-01-01', 9, ['assisted']),
    run('2027-01-01', null),
    run('2027-01-02', null),
    run('2027-01-02', 9, ['practice']),
    run('2027-01-03', 9, ['bot']),
    run('2027-01-04', 9, [], 'invaders'),
    run(null, 9),
  ];
  expect(daysOf(runs, 'zombies').map(({ date, isWon }) => [date, isWon])).toEqual([
    ['2027-01-01', true],
    ['2027-01-02', false],
  ]);
});
