import { expect } from '@playwright/test';
import { ECHO_MS } from '#shell/input/pad';
import { filesIn } from '../harness';
import { onlyInLongRun } from '../long';
import { click, control, endRun, expectScreen, frames, test } from './harness';
import { plugPad } from './scripted-pad';
import { watchForName } from './stored-runs';

const HOUSE_ROWS = '.run-row.house';
const SLOW = { timeout: 60_000 };

function lastPlayed(game, mode) {
  return { lastGame: game, lastSetups: { [game]: { mode, shared: {}, players: [] } } };
}

test('a new board has a bot to beat, which takes no place and is never stored', async ({
  launch,
}) => {
  const arcade = await launch({ house: true, progress: lastPlayed('invaders', 'classic') });
  const { page, userData } = arcade;
  await click(page, 'Play');
  await expect(page.locator('.next-bot')).toContainText('Beat Rusty', SLOW);
  await click(page, 'Play');
  await expect(page.locator('.next-score')).toContainText('Beat Rusty');
  const run = await endRun(arcade);
  await expect(page.locator('.standing')).toContainText('Number 1 of 1');
  await expect(page.locator(`[data-run-id="${run.id}"] .run-lead`)).toHaveText('1');
  await expect(page.locator('.run-chart')).toContainText('Rusty');
  await expect(page.locator('.ending')).toBeInViewport({ ratio: 1 });

  await page.locator(HOUSE_ROWS, { hasText: 'Rusty' }).click();
  await expect(page.locator('.replay h1')).toContainText('House bot', SLOW);
  await expect(control(page, 'Export')).toHaveCount(0);
  expect(filesIn(userData, 'runs')).toHaveLength(1);
});

test('a bot is remembered, and is raced as a ghost even after Continue', async ({ launch }) => {
  onlyInLongRun();
  const before = await launch({ house: true, progress: lastPlayed('boat-race', 'time-trial') });
  await click(before.page, 'Scores');
  await expect(before.page.locator(HOUSE_ROWS)).toHaveCount(5, SLOW);
  await expect.poll(() => before.page.workers()).toEqual([]);
  await before.page.locator(HOUSE_ROWS, { hasText: 'Gizmo' }).click();
  await click(before.page, 'Beat this run');
  await expectScreen(before.page, 'playing');
  await frames(before.page, 10);
  await before.close();

  const { page } = await launch();
  await click(page, 'Scores');
  await expect(page.locator(HOUSE_ROWS)).toHaveCount(5);
  await watchForName(page, 'Gizmo');
  await click(page, 'Back', /^Continue/);
  await page.waitForFunction(() => window.sawName);
});

test('passing your best is cheered, and both runs are on your page', async ({ launch }) => {
  onlyInLongRun();
  const arcade = await launch({ args: ['--game', 'invaders', '--mode', 'patrol'] });
  const { page } = arcade;
  await expectScreen(page, 'playing');
  await page.keyboard.down('Space');
  await frames(page, 300);
  await page.keyboard.up('Space');
  await endRun(arcade);
  await click(page, 'Play again');
  await expect(page.locator('.next-score')).toContainText('Beat your best');
  for (const key of ['Space', 'ArrowLeft']) await page.keyboard.down(key);
  await expect(page.locator('.next-score')).toContainText('Passed your best', SLOW);
  for (const key of ['Space', 'ArrowLeft']) await page.keyboard.up(key);
  await endRun(arcade);
  await expect(page.locator('.run-chart')).toContainText('Your old best');
  await click(page, 'Lobby', /^Players/, 'Progress');
  await page.locator('.player-tile').first().click();
  await expect(page.locator('.chart .chart-dot.best')).toHaveCount(2);
});

test('Play, pressed while another pad’s join is still waiting, seats both', async ({ launch }) => {
  const arcade = await launch();
  const { page } = arcade;
  const [first, second] = [await plugPad(page), await plugPad(page, { slot: 1 })];
  await first.press('a');
  await expectScreen(page, 'setup');
  // The join's wait never runs out, however slow the machine is.
  await page.evaluate((echoMs) => {
    const usual = window.setTimeout;
    window.setTimeout = (act, ms) => usual(act, ms === echoMs ? 60_000 : ms);
  }, ECHO_MS);
  await second.press('x');
  await first.press('a');
  await expectScreen(page, 'playing');
  await frames(page, 5);
  expect((await endRun(arcade)).setup.players).toHaveLength(2);
});
