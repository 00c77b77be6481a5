import { expect } from '@playwright/test';
import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOARD_PLACES } from '#formats/limits';
import { requireGame } from '#games/catalogue';
import { boardOf } from '#runs/boards';
import { standardPlan } from '#runs/plan';
import { effort } from '../../effort';
import { sampleRun } from '../../sample-run';
import { button, expectScreen, filesIn, frames, PLAY_AT_ONCE, SMALL, test } from '../harness';
import { storeManyRuns, WRITTEN } from './many-runs';

const RUNS = effort(1000, 10_000);
const game = requireGame('void-striker');
const BOARD = boardOf(game, standardPlan(game, 1));

test(`with ${RUNS} runs, start-up and the scores read none of them`, async ({
  launch,
  userData,
}) => {
  await storeManyRuns(
    userData,
    sampleRun(1, { game: 'void-striker', mode: 'arcade', board: BOARD }),
    RUNS,
  );
  // Any run that is read from now on will be found damaged, though its size and time are the same.
  for (const name of readdirSync(join(userData, 'runs'))) {
    const path = join(userData, 'runs', name);
    writeFileSync(path, Buffer.alloc(statSync(path).size));
    utimesSync(path, WRITTEN, WRITTEN);
  }

  const { page } = await launch();
  await button(page, 'Scores').click();
  await expect(page.locator('[data-run-id]')).toHaveCount(BOARD_PLACES);
  await expect(page.locator('[data-run-id]').first()).toHaveAttribute(
    'data-run-id',
    sampleRun(RUNS).id,
  );
  await page.evaluate((id) => window.arcade.readRun(id), sampleRun(1).id);
  await expect
    .poll(() => filesIn(userData, 'damaged'))
    .toEqual([expect.stringContaining(sampleRun(1).id)]);
});

test(`with ${RUNS} runs, no index and no copies, closing at once loses no game`, async ({
  launch,
  userData,
}) => {
  await storeManyRuns(userData, sampleRun(1), RUNS);
  for (const name of ['scores.json', 'copies']) rmSync(join(userData, name), { recursive: true });
  for (const kept of [1, 2]) {
    const { page, close } = await launch({ args: PLAY_AT_ONCE, size: SMALL });
    await expectScreen(page, 'playing');
    await frames(page, 30);
    await close();
    expect(filesIn(userData, 'unfinished')).toHaveLength(kept);
  }
});
