import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunFile } from '#formats/run';
import { writeRunText } from '#formats/run-text';
import { textWithChecksum } from '../../../main/storage/checksum';
import { storedName } from '../../../main/storage/run-files';
import { sampleRun } from '../../sample-run';
import { launchApp } from '../app';

export const WRITTEN = new Date(Date.UTC(2026, 0, 1));

/** Fills a data folder with runs like each of `models` in turn, and their copies. */
export function writeManyRuns(userData: string, models: RunFile[], count: number) {
  for (const folder of ['runs', 'copies/runs']) {
    mkdirSync(join(userData, folder), { recursive: true });
    for (let number = 1; number <= count; number++) {
      const { id, attempt, date, result } = sampleRun(number);
      const model = models[number % models.length];
      const run = { ...model, id, date, ...(model.format > 1 && { attempt, result }) };
      const path = join(userData, folder, storedName(run));
      writeFileSync(path, model.format > 1 ? textWithChecksum(run) : writeRunText(run));
      utimesSync(path, WRITTEN, WRITTEN);
    }
  }
}

/** Also has the app take them onto their board. */
export async function storeManyRuns(userData: string, model: RunFile, count: number) {
  writeManyRuns(userData, [model], count);
  const { page, close } = await launchApp({ userData, progress: { lastGame: model.game } });
  await page.evaluate((key) => window.arcade.readBoard(key), model.board);
  await close();
}
