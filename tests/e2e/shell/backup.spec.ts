import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../app';
import { click, control, storedRuns, test } from './harness';

test('a data folder joins the arcade, and a backup of both then adds nothing', async ({
  launch,
  userData,
}) => {
  const { app, page } = await launch({ players: ['Ada', 'Bo'] });
  const backup = join(userData, 'family.glassbackup');
  const answerDialogsWith = (path) =>
    app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    }, path);
  await answerDialogsWith(join(PROJECT, 'tests/fixtures/format-1'));
  await click(page, 'Settings', 'Arcade', 'From a data folder');
  await expect(page.locator('.dialog')).toContainText(/24 runs.*1 variant.*Zoë/);
  expect(storedRuns(userData)).toEqual([]);
  await click(page, 'Bring in', 'Done');

  await answerDialogsWith(backup);
  await click(page, 'Back up');
  await expect(page.locator('.notices')).toContainText('The backup is saved');
  await click(page, 'From a backup');
  await expect(page.locator('.dialog')).toContainText(/Nothing new.*24 runs already here/);
  await click(page, 'Done', 'Back', 'Players', 'Zoë');
  await expect(control(page, 'Continue')).toBeVisible();
  const { players } = JSON.parse(readFileSync(join(userData, 'players.json'), 'utf8'));
  expect(players.map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Zoë']);
});
