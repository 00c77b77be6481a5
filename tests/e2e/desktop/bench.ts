// `npm run bench:launch`: launch and score-screen times against a bare window, in turns, as medians.
import { _electron } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron } from '../../../build/find-electron';
import { launchFlags, PROJECT, removeFolder, temporaryFolder } from '../app';
import { storeManyRuns } from './many-runs';

const ROUNDS = 11;
const scratch = temporaryFolder();
const times = new Map<string, number[]>();

function note(name: string, milliseconds: number) {
  times.set(name, [...(times.get(name) ?? []), milliseconds]);
}

/** Times from the start of the process to the first frame that shows `selector`. */
async function launch(name: string, entry: string, selector: string) {
  const app = await _electron.launch({
    executablePath: findElectron().executable,
    args: [...launchFlags(join(scratch, name)), entry],
  });
  const page = await app.firstWindow();
  await page.waitForFunction((selector) => document.querySelector(selector), selector);
  const shown = Date.now();
  note(`launch: ${name}`, shown - (await app.evaluate(() => performance.timeOrigin)));
  return { app, page };
}

async function timeScores(name: string) {
  const { app, page } = await launch(name, PROJECT, 'html[data-screen="lobby"]');
  const took = await page
    .getByRole('button', { name: 'Scores' })
    .first()
    .evaluate(async (button) => {
      const began = performance.now();
      button.click();
      while (!document.querySelector('[data-run-id]')) await new Promise(requestAnimationFrame);
      return performance.now() - began;
    });
  note(`scores: ${name}`, took);
  await app.close();
}

const modelFile = join(scratch, 'model.glassrun');
const playing = ['play', 'void-striker', '--ticks', '7200', '--out', modelFile];
execFileSync(process.execPath, [join(PROJECT, 'build/sim.js'), ...playing]);
const model = JSON.parse(readFileSync(modelFile, 'utf8'));
await storeManyRuns(join(scratch, '10 runs'), model, 10);
await storeManyRuns(join(scratch, '10,000 runs'), model, 10_000);

for (let round = 0; round < ROUNDS; round++) {
  const bare = await launch(
    'bare window',
    join(PROJECT, 'tests/rig/bare-window.js'),
    'body[style]',
  );
  await bare.app.close();
  await timeScores('10 runs');
  await timeScores('10,000 runs');
}

for (const folder of ['.', 'copies']) rmSync(join(scratch, '10,000 runs', folder, 'scores.json'));
const { app, page } = await launch('10,000 runs', PROJECT, 'html[data-screen="lobby"]');
const began = performance.now();
await page.evaluate((key) => window.arcade.readBoard(key), model.board);
note('rebuilding the boards from 10,000 runs', performance.now() - began);
await app.close();
removeFolder(scratch);

for (const [name, all] of times) {
  const median = all.sort((a, b) => a - b)[Math.floor(all.length / 2)];
  console.log(`${name.padEnd(40)} ${Math.round(median)} ms`);
}
