import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PROJECT } from '../app';
import { expectScreen, notices, storedRuns, test } from '../harness';

/** The system's file dialogs cannot be driven reliably, so their answer alone is supplied. */
function answerDialogs(app, path: string) {
  return app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    dialog.showSaveDialog = async (_window, { defaultPath }) => {
      globalThis.offered = defaultPath;
      return { canceled: false, filePath: path };
    };
  }, path);
}

test('a run is exported and opened again, and a failed export is told', async ({
  launch,
  userData,
}) => {
  const [run] = storedRuns(join(PROJECT, 'tests/fixtures/format-1'));
  const { app, page } = await launch();
  const exportRun = () => page.evaluate((id) => window.arcade.exportRun(id), run.id);
  await page.evaluate((run) => window.arcade.saveRun(run), run);

  await answerDialogs(app, join(userData, 'no such folder', 'shared.glassrun'));
  expect(await exportRun()).toBe(false);
  await expect(notices(page)).toContainText('shared.glassrun could not be written');

  const path = join(userData, 'shared.glassrun');
  await answerDialogs(app, path);
  expect(await exportRun()).toBe(true);
  expect(basename(await app.evaluate(() => globalThis.offered))).toContain(`${run.game}-Bot-`);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(run);

  await page.evaluate(() => window.arcade.chooseRunFile());
  await expectScreen(page, 'replay');
});
