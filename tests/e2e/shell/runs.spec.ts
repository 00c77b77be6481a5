import { expect } from '@playwright/test';
import { unpackContent } from '#formats/packing';
import {
  changesIn,
  click,
  control,
  dropFile,
  endRun,
  expectScreen,
  frames,
  hold,
  resumed,
  sim,
  storedRuns,
  test,
} from './harness';
import { botRun, watch } from './stored-runs';

test('a replay seeks and steps both ways, and can be taken over for practice', async ({
  launch,
}) => {
  const arcade = await launch();
  const { page } = arcade;
  const shared = botRun('void-striker', '--ticks', '2400');
  await watch(page, shared);
  await expect(page.locator('.marks i')).not.toHaveCount(0);
  await click(page, 'Pause');
  const position = page.locator('.position');
  await control(page, 'Timeline', 'slider').fill('1500');
  await page.keyboard.press('Tab');
  for (const [key, tick] of [
    ['Comma', 1499],
    ['Comma', 1498],
    ['Period', 1499],
  ]) {
    await page.keyboard.press(key);
    await expect(position).toHaveAttribute('data-tick', String(tick));
    await expect(page.locator('.readout dd').first()).toHaveText(String(tick));
  }

  await click(page, 'Take over');
  await expect(page.getByRole('timer')).toHaveText('3');
  await expect(page.getByRole('timer')).toHaveCount(0);
  await hold(page, 'KeyA');
  const practice = await endRun(arcade);
  expect(practice).toMatchObject({ marks: ['practice'], board: null, origin: 'local' });
  expect(practice.input.slice(0, 1499)).toEqual(
    storedRuns(arcade.userData)[0].input.slice(0, 1499),
  );
  expect(sim('verify', practice.path).ticks).toBeGreaterThan(1499);
  await page.keyboard.press('Escape');
  await expectScreen(page, 'replay');
});

test('an import joins its board once, as a guest, and only if it earns its score', async ({
  launch,
}) => {
  const arcade = await launch();
  const { page, userData } = arcade;
  const shared = {
    ...botRun('void-striker', '--seed', '77', '--ticks', '900'),
    name: '<b>&amp;</b>',
  };
  await dropFile(
    page,
    'cheat.glassrun',
    JSON.stringify({ ...shared, result: { ...shared.result, score: 1e6 } }),
  );
  await expect(page.getByRole('alert')).toContainText('claims a score of 1000000');
  await click(page, 'Back');
  await watch(page, shared);
  await click(page, 'Back');
  await dropFile(page, 'again.glassrun', JSON.stringify({ ...shared, name: 'Again' }));
  await expect(page.locator('.notices')).toContainText('You already have this run');
  await expectScreen(page, 'replay');
  expect(storedRuns(userData)).toHaveLength(1);

  await click(page, 'Back', 'Scores');
  await expect(page.locator('[data-run-id] .run-name')).toHaveText(['<b>&amp;</b> Guest']);
  await page.locator('[data-run-id]').click();
  await click(page, 'Beat this run');
  await expectScreen(page, 'playing');
  await frames(page, 5);
  const rematch = await endRun(arcade);
  expect(rematch).toMatchObject({ seed: 77, board: shared.board });
  expect(unpackContent(rematch.content)).toEqual(unpackContent(shared.content));
});

test('closing the window keeps the run, and Continue goes on from there', async ({ launch }) => {
  const first = await launch({ args: ['--game', 'invaders'] });
  await expectScreen(first.page, 'playing');
  await hold(first.page, 'ArrowLeft', 40);
  await first.app.close();

  const second = await launch({ userData: first.userData });
  await click(second.page, 'Continue');
  await expect(second.page.getByRole('timer')).toBeVisible();
  await expect(second.page.getByRole('timer')).toHaveCount(0);
  await hold(second.page, 'ArrowRight');
  const run = await endRun(second);
  expect(changesIn(run, 'moveX').filter(Boolean).map(Math.sign)).toEqual([-1, 1]);
  expect(run.marks).toEqual([]);
  expect(sim('verify', run.path).ok).toBe(true);
  await click(second.page, 'Lobby');
  await expect(control(second.page, 'Continue')).toHaveCount(0);
});

test('the daily challenge is one game for the whole local day, with its own board', async ({
  launch,
}) => {
  const arcade = await launch({
    env: { TZ: 'Pacific/Auckland' },
    progress: { names: ['Ada', 'Bo'] },
  });
  const { page } = arcade;
  await page.clock.setFixedTime('2030-05-01T20:00:00Z');
  await click(page, 'Daily', 'Play');
  await expectScreen(page, 'playing');
  await hold(page, 'KeyA');
  const first = await endRun(arcade);
  await click(page, 'Bo');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');
  await page.clock.setFixedTime('2030-05-01T20:05:00Z');
  await hold(page, 'KeyD');
  const second = await endRun(arcade);
  expect(first.board).toMatch(/daily=2030-05-02$/);
  expect(second).toMatchObject({
    seed: first.seed,
    setup: first.setup,
    board: first.board,
    name: 'Bo',
  });
});

test('the X-ray asks once, freezes and steps time, and marks the run', async ({ launch }) => {
  const arcade = await launch({ args: ['--game', 'zombies'] });
  const { page } = arcade;
  await expectScreen(page, 'playing');
  await page.keyboard.press('Tab');
  await click(page, 'Cancel');
  await expectScreen(page, 'playing');
  await expect(page.locator('.readout, .live-tags')).toHaveCount(0);
  await page.keyboard.press('Tab');
  await click(page, 'Use X-ray');
  await expect(page.locator('.live-tags')).toHaveText('X-ray');
  await resumed(page);
  for (const key of ['Tab', 'Tab', 'Comma']) await page.keyboard.press(key);
  await frames(page, 20);
  const frozenAt = Number(await page.locator('.readout dd').first().textContent());
  for (const key of ['Period', 'Period']) await page.keyboard.press(key);
  await frames(page, 10);
  expect(await endRun(arcade)).toMatchObject({ marks: ['xray'], result: { ticks: frozenAt + 2 } });
});

test('play waits for an upgrade to be picked, and the pick is part of the run', async ({
  launch,
}) => {
  const arcade = await launch();
  const { page, userData } = arcade;
  await watch(page, botRun('zombies', '--ticks', '4000'));
  const offeredAt = storedRuns(userData)[0].input.findIndex(([{ choice }]) => choice > 0);
  await click(page, 'Pause');
  await control(page, 'Timeline', 'slider').fill(String(offeredAt));
  await frames(page, 3);
  await click(page, 'Take over');
  await page.waitForSelector('.offer[data-state="ready"]');
  for (const key of ['KeyD', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await frames(page, 5);
  expect((await endRun(arcade)).input[offeredAt][0].choice).toBe(3);
});

test('an idle lobby shows demos and scores, and the press that ends them does nothing else', async ({
  launch,
}) => {
  const { page } = await launch({ settings: { hiddenGames: ['zombies'] } });
  await page.clock.install();
  await page.keyboard.press('KeyZ');
  await page.clock.fastForward(46_000);
  await expectScreen(page, 'attract');
  await expect(page.locator('.game-canvas canvas')).toBeVisible();
  for (let turn = 0; turn < 5; turn++) await page.clock.fastForward(7000);
  await expect(page.locator('.attract-scores')).toBeVisible();
  await page.keyboard.press('Enter');
  await frames(page, 5);
  await expectScreen(page, 'lobby');
});
