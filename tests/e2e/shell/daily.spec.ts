import { expect } from '@playwright/test';
import { onlyInLongRun } from '../long';
import { click, control, endRun, expectScreen, frames, test } from './harness';

const progress = { lastGame: 'invaders' };

async function play(arcade, button) {
  await click(arcade.page, button);
  await expectScreen(arcade.page, 'playing');
  await frames(arcade.page, 5);
  return endRun(arcade);
}

test('the calendar counts local days, and practising a missed one mends no streak', async ({
  launch,
}) => {
  const arcade = await launch({ progress, env: { TZ: 'Pacific/Auckland' } });
  const { page } = arcade;
  const figures = page.locator('.streaks dd');
  const openOn = async (time) => {
    await page.clock.setFixedTime(time);
    await click(page, 'Daily');
  };
  await openOn('2030-05-10T23:50:00+12:00');
  const first = await play(arcade, 'Play');
  await click(page, 'Lobby');
  await openOn('2030-05-12T00:10:00+12:00');
  await expect(figures).toHaveText(['0', '1', '1', '0']);
  await click(page, /\b10\b.*played/);
  await expect(page.locator(`[data-run-id="${first.id}"]`)).toBeVisible();
  await click(page, /\b11\b.*2030/);
  expect(await play(arcade, 'Practise')).toMatchObject({ daily: null, board: null });
  await click(page, 'Lobby', 'Daily');
  await expect(figures).toHaveText(['0', '1', '1', '0']);
});

test('a twist picked in set-up is named in play, and has a board of its own', async ({
  launch,
}) => {
  onlyInLongRun();
  const arcade = await launch({ progress, settings: { allPicksOpen: true } });
  const { page } = arcade;
  await click(page, 'Play', /^Twist/, /^Pairs/);
  await expect(control(page, /^Twist/)).toContainText('Pairs');
  await click(page, 'Play');
  await expect(page.locator('.twist-banner')).toContainText('Pairs');
  await frames(page, 5);
  expect((await endRun(arcade)).board).toMatch(/\/twist=pairs$/);
  expect((await play(arcade, 'Play again')).board).toMatch(/\/twist=pairs$/);
});
