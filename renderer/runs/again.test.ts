import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRunBytes } from '#formats/run-text';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { requireGame } from '#games/catalogue';
import { GAMES } from '#games/index';
import { nextPlan, rematchPlan } from './again';
import { boardOf } from './boards';
import { planOf } from './checking';
import { dailyPlan } from './daily';
import { standardPlan, withMark, workshopPlan } from './plan';
import { defaultMode, fieldsOf } from './setup';

const NOW = { seed: 99, today: '2030-05-02', endless: [false] };
const FIXED = { ...DEFAULT_STARTED, keepsSeed: true };

describe.each(GAMES)('another attempt at $name', (game) => {
  const lastOptions = (scope) =>
    Object.fromEntries(
      fieldsOf(game, defaultMode(game), scope).map(({ key, options }) => [
        key,
        options.at(-1).value,
      ]),
    );
  const picks = { shared: lastOptions('board'), players: [lastOptions('player')] };
  const plan = standardPlan(game, 1, picks);
  const next = (played, started = DEFAULT_STARTED, now = {}) =>
    nextPlan(game, played, started, { ...NOW, ...now });

  test('keeps the picks, and drops the seed and the marks picked up in play', () => {
    expect(next(withMark(plan, 'xray'))).toEqual(standardPlan(game, 99, picks));
    expect(next(withMark(plan, 'xray'), FIXED)).toEqual(plan);
    const made = workshopPlan(game, plan, plan.start.content, 'Mine');
    expect(next(made)).toEqual(made);
  });

  test.each([DEFAULT_STARTED, FIXED])('follows a change to endless lives', (started) => {
    const endless = next(plan, started, { endless: [true], seed: 1 });
    expect(endless).toEqual(standardPlan(game, 1, picks, [true]));
    expect(next(endless, started, { seed: 1 })).toEqual(plan);
  });

  test('stays practice, with the start that led to the moment taken over', () => {
    const practice = withMark(plan, 'practice');
    expect(next(practice, { ...FIXED, fromTick: 500 }, { endless: [true] })).toEqual(practice);
    expect(next(practice)).toEqual(practice);
  });

  test('never reaches a past day’s board', () => {
    const [old, current] = [dailyPlan(game, '2030-05-01'), dailyPlan(game, NOW.today)];
    expect(next(old)).toEqual(current);
    expect(next(old, FIXED)).toEqual({ ...old, daily: null });
    expect(next(current, FIXED)).toEqual(current);
  });
});

test('a run of format 1 is continued and challenged on its own board, and followed by today’s game', () => {
  const files = ['runs', 'suspended'].flatMap((name) => {
    const folder = `tests/fixtures/format-1/${name}`;
    return readdirSync(folder).map((file) => readRunBytes(readFileSync(`${folder}/${file}`)));
  });
  const ranked = files.filter(({ board }) => board !== null);
  expect(ranked.length).toBeGreaterThan(15);
  for (const file of ranked) {
    const [game, plan] = [requireGame(file.game), planOf(file)];
    const now = { ...NOW, endless: plan.start.setup.players.map(({ endless }) => endless) };
    expect(boardOf(game, plan)).toBe(file.board);
    expect(boardOf(game, rematchPlan(game, plan, now))).toBe(file.board);
    expect(nextPlan(game, plan, DEFAULT_STARTED, now)).toMatchObject({
      edition: game.rules.modes[file.mode].edition,
      marks: [],
    });
  }
});
