// A stored run must play alike in every JavaScript engine, whose own `Math.sin` and the like differ.
import { chromium } from '@playwright/test';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readRunBytes } from '#formats/run-text';
import { canonicalJson } from '#engine/hash';
import { openRun, verifyRun } from '#runs/checking';
import { playsItsLevel } from '#runs/levels';
import { hasStandardContent } from '#runs/plan';
import { bundleForPage, openRig } from '../rig/rig';

const CHROMIUM = ['google-chrome', 'chromium']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
const RUNS = readdirSync('tests/fixtures', { recursive: true })
  .filter((name) => name.endsWith('.glassrun') && !name.includes('copies'))
  .map((name) => readRunBytes(readFileSync(join('tests/fixtures', name))));

let inNode;
beforeAll(() => {
  inNode = RUNS.map((run) => canonicalJson(verifyRun(openRun(run))));
}, 120_000);

const lastStatesIn = (page) => page.evaluate((runs) => runs.map(rig.lastStateOf), RUNS);

test('every stored run but the workshop’s is still its level, or the standard game of its edition', async () => {
  for (const run of RUNS.filter(({ marks }) => !marks.includes('workshop'))) {
    const { game, plan } = openRun(run);
    const isTrue = plan.level ? await playsItsLevel(game, plan) : hasStandardContent(game, plan);
    expect(isTrue, run.id).toBe(true);
  }
});

test('stored runs end in the very same state in Electron as in Node', async () => {
  const { page, close } = await openRig();
  expect(await lastStatesIn(page).finally(close)).toEqual(inNode);
});

test('and in the system’s Chromium', async ({ skip }) => {
  const isRequired = process.env.CI && process.platform === 'linux';
  skip(!isRequired && !CHROMIUM, 'Needs chromium or google-chrome on the PATH');
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND'],
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundleForPage('tests/rig/page.ts') });
  expect(await lastStatesIn(page).finally(() => browser.close())).toEqual(inNode);
});
