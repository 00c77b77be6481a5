import { expect } from '@playwright/test';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../app';
import { button, expectScreen, filesIn, notices, storedRuns, test } from '../harness';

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
      return fields;
    };
    const runs = storedRuns(fixture);
    const { boards } = stored('scores.json');
    cpSync(fixture, userData, { recursive: true });
    // What a zip makes of the lock of an arcade that was open during the copying.
    writeFileSync(join(userData, 'SingletonLock'), 'another-computer-4242');

    const { page } = await launch();
    const found = await page.evaluate(
      async ({ ids, keys }) => ({
        ...(await window.arcade.open()),
        runs: await Promise.all(ids.map((id) => window.arcade.readRun(id))),
        boards: await Promise.all(keys.map((key) => window.arcade.readBoard(key))),
      }),
      { ids: runs.map(({ id }) => id), keys: Object.keys(boards) },
    );
    expect(runs.length).toBeGreaterThan(0);
    expect(found).toMatchObject({
      settings: stored('settings.json'),
      progress: stored('progress.json'),
      runs,
      boards: Object.values(boards),
    });
    await expect(notices(page)).toHaveText('');
    expect(filesIn(userData, 'damaged')).toEqual([]);

    await button(page, 'Continue').click();
    await expectScreen(page, 'playing');
  });
}
