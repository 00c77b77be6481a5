import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CREATION_FORMAT } from '#formats/creations';
import { control, expectScreen, frames } from './harness';

/** Before the launch. */
export function storeCreation(userData, kind, id, body) {
  const creation = { format: CREATION_FORMAT, kind, id, date: '2027-01-01T10:00:00Z', body };
  mkdirSync(join(userData, 'made', kind), { recursive: true });
  writeFileSync(join(userData, 'made', kind, `${id}.json`), JSON.stringify(creation));
}

export function storedTable(userData) {
  const folder = join(userData, 'made', 'cup');
  const name = readdirSync(folder).find((each) => each.endsWith('.json'));
  return JSON.parse(readFileSync(join(folder, name), 'utf8')).body;
}

/** As the real dialogs: the open one gives these paths, and the save one the name that it suggested. */
export function answerDialogs(app, folder, opened = []) {
  return app.evaluate(
    ({ dialog }, [folder, filePaths]) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
      dialog.showSaveDialog = async (_, { defaultPath }) => ({
        canceled: false,
        filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}`,
      });
    },
    [folder, opened],
  );
}

export async function endTry(page) {
  await expectScreen(page, 'playing');
  await frames(page, 5);
  await page.keyboard.press('Escape');
  await control(page, 'End this try').click();
  await page.locator('.try-results:not([inert])').waitFor();
}
