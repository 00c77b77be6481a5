import { chromium, expect } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { findElectron } from '../../../build/find-electron';
import { DEFAULT_PROGRESS, PROGRESS } from '#formats/progress';
import { launchFlags, PROJECT, removeFolder, temporaryFolder } from '../app';
import { needsLinuxPrograms, SMALL, test } from '../harness';
import { onlyInLongRun } from '../long';
import { playToSavedScore, SHORT_LIFE } from './journey';

const BUNDLED = ['electron-store', 'zod', 'preact', 'fflate', 'pure-rand', '@fontsource/lora'];

function buildAndUnpack(folder: string) {
  const args = ['--linux', 'tar.gz', `--${process.arch}`, `-c.directories.output=${folder}`];
  execFileSync('npx', ['tsx', 'build/package.ts', ...args], {
    cwd: PROJECT,
    env: { ...process.env, ELECTRON_BUILDER_COMPRESSION_LEVEL: '1' },
    stdio: 'pipe',
  });
  const archive = readdirSync(folder).find((name) => name.endsWith('.tar.gz'));
  execFileSync('tar', ['-xzf', archive], { cwd: folder });
  return join(folder, archive.replace('.tar.gz', ''));
}

/** The fuses shut out Playwright's usual way in, which is Node's inspector. */
async function openPackaged(installed: string, userData: string, started: unknown[]) {
  const { standIn } = findElectron();
  const args = [...launchFlags(userData), '--remote-debugging-port=0'];
  const child = spawn(join(installed, 'glass-arcade'), args, {
    cwd: installed,
    // The stand-in's libraries stay in its conda prefix.
    env: {
      ...process.env,
      ...(standIn && { LD_LIBRARY_PATH: join(standIn.folder, '../../../lib') }),
    },
  });
  started.push(child);
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  await expect.poll(() => output).toMatch(/ws:\/\/\S+\s/);
  const browser = await chromium.connectOverCDP(/ws:\/\/\S+/.exec(output)[0]);
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  await page.setViewportSize(SMALL);
  const close = async () => {
    const exited = once(child, 'exit');
    await page.evaluate(() => void window.arcade.quit());
    expect(await exited).toEqual([0, null]);
  };
  return { page, close };
}

test('the tar.gz, unpacked outside the checkout, plays to a saved score', async ({ userData }) => {
  onlyInLongRun();
  needsLinuxPrograms('tar', ...(findElectron().standIn ? ['7za'] : []));
  test.slow();
  const folder = temporaryFolder();
  const started = [];
  try {
    const installed = buildAndUnpack(folder);
    expect(readdirSync(join(installed, 'locales'))).toEqual(['en-US.pak']);
    const licences = ['main', 'page'].map((part) =>
      readFileSync(join(installed, `resources/licences/third-party-${part}.md`), 'utf8'),
    );
    expect(BUNDLED.filter((name) => !licences.join().includes(`## ${name} `))).toEqual([]);
    const readFuses = ['electron-fuses', 'read', '--app', join(installed, 'glass-arcade')];
    const fuses = execFileSync('npx', readFuses, { cwd: PROJECT, encoding: 'utf8' });
    expect(stripVTControlCharacters(fuses)).toMatch(/RunAsNode is Disabled[^]*FromAsar is Enabled/);

    const progress = { format: PROGRESS.format, ...DEFAULT_PROGRESS, ...SHORT_LIFE };
    writeFileSync(join(userData, 'progress.json'), JSON.stringify(progress));
    await playToSavedScore(() => openPackaged(installed, userData, started), userData);
  } finally {
    for (const child of started) child.kill('SIGKILL');
    removeFolder(folder);
  }
});
