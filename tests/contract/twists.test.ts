import { describe, expect, test } from 'vitest';
import { canonicalJson } from '#engine/hash';
import { GAMES } from '#games/index';
import { botRun } from '#runs/autopilot';
import { boardOf, nameBoard } from '#runs/boards';
import { asGuest, openRun, verifyRun } from '#runs/checking';
import { parseContent, problemsOf } from '#runs/content';
import { dailyPlan, isTrueDaily } from '#runs/daily';
import { addDays } from '#runs/dates';
import { standardPlan } from '#runs/plan';
import { effort } from '../effort';
import { botRunFile } from './modes';

const daysFrom = (first, count) => Array.from({ length: count }, (_, day) => addDays(first, day));
const twistOn = (game, date) => dailyPlan(game, date).start.setup.twist;
const twisted = (game, twist, seed = 1, picks = {}) =>
  standardPlan(game, seed, { shared: { ...picks, twist }, players: [picks] });

function imported(file) {
  const run = openRun(file);
  return asGuest(run, verifyRun(run));
}

describe.each(GAMES.filter(({ twists }) => twists))('$name', (game) => {
  test('has ten twists or more, no two alike, and the daily draws only these', () => {
    const contents = [undefined, ...game.twists.map(({ id }) => id)].map((id) =>
      canonicalJson(twisted(game, id).start.content),
    );
    expect(game.twists.length).toBeGreaterThanOrEqual(10);
    expect(new Set(contents).size).toBe(contents.length);
    expect(game.twists.map(({ id }) => id)).toEqual(
      expect.arrayContaining(game.dailies.flatMap(({ twists = [] }) => twists)),
    );
  });

  test.each(game.twists)('$name is sound, and a bot gets somewhere in it', (twist) => {
    const [{ content: standard }] = Object.values(game.rules.modes);
    const before = canonicalJson(standard);
    const { start } = twisted(game, twist.id);
    const content = parseContent(game, twist.change(standard));
    expect(problemsOf(game, content, start.setup)).toEqual([]);
    expect(canonicalJson(standard)).toBe(before);

    const { state } = botRun(game, start, effort(240, 9000));
    expect(game.rules.checkpoint(state).every(Number.isFinite)).toBe(true);
    expect(game.rules.status(state).score).toBeGreaterThanOrEqual(effort(0, 1));
  });

  test('each twist comes once in a round, and never on two days running', () => {
    const { length } = game.dailies.at(-1).twists;
    const drawn = daysFrom('2026-12-01', effort(150, 4000)).map((date) => twistOn(game, date));
    expect(drawn.filter((twist, day) => twist === drawn[day + 1])).toEqual([]);
    expect(new Set(drawn.slice(31, 31 + length)).size).toBe(length);
  });

  test('a later table changes no earlier day, and repeats no twist where it begins', () => {
    for (const from of daysFrom('2027-06-01', 12)) {
      const last = game.dailies.at(-1);
      const table = { ...last, from, twists: last.twists.slice(0, 3) };
      const later = { ...game, dailies: [...game.dailies, table] };
      const eve = addDays(from, -1);
      expect(dailyPlan(later, eve).start.setup).toEqual(dailyPlan(game, eve).start.setup);
      expect(twistOn(later, from)).not.toBe(twistOn(later, eve));
    }
  });

  test('these dates draw what they always have', () => {
    const dates = [
      '2026-12-31',
      '2027-01-01',
      '2027-01-02',
      '2027-03-28',
      '2028-02-29',
      '2040-07-04',
    ];
    const draws = dates.map((date) => {
      const { seed, setup } = dailyPlan(game, date).start;
      return `${date} ${seed} ${canonicalJson(setup)}`;
    });
    expect(draws).toMatchSnapshot();
  });

  test('an imported daily keeps its day’s board, but only with that day’s twist', () => {
    const daily = dailyPlan(game, '2027-03-04');
    const { twist, ...plain } = daily.start.setup;
    const other = twistOn(game, '2027-03-05');
    const picks = { ...plain, ...plain.players[0] };
    const claiming = (id) => ({
      ...twisted(game, id, daily.start.seed, picks),
      daily: daily.daily,
    });
    expect(isTrueDaily(game, claiming(twist))).toBe(true);
    expect(isTrueDaily(game, claiming(other))).toBe(false);
    expect(isTrueDaily(game, claiming(undefined))).toBe(false);
    const guest = imported(botRunFile(game, daily, 60));
    expect(guest).toMatchObject({ daily: '2027-03-04', marks: [] });
    expect(guest.board).toBe(guest.result.rank && boardOf(game, daily));
  });

  test('a twist has a board of its own, which other content cannot claim', () => {
    const [{ id, name }] = game.twists;
    const [plain, plan] = [twisted(game, undefined), twisted(game, id)];
    expect(boardOf(game, plan)).not.toBe(boardOf(game, plain));
    expect(nameBoard(game, boardOf(game, plan)).traits).toContain(name);
    const forged = { ...plan, start: { ...plan.start, content: plain.start.content } };
    expect(imported(botRunFile(game, forged, 60))).toMatchObject({
      marks: ['workshop'],
      board: null,
    });
  });
});
