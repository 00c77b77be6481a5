import { expect } from '@playwright/test';
import { AXIS_MAX } from '#engine/input';
import { BUTTONS } from '#games/boat-race/rules/helm';
import { changesIn, click, control, endRun, expectScreen, frames, hold } from './harness';
import { storedRuns, test } from './harness';
import { plugPad } from './scripted-pad';
import { botRun, watch, watchForName } from './stored-runs';
import { onlyInLongRun } from '../long';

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

test('two pads race on in a regatta that was put away with one refit picked', async ({
  launch,
}) => {
  onlyInLongRun();
  const arcade = await launch();
  const { page, userData } = arcade;
  await watch(page, botRun('boat-race', '--mode', 'regatta', '--players', '2', '--ticks', '9000'));
  const tick = storedRuns(userData)[0].input.findIndex((both) => both.some(({ choice }) => choice));
  await click(page, 'Pause');
  await control(page, 'Timeline', 'slider').fill(String(tick));
  const pads = [await plugPad(page), await plugPad(page, { slot: 1 })];
  await click(page, 'Take over');
  for (const pad of pads) await pad.press('x');
  await pads[0].press('a');
  const ready = page.locator('.offer[data-state="ready"]');
  await expect(ready).toHaveCount(2);
  for (const button of ['right', 'a']) await pads[1].press(button);
  await pads[0].press('start');
  await click(page, 'Save and quit');
  await expectScreen(page, 'replay');
  await page.keyboard.press('Escape');
  await click(page, 'Continue');

  await expect(ready).toHaveCount(1);
  await pads[0].press('a');
  await expect(ready).toContainText('Where to for race 2');
  for (const pad of pads) await pad.press('a');
  await expect(ready).toHaveCount(0);
  await pads[0].set('trigger', 1);
  await pads[1].tilt(1, 0);
  await frames(page, 8);
  const run = await endRun(arcade);
  const raced = { input: run.input.slice(tick) };
  expect(run.marks).toContain('practice');
  expect(changesIn(raced, 'choice', 1)).toContain(2);
  expect(changesIn(raced, 'moveY', 0)).toContain(-AXIS_MAX);
  expect(changesIn(raced, 'moveX', 1)).toContain(AXIS_MAX);
});
