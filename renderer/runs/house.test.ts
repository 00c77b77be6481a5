import { describe, expect, test } from 'vitest';
import { beats } from '#formats/run';
import { requireGame } from '#games/catalogue';
import { GAMES } from '#games/index';
import { effort } from '#tests/effort';
import { boardOf } from './boards';
import { openRun, verifyRun } from './checking';
import { dailyPlan } from './daily';
import { HOUSE_BOTS, housePlan, houseRunIds, playRung } from './house';
import { withPaints } from './paints';
import { standardPlan, withMark } from './plan';

const striker = requireGame('void-striker');
const invaders = requireGame('invaders');

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const MODES = GAMES.flatMap((game) =>
  Object.keys(game.rules.modes).map((mode) => ({ game, mode })),
);

describe.each(MODES.slice(effort(-1, 0)))('$game.name, $mode', ({ game, mode }) => {
  const rungs = effort(2, HOUSE_BOTS.length);
  test(`each of the first ${rungs} bots is clear of the last, and only the best needs to win`, () => {
    const plan = housePlan(game, standardPlan(game, 1, { mode }));
    const results = [];
    for (let rung = 0; rung < rungs; rung++) {
      const run = finish(playRung(plan, rung, results.at(-1) ?? null));
      expect(run.board).toBe(boardOf(game, plan));
      expect(beats(run.result, results.at(-1) ?? { rank: null })).toBe(true);
      results.push(run.result);
    }
    expect(results[0].wonAt).toBeNull();
    expect(results[0].score).toBeGreaterThan(0);
    const shown = results.map(({ stats, score }) => game.measure?.(stats)?.value ?? score);
    expect(new Set(shown).size).toBe(rungs);
    // Classic has no end.
    if (mode !== 'classic') expect(results.at(-1).wonAt).not.toBeNull();
  }, 300_000);
});

test('a bot plays the same run again, under the id that was foretold, and that run verifies', () => {
  const plan = housePlan(
    invaders,
    standardPlan(invaders, 1, { shared: { difficulty: 'hard' } }, [false, false]),
  );
  const run = finish(playRung(plan, 0, null));
  expect(finish(playRung(plan, 0, null))).toEqual(run);
  expect(run.id).toBe(houseRunIds(plan)[0]);
  expect(verifyRun(openRun(run)).tick).toBe(run.result.ticks);
  expect(run.board).toContain('players=2');
});

test('on a daily the house plays the day’s own game', () => {
  const daily = dailyPlan(striker, '2030-05-02');
  const run = finish(playRung(housePlan(striker, daily), 0, null));
  expect(run).toMatchObject({ seed: daily.start.seed, setup: daily.start.setup });
  expect(run.board).toBe(boardOf(striker, daily));
});

test('a ladder follows the board and its content, and not the seed, ship, paint or assists', () => {
  const keyOf = (plan) => houseRunIds(housePlan(striker, plan)).join();
  const plain = standardPlan(striker, 1);
  const helped = standardPlan(striker, 2, { players: [{ ship: 'nova' }] }, [true]);
  const retuned = {
    ...plain,
    start: { ...plain.start, content: { ...plain.start.content, x: 1 } },
  };
  const painted = withPaints(striker, plain, [striker.paints[0].id]);
  for (const plan of [helped, painted, withMark(plain, 'bot')])
    expect(keyOf(plan)).toBe(keyOf(plain));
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
