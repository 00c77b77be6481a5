import { describe, expect, test } from 'vitest';
import { beats } from '#formats/run';
import { requireGame } from '#games/catalogue';
import { GAMES } from '#games/index';
import { effort } from '#tests/effort';
import { boardOf } from './boards';
import { openRun, verifyRun } from './checking';
import { dailyPlan } from './daily';
import { HOUSE_BOTS, housePlan, houseRunOf, ladderKey, playRecipe, playRung } from './house';
import { standardPlan, withMark } from './plan';

const striker = requireGame('void-striker');
const invaders = requireGame('invaders');

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

describe.each(GAMES.slice(effort(-1, 0)))('$name', (game) => {
  const rungs = effort(2, HOUSE_BOTS.length);
  test(`each of the first ${rungs} bots beats the last, and only the best needs to win`, () => {
    const plan = housePlan(game, standardPlan(game, 1));
    const results = [];
    for (let rung = 0; rung < rungs; rung++) {
      const { run } = finish(playRung(plan, rung, results.at(-1) ?? null));
      expect(run.board).toBe(boardOf(game, plan));
      expect(beats(run.result, results.at(-1) ?? { rank: null })).toBe(true);
      results.push(run.result);
    }
    expect(results[0].wonAt).toBeNull();
    expect(results.at(-1).wonAt !== null).toBe(rungs === HOUSE_BOTS.length);
  }, 300_000);
});

test('a recipe gives the same run again, and that run verifies', () => {
  const plan = housePlan(invaders, standardPlan(invaders, 1, {}, [false, false]));
  const { seed, run } = finish(playRung(plan, 0, null));
  const recipe = { plan, rung: 0, seed };
  expect(houseRunOf(recipe, finish(playRecipe(recipe)))).toEqual(run);
  expect(verifyRun(openRun(run)).tick).toBe(run.result.ticks);
  expect(run.board).toContain('players=2');
});

test('on a daily the house plays the day’s own game', () => {
  const daily = dailyPlan(striker, '2030-05-02');
  const { run } = finish(playRung(housePlan(striker, daily), 0, null));
  expect(run).toMatchObject({ seed: daily.start.seed, setup: daily.start.setup });
  expect(run.board).toBe(boardOf(striker, daily));
});

test('a ladder follows the board and its content, and not the seed, ship or assists', () => {
  const keyOf = (plan) => ladderKey(housePlan(striker, plan));
  const plain = standardPlan(striker, 1);
  const helped = standardPlan(striker, 2, { players: [{ ship: 'nova' }] }, [true]);
  const retuned = {
    ...plain,
    start: { ...plain.start, content: { ...plain.start.content, x: 1 } },
  };
  expect([helped, withMark(plain, 'bot')].map(keyOf)).toEqual([keyOf(plain), keyOf(plain)]);
  const hard = standardPlan(striker, 1, { shared: { difficulty: 'hard' } });
  expect(new Set([plain, hard, retuned].map(keyOf)).size).toBe(3);
});

test('practice, the workshop and earlier editions have no house', () => {
  const plain = standardPlan(striker, 1);
  const plans = [
    withMark(plain, 'practice'),
    withMark(plain, 'workshop'),
    { ...plain, edition: 1 },
  ];
  expect(plans.map((plan) => housePlan(striker, plan))).toEqual([null, null, null]);
});
