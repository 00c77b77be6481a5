import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { requireGame } from '#games/catalogue';
import { standardPlan } from '#runs/plan';
import { botRunFile } from '../contract/modes';
import { PROJECT, removeFolder, temporaryFolder } from '../e2e/app';
import { storeManyRuns } from '../e2e/desktop/many-runs';
import { FULL_HD, onScreen, withProcess } from './desk';
import { atMost, median, report, reportMilliseconds } from './report';

const ROUNDS = 20;

/** From starting the process to its first paint with content. Nothing is attached until afterwards. */
function timeLaunch(entry: string, userData: string) {
  const began = Date.now();
  return withProcess(userData, ['--remote-debugging-port=0', entry], async (child) => {
    let said = '';
    child.stderr.on('data', (text) => (said += text));
    do await wait(1000);
    while (!said.includes('ws://'));
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)[0]);
    const [page] = browser.contexts()[0].pages();
    const painted = await page.waitForFunction(
      () =>
        performance.timeOrigin +
        performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
    );
    const launch = (await painted.jsonValue()) - began;
    await browser.close();
    return launch;
  });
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
    reportMilliseconds('a bare window', median(times.bare));
    for (const count of [10, 10_000]) {
      const ratio = median(times[count]) / median(times.bare);
      const figure = `${median(times[count]).toFixed(0)} ms, ${ratio.toFixed(2)}× bare`;
      report(`the lobby, with ${count} runs`, figure, atMost(1.5, ratio, '×'));
    }
  });
}
