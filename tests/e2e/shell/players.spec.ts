import { expect } from '@playwright/test';
import { click, control, endRun, expectScreen, hold, test } from './harness';

test('a new player has their own assists and Continue, and a seat of their own', async ({
  launch,
}) => {
  const arcade = await launch({ progress: { names: ['Ada'], lastGame: 'invaders' } });
  const { page } = arcade;
  await click(page, 'Players', 'New player');
  await page.keyboard.type('Bo\n');
  await click(page, 'Fox', 'Save', 'Settings', 'Assists');
  await control(page.getByRole('group', { name: 'Bo' }), /Endless lives/, 'switch').click();
  await click(page, 'Back', 'Play', 'Play');
  await expectScreen(page, 'playing');
  await hold(page, 'KeyA');
  await page.keyboard.press('Escape');
  await click(page, 'Save and quit');
  await expect(control(page, 'Continue')).toBeVisible();

  await click(page, 'Players', 'Ada');
  await expectScreen(page, 'lobby');
  await expect(control(page, 'Continue')).toHaveCount(0);
  await click(page, 'Play', 'Play');
  await expectScreen(page, 'playing');
  await hold(page, 'KeyA');
  expect(await endRun(arcade)).toMatchObject({ name: 'Ada', marks: [] });

  await click(page, 'Lobby', 'Play');
  await page.keyboard.press('KeyJ');
  await click(page, 'Player 2: Visitor', 'Bo', 'Play');
  await expectScreen(page, 'playing');
  await hold(page, 'KeyA');
  const pair = await endRun(arcade);
  expect(pair.name).toBe('Ada & Bo');
  expect(pair.setup.players.map(({ endless }) => endless)).toEqual([false, true]);
});

test('whoever is left when the first seat leaves plays as themselves', async ({ launch }) => {
  const arcade = await launch({ players: ['Ada', 'Bo'], progress: { lastGame: 'invaders' } });
  const { page } = arcade;
  await click(page, 'Play');
  await page.keyboard.press('KeyJ');
  await click(page, 'Player 2: Visitor', 'Bo', /Leave/, 'Play');
  await expectScreen(page, 'playing');
  await hold(page, 'KeyA');
  expect((await endRun(arcade)).name).toBe('Bo');
});
