import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunFile } from '#formats/run';
import { writeRunText } from '#formats/run-text';
import { storedName } from '../../../main/storage/run-files';
import { sampleRun } from '../../sample-run';
import { launchApp } from '../app';

/** Fills a data folder with runs like `model`, and has the app take them onto their board. */
export async function storeManyRuns(userData: string, model: RunFile, count: number) {
  for (const folder of ['runs', 'copies/runs']) {
    mkdirSync(join(userData, folder), { recursive: true });
    for (let number = 1; number <= count; number++) {
      const { id, date, result } = sampleRun(number);
      const run = { ...model, id, date, result };
      writeFileSync(join(userData, folder, storedName(run)), writeRunText(run));
    }
  }
  const { page, close } = await launchApp({ userData, progress: { lastGame: model.game } });
  await page.evaluate((key) => window.arcade.readBoard(key), model.board);
  await close();
}
