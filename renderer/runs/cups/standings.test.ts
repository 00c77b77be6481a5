import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { creationSchema } from '#formats/creations';
import { MAX_CUP_KILOBYTES, MAX_ENTRANTS, MAX_ROUNDS } from '#formats/cup';
import { compareRanks, joinTables } from '#formats/cup-table';
import { sampleCup, sampleTable, sampleTry } from '#tests/sample-cups';
import { tableAsCsv } from './csv';
import { roundPlan } from './rounds';
import { standingsOf } from './standings';
import { bestOf, rankOf, triesLeft, turnsOf, withPass, withTryBegun, withTryEnded } from './turns';
import { scoreInWords } from './words';

const cup = sampleCup(['invaders', 'invaders', 'invaders']);
const still = sampleTry(roundPlan(cup.rounds[0]), 0);
const scoring = (score) => ({ ...still, result: { ...still.result, score, rank: [score, 1] } });

function played(table, row, round, score) {
  const turn = { entrant: table.entrants[row], round };
  return withTryEnded(withTryBegun(table, turn, still.attempt), turn, scoring(score));
}

/** Each person's score in each round. */
function tableOf(scores) {
  let table = sampleTable(cup, ...Object.keys(scores));
  for (const [row, own] of Object.values(scores).entries())
    for (const [round, score] of own.entries()) table = played(table, row, round, score);
  return table;
}

const rowsOf = (table) =>
  standingsOf(table).map(({ place, entrant, points }) => `${place} ${entrant.name} ${points}`);

test('equals share a place and its points, and the absent get none', () => {
  expect(rowsOf(tableOf({ Ada: [5], Bo: [9], Cy: [9], Di: [], Ed: [0] }))).toEqual([
    '1 Bo 5',
    '1 Cy 5',
    '3 Ada 3',
    '4 Ed 2',
    '5 Di 0',
  ]);
});

test('equal points go to whoever won more rounds', () => {
  const table = tableOf({ Ada: [2, 2, 2], Bo: [3, 1, 1], Cy: [1, 3, 3] });
  expect(rowsOf(table)).toEqual(['1 Cy 7', '2 Ada 6', '3 Bo 5']);
  expect(rowsOf(tableOf({ Ada: [2, 2], Bo: [3, 1], Cy: [1, 3] }))).toEqual([
    '1 Bo 4',
    '1 Cy 4',
    '3 Ada 4',
  ]);
});

test('a try is spent once begun, the best counts, and the leader opens the next round', () => {
  const next = (table) => turnsOf(table).map(({ entrant, round }) => `${entrant.name}${round + 1}`);
  let table = sampleTable(cup, 'Ada', 'Bo', 'Cy');
  const turnOf = (row) => ({ entrant: table.entrants[row], round: 0 });
  table = withTryEnded(withTryBegun(table, turnOf(0), still.attempt), turnOf(0), null);
  expect([triesLeft(table, turnOf(0)), next(table)[0]]).toEqual([1, 'Ada1']);
  table = played(withPass(played(table, 0, 0, 4), turnOf(1)), 2, 0, 9);
  expect(next(table)[0]).toBe('Cy1');
  table = played(table, 2, 0, 1);
  expect(next(table).slice(0, 4)).toEqual(['Cy2', 'Ada2', 'Bo2', 'Cy3']);
  expect(triesLeft(table, turnOf(1))).toBe(2);
});

test('a race that is cut short ranks by the way made, behind any that was finished', () => {
  const [round] = sampleCup(['boat-race']).rounds;
  const [near, far] = [600, 900].map((ticks) => sampleTry(roundPlan(round), ticks));
  const slowest = { ...far, result: { ...far.result, rank: [-1e6] } };
  expect(compareRanks(rankOf(far), rankOf(near))).toBeLessThan(0);
  expect(compareRanks(rankOf(slowest), rankOf(far))).toBeLessThan(0);
  expect(scoreInWords(round, bestOf(far))).toMatch(/^[1-9]\d?\.\d% of the way$/);

  const longest = sampleCup(Array(MAX_ROUNDS).fill('boat-race'));
  const full = sampleTable(longest, ...Array.from({ length: MAX_ENTRANTS }, (_, at) => `P${at}`));
  for (const entrant of full.entrants)
    entrant.entries = entrant.entries.map((entry) => ({ ...entry, best: bestOf(far) }));
  const largest = { ...full, cup: ' '.repeat(MAX_CUP_KILOBYTES * 1024) };
  expect(creationSchema.shape.body.safeParse(largest).success).toBe(true);
});

test('an old backup gives no try back, and two arcades’ tables join', () => {
  const [before, now] = [tableOf({ Ada: [5], Bo: [] }), tableOf({ Ada: [5, 6], Bo: [7] })];
  expect(joinTables(now, before)).toEqual(now);
  expect(joinTables(before, now)).toEqual(now);
  expect(rowsOf(joinTables(now, tableOf({ Cy: [8] })))).toEqual(['1 Ada 4', '2 Cy 3', '3 Bo 2']);
});

test('names reach a spreadsheet as text, in any script', () => {
  const kept = ['Zoë', '李雷', 'مريم', 'a,"b";c', 'R2-D2', 'Eve', 'May', 'Sam 2', 'Jane 2'];
  const escaped = ['=1+1', '+1', '-2', '@SUM(A1)', '＝1', '007', '1/2', '1e3', 'TRUE'];
  escaped.push('May 2', 'april 3', '5 PM', '$5', '(5)');
  const table = played(sampleTable(cup, ...kept, ...escaped), 0, 0, 1200);
  for (const [locale, delimiter] of [
    ['en', ','],
    ['de', ';'],
  ]) {
    const text = tableAsCsv(table, locale);
    const [heading, ...rows] = Papa.parse(text, { delimiter, skipEmptyLines: true }).data;
    expect(text).toMatch(/^\uFEFF"Place"[^\n]*\r\n/);
    expect(rows.map((row) => row[1])).toEqual([...kept, ...escaped.map((name) => `'${name}`)]);
    expect(rows.every((row) => row.length === heading.length)).toBe(true);
    expect(text).toContain(['1', '"Zoë"', '23', '23', '1', '1200', ''].join(delimiter));
  }
});
