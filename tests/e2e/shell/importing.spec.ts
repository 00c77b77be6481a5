import { expect } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CREATION_FORMAT } from '#formats/creations';
import { MAX_CREATIONS } from '#formats/limits';
import { packContent, unpackContent } from '#formats/packing';
import { click, control, dropFile, expectScreen, storedRuns, test } from './harness';
import { botRun, holdWorkers, watch } from './stored-runs';

async function chooseFolder({ app, page, userData }, files) {
  const folder = join(userData, 'from a friend');
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  await app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, folder);
  await click(page, 'Import a folder');
}

function workshopRun(variant) {
  const still = botRun('void-striker', '--ticks', '0');
  const json = JSON.stringify(unpackContent(still.content));
  const content = packContent(JSON.parse(json.replace(/"lives":\d+/, '"lives":7')));
  expect(content).not.toEqual(still.content);
  return { ...still, content, variant };
}

test('a folder of good and bad files has one Cancel and one summary', async ({ launch }) => {
  const arcade = await launch();
  const { page, userData } = arcade;
  const run = botRun('invaders', '--ticks', '120');
  const files = [
    ...Array.from({ length: 20 }, (_, number) => [
      `good ${number}.glassrun`,
      JSON.stringify({ ...run, attempt: String(number % 19).padStart(16, '0') }),
    ]),
    ...Array.from({ length: 300 }, (_, number) => [`wrong ${number}.glassrun`, 'a shopping list']),
  ];
  await click(page, 'History');
  const release = await holdWorkers(page);
  await chooseFolder(arcade, files);
  await expect(page.getByRole('heading')).toHaveText('Checking run 1 of 320');
  await click(page, 'Cancel');
  await expectScreen(page, 'history');
  await release();
  expect(storedRuns(userData)).toEqual([]);

  await chooseFolder(arcade, []);
  await expect(page.locator('.import-tally li')).toHaveText(
    [/19 runs added/, /1 run that you already had/, /300 files could not be opened/],
    { timeout: 60_000 },
  );
  await expect(page.locator('.import-causes li')).toHaveText([/and 297 more/]);
  await page.keyboard.press('Escape');
  await expect(page.getByText('Page 1 of 2')).toBeVisible();
  expect(storedRuns(userData)).toHaveLength(19);
});

test('a workshop run brings its variant', async ({ launch }) => {
  const { page, userData } = await launch();
  await watch(page, workshopRun('Lucky seven'));
  expect(storedRuns(userData)).toMatchObject([{ marks: ['workshop'], board: null }]);
  await expect(control(page, 'Keep variant')).toHaveCount(0);
  await click(page, 'Back', 'Workshop');
  await expect(page.getByText('Lucky seven', { exact: true })).toBeAttached();
});

test('a full workshop says so, and the run keeps its variant for later', async ({
  launch,
  userData,
}) => {
  const folder = join(userData, 'made', 'variant');
  mkdirSync(folder, { recursive: true });
  for (let number = 0; number < MAX_CREATIONS; number++) {
    const id = String(number).padStart(16, '0');
    const body = {
      game: 'zombies',
      mode: 'survival',
      name: `Mine ${number}`,
      content: '',
      picks: {},
    };
    const made = { format: CREATION_FORMAT, kind: 'variant', id, date: new Date(), body };
    writeFileSync(join(folder, `${id}.json`), JSON.stringify(made));
  }
  const { page } = await launch();
  await dropFile(page, 'lucky.glassrun', JSON.stringify(workshopRun('Lucky seven')));
  await expect(page.locator('.import-tally li')).toHaveText([/1 run added/, /1 variant not added/]);
  await expect(page.locator('.import-causes')).toContainText(`at most ${MAX_CREATIONS} variants`);
  await click(page, 'History');
  await page.locator('[data-run-id]').click();
  await expect(control(page, 'Keep variant')).toBeVisible();
});
