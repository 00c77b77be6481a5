import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { removeFolder, temporaryFolder } from '../app';
import {
  button,
  endRun,
  expectScreen,
  filesIn,
  frames,
  notices,
  savedMark,
  SMALL,
  storedRuns,
  test,
} from '../harness';
import { onlyInLongRun } from '../long';
import { plugPad } from '../shell/scripted-pad';

const OPTIONS = { size: SMALL, progress: { lastGame: 'zombies' } };

async function click(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function openBlank(page) {
  await click(page, 'Make', /^Level/, 'From nothing');
  await page.locator('.edit-field canvas[style*="width"]').waitFor();
}

function storedLevels(userData) {
  return filesIn(userData, 'made/level').map(
    (name) => JSON.parse(readFileSync(join(userData, 'made/level', name), 'utf8')).body,
  );
}

function expectRow(userData, row, marks) {
  return expect.poll(() => storedLevels(userData).at(0)?.data.tiles[row]).toBe(marks);
}

/** The middle of a tile of a Zombies map, in the window. */
async function tile(page, column, row) {
  const { x, y, width, height } = await page.locator('.edit-field').boundingBox();
  const side = Math.min(width / 32, height / 18);
  return [x + width / 2 + (column - 15.5) * side, y + height / 2 + (row - 8.5) * side];
}

async function drag(page, from, to, options = {}) {
  await page.mouse.move(...(await tile(page, ...from)));
  await page.mouse.down(options);
  await page.mouse.move(...(await tile(page, ...to)));
  await page.mouse.up(options);
}

/** Gives the name that the dialog offered. */
async function share({ app, page }, path) {
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async (_window, { defaultPath }) => {
      globalThis.offered = defaultPath;
      return { canceled: false, filePath };
    };
  }, path);
  await click(page, 'Share');
  await expect(notices(page)).toContainText('Send that file');
  return basename(await app.evaluate(() => globalThis.offered));
}

test('a map is drawn, mended, tried, played, shared and imported', async ({ launch, userData }) => {
  const { app, page } = await launch(OPTIONS);
  await openBlank(page);
  expect(storedLevels(userData)).toEqual([]);
  await drag(page, [1, 7], [1, 10]);
  await expect(page.locator('.edit-verdict')).toHaveText('This gate is sealed off from the start.');
  await click(page, 'Play from here');
  await expect(page.locator('.edit-hint')).toContainText('cannot be played yet');
  await page.keyboard.press('Control+z');
  await drag(page, [3, 3], [6, 3]);
  await drag(page, [4, 3], [4, 3], { button: 'right' });
  await expectRow(userData, 3, '#..#.##........................#');
  await expect(savedMark(page)).toBeVisible();

  await page.keyboard.press('KeyP');
  await expectScreen(page, 'playing');
  await frames(page, 5);
  await page.keyboard.press('Escape');
  await expectScreen(page, 'editor');
  expect([...storedRuns(userData), ...storedRuns(userData, 'unfinished')]).toEqual([]);

  await click(page, 'Share', /^Play$/);
  await endRun(page);
  await expect(savedMark(page)).toBeVisible();
  await click(page, /^Back/, 'My map');
  await page.getByLabel('Name').fill('The <Pit>');
  await page.keyboard.press('Enter');
  const folder = temporaryFolder();
  const path = join(folder, 'shared.glassrun');
  expect(await share({ app, page }, path)).toMatch(/^zombies-The-Pit-/);
  const [shared] = storedLevels(userData);
  const [{ id, board }] = storedRuns(userData);

  await drag(page, [8, 3], [8, 3]);
  await click(page, 'Back', 'Back', 'Back', 'Scores', 'Changed or deleted levels');
  await page.getByRole('radio', { name: 'My map' }).click();
  await expect(page.locator('button.run-row')).toHaveCount(1);

  const theirs = join(folder, 'friend');
  const friend = await launch({ userData: theirs, args: [path] });
  await expectScreen(friend.page, 'replay');
  expect(storedLevels(theirs)).toEqual([{ ...shared, author: expect.any(String), run: id }]);
  expect(storedRuns(theirs)).toMatchObject([{ origin: 'guest', board }]);
  await click(friend.page, /^Back$/, 'Make', /^Level/);
  await friend.page.getByRole('radio', { name: 'Zombies' }).click();
  await click(friend.page, 'Play The <Pit>', /run to beat/);
  await expectScreen(friend.page, 'replay');
  await friend.close();
  removeFolder(folder);
});

test('a variant is shared as a run of it', async ({ launch, userData }) => {
  onlyInLongRun();
  const arcade = await launch(OPTIONS);
  const { page } = arcade;
  await click(page, 'Workshop');
  await page.getByRole('textbox', { name: 'Search' }).fill('runner speed');
  await page.getByRole('slider').first().press('ArrowRight');
  await click(page, 'Share', /^Play$/);
  await endRun(page);
  await click(page, /^Back/);
  const path = join(userData, 'shared.glassrun');
  expect(await share(arcade, path)).toMatch(/^zombies-My-variant-/);
  const { id } = storedRuns(userData)[0];
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ id, variant: 'My variant' });
});

test('keys alone, a pad alone and a finger each draw', async ({ launch, userData }) => {
  onlyInLongRun();
  const { page } = await launch(OPTIONS);
  await openBlank(page);
  await page.keyboard.press('Enter');
  for (const key of ['ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await page.keyboard.down('Space');
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.up('Space');
  await expectRow(userData, 7, '#.............###..............#');

  const pad = await plugPad(page);
  for (const name of ['x', 5, 'left', 'a']) await pad.press(name);
  await expectRow(userData, 7, '#............o.##..............#');
  await pad.press(6);
  await expectRow(userData, 7, '#..............##..............#');
  await pad.press('start');
  await expectScreen(page, 'playing');
  await pad.press('start');
  await expectScreen(page, 'editor');

  await page.locator('.edit-field canvas[style*="width"]').waitFor();
  const screen = await page.context().newCDPSession(page);
  const touch = async (type, ...cells) => {
    const points = await Promise.all(cells.map((cell) => tile(page, ...cell)));
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', [2, 7]);
  await touch('touchMove', [5, 7]);
  await touch('touchEnd');
  await expectRow(userData, 7, '#.oooo.........##..............#');
  await expect(page.locator('.edit-verdict')).toContainText('sunrise', { timeout: 30_000 });
});
