import { expect } from '@playwright/test';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PROJECT } from '../app';
import { expectScreen, filesIn, notices, storedRuns, test } from '../harness';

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
  await expect(notices(page)).toContainText(
    'shared.glassrun could not be written because its folder does not exist',
  );

  const path = join(userData, 'shared.glassrun');
  await answerDialogs(app, path);
  expect(await exportRun()).toBe(true);
  expect(basename(await app.evaluate(() => globalThis.offered))).toContain(`${run.game}-Bot-`);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(run);

  await page.evaluate(() => window.arcade.chooseImport('files'));
  await expectScreen(page, 'replay');
});

test('an export, renamed and indented, mends a stored run that has no good copy', async ({
  launch,
  userData,
}) => {
  const fixture = join(PROJECT, 'tests/fixtures/format-1');
  const [name, run] = [filesIn(fixture, 'runs').sort().at(-1), storedRuns(fixture).at(-1)];
  mkdirSync(join(userData, 'runs'));
  writeFileSync(join(userData, 'runs', name), JSON.stringify({ ...run, seed: run.seed + 1 }));
  const shared = join(userData, 'shared.glassrun');
  writeFileSync(shared, JSON.stringify({ ...run, name: 'Edited', checksum: '00000000' }, null, 2));
  const { page } = await launch({ args: [shared] });
  await expectScreen(page, 'replay');
  expect([storedRuns(userData), filesIn(userData, 'damaged').length]).toEqual([[run], 1]);
});

test('a dropped folder is imported whole', async ({ launch, userData }) => {
  const [runs, folder] = [
    join(PROJECT, 'tests/fixtures/format-1/runs'),
    join(userData, 'Zoë’s runs'),
  ];
  for (const name of filesIn(runs, '.').sort().slice(-3))
    cpSync(join(runs, name), join(folder, name));
  const { page } = await launch();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  await expect.poll(() => filesIn(userData, 'runs')).toHaveLength(3);
  expect(filesIn(userData, 'logs')).toEqual([]);
});
