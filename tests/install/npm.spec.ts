// Fetches from the npm registry, and installs into a folder of its own.
import { chromium, expect, test } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT, removeFolder, temporaryFolder } from '../e2e/app';
import {
  endRun,
  expectScreen,
  frames,
  needsLinuxPrograms,
  PLAY_AT_ONCE,
  savedMark,
  storedRuns,
} from '../e2e/harness';
import { openDesktop, X_PROGRAMS, X_SCREEN } from '../e2e/x-desktop';

const run = (program, words, cwd) => execFileSync(program, words, { cwd, encoding: 'utf8' }).trim();

const SOURCES = {
  'a git URL': () => `git+${pathToFileURL(PROJECT)}#${run('git', ['rev-parse', 'HEAD'], PROJECT)}`,
  'a packed file': (folder) =>
    join(
      folder,
      run('npm', ['pack', '-s', '--pack-destination', folder], PROJECT).split('\n').at(-1),
    ),
};

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command plays and has sim`, async () => {
    needsLinuxPrograms('git', ...X_PROGRAMS);
    const folder = temporaryFolder();
    const desktop = await openDesktop(X_SCREEN);
    try {
      run(
        'npm',
        ['install', '-g', '--loglevel=error', '--prefix', folder, sourceIn(folder)],
        folder,
      );
      const command = join(folder, 'bin', 'glass-arcade');
      const sim = (...words) => JSON.parse(run(command, ['sim', ...words], folder));
      const played = sim('play', 'zombies', '--ticks', '900', '--out', 'run.glassrun');
      expect(sim('verify', join(folder, 'run.glassrun'))).toEqual({ ...played, ticks: 900 });

      const userData = join(folder, 'data');
      const flags = [
        `--user-data-dir=${userData}`,
        '--remote-debugging-port=0',
        '--ozone-platform=x11',
      ];
      const child = spawn(command, [...flags, ...PLAY_AT_ONCE], {
        cwd: folder,
        env: { ...process.env, DISPLAY: desktop.display },
      });
      let output = '';
      child.stderr.on('data', (text) => (output += text));
      await expect.poll(() => output).toMatch(/ws:\/\/\S+\s/);
      const [context] = (await chromium.connectOverCDP(/ws:\/\/\S+/.exec(output)[0])).contexts();
      const page = context.pages()[0] ?? (await context.waitForEvent('page'));
      await expectScreen(page, 'playing');
      await frames(page, 60);
      await endRun(page);
      await savedMark(page).waitFor();
      const exited = once(child, 'exit');
      desktop.run('wmctrl', '-c', 'Glass Arcade');
      expect(await exited).toEqual([0, null]);
      expect(storedRuns(userData)).toHaveLength(1);
    } finally {
      desktop.close();
      removeFolder(folder);
    }
  });
}
