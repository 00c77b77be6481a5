import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const project = mkdtempSync(join(tmpdir(), 'glass-new-game-'));
afterAll(() => rmSync(project, { recursive: true }));
for (const name of ['build', 'cli', 'formats', 'renderer', 'package.json', '.prettierrc.json'])
  cpSync(name, join(project, name), { recursive: true });
symlinkSync(realpathSync('node_modules'), join(project, 'node_modules'), 'junction');

const node = (...words) =>
  spawnSync(process.execPath, words, {
    cwd: project,
    encoding: 'utf8',
    env: { ...process.env, INIT_CWD: project },
  });
const newGame = (...name) => node('--import', 'tsx', 'build/new-game.ts', ...name);
const sim = (...words) => JSON.parse(node('build/sim.js', ...words).stdout);

test('a new game is under 60 lines, and plays to a run that verifies', () => {
  expect(sim('list')).not.toHaveProperty('2-stars');
  expect(newGame('2', 'stars').status).toBe(0);
  const code = readFileSync(join(project, 'renderer/games/2-stars/index.ts'), 'utf8');
  expect(code.split('\n').length).toBeLessThan(60);
  expect(code).toContain("name: '2 Stars'");

  const played = sim('play', '2-stars', '--out', 'run.glassrun');
  expect(played).toMatchObject({ game: '2-stars', over: true });
  expect(sim('verify', 'run.glassrun')).toEqual(played);
});

test.each([
  ['zombies', /is already there/],
  ['../up', /^Name the game/],
])('the name %s is refused', (name, sentence) => {
  expect(newGame(name)).toMatchObject({ status: 1, stderr: expect.stringMatching(sentence) });
});
