import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { upgradeRun } from '#runs/upgrading';
import { launchApp, PROJECT, removeFolder, temporaryFolder } from '../e2e/app';
import { writeManyRuns } from '../e2e/desktop/many-runs';
import { storedRuns } from '../e2e/harness';
import { median, reportMilliseconds } from './report';

const RUNS = 10_000;
const ROUNDS = 3;

/** From the page's start until History can be listed. */
async function timeRebuild(userData: string) {
  for (const name of ['scores.json', 'copies/scores.json'])
    rmSync(join(userData, name), { force: true });
  const { page, close } = await launchApp({ userData });
  const { total, milliseconds } = await page.evaluate(async () => {
    const { total } = await window.arcade.listRuns(0, null);
    const [loading] = performance.getEntriesByType('navigation');
    return { total, milliseconds: performance.now() - loading.domContentLoadedEventStart };
  });
  await close();
  if (total !== RUNS) throw new Error(`The rebuild found ${total} runs.`);
  return milliseconds;
}

export async function rebuild() {
  const released = storedRuns(join(PROJECT, 'tests/fixtures/format-1'));
  for (const models of [released, released.map(upgradeRun)]) {
    const userData = temporaryFolder();
    writeManyRuns(userData, models, RUNS);
    const times = [];
    while (times.length < ROUNDS) times.push(await timeRebuild(userData));
    removeFolder(userData);
    reportMilliseconds(
      `rebuilding ${RUNS} runs of format ${models[0].format}`,
      median(times),
      2000,
    );
  }
}
