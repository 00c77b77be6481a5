import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { requireGame } from '#games/catalogue';
import { standardPlan } from '#runs/plan';
import { botRunFile } from '../contract/modes';
import { PROJECT, removeFolder, temporaryFolder } from '../e2e/app';
import { storeManyRuns } from '../e2e/desktop/many-runs';
import { FULL_HD, onScreen, timeUntil, withProcess } from './desk';
import { atMost, median, report, reportMilliseconds } from './report';

const ROUNDS = 20;

async function timeCareer(page) {
  for (const name of ['Back', 'Players', 'Progress'])
    await page.getByRole('button', { name }).first().click();
  return timeUntil(page, '$(".player-tile").click()', '$(".chart-dot")');
}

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
    const scores =
      entry === PROJECT ? await timeUntil(page, 'press("Scores")', '$("[data-run-id]")') : 0;
    const career = entry === PROJECT ? await timeCareer(page) : 0;
    await browser.close();
    return { launch, scores, career };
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
    const middle = (name, part) => median(times[name].map((each) => each[part]));
    reportMilliseconds('a bare window', middle('bare', 'launch'));
    for (const count of [10, 10_000]) {
      const ratio = middle(count, 'launch') / middle('bare', 'launch');
      const figure = `${middle(count, 'launch').toFixed(0)} ms, ${ratio.toFixed(2)}× bare`;
      report(`the lobby, with ${count} runs`, figure, atMost(1.5, ratio, '×'));
      reportMilliseconds(`the scores, with ${count} runs`, middle(count, 'scores'));
      reportMilliseconds(`a player’s progress, with ${count} runs`, middle(count, 'career'));
    }
  });
}
