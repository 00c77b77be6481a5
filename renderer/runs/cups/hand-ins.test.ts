import { describe, expect, test } from 'vitest';
import { MAX_ENTRANTS } from '#formats/cup';
import { readCupFile, writeCupFile } from '#formats/cup-text';
import { packContent, unpackContent } from '#formats/packing';
import { GAMES } from '#games/index';
import { sampleCup, sampleHandIn, sampleTable, sampleTry } from '#tests/sample-cups';
import { standardPlan } from '../plan';
import { addsNothing, checkHandIn, withHandIn } from './hand-ins';
import { READY_MADE, roundsOf } from './ready-made';
import { checkCup, cupOf, roundPlan } from './rounds';

const cup = sampleCup();
const plan = roundPlan(cup.rounds[0]);
const ada = sampleHandIn(cup, 'Ada');
const [{ run }] = ada.rounds;
const read = (text) => readCupFile(new TextEncoder().encode(text));
const cupText = (change = {}) => writeCupFile({ kind: 'cup', ...cup, ...change });
const withRun = (other, tries = 1) => ({ ...ada, rounds: [{ tries, run: other }] });
const changed = JSON.parse(JSON.stringify(plan.start.content).replace(/"lives":3/, '"lives":2'));
const playedWith = (start, ticks = 60) =>
  withRun(sampleTry({ ...plan, start: { ...plan.start, ...start } }, ticks));

describe('a cup file', () => {
  test.each(READY_MADE)('$name has every game, and comes back from its file', async (made) => {
    const whole = cupOf(
      made.name,
      roundsOf(made, GAMES, () => 5),
    );
    const file = read(writeCupFile({ kind: 'cup', ...whole }));
    await checkCup(file);
    expect(file).toEqual({ kind: 'cup', ...whole });
    expect(whole.rounds.map(({ game }) => game)).toEqual(GAMES.map(({ id }) => id));
  });

  test('reads the same after an editor has saved it', async () => {
    const saved = `\uFEFF${JSON.stringify(JSON.parse(cupText()), null, 4).replaceAll('\n', '\r\n')}`;
    await checkCup(read(saved));
    expect(read(saved)).toEqual(read(cupText()));
  });

  test('plays and is handed in with content that the game no longer has', async () => {
    const old = cupOf('Old', [{ ...cup.rounds[0], content: packContent(changed) }]);
    expect(roundPlan(old.rounds[0]).start.content).toEqual(changed);
    expect(changed).not.toEqual(unpackContent(cup.rounds[0].content));
    expect((await checkHandIn(old, sampleHandIn(old, 'Ada'))).runs).toHaveLength(1);
  });

  const [round] = cup.rounds;
  const remade = (change) => cupText(cupOf('Odd', [{ ...round, ...change }]));
  test.each([
    ['', /empty/],
    ['a shopping list', /not a Glass Arcade cup/],
    [cupText().slice(0, 500), /cut short/],
    [JSON.stringify(run), /not a Glass Arcade cup/],
    ['null', /not a Glass Arcade cup/],
    [cupText({ format: 2 }), /newer Glass Arcade/],
    [cupText({ rounds: [] }), /there are none/],
    [cupText({ rounds: Array(100_000).fill(0) }), /at most 8 rounds/],
    [cupText({ rounds: [{ ...round, seed: 8 }] }), /edited or damaged/],
    [cupText({ rounds: [{ ...round, content: 'A'.repeat(160_000) }] }), /limit of 150 KB/],
    [cupText({ padding: ' '.repeat(9 << 20) }), /8 MB limit/],
    [remade({ seconds: 901 }), /at most 15 minutes/],
    [remade({ tries: 6 }), /at most 5 tries/],
    [remade({ game: 'pinball' }), /^Round 1: .*pinball/],
    [remade({ revision: 99 }), /^Round 1: .*newer/],
    [remade({ content: packContent({}) }), /^Round 1: .*content/],
  ])('is refused with its cause (%#)', async (text, cause) => {
    await expect((async () => checkCup(read(text)))()).rejects.toThrow(cause);
  });
});

describe('a hand-in', () => {
  test('gives a row, and runs that are a guest’s and on no board, whatever they say', async () => {
    const claimed = { ...run, marks: [], board: 'invaders/patrol', daily: '2027-01-01' };
    const file = read(writeCupFile({ kind: 'hand-in', ...withRun(claimed, 0) }));
    const { entrant, runs } = await checkHandIn(cup, file);
    expect(runs).toMatchObject([
      { id: run.id, name: 'Ada', origin: 'guest', marks: ['cup'], board: null, daily: null },
    ]);
    expect(entrant.entries).toMatchObject([
      { tries: 1, best: { run: run.id, result: run.result } },
    ]);
  });

  test('shows endless lives even if the mark is taken off', async () => {
    const endless = sampleTry(roundPlan(cup.rounds[0], true), 60);
    const { entrant } = await checkHandIn(cup, withRun({ ...endless, marks: [] }));
    expect(entrant.entries[0].best.marks).toEqual(['cup', 'assisted']);
  });

  test.each([
    ['another cup, “Other”', sampleHandIn(sampleCup(undefined, { name: 'Other' }), 'Ada')],
    ['Round 1: It was played on the wrong seed', playedWith({ seed: 8 })],
    ['over the time limit', playedWith({}, 601)],
    ['other rules', playedWith({ content: changed })],
    ['other picks', playedWith({ setup: { ...plan.start.setup, difficulty: 'easy' } })],
    ['another game', withRun(sampleTry(standardPlan(GAMES[0], 7), 1))],
    ['claims a score of 99999', withRun({ ...run, result: { ...run.result, score: 99_999 } })],
    [
      'edited',
      withRun({ ...run, seed: 7, inputs: playedWith({ seed: 8 }, 600).rounds[0].run.inputs }),
    ],
    ['damaged', withRun({ ...run, inputs: '!' })],
    ['practice', withRun({ ...run, marks: ['practice'] })],
    ['3 tries, and the round allows 2', withRun(run, 3)],
    ['its rounds are not', { ...ada, rounds: [...ada.rounds, ...ada.rounds] }],
  ])('is refused: %s', async (cause, handIn) => {
    await expect(checkHandIn(cup, handIn)).rejects.toThrow(cause);
  });
});

describe('a table', () => {
  async function collect(handIns, table = sampleTable(cup)) {
    const arrivals = [];
    for (const handIn of handIns) {
      const joined = withHandIn(table, (await checkHandIn(cup, handIn)).entrant);
      table = joined.table;
      arrivals.push(joined.arrival);
    }
    const rows = table.entrants.map(({ name, entries }) => [name, entries[0].best?.run]);
    return { arrivals, rows };
  }
  const early = {
    ...sampleHandIn(cup, 'A', { id: ada.id, share: 0.01 }),
    date: '2020-01-01T00:00:00Z',
  };

  test('counts a duplicate once, and keeps the newer hand-in in either order', async () => {
    const rows = [['Ada', run.id]];
    expect(await collect([early, ada, ada])).toEqual({
      arrivals: ['added', 'updated', 'known'],
      rows,
    });
    expect(await collect([ada, early])).toEqual({ arrivals: ['added', 'known'], rows });
  });

  test('tells two people of one name apart, also when they hand in again', async () => {
    const other = sampleHandIn(cup, 'ada', { id: 'f'.repeat(16) });
    const { arrivals, rows } = await collect([ada, other, other, ada]);
    expect(arrivals).toEqual(['added', 'added', 'known', 'known']);
    expect(rows.map(([name]) => name)).toEqual(['Ada', 'ada 2']);
  });

  test('refuses a friend’s run under another name, and a row past the limit', async () => {
    await expect(collect([ada, { ...ada, id: 'e'.repeat(16), name: 'Bo' }])).rejects.toThrow(
      /by Ada/,
    );
    const full = sampleTable(cup, ...Array.from({ length: MAX_ENTRANTS }, (_, at) => `P${at}`));
    await expect(collect([ada], full)).rejects.toThrow(/at most 60 people/);
  });
});

test('only a hand-in that its row already holds is spared being played again', async () => {
  const { table } = withHandIn(sampleTable(cup), (await checkHandIn(cup, ada)).entrant);
  expect(addsNothing(table, read(writeCupFile({ kind: 'hand-in', ...ada })))).toBe(true);
  const others = [
    withRun(run, 2),
    withRun({ ...run, result: { ...run.result, score: 9999 } }),
    playedWith({}),
    { ...ada, id: '1'.repeat(16) },
    { ...ada, date: '2030-01-01T00:00:00.000Z' },
    { ...ada, cup: { ...ada.cup, id: '1'.repeat(16) } },
  ];
  expect(others.filter((other) => addsNothing(table, other))).toEqual([]);
});
