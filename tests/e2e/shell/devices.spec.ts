import { expect } from '@playwright/test';
import { AXIS_MAX, toAim } from '#engine/input';
import { rules as zombies } from '#games/zombies/rules/index';
import { openRun } from '#runs/checking';
import { fingersOn } from './drivers';
import {
  changesIn,
  click,
  control,
  endRun,
  expectScreen,
  frames,
  hold,
  restFingers,
  resumed,
  sim,
  test,
} from './harness';
import { plugPad } from './scripted-pad';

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

test('a key counts when it is held through a resume, or goes down under Ctrl', async ({
  launch,
}) => {
  const arcade = await launch({ args: ['--game', 'invaders'] });
  const { page } = arcade;
  await expectScreen(page, 'playing');
  await frames(page, 3);
  await page.keyboard.down('Control');
  await page.keyboard.down('ArrowRight');
  await page.keyboard.up('Control');
  await frames(page, 6);
  await page.keyboard.press('KeyP');
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('KeyP');
  await expect(page.locator('.count')).toBeVisible();
  await resumed(page);
  await frames(page, 6);
  expect(changesIn(await endRun(arcade), 'moveX')).toEqual([0, AXIS_MAX, -AXIS_MAX]);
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

test('half speed halves the ticks in a given time, and marks the run', async ({ launch }) => {
  const arcade = await launch({ settings: { gameSpeed: 0.5 }, progress: { lastGame: 'invaders' } });
  const { page } = arcade;
  await click(page, 'Play');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await click(page, 'Play');
  await expectScreen(page, 'playing');
  await page.clock.runFor(2000);
  await page.keyboard.press('Escape');
  await page.clock.resume();
  const { marks, result } = await endRun(arcade);
  expect(marks).toEqual(['assisted']);
  expect(Math.abs(result.ticks - 60)).toBeLessThanOrEqual(2);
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

test('rebinding explains clashes, applies at once, is kept, and can be reset', async ({
  launch,
}) => {
  const first = await launch({ args: ['--game', 'void-striker'] });
  const { page } = first;
  await expectScreen(page, 'playing');
  await page.keyboard.press('Escape');
  await click(page, 'Settings', 'Controls', 'W');
  await page.keyboard.press('KeyM');
  await expect(page.getByRole('alert')).toContainText('M mutes');
  await page.keyboard.press('Control');
  await expect(page.getByRole('alert')).toContainText('system’s shortcuts');
  await page.keyboard.press('KeyS');
  await expect(page.locator('.notices')).toContainText('S was “Move down”, which now has W');
  await control(page, 'D').dblclick();
  await restFingers(page);
  await page.mouse.click(20, 300);
  await expect(control(page, 'Left click')).toHaveCount(1);
  await click(page, 'D');
  await restFingers(page);
  await page.locator('.mouse-box').click({ button: 'right' });
  await click(page, 'Back', 'Resume');
  await resumed(page);
  await hold(page, 'KeyS');
  await page.mouse.down({ button: 'right' });
  await frames(page, 8);
  const run = await endRun(first);
  expect(
    [changesIn(run, 'moveY'), changesIn(run, 'moveX')].map((all) => all.filter(Boolean)),
  ).toEqual([[-AXIS_MAX], [AXIS_MAX]]);
  await first.app.close();

  const { page: again } = await launch({ userData: first.userData });
  await click(again, 'Settings', 'Controls');
  const up = again.getByRole('group', { name: 'Move up' }).getByRole('button').first();
  await expect(up).toHaveText('S');
  await click(again, /^Reset/);
  await expect(up).toHaveText('W');
});

test('on-screen sticks appear at a touch, take two fingers, and let go on cancel', async ({
  launch,
}) => {
  const arcade = await launch({ args: ['--game', 'void-striker'] });
  const { page } = arcade;
  await expectScreen(page, 'playing');
  await expect(page.locator('.touch-stick')).toHaveCount(0);
  const touch = await fingersOn(page);
  await touch('touchStart', { x: 400, y: 300 });
  await touch('touchEnd');
  const [left, right] = await Promise.all(
    ['left', 'right'].map((side) => page.locator(`.touch-stick.${side}`).boundingBox()),
  );
  const moving = { x: left.x + left.width * 0.95, y: left.y + left.height / 2 };
  await touch('touchStart', moving);
  await touch('touchStart', moving, { x: right.x + right.width / 2, y: right.y + 8 });
  await frames(page, 8);
  await touch('touchCancel');
  await frames(page, 8);
  const { input } = await endRun(arcade);
  expect(input.some(([{ moveX, buttons }]) => moveX === AXIS_MAX && buttons > 0)).toBe(true);
  expect(input.at(-1)[0]).toMatchObject({ moveX: 0, buttons: 0 });
});

test('two share the keyboard, each with their own assists, on a board of their own', async ({
  launch,
}) => {
  const arcade = await launch({ progress: { lastGame: 'invaders' } });
  const { page } = arcade;
  await click(page, 'Settings', 'Assists');
  for (const assist of [/Auto-fire/, /Endless/])
    await control(page.getByRole('group', { name: 'Player 2' }), assist, 'switch').click();
  await click(page, 'Back', 'Play');
  await page.keyboard.press('KeyJ');
  await click(page, 'Play');
  await expectScreen(page, 'playing');
  await hold(page, 'KeyA');
  await hold(page, 'ArrowRight');
  await frames(page, 150);
  const run = await endRun(arcade);
  expect([0, 1].map((player) => changesIn(run, 'moveX', player).filter(Boolean))).toEqual([
    [-AXIS_MAX],
    [AXIS_MAX],
  ]);
  expect([0, 1].map((player) => changesIn(run, 'buttons', player).some(Boolean))).toEqual([
    false,
    true,
  ]);
  expect(run.setup.players.map(({ endless }) => endless)).toEqual([false, true]);
  expect(run.board).toMatch(/players=2\/assisted=yes$/);
});

for (const scale of [1, 1.5]) {
  test(`mouse aim is exact at a pixel ratio of ${scale}, and the run verifies`, async ({
    launch,
  }) => {
    const arcade = await launch({
      args: [`--force-device-scale-factor=${scale}`, '--game', 'zombies'],
      size: { width: 860, height: 620 },
    });
    const { page } = arcade;
    await expectScreen(page, 'playing');
    await frames(page, 3);
    const field = await page.locator('.game-canvas canvas').boundingBox();
    const aimAt = async (x, y) => {
      await page.mouse.move(field.x + (x / 1280) * field.width, field.y + (y / 720) * field.height);
      await frames(page, 6);
    };
    await aimAt(1200, 100);
    await page.mouse.down();
    await aimAt(100, 650);
    await page.mouse.up();
    await hold(page, 'KeyD');
    const run = await endRun(arcade);
    const { x, y } = zombies.start(openRun(run).plan.start).players[0];
    const aims = [
      [1200, 100],
      [100, 650],
    ].map(([toX, toY]) => toAim(Math.atan2(toY - y, toX - x)));
    const recorded = changesIn(run, 'aim');
    for (const aim of aims)
      expect(Math.min(...recorded.map((each) => Math.abs(each - aim)))).toBeLessThanOrEqual(1);
    expect(sim('verify', run.path)).toMatchObject({ ok: true, ticks: run.result.ticks });
  });
}
