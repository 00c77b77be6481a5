// main/storage's own tests try every harm on every file. These try the real app.
import { expect } from '@playwright/test';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { storedName } from '../../../main/storage/run-files';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { SAMPLE_BOARD, sampleRun } from '../../sample-run';
import { filesIn, notices, test } from '../harness';

const RUN = `runs/${storedName(sampleRun(1))}`;
const FILES = [
  'settings.json',
  'scores.json',
  'window.json',
  'progress.json',
  RUN,
  `unfinished/${sampleRun(2).attempt}.glassrun`,
];
const HARMS = {
  truncated: (text) => text.slice(0, text.length / 2),
  emptied: () => '',
  deleted: () => null,
  garbled: (text) => text.replace(/["{]/g, '\0'),
  'with a digit changed': (text) =>
    text.replace(/(?<=,"\w+":[^\d]*)\d/, (digit) => String((Number(digit) + 1) % 10)),
};
const everyCase = FILES.flatMap((file) => Object.keys(HARMS).map((harm) => [file, harm]));
const oneOfEachHarm = Object.keys(HARMS).map((harm, index) => [FILES[index], harm]);

function everything(page) {
  return page.evaluate(
    async ({ id, key }) => {
      const { settings, progress, unfinished } = await window.arcade.open();
      const run = await window.arcade.readRun(id);
      return { settings, progress, unfinished, run, board: await window.arcade.readBoard(key) };
    },
    { id: sampleRun(1).id, key: SAMPLE_BOARD },
  );
}

test('a damaged file is recovered, kept aside and mentioned once', async ({ launch, userData }) => {
  const first = await launch({ settings: { shake: 0.1 }, progress: { names: ['Ada'] } });
  await first.page.evaluate(
    async ([run, unfinished, started]) => {
      await window.arcade.saveRun(run);
      await window.arcade.saveUnfinished(unfinished, started);
    },
    [sampleRun(1), sampleRun(2), DEFAULT_STARTED],
  );
  const before = await everything(first.page);
  await first.close();

  for (const [file, harm] of process.env.GLASS_LONG ? everyCase : oneOfEachHarm) {
    await test.step(`${file}, ${harm}`, async () => {
      const path = join(userData, file);
      const harmed = HARMS[harm](readFileSync(path, 'utf8'));
      if (harmed === null) rmSync(path);
      else writeFileSync(path, harmed);

      const { page, close } = await launch();
      expect(await everything(page)).toEqual(before);
      await expect(notices(page)).toContainText(`${file.split('/').at(-1)} was`);
      // A second mention would be of the file before this one.
      expect((await notices(page).innerText()).match(/restored/g)).toHaveLength(1);
      await close();
      const asides = filesIn(userData, 'damaged').map((name) =>
        readFileSync(join(userData, 'damaged', name), 'utf8'),
      );
      expect(asides).toEqual(harmed === null ? [] : [harmed]);
      rmSync(join(userData, 'damaged'), { recursive: true, force: true });
    });
  }
});

test('a bad setting is reset alone, and a newer version’s file is left as it is', async ({
  launch,
  userData,
}) => {
  const newer = JSON.stringify({ format: 99, names: ['Ada'], unheardOf: true });
  writeFileSync(join(userData, 'progress.json'), newer);
  const { page, close } = await launch({ settings: { shake: 0.1, masterVolume: 11 } });
  await expect(notices(page)).toContainText('masterVolume');
  await expect(notices(page)).toContainText('newer Glass Arcade');
  const { settings, progress } = await everything(page);
  expect(settings).toMatchObject({ shake: 0.1, masterVolume: 0.8 });
  expect(
    await page.evaluate((value) => window.arcade.saveProgress(value), {
      ...progress,
      names: ['Bo'],
    }),
  ).toEqual({
    saved: true,
  });
  await close();
  expect(readFileSync(join(userData, 'progress.json'), 'utf8')).toBe(newer);
});
