import { expect } from '@playwright/test';
import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { BOARD_PLACES } from '#formats/limits';
import { effort } from '../../effort';
import { sampleRun } from '../../sample-run';
import { button, filesIn, test } from '../harness';
import { storeManyRuns } from './many-runs';

const RUNS = effort(1000, 10_000);
const BOARD = 'void-striker/arcade/edition=1/difficulty=normal';

test(`with ${RUNS} runs, start-up and the scores read none of them`, async ({
  launch,
  userData,
}) => {
  await storeManyRuns(
    userData,
    sampleRun(1, { game: 'void-striker', mode: 'arcade', board: BOARD }),
    RUNS,
  );
  // Any run that is read from now on will be found damaged, and set aside.
  for (const name of readdirSync(join(userData, 'runs')))
    truncateSync(join(userData, 'runs', name));

  const { page } = await launch();
  await button(page, 'Scores').click();
  await expect(page.locator('[data-run-id]')).toHaveCount(BOARD_PLACES);
  await expect(page.locator('[data-run-id]').first()).toHaveAttribute(
    'data-run-id',
    sampleRun(RUNS).id,
  );
  await page.evaluate((id) => window.arcade.readRun(id), sampleRun(1).id);
  expect(filesIn(userData, 'damaged')).toEqual([expect.stringContaining(sampleRun(1).id)]);
});
