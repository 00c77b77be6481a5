import { expect, test } from 'vitest';
import { nextToBeat, passedBetween, rivalsAmong, scoresTime } from './rivals';

const scoring = (score) => ({ score, rank: [score] });
const timed = (score) => ({ score, rank: [-score] });
const racing = (score) => ({ score, rank: null });
const among = (...results) =>
  rivalsAmong(results.map((result, id) => ({ id, result, date: '2030-01-01' })));

test('the next score is the lowest that is not yet beaten, and a draw does not beat it', () => {
  const rivals = among(...[300, 0, 100, 200].map(scoring));
  const nextAt = (score) => nextToBeat(rivals, scoring(score))?.result.score;
  expect([0, 100, 101, 299, 301].map(nextAt)).toEqual([100, 100, 200, 300, undefined]);
});

test('a leap past several is one cheer, for the best of them', () => {
  const rivals = among(...[100, 200, 300].map(scoring));
  expect(passedBetween(rivals, scoring(50), scoring(250)).result.score).toBe(200);
  expect(passedBetween(rivals, scoring(250), scoring(260))).toBeUndefined();
});

test('a race aims one above the player’s best, and falls back as the clock runs', () => {
  const rivals = among(...[60, 70, 80, 90].map(timed));
  const nextAt = (best) => (clock) => nextToBeat(rivals, racing(clock), best)?.result.score;
  expect([0, 75, 85, 95].map(nextAt(rivals[1]))).toEqual([70, 80, 90, undefined]);
  expect(nextAt(undefined)(0)).toBe(90);
  expect(nextAt(rivals[3])(0)).toBe(60);
  expect(passedBetween(rivals, racing(74), timed(75)).result.score).toBe(80);
});

test('a regatta is ranked by place, so the clock rules nobody out', () => {
  const rivals = among({ score: 500, rank: [-4, 20, -500] });
  expect(nextToBeat(rivals, racing(900))).toBe(rivals[0]);
});

test('the score of a regatta is a time, as a race’s is', () => {
  const results = [{ score: 500, rank: [-1, 57, -500] }, timed(60), scoring(60), scoring(0)];
  expect(results.map(scoresTime)).toEqual([true, true, false, false]);
});
