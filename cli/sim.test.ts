import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'glass-sim-'));
afterAll(() => rmSync(folder, { recursive: true }));

function sim(...words) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resolve('build/sim.js'), ...words],
    {
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: folder },
    },
  );
  return { status, stdout, stderr };
}

test('list names each game’s modes', () => {
  expect(JSON.parse(sim('list').stdout)).toMatchObject({
    'void-striker': ['arcade', 'boss-rush'],
    zombies: ['survival', 'horde'],
    'boat-race': expect.arrayContaining(['race', 'time-trial']),
    invaders: ['patrol', 'classic'],
  });
});

test('what play writes, verify accepts, until it is edited', () => {
  const name = 'Été à Paris.GLASSRUN';
  const played = sim('play', 'invaders', '--mode', 'classic', '--ticks', '900', '--out', name);
  const outcome = JSON.parse(played.stdout);
  expect(outcome).toMatchObject({
    game: 'invaders',
    mode: 'classic',
    ticks: 900,
    over: false,
    wonAt: null,
    stats: { wave: 1 },
    ok: true,
  });
  expect(outcome.score).toBeGreaterThan(0);
  expect(sim('verify', name)).toEqual(played);

  const run = JSON.parse(readFileSync(join(folder, name), 'utf8'));
  run.result.score = 99_999;
  writeFileSync(join(folder, name), JSON.stringify(run));
  expect(sim('verify', name)).toEqual({
    status: 1,
    stdout: '',
    stderr: `The run claims a score of 99999, but its inputs earn ${outcome.score}.\n`,
  });
});

test('picks, seats and skill reach the run', () => {
  const words = ['play', 'zombies', '--ticks', '600', '--players', '2', '--out', 'two.glassrun'];
  const playedBy = (skill) => {
    sim(...words, '--pick', 'map=mall', '--pick', 'difficulty=hard', '--skill', skill);
    return JSON.parse(readFileSync(join(folder, 'two.glassrun'), 'utf8'));
  };
  const [novice, expert] = ['novice', 'expert'].map(playedBy);
  expect(expert.setup).toMatchObject({ map: 'mall', difficulty: 'hard', players: [{}, {}] });
  expect(expert.inputs).not.toBe(novice.inputs);
});

test.each([
  [['play', 'zombies', '--pick', 'map=moon'], /^--pick map takes one of cemetery, mall/],
  [['play', 'zombies', '--pick', 'ship=nova'], /^--pick takes KEY=VALUE, with one of map/],
  [['play', 'zombies', '--skill', 'constructor'], /^--skill takes one of novice, regular, expert/],
  [['play', 'invaders', '--mode', 'classic', '--players', '2'], /^--players takes only 1 here/],
  [['play', 'pong'], /^There is no game called "pong"/],
  [['play', 'invaders', '--seed', '1.5'], /^--seed takes a whole number/],
  [['play', 'invaders', '--fast'], /^Use one of/],
  [['verify', 'absent.glassrun'], /^There is no such file/],
])('%j is refused in one line', (words, sentence) => {
  const { status, stdout, stderr } = sim(...words);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toMatch(sentence);
});

test('--bot plays a file, with its logs apart from the answer, into a run that verifies', () => {
  const code =
    "\ufefffunction play({ tick }) {\r\n  if (tick === 3) log('hello');\r\n  return { fire: true };\r\n}";
  writeFileSync(join(folder, 'gunner.js'), code);
  const played = sim(
    'play',
    'invaders',
    '--bot',
    'gunner.js',
    '--ticks',
    '300',
    '--out',
    'bot.glassrun',
  );
  expect(played.stderr).toBe('hello\n');
  expect(JSON.parse(played.stdout).score).toBeGreaterThan(0);
  expect(sim('verify', 'bot.glassrun').stdout).toBe(played.stdout);
  const run = JSON.parse(readFileSync(join(folder, 'bot.glassrun'), 'utf8'));
  expect(run).toMatchObject({ name: 'gunner', marks: ['bot'] });
});

test.skipIf(process.platform === 'win32')('--bot outlasts a computer that stalls', async () => {
  const path = join(folder, 'slow.js');
  writeFileSync(path, 'function play({ tick }) { log(tick); for (let i = 0; i < 1e6; i++); }');
  const words = ['play', 'invaders', '--bot', path, '--ticks', '9'];
  const child = spawn(process.execPath, [resolve('build/sim.js'), ...words]);
  let logs = '';
  const answer = text(child.stdout);
  const closed = once(child, 'close');
  child.stderr.on('data', (chunk) => (logs += chunk));
  await once(child.stderr, 'data');
  child.kill('SIGSTOP');
  await setTimeout(1200);
  child.kill('SIGCONT');
  await closed;
  expect(logs).toBe('0\n1\n2\n3\n4\n5\n6\n7\n8\n');
  expect(JSON.parse(await answer).ticks).toBe(9);
});

test.each([
  ['function play() {\n  return { fire: treu };\n}', /^Line 2: Nothing is called “treu”/],
  ["function play() { new Array(1e9).join(''); }", /^This ran for too long/],
])('--bot says what stopped %s', (code, sentence) => {
  writeFileSync(join(folder, 'broken.js'), code);
  const stopped = sim('play', 'invaders', '--bot', 'broken.js');
  expect(stopped).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(sentence) });
});
