import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_ASSISTS } from '#formats/settings';
import { click, control, endRun, expectScreen, hold, storedRuns, test } from './harness';
import { botRun, copyFormat1, watch, watchForName } from './stored-runs';
import { onlyInLongRun } from '../long';

const ROWS = '[data-run-id]';
const CHOSEN_BOARD = '.board-name[aria-checked="true"]';

async function playBriefly(arcade, ...buttons) {
  await click(arcade.page, ...buttons);
  await expectScreen(arcade.page, 'playing');
  await hold(arcade.page, 'KeyA');
  return endRun(arcade);
}

/** Stores a run as this arcade's own. */
function store(page, run) {
  return page.evaluate((run) => window.arcade.saveRun(run), run);
}

test('Daily and Scores show the board that the next run would join', async ({ launch }) => {
  const helped = { ...NO_ASSISTS, autoFire: true };
  const arcade = await launch({ settings: { assists: [helped, NO_ASSISTS] } });
  const { page } = arcade;
  await playBriefly(arcade, 'Daily', 'Play');
  await click(page, 'Lobby', 'Daily');
  await expect(page.locator(ROWS)).toHaveText([/Assisted/]);
  await playBriefly(arcade, 'Back', 'Play', 'Play');
  await click(page, 'Lobby', 'Scores');
  await expect(page.locator(CHOSEN_BOARD)).toContainText('Assisted');
  await expect(page.locator(ROWS)).toHaveCount(1);

  const pair = botRun('invaders', '--ticks', '60', '--players', '2');
  await store(page, { ...pair, result: { ...pair.result, wonAt: 60 } });
  await click(page, 'Invaders');
  await expect(page.locator(CHOSEN_BOARD)).toContainText('2 players · Assisted');
  await page.locator('.board-name').first().click();
  await expect(page.locator(`${ROWS} .tag`)).toHaveText(['Won']);
});

test('the ghost is my own best, even behind a guest’s', async ({ launch }) => {
  onlyInLongRun();
  const { page } = await launch({ progress: { lastGame: 'boat-race' } });
  const [slower, faster] = ['1', '2']
    .map((seed) => botRun('boat-race', '--seed', seed))
    .sort((a, b) => a.result.rank[0] - b.result.rank[0]);
  await watch(page, { ...faster, name: 'Visitor' });
  await click(page, 'Back', 'Play');
  await expect(page.locator('.best')).toContainText('Visitor');
  await expect(control(page, /Race my best/, 'switch')).toHaveCount(0);
  await store(page, { ...slower, name: 'Myself' });
  await watchForName(page, 'Myself');
  await click(page, 'Back', 'Play');
  await expect(control(page, /Race my best/, 'switch')).toBeChecked();
  await click(page, 'Play');
  await expect.poll(() => page.evaluate(() => window.sawName)).toBe(true);
});

test('no new run ranks on a past day’s board', async ({ launch }) => {
  const arcade = await launch({ env: { TZ: 'UTC' } });
  const { page } = arcade;
  await page.clock.setFixedTime('2030-05-01T23:59:00Z');
  await click(page, 'Daily');
  await expect(page.locator('.daily h2').first()).toHaveText(/\b1\b/);
  await page.clock.setFixedTime('2030-05-02T00:01:00Z');
  await expect(page.locator('.daily h2').first()).toHaveText(/\b2\b/);
  const first = await playBriefly(arcade, 'Play');
  await page.clock.setFixedTime('2030-05-03T00:01:00Z');
  const second = await playBriefly(arcade, 'Play again');
  expect([first.daily, second.daily]).toEqual(['2030-05-02', '2030-05-03']);

  await page.clock.setFixedTime('2030-05-03T00:02:00Z');
  await click(page, 'Lobby', 'Scores', /Past dailies/);
  await page.locator('.board-name').last().click();
  await page.locator(`[data-run-id="${first.id}"]`).click();
  const rematch = await playBriefly(arcade, 'Beat this run');
  expect(rematch).toMatchObject({ seed: first.seed, daily: null });
  expect(rematch.board).toBe(first.board.replace('/daily=2030-05-02', ''));
});

test('an earlier edition’s boards are folded away, and can still be played for', async ({
  launch,
  userData,
}) => {
  copyFormat1(userData);
  const arcade = await launch();
  const { page } = arcade;
  const earlier = page.locator('.board-name', { hasText: /^Boss rush.*Edition\s1/i });
  await click(page, 'Scores', 'Void Striker');
  await expect(control(page, /Earlier editions/)).toHaveAttribute('aria-expanded', 'false');
  await expect(earlier).toHaveCount(0);
  await click(page, /Earlier editions/);
  await earlier.click();
  await expect(page.locator(ROWS)).not.toHaveCount(0);
  await page.locator(ROWS).first().click();
  const before = storedRuns(userData).map(({ id }) => id);
  await playBriefly(arcade, 'Beat this run');
  expect(storedRuns(userData).filter(({ id }) => !before.includes(id))).toMatchObject([
    { marks: [], board: 'void-striker/boss-rush/edition=1/difficulty=normal' },
  ]);
});

test('the results export, and History says what was played, renames and opens one replay', async ({
  launch,
  userData,
}) => {
  const arcade = await launch({ progress: { lastGame: 'zombies' } });
  const { app, page } = arcade;
  const path = join(userData, 'mine.glassrun');
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, path);
  const run = await playBriefly(arcade, 'Play', 'Play');
  await click(page, 'Export');
  await expect(page.locator('.notices')).toContainText('exported');
  expect(JSON.parse(readFileSync(path, 'utf8')).id).toBe(run.id);

  const played = 'Survival · Hollow Hill · Normal';
  await click(page, 'Lobby', 'History');
  await expect(page.locator(ROWS)).toContainText(played);
  await click(page, 'Delete');
  await expect(page.locator('.dialog')).toContainText(played);
  await click(page, 'Cancel', 'Rename');
  await page.keyboard.type('Grace\n');
  await expect(page.locator(ROWS)).toContainText('Grace');
  expect(storedRuns(userData)).toMatchObject([{ id: run.id, name: 'Grace' }]);

  await page.locator(ROWS).evaluate((row) => [row.click(), row.click()]);
  await expectScreen(page, 'replay');
  await click(page, 'Back');
  await expectScreen(page, 'history');
});

test('an empty board shows a rebuild’s progress, and not "No score yet"', async ({ launch }) => {
  const { app, page } = await launch();
  const report = (done) =>
    app.evaluate(({ BrowserWindow }, done) => {
      const [{ webContents }] = BrowserWindow.getAllWindows();
      webContents.send('report', { type: 'rebuilding', done, total: 800 });
    }, done);
  await click(page, 'Scores');
  await report(200);
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '25');
  await expect(page.getByText('No score yet')).toHaveCount(0);
  await report(800);
  await expect(page.getByText('No score yet')).toBeVisible();
});
