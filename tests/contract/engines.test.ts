// A stored run must play alike in every JavaScript engine, whose own `Math.sin` and the like differ.
import { chromium } from '@playwright/test';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readRunBytes } from '../../formats/run-text';
import { canonicalJson } from '../../renderer/engine/hash';
import { openRun, verifyRun } from '../../renderer/games/run-checking';
import { bundleForPage, openRig } from '../rig/rig';
import { MODES } from './modes';

const CHROMIUM = '/usr/bin/chromium';
const RUNS = readdirSync('tests/fixtures', { recursive: true })
  .filter((name) => name.endsWith('.glassrun') && !name.includes('copies'))
  .map((name) => readRunBytes(readFileSync(join('tests/fixtures', name))));

let inNode;
beforeAll(() => {
  inNode = RUNS.map((run) => canonicalJson(verifyRun(openRun(run))));
}, 120_000);

const lastStatesIn = (page) => page.evaluate((runs) => runs.map(rig.lastStateOf), RUNS);

test('there is a stored run of every mode', () => {
  const stored = RUNS.map(({ game, mode }) => `${game} ${mode}`);
  expect(stored).toEqual(expect.arrayContaining(MODES.map(([id, mode]) => `${id} ${mode}`)));
});

test('a mode’s tuning is as it was stored, unless it has a new edition', () => {
  for (const { game, mode, edition, tuning, marks } of RUNS) {
    const current = MODES.find(([id, name]) => id === game && name === mode)[2].rules.modes[mode];
    if (edition === current.edition && !marks.includes('workshop'))
      expect(current.tuning).toEqual(tuning);
  }
});

test('stored runs end in the very same state in Electron as in Node', async () => {
  const { page, close } = await openRig();
  expect(await lastStatesIn(page).finally(close)).toEqual(inNode);
});

test('and in Debian’s Chromium', async ({ skip }) => {
  const isRequired = process.env.CI && process.platform === 'linux';
  skip(!isRequired && !existsSync(CHROMIUM), `Needs ${CHROMIUM}`);
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND'],
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundleForPage('tests/rig/page.ts') });
  expect(await lastStatesIn(page).finally(() => browser.close())).toEqual(inNode);
});
