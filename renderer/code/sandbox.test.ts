import { describe, expect, test } from 'vitest';
import { askExercise, loadExercise } from './exercise';
import { faultOf, STOPPED } from './fault';
import { MAX_CODE_LETTERS, MAX_LOG_LINES } from './limits';
import { Sandbox } from './sandbox';

async function run(code) {
  const sandbox = await Sandbox.create();
  try {
    loadExercise(sandbox, 'go', code);
    return { answer: askExercise(sandbox, [[]])[0], logs: sandbox.takeLogs() };
  } catch (error) {
    return { ...faultOf(error), logs: sandbox.takeLogs() };
  }
}

const inGo = (body) => run(`function go() {\n${body}\n}`);

test('code has no page, files, network or clock, by any route', async () => {
  const names = 'Date performance window fetch process require setTimeout std os WebAssembly';
  const { answer } = await inGo(`
    const outside = log.constructor('return globalThis')();
    return '${names}'.split(' ').filter((name) => name in outside);`);
  expect(answer).toEqual([]);
});

test('luck is the same each time', async () => {
  const draw = async () => (await inGo('return [Math.random(), random(5, 6)];')).answer;
  const [share, between] = await draw();
  expect(await draw()).toEqual([share, between]);
  expect(Math.floor(between)).toBe(5);
  expect(between - 5).not.toBeCloseTo(share);
});

test('the console shows any value', async () => {
  const { logs } = await inGo(`const ring = {}; ring.self = ring;
    console.log('a', 1, { x: [2] }, undefined); log(ring); log('x'.repeat(9999));`);
  expect(logs.slice(0, 2)).toEqual(['a 1 {"x":[2]} undefined', '(something that holds itself)']);
  expect(logs[2]).toHaveLength(300);
});

describe('is stopped', () => {
  test.each([
    ['endless', 'let i = 0; while (i < 9) { i *= 2; }'],
    ['endless', 'for (;;) { try { for (;;) {} } catch {} }'],
    ['memory', 'const all = []; for (;;) all.push({ x: [1, 2, 3] });'],
    ['memory', 'const all = []; for (;;) all.push(new Array(1e5).fill(1));'],
    ['memory', "let text = 'x'; for (;;) text += text;"],
    ['deep', 'return go() + 1;'],
    ['deep', "eval('('.repeat(1e5));"],
    ['flood', 'for (let i = 0; i < 1e3; i++) log(i);'],
    ['flood', 'for (;;) try { log(1); } catch {}'],
    ['meddling', 'Array.prototype.toJSON = () => 3;'],
    ['long', ' '.repeat(MAX_CODE_LETTERS)],
  ])('%s (%#)', async (kind, body) => {
    const { text, logs } = await inGo(body);
    expect(text).toBe(STOPPED[kind]);
    expect(logs.length).toBeLessThanOrEqual(MAX_LOG_LINES);
  });
});

test('a misspelt function that the arcade should call is pointed out, but not a helper', async () => {
  expect(await run('\nfunction Go() {}')).toMatchObject({
    line: 2,
    text: 'Nothing calls “Go”. Did you mean “go”?',
  });
  expect((await run('function Go() {}\nGo();')).text).toContain('needs a function called go');
});

test.each([
  ['let speed = 1;\nreturn sped;', 3, 'Nothing is called “sped”. Did you mean “speed”?'],
  ['return math.abs(1);', 2, 'Did you mean “Math”?'],
  ['lives = 3;', 2, 'Make it first, as in: let lives = 0;'],
  ['return Date.now();', 2, 'no page, files, network or clock'],
  ['const ship = {};\nreturn ship.place.x;', 3, '“ship.place” is undefined, so there is no “x”'],
  ['const list = [];\nlist.psuh(1);', 3, '“list.psuh” is not a function'],
  ['const score = 0;\nscore += 1;', 3, 'use let instead'],
  ['log(a);\nlet a;', 2, 'before the line that makes it'],
  ['let a;\nlet a;', 3, 'already taken'],
  ["if (1) {\n  log('}');", 1, 'The { on this line is never closed.'],
  ['log(1;', 2, 'The ( on this line is never closed.'],
  ['log(1, 2\n\n', 2, 'The ( on this line is never closed.'],
  ['if 1 { }', 2, 'is missing here'],
  ['log(1, red);', 2, "put it in quotes: 'red'"],
  ['if (True) log(1);', 2, 'Did you mean “true”?'],
  ['if (1 and 2) log(1);', 2, '“and” is written &&'],
  ['# A note', 2, 'A comment begins with //'],
  ['print(1);', 2, 'use log'],
  ['const distance = 3;\ndistance(1, 2);', 3, 'hides the arcade’s function'],
  ["log('hello);", 2, 'closing quote'],
  ['let x = 1 2;', 2, 'side by side'],
  ['}\n', 4, '“}” makes no sense here'],
  ['log(“hi”);', 2, 'Quotes must be straight'],
  [
    '\n\ndistance({ x: 1, y: 2 });',
    4,
    'distance needs two things that have an x and a y, but got undefined',
  ],
  ['let i = 0;\nwhile (i < 9) {\n  i = Math.abs(i);\n}', 4, 'ran for too long'],
  ["throw 'up';", null, 'Your code threw up.'],
])('explains %j', async (body, line, words) => {
  expect(await inGo(body)).toMatchObject({ line, text: expect.stringContaining(words) });
});
