import { expect } from '@playwright/test';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../app';
import { button, expectScreen, filesIn, frames, notices, storedRuns, test } from '../harness';

const FIXTURES = join(PROJECT, 'tests/fixtures');

for (const format of readdirSync(FIXTURES).filter((name) => name.startsWith('format-'))) {
  test(`a data folder of ${format}, copied from another computer, opens whole`, async ({
    launch,
    userData,
  }) => {
    const fixture = join(FIXTURES, format);
    const stored = (name: string) => {
      const fields = JSON.parse(readFileSync(join(fixture, name), 'utf8'));
      delete fields.format;
      delete fields.checksum;
      return fields;
    };
    const runs = storedRuns(fixture);
    const { boards = {} } = stored('scores.json');
    const { variants = [], ...progress } = stored('progress.json');
    cpSync(fixture, userData, { recursive: true });
    // What a zip makes of the lock of an arcade that was open during the copying.
    writeFileSync(join(userData, 'SingletonLock'), 'another-computer-4242');

    const { page, close } = await launch();
    const found = await page.evaluate(
      async ({ ids, keys }) => ({
        ...(await window.arcade.open()),
        runs: await Promise.all(ids.map((id) => window.arcade.readRun(id))),
        boards: await Promise.all(
          keys.map(async (key) => (await window.arcade.readBoard(key)).runs),
        ),
        variants: (await window.arcade.listCreations('variant')).map(({ body }) => body),
      }),
      { ids: runs.map(({ id }) => id), keys: Object.keys(boards) },
    );
    expect(runs.length).toBeGreaterThan(0);
    expect(found).toMatchObject({
      settings: stored('settings.json'),
      progress,
      variants: expect.arrayContaining(variants),
      runs,
      boards: Object.values(boards),
    });
    await expect(notices(page)).toHaveText('');
    expect(filesIn(userData, 'damaged')).toEqual([]);

    await button(page, 'Continue').click();
    await expectScreen(page, 'playing');
    await expect(page.getByRole('timer')).toHaveCount(0);
    await frames(page, 30);
    await close();
    const [{ run: left }] = found.unfinished;
    const [continued, ...others] = ['unfinished', 'suspended'].flatMap((folder) =>
      storedRuns(userData, folder),
    );
    expect([continued.attempt, others]).toEqual([left.attempt, []]);
    expect(continued.result.ticks).toBeGreaterThan(left.result.ticks);
  });
}
