import { expect } from '@playwright/test';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { creationKind } from '#formats/creations';
import { folderOf, FORMATS, storedIn } from '../../fixtures/stored';
import { button, expectScreen, filesIn, frames, notices, storedRuns, test } from '../harness';

for (const format of FORMATS) {
  test(`a data folder of format ${format}, copied from another computer, opens whole`, async ({
    launch,
    userData,
  }) => {
    const { settings, progress, roster, runs, unfinished, creations, variants, boards } =
      storedIn(format);
    cpSync(folderOf(format), userData, { recursive: true });
    // What a zip makes of the lock of an arcade that was open during the copying.
    writeFileSync(join(userData, 'SingletonLock'), 'another-computer-4242');

    const { page, close } = await launch();
    const found = await page.evaluate(
      async ({ runs, attempts, keys, kinds }) => {
        const { arcade } = window;
        const rowsOf = async (key) => (await arcade.readBoard(key)).runs;
        return {
          ...(await arcade.open()),
          runs: await Promise.all(runs.map(({ id }) => arcade.readRun(id))),
          isOnBoard: await Promise.all(
            runs.map(async ({ id }) => (await arcade.readPlace(id)) !== null),
          ),
          boards: await Promise.all(keys.map(rowsOf)),
          left: await Promise.all(attempts.map((attempt) => arcade.readUnfinished(attempt))),
          creations: (await Promise.all(kinds.map((kind) => arcade.listCreations(kind)))).flat(),
          variants: (await arcade.listCreations('variant')).map(({ body }) => body),
        };
      },
      {
        runs: runs.map(({ id }) => ({ id })),
        attempts: unfinished.map(({ run }) => run.attempt),
        keys: Object.keys(boards),
        kinds: creationKind.options,
      },
    );
    expect(runs.length).toBeGreaterThan(0);
    expect(found).toMatchObject({
      settings,
      progress,
      roster,
      runs,
      isOnBoard: runs.map(({ board }) => board !== null),
      boards: Object.values(boards),
      left: unfinished,
      creations: expect.arrayContaining(creations),
      variants: expect.arrayContaining(variants),
    });
    await expect(notices(page)).toHaveText('');
    expect(filesIn(userData, 'damaged')).toEqual([]);

    await button(page, 'Continue').click();
    await expectScreen(page, 'playing');
    await expect(page.getByRole('timer')).toHaveCount(0);
    await frames(page, 30);
    await close();
    const [{ run: latest }, ...others] = found.unfinished;
    const after = ['unfinished', 'suspended'].flatMap((folder) => storedRuns(userData, folder));
    const continued = after.find(({ attempt }) => attempt === latest.attempt);
    expect(continued.result.ticks).toBeGreaterThan(latest.result.ticks);
    expect(after.filter((run) => run !== continued).map(({ id }) => id)).toEqual(
      others.map(({ run }) => run.id),
    );
  });
}
