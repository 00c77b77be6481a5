import { expect } from '@playwright/test';
import { AXIS_MAX } from '#engine/input';
import {
  changesIn,
  click,
  control,
  endRun,
  expectScreen,
  frames,
  hold,
  resumed,
  storedRuns,
  test,
} from './harness';
import { plugPad } from './scripted-pad';
import { botRun, watch } from './stored-runs';

const expectSeats = (page, ...names) => expect(page.locator('.seat b')).toHaveText(names);
const movesOf = (run) =>
  run.setup.players.map((_, player) => changesIn(run, 'moveX', player).filter(Boolean));

/** Takes over two bots as their first cards are dealt, and gives that tick. */
async function takeOverAtOffer({ page, userData }, ...words) {
  await watch(page, botRun(...words, '--players', '2'));
  const tick = storedRuns(userData)[0].input.findIndex((both) => both.some(({ choice }) => choice));
  await click(page, 'Pause');
  await control(page, 'Timeline', 'slider').fill(String(tick));
  await frames(page, 3);
  await click(page, 'Take over');
  return tick;
}

async function picksFrom(arcade, tick) {
  const { input } = await endRun(arcade);
  return input.slice(tick, tick + 2).map((both) => both.map(({ choice }) => choice));
}

test('two pads of one model keep their seats through a swap, a new launch and Continue', async ({
  launch,
}) => {
  const before = await launch();
  const plugBoth = async (page) => [await plugPad(page), await plugPad(page, { slot: 1 })];
  let { page } = before;
  let [first, second] = await plugBoth(page);
  await first.press('a');
  await second.press('up');
  await second.press('x');
  await expectSeats(page, 'Gamepad 1', 'Gamepad 2');
  await click(page, 'Play');
  await expectScreen(page, 'playing');
  await frames(page, 5);

  await second.press('start');
  await expect(control(page, 'Player 2', 'radio')).toBeChecked();
  await first.press('y');
  await expectSeats(page, 'Gamepad 2', 'Gamepad 1');
  await click(page, 'Save and quit');
  await before.app.close();

  const after = await launch({ userData: before.userData });
  ({ page } = after);
  [first, second] = await plugBoth(page);
  await click(page, /^Continue/);
  await resumed(page);
  await first.tilt(1, 0);
  await second.tilt(-1, 0);
  await frames(page, 6);
  expect(movesOf(await endRun(after))).toEqual([[-AXIS_MAX], [AXIS_MAX]]);
});

test('a shared keyboard stays shared beside a pad, and a mode for one says who sits out', async ({
  launch,
}) => {
  const arcade = await launch({ progress: { lastGame: 'invaders' } });
  const { page } = arcade;
  await plugPad(page);
  await click(page, 'Play');
  await page.keyboard.press('KeyJ');
  await click(page, /^Classic/);
  await expect(page.locator('.seat').nth(1)).toContainText('Sits out Classic');
  await click(page, /^Patrol/, 'Play');
  await expectScreen(page, 'playing');
  await frames(page, 5);
  await page.keyboard.press('Escape');
  await click(page, 'Save and quit', /^Continue/);
  await resumed(page);
  await hold(page, 'ArrowRight');
  expect(movesOf(await endRun(arcade))).toEqual([[], [AXIS_MAX]]);
});

test('player 2’s pause changes player 2’s ship, and a flat pad’s seat can be taken', async ({
  launch,
}) => {
  const arcade = await launch();
  const { page } = arcade;
  const [first, second] = [await plugPad(page), await plugPad(page, { slot: 1 })];
  await first.press('a');
  await second.press('x');
  await first.press('a');
  await expectScreen(page, 'playing');
  await second.press('start');
  await control(page, /^Nova/, 'radio').focus();
  await second.press('a');
  await expectScreen(page, 'playing');
  await frames(page, 3);

  await first.unplug();
  await expect(page.locator('.seat').first()).toContainText('Not connected');
  await page.keyboard.press('KeyJ');
  await expectSeats(page, 'Keyboard', 'Gamepad 2');
  await click(page, 'Resume');
  await resumed(page);
  expect(await page.locator('.notices').textContent()).not.toContain('missing');
  await hold(page, 'KeyD');
  const run = await endRun(arcade);
  expect([0, 1].map((player) => changesIn(run, 'choice', player).some(Boolean))).toEqual([
    false,
    true,
  ]);
  expect(movesOf(run)).toEqual([[AXIS_MAX], []]);
});

test('both players choose at once, each on their own pad, once their firing has stopped', async ({
  launch,
}) => {
  const arcade = await launch();
  const { page } = arcade;
  const [first, second] = [await plugPad(page), await plugPad(page, { slot: 1 })];
  const offeredAt = await takeOverAtOffer(arcade, 'zombies', '--ticks', '4000');
  await expectSeats(page, 'Join', 'Join');
  await first.press('x');
  await second.press('x');
  await expectSeats(page, 'Gamepad 1', 'Gamepad 2');
  await first.set('a', 1);
  await expectScreen(page, 'playing');
  await first.set('a', 0);
  await first.set('a', 1);

  const offers = page.locator('.offer');
  await expect(offers.nth(1)).toHaveAttribute('data-state', 'ready');
  await offers.nth(1).locator('.card').first().click();
  for (const button of ['right', 'right', 'a', 'a']) await second.press(button);
  await expect(offers.nth(1)).toHaveAttribute('data-state', 'answered');
  await expect(offers.nth(0)).toHaveAttribute('data-state', 'waiting');
  await first.set('a', 0);
  await expect(offers.nth(0)).toHaveAttribute('data-state', 'ready');
  for (const button of ['right', 'a']) await first.press(button);
  await frames(page, 3);
  expect(await picksFrom(arcade, offeredAt)).toEqual([
    [0, 3],
    [2, 0],
  ]);
});

test('on a shared keyboard each player’s keys work only their own cards', async ({ launch }) => {
  const arcade = await launch();
  const { page } = arcade;
  const regatta = ['boat-race', '--mode', 'regatta', '--ticks', '9000'];
  const offeredAt = await takeOverAtOffer(arcade, ...regatta);
  await expectSeats(page, 'Join', 'Join');
  for (const key of ['KeyJ', 'KeyJ']) await page.keyboard.press(key);
  await click(page, 'Resume');
  await expect(page.locator('.offer[data-state="ready"]')).toHaveCount(2);
  for (const key of ['KeyD', 'ArrowRight', 'ArrowRight', 'Enter', 'Quote']) {
    await page.keyboard.press(key);
  }
  await frames(page, 3);
  await page.keyboard.press('Space');
  await frames(page, 3);
  expect(await picksFrom(arcade, offeredAt)).toEqual([
    [0, 3],
    [2, 0],
  ]);
});
