import { expect } from '@playwright/test';
import { onlyInLongRun } from '../long';
import { click, control, endRun, expectScreen, hold, resumed, test } from './harness';

const reach = (found) => ({ best: 0, found });
const THREE_SHIPS = reach(['shadow', 'inferno', 'nova']);
const ALMOST_TEST_PILOT = {
  lastGame: 'void-striker',
  feats: { 'void-striker/specials': { any: THREE_SHIPS, unaided: THREE_SHIPS, earned: null } },
};

test('a feat is earned in play, is on the results after Continue, and opens a paint', async ({
  launch,
}) => {
  const arcade = await launch({ progress: ALMOST_TEST_PILOT });
  const { page } = arcade;
  await click(page, 'Play', 'Lagoon paint, locked');
  await expect(page.locator('.showcase')).toContainText('3 of 4');
  await expect(control(page, 'Usual paint', 'radio')).toBeChecked();
  await click(page, 'Play');
  await expectScreen(page, 'playing');
  await hold(page, 'KeyE');
  await expect(page.locator('.feat-toast')).toContainText('Test pilot');
  await page.keyboard.press('Escape');
  await click(page, 'Save and quit', 'Continue');
  await resumed(page);
  await expect(page.locator('.feat-toast')).toHaveCount(0);
  expect((await endRun(arcade)).setup.players[0]).not.toHaveProperty('paint');
  await expect(page.locator('.earned-feats')).toContainText(/Test pilot.*Lagoon paint/);
  await expect(page.locator('.next-feat')).toContainText('Big game');

  await click(page, 'Lobby', 'Feats');
  await expectScreen(page, 'feats');
  await expect(page.locator('.feats-tally')).toHaveText('1 of 15 feats');
  await click(page, 'Back', 'Play', 'Lagoon paint', 'Back', 'Daily', 'Play');
  await expectScreen(page, 'playing');
  await hold(page, 'KeyA');
  const daily = await endRun(arcade);
  expect([daily.setup.players[0].paint, daily.board]).toEqual([
    'lagoon',
    expect.stringContaining('daily='),
  ]);
});

test('every feat has a picture, and a take-over earns nothing', async ({ launch }) => {
  onlyInLongRun();
  const arcade = await launch({ progress: ALMOST_TEST_PILOT });
  const { page } = arcade;
  await click(page, 'Feats');
  await expectScreen(page, 'feats');
  for (const tab of await page.getByRole('radio').all()) {
    await tab.click();
    await page.waitForFunction(() =>
      [...document.querySelectorAll('canvas.art')].every(({ width }) => width < 300),
    );
  }
  await click(page, 'Back', 'Play', 'Play');
  await expectScreen(page, 'playing');
  await hold(page, 'KeyA');
  await endRun(arcade);
  await click(page, 'Watch replay', 'Take over');
  await resumed(page);
  await hold(page, 'KeyE');
  await endRun(arcade);
  await expect(page.locator('.earned-feats, .next-feat')).toHaveCount(0);
});
