import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { findElectron } from '../../build/find-electron';
import { requireGame } from '../../renderer/games/catalogue';
import { standardPlan } from '../../renderer/games/plan';
import { botRunFile } from '../contract/modes';
import { launchFlags, PROJECT, removeFolder, temporaryFolder } from '../e2e/app';
import { storeManyRuns } from '../e2e/desktop/many-runs';
import { FULL_HD, onScreen, timeUntil } from './desk';
import { atMost, median, report, reportMilliseconds } from './report';

const ROUNDS = 20;

/** From starting the process to its first paint with content. Nothing is attached until afterwards. */
async function timeLaunch(entry: string, userData: string) {
  const began = Date.now();
  const flags = [...launchFlags(userData), '--remote-debugging-port=0'];
  const child = spawn(findElectron().executable, [...flags, entry], { stdio: 'ignore' });
  await wait(1000);
  const profile = entry === PROJECT ? join(userData, 'chromium') : userData;
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const [page] = browser.contexts()[0].pages();
  const painted = await page.waitForFunction(
    () =>
      performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
  );
  const launch = (await painted.jsonValue()) - began;
  const scores =
    entry === PROJECT ? await timeUntil(page, 'press("Scores")', '$("[data-run-id]")') : 0;
  await browser.close();
  child.kill();
  await once(child, 'exit');
  return { launch, scores };
}

export function launch() {
  return onScreen(FULL_HD, async () => {
    const scratch = temporaryFolder();
    const game = requireGame('void-striker');
    const model = botRunFile(game, standardPlan(game, 1), 7200);
    const entries = {
      bare: join(PROJECT, 'tests/rig/bare-window.js'),
      10: PROJECT,
      10_000: PROJECT,
    };
    for (const count of [10, 10_000])
      await storeManyRuns(join(scratch, String(count)), model, count);

    const times = { bare: [], 10: [], 10_000: [] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const name of Object.keys(times))
        times[name].push(await timeLaunch(entries[name], join(scratch, name)));
    }
    removeFolder(scratch);
    const middle = (name, part) => median(times[name].map((each) => each[part]));
    reportMilliseconds('a bare window', middle('bare', 'launch'));
    for (const count of [10, 10_000]) {
      const ratio = middle(count, 'launch') / middle('bare', 'launch');
      const figure = `${middle(count, 'launch').toFixed(0)} ms, ${ratio.toFixed(2)}× bare`;
      report(`the lobby, with ${count} runs`, figure, atMost(1.5, ratio, '×'));
      reportMilliseconds(`the scores, with ${count} runs`, middle(count, 'scores'));
    }
  });
}
