import { describe, expect, test } from 'vitest';
import { pick, seedRandom } from '#engine/random';
import { effort } from '#tests/effort';
import { readCodeFile } from '../code-file';
import { Sandbox } from '../sandbox';
import { GameRun } from './game-run';
import { GAME_HELP } from './help';
import { gameInput } from './screen';
import { STARTERS } from './starters';
import { writeWebPage } from './web-page';

const holding = (...keys) => gameInput(new Set(keys), { x: 0, y: 0 });
const tapeOf = (ticks, ...keys) => Array.from({ length: ticks }, () => holding(...keys));
const start = async (code, tape = []) => new GameRun(await Sandbox.create(), code, 7, tape);

function monkeyTape(ticks) {
  const random = seedRandom(3);
  const arrows = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
  return Array.from({ length: ticks / 20 }, () => tapeOf(20, 'Space', pick(random, arrows))).flat();
}

describe.each(STARTERS)('$name', ({ code }) => {
  test('is short, and is steered in its first ten lines', async () => {
    expect(code.split('\n').length).toBeLessThan(200);
    expect(code.split('\n').slice(0, 10).join()).toContain('stick()');
    const [left, right] = [
      await start(code, tapeOf(9, 'KeyA')),
      await start(code, tapeOf(9, 'KeyD')),
    ];
    left.seek(9);
    right.seek(9);
    expect(left.frame.shapes).not.toEqual(right.frame.shapes);
  });

  test('plays without a fault, and shows the same moment after a rewind', async () => {
    const ticks = effort(200, 20_000);
    const run = await start(code, monkeyTape(ticks));
    run.seek(95);
    const moment = run.frame;
    run.seek(ticks);
    expect(run.fault).toBeNull();
    expect(run.frame).not.toEqual(moment);
    run.seek(95);
    expect(run.frame).toEqual(moment);
  });

  test('comes back whole from its page', () => {
    const page = writeWebPage({ name: 'Mine', code }, '');
    expect(readCodeFile('a.html', page)).toMatchObject({ name: 'Mine', code, mayRun: false });
  });
});

const WALKER = (speed) => `let x = 0, luck = 0;
  function update() { x += stick().x * ${speed}; if (pressed('fire')) addScore(5); if (x > 999) gameOver(); }
  function draw() { luck += random(); circle(x, luck, 1); }`;
const placeIn = (run) => run.frame.shapes[0].slice(2, 4);

test('the same presses and the same luck run again under changed code', async () => {
  const tape = [...tapeOf(50, 'ArrowRight', 'Space'), ...tapeOf(10, 'ArrowLeft')];
  const [before, after] = [await start(WALKER(1), tape), await start(WALKER(3), tape)];
  for (let tick = 1; tick <= 60; tick++) before.seek(tick);
  after.seek(60);
  expect(placeIn(after)).toEqual([120, placeIn(before)[1]]);
  expect(after.frame.score).toBe(5);
});

test('playing on from a moment forgets what came after it', async () => {
  const run = await start(WALKER(1), tapeOf(200, 'ArrowRight'));
  run.seek(200);
  run.seek(40);
  run.record(40, tapeOf(160, 'ArrowLeft'));
  run.seek(200);
  expect(placeIn(run)[0]).toBe(-120);
});

test('a game stops at its ending or its fault, and can be rewound from either', async () => {
  const ended = await start(WALKER(10), tapeOf(200, 'ArrowRight'));
  ended.seek(200);
  expect([ended.tick, ended.frame.ending, placeIn(ended)[0]]).toEqual([100, 'Game over', 1000]);
  ended.seek(99);
  expect(ended.frame.ending).toBeNull();

  const broken = await start(
    'let x = 0;\nfunction draw() {\n  circle(++x, 0, x > 70 ? NaN : 1);\n}',
  );
  broken.seek(200);
  expect(broken.fault).toEqual({ line: 3, text: 'circle needs a number for radius, but got NaN.' });
  broken.seek(70);
  expect([broken.fault, placeIn(broken)[0]]).toEqual([null, 70]);
});

test.each([
  ['function update() {}', 'needs a function draw'],
  ['function update() { clear(); } function draw() {}', 'clear works only inside function draw'],
  ["function draw() { clear('reed'); }", "but got 'reed'"],
  ["function draw() { held('jump'); }", "one of 'left'"],
  ['function draw() { for (let i = 0; i < 6e3; i++) ring(1, 1, 1); }', 'up to 5000 shapes'],
  ['const all = []; function draw() { all.push(new Array(3e4).fill(1)); }', 'used up all 32 MB'],
])('says what is wrong with %s', async (code, words) => {
  const run = await start(code);
  run.seek(200);
  expect(run.fault.text).toContain(words);
});

test('the help names every function that a game is given, and no other', async () => {
  const sandbox = await Sandbox.create();
  new GameRun(sandbox, 'Object.keys(globalThis).forEach((name) => log(name));', 1);
  const helped = GAME_HELP.flatMap(({ entries }) => entries.map(({ use }) => use.split('(')[0]));
  expect(sandbox.takeLogs().sort()).toEqual([...helped, 'console'].sort());
});

test('a page keeps awkward code and names, however it was saved', () => {
  const game = { name: '</title>&lt;é', code: "log('</script><!-- <\\/SCRIPT> $& </scripts');\n" };
  const page = writeWebPage(game, '');
  expect(page.match(/<\/script/gi)).toHaveLength(2);
  expect(readCodeFile('a.html', page.replaceAll('\n', '\r\n'))).toMatchObject(game);
  expect(() => readCodeFile('a.html', '<p>Hello')).toThrow('not exported from Make');
  expect(() => readCodeFile('a.html', page.slice(0, page.indexOf('log(')))).toThrow('cut short');
});
