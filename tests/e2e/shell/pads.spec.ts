import { expect } from '@playwright/test';
import { AXIS_MAX, toAim } from '#engine/input';
import {
  changesIn,
  click,
  control,
  endRun,
  expectScreen,
  frames,
  restFingers,
  resumed,
  sim,
  test,
} from './harness';
import { plugPad } from './scripted-pad';
import { onlyInLongRun } from '../long';

test('a worn stick moves nothing, and a lost pad pauses and comes back to its player', async ({
  launch,
}) => {
  const arcade = await launch();
  const { page } = arcade;
  const worn = [0.2, 0.1, -0.1, 0.2];
  const first = await plugPad(page, { axes: worn });
  let second = await plugPad(page, { slot: 1, axes: worn });
  await first.press('a');
  await second.press('x');
  await expect(page.locator('.seat b')).toHaveText(['Gamepad 1', 'Gamepad 2']);
  await first.press('a');
  await expectScreen(page, 'playing');
  await expect(page.locator('.hints')).toContainText('Left stick');
  await frames(page, 10);
  await second.unplug();
  await expectScreen(page, 'paused');

  second = await plugPad(page, { slot: 3 });
  await first.press('start');
  await second.tilt(1, 0);
  await resumed(page);
  await frames(page, 8);
  const run = await endRun(arcade);
  expect([changesIn(run, 'moveX', 0), changesIn(run, 'moveX', 1)]).toEqual([[0], [0, AXIS_MAX]]);
  expect(run.board).toContain('players=2');
  expect(sim('verify', run.path).ok).toBe(true);
});

test('a press for one screen never acts on the next, and an unfocused window ignores pads', async ({
  launch,
}) => {
  const arcade = await launch({ progress: { lastGame: 'invaders' } });
  const { app, page } = arcade;
  const pad = await plugPad(page);
  const tell = (event) =>
    app.evaluate(({ BrowserWindow }, name) => BrowserWindow.getAllWindows()[0].emit(name), event);
  await pad.press('a');
  await pad.set('a', 1);
  await expectScreen(page, 'playing');
  await frames(page, 10);
  await pad.set('a', 0);

  await tell('blur');
  await expectScreen(page, 'paused');
  await pad.set('start', 1);
  await tell('focus');
  await frames(page, 10);
  await expectScreen(page, 'paused');

  expect(changesIn(await endRun(arcade), 'buttons')).toEqual([0]);
});

test('a trigger fires ahead, not at where the mouse clicked Play', async ({ launch }) => {
  const arcade = await launch();
  const { page } = arcade;
  const pad = await plugPad(page);
  await click(page, 'Play', 'Play');
  await expectScreen(page, 'playing');
  await page.mouse.move(900, 560, { steps: 3 });
  await frames(page, 3);
  await pad.set('trigger', 1);
  await frames(page, 8);
  const { input } = await endRun(arcade);
  const aims = input.filter(([{ buttons }]) => buttons > 0).map(([{ aim }]) => aim);
  expect([...new Set(aims)]).toEqual([toAim(-Math.PI / 2)]);
});

test('a pad that is shown twice acts once, and prompts are drawn for it', async ({ launch }) => {
  const { page } = await launch({ progress: { lastGame: 'invaders' } });
  const pad = await plugPad(page, { twinSlot: 1, id: 'Pro Controller (Vendor: 057e)' });
  await pad.press('a');
  await pad.press('x');
  await pad.press('a');
  await expectScreen(page, 'playing');
  await expect(page.locator('.hint-line')).toHaveCount(1);
  await expect(page.locator('.hint', { hasText: 'Fire' }).locator('kbd')).toHaveText('B');
  await pad.press('start');
  await pad.press('down');
  await expect(control(page, 'Restart')).toBeFocused();
});

test('a pad rumbles at the first buoy, unless that is turned off', async ({ launch }) => {
  onlyInLongRun();
  const { page } = await launch({ progress: { lastGame: 'boat-race' } });
  const pad = await plugPad(page);
  const rumbles = () => page.evaluate(() => window.rumbles.splice(0).length);
  for (const button of ['a', 'a']) await pad.press(button);
  await expectScreen(page, 'playing');
  await pad.set('trigger', 1);
  await expect.poll(rumbles).toBeGreaterThan(0);
  await pad.set('trigger', 0);
  await pad.press('start');
  await click(page, 'Settings', 'Gamepads', /^Rumble/, 'Back', 'Restart');
  await expectScreen(page, 'playing');
  await rumbles();
  await pad.set('trigger', 1);
  await frames(page, 480);
  expect(await rumbles()).toBe(0);
});

test('a pad without the standard layout is mapped by pressing each control', async ({ launch }) => {
  const { page } = await launch();
  const pad = await plugPad(page, { mapping: '' });
  await click(page, 'Settings', 'Gamepads', 'Map controls');
  const asked = page.locator('[data-control]');
  const work = async (push, release) => {
    await push();
    await expect(asked).toHaveAttribute('data-held', 'true');
    await release();
    await expect(asked).toHaveAttribute('data-held', 'false');
  };
  const press = (button) =>
    work(
      () => pad.set(button, 1),
      () => pad.set(button, 0),
    );
  const skipTo = async (name) => {
    for (let at; (at = await asked.getAttribute('data-control')) !== name;) {
      await page.keyboard.press('Enter');
      await expect(asked).not.toHaveAttribute('data-control', at);
    }
  };
  await restFingers(page);
  await press(5);
  await press(0);
  await press(0);
  await expect(page.getByRole('alert')).toContainText('already B');
  await press(5);
  await expect(asked).toHaveAttribute('data-control', 'Pad3');
  await skipTo('Pad7');
  await work(
    () => pad.tilt(0, 0, 1),
    () => pad.tilt(0, 0, -1),
  );
  await skipTo('Pad13');
  await press(2);
  await skipTo('Pad11');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Mapped by you')).toBeVisible();
  await pad.press(0);
  await expectScreen(page, 'lobby');
  await pad.press(5);
  await expectScreen(page, 'setup');
});
