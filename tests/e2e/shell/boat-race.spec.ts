import { expect } from '@playwright/test';
import { BUTTONS } from '#games/boat-race/rules/helm';
import { changesIn, click, control, endRun, expectScreen, hold, test } from './harness';
import { watchForName } from './stored-runs';

test('a time trial is raced against the author’s ghost, and Z drifts', async ({ launch }) => {
  const lastSetups = { 'boat-race': { mode: 'time-trial', shared: {}, players: [] } };
  const arcade = await launch({ progress: { lastGame: 'boat-race', lastSetups } });
  const { page } = arcade;
  await click(page, 'Play');
  await control(page, /author’s ghost/, 'switch').click();
  await watchForName(page, 'Author');
  await click(page, 'Play');
  await expectScreen(page, 'playing');
  await expect.poll(() => page.evaluate(() => window.sawName)).toBe(true);
  await hold(page, 'KeyZ');
  expect(changesIn(await endRun(arcade), 'buttons')).toContain(BUTTONS.drift);
});
