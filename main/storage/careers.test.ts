import { expect, test } from 'vitest';
import { CAREER_POINTS } from '#formats/limits';
import { summarise } from '#formats/run';
import { sampleRun } from '#tests/sample-run';
import { boardPage } from './boards';
import { careerOn, careersOf } from './careers';

const OWN = { origin: 'local' };

function runOf(number, score, more = {}) {
  const run = summarise(sampleRun(number));
  const date = new Date(Date.UTC(2030, 0, 1, 0, number)).toISOString();
  return { ...run, date, board: 'a/b', result: { ...run.result, score, rank: [score] }, ...more };
}

test('a career is one person’s runs on one board, in order, with the bests marked', () => {
  const others = [runOf(5, 99, { origin: 'guest' }), runOf(6, 99, { board: 'a/c' })];
  const all = [runOf(3, 20), runOf(1, 10), runOf(4, 30), runOf(2, 20), ...others];
  const { points } = careerOn(all, 'a/b', OWN, []);
  expect(points.map(({ run, wasBest }) => [run.result.score, wasBest])).toEqual([
    [10, true],
    [20, true],
    [20, false],
    [30, true],
  ]);
  expect(careersOf(all, OWN, [])).toEqual(['a/c', 'a/b']);
});

test('a long career is thinned, and keeps its best run', () => {
  const all = Array.from({ length: 1001 }, (_, at) => runOf(at + 1, at === 500 ? 77 : at % 7));
  const { points, total } = careerOn(all, 'a/b', OWN, []);
  expect([total, points.length, points.at(-1).number]).toEqual([1001, CAREER_POINTS, 1001]);
  expect(points.findLast(({ wasBest }) => wasBest).run.result.score).toBe(77);
});

test('house rows are paged among the stored ones, whatever the filter', () => {
  const all = Array.from({ length: 10 }, (_, at) => runOf(at + 1, 10 * (at + 1)));
  const house = [95, 15].map((score) => runOf(score, score, { origin: 'guest' }));
  const scoresOn = (page) =>
    boardPage(all, 'a/b', { ...OWN, page, house }).runs.map(({ result }) => result.score);
  expect(scoresOn(0)).toEqual([100, 95, 90, 80, 70, 60, 50, 40, 30, 20]);
  expect(scoresOn(1)).toEqual([15, 10]);
});
