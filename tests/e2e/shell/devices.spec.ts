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
  holdClock,
  restFingers,
  resumed,
  sim,
  test,
} from './harness';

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

test('a step under the X-ray moves the game, even during the count', async ({ launch }) => {
  const arcade = await launch({ args: ['--game', 'invaders'] });
  const { page } = arcade;
  await expectScreen(page, 'playing');
  await frames(page, 3);
  await page.keyboard.press('Tab');
  await holdClock(page);
  await click(page, 'Use X-ray');
  await expect(page.locator('.count')).toBeVisible();
  const before = Number(await page.locator('.readout dd').first().textContent());
  for (const key of ['Period', 'Period']) await page.keyboard.press(key);
  await expect(page.locator('.count')).toHaveCount(0);
  await page.clock.resume();
  expect((await endRun(arcade)).result.ticks).toBe(before + 2);
});

test('half speed halves the ticks in a given time, and marks the run', async ({ launch }) => {
  const arcade = await launch({ settings: { gameSpeed: 0.5 }, progress: { lastGame: 'invaders' } });
  const { page } = arcade;
  await click(page, 'Play');
  await holdClock(page);
  await click(page, 'Play');
  await expectScreen(page, 'playing');
  await page.clock.runFor(2000);
  await page.keyboard.press('Escape');
  await page.clock.resume();
  const { marks, result } = await endRun(arcade);
  expect(marks).toEqual(['assisted']);
  expect(Math.abs(result.ticks - 60)).toBeLessThanOrEqual(2);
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
  await page.keyboard.press('Tab');
  await expect(page.getByRole('alert')).toContainText('Tab turns on the X-ray');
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
