import { expect } from '@playwright/test';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, savedMark } from '../harness';
import {
  click,
  control,
  endRun,
  expectScreen,
  frames,
  hold,
  resumed,
  sim,
  storedRuns,
  test,
} from './harness';
import { botRun, copyFormat1, fromPause, holdWorkers, watch, watchForName } from './stored-runs';

async function playAndQuit(page, ...buttons) {
  await click(page, ...buttons);
  await expectScreen(page, 'playing');
  await hold(page, 'KeyA', 20);
  await fromPause(page, 'Save and quit');
}

test('starting a run never ends another, and each can be continued or ended', async ({
  launch,
}) => {
  const first = await launch();
  await playAndQuit(first.page, 'Play', 'Play');
  await playAndQuit(first.page, 'Daily', 'Play');
  await playAndQuit(first.page, 'Workshop', 'Play');
  await first.app.close();
  expect(storedRuns(first.userData)).toEqual([]);

  const arcade = await launch({ userData: first.userData });
  const { page } = arcade;
  const rows = page.locator('.unfinished-run');
  await click(page, 'Continue');
  await expect(rows).toHaveText([/Workshop/, /Daily/, /played/]);
  await expect(rows.first()).toBeFocused();
  await click(page, 'End', 'End run');
  await expect(rows).toHaveCount(2);
  await rows.first().click();
  await expect(page.locator('.live-tags')).toHaveText(/^Daily/);
  await endRun(arcade);
  await click(page, 'Lobby', 'Continue');
  await expectScreen(page, 'playing');
  expect(storedRuns(arcade.userData).map(({ marks, daily }) => [marks, daily !== null])).toEqual([
    [['workshop'], false],
    [[], true],
  ]);
});

test('the paused run, ended from a list that was opened over it, is stored once', async ({
  launch,
}) => {
  const { page, userData } = await launch();
  await playAndQuit(page, 'Play', 'Play');
  await click(page, 'Continue');
  await resumed(page);
  await hold(page, 'KeyD', 20);
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      for (const name of ['a', 'b']) dataTransfer.items.add(new File([text], `${name}.glassrun`));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    JSON.stringify(botRun('invaders', '--ticks', '60')),
  );
  await click(page, 'History', 'Unfinished', 'End', 'End run');
  await expectScreen(page, 'lobby');
  await expect(control(page, 'Continue')).toHaveCount(0);
  const own = () => storedRuns(userData).filter(({ origin }) => origin === 'local');
  await expect.poll(own).toHaveLength(1);
  expect(own()[0].input.some(([{ moveX }]) => moveX > 0)).toBe(true);
});

test('closing waits for a run that is slow to be packed', async ({ launch }) => {
  const { app, page, userData } = await launch();
  const release = await holdWorkers(page);
  await playAndQuit(page, 'Play', 'Play');
  const closed = app.waitForEvent('close', { timeout: 0 });
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  // Longer than a page that has hung is given.
  await page.waitForTimeout(6000);
  await release();
  await closed;
  expect(filesIn(userData, 'unfinished')).toHaveLength(1);
});

test('a run that ends while it cannot be written is not continued, and ranks once', async ({
  launch,
  userData,
}) => {
  const { page } = await launch();
  await playAndQuit(page, 'Play', 'Play');
  await click(page, 'Continue');
  rmSync(join(userData, 'runs'), { recursive: true, force: true });
  writeFileSync(join(userData, 'runs'), 'a file where the folder should be');
  await fromPause(page, 'End run');
  await expect(page.locator('.standing small')).toHaveText('Not saved yet: still trying');
  rmSync(join(userData, 'runs'));
  await savedMark(page).waitFor();
  await expect(page.locator('[data-run-id]')).toHaveCount(1);
  await click(page, 'Lobby');
  await expect(control(page, 'Continue')).toHaveCount(0);
  expect(storedRuns(userData)).toHaveLength(1);
});

test('the results and Play again wait for no save, and the same inputs are a second run', async ({
  launch,
  userData,
}) => {
  const { page } = await launch({ progress: { names: ['Ada'] } });
  await watch(page, botRun('invaders', '--ticks', '300'));
  await click(page, 'Pause');
  await control(page, 'Timeline', 'slider').fill('200');
  const release = await holdWorkers(page);
  await click(page, 'Take over');
  for (const name of ['Bo', 'Cy']) {
    // Ended during the count, so that both have the very same inputs.
    await fromPause(page, 'End run');
    await expect(page.locator('.final-score')).toBeVisible();
    await expect(page.locator('.standing small')).toHaveText('Saving…');
    await control(page, 'Name', 'textbox').fill(name);
    if (name === 'Bo') await click(page, 'Play again');
  }
  await release();
  await savedMark(page).waitFor();
  await expect
    .poll(() => storedRuns(userData).map(({ name }) => name))
    .toEqual(['Bot', 'Bo', 'Cy']);
});

test('practice starts where the timeline shows, and stays practice from there', async ({
  launch,
}) => {
  const arcade = await launch();
  const { page, userData } = arcade;
  await watch(page, botRun('void-striker', '--ticks', '1500'));
  await click(page, 'Back', 'History');
  const release = await holdWorkers(page);
  await page.locator('[data-run-id]').click();
  await control(page, 'Timeline', 'slider').fill('1400');
  await click(page, 'Take over');
  await expect(control(page, 'Getting there…')).toBeVisible();
  await release();
  await resumed(page);
  await expect(page.locator('.live-tags')).toHaveText('Practice');
  await hold(page, 'KeyA', 20);
  await fromPause(page, 'Save and quit', 'Back', 'Continue');

  await expectScreen(page, 'playing');
  await page.keyboard.press('Escape');
  await expect(page.locator('.pause .live-tags')).toHaveText('Practice');
  await click(page, 'Restart');
  await expectScreen(page, 'playing');
  await endRun(arcade);
  const [shared, continued, restarted] = storedRuns(userData);
  expect(continued.result.ticks).toBeGreaterThan(1400);
  expect(restarted).toMatchObject({ marks: ['practice'], board: null, result: { ticks: 1400 } });
  expect(restarted.input).toEqual(shared.input.slice(0, 1400));
  expect(sim('verify', restarted.path).ok).toBe(true);
});

test('Continue remembers the ghost and the seed, and Restart follows endless lives', async ({
  launch,
}) => {
  const first = await launch();
  const rival = botRun('boat-race', '--mode', 'time-trial', '--seed', '77');
  await watch(first.page, { ...rival, name: 'Phantom' });
  await click(first.page, 'Beat this run');
  await expectScreen(first.page, 'playing');
  await frames(first.page, 20);
  await first.app.close();

  const endless = { autoFire: false, aimHelp: false, steeringHelp: false, endless: true };
  const arcade = await launch({
    userData: first.userData,
    settings: { assists: [endless, endless] },
  });
  const { page } = arcade;
  await watchForName(page, 'Phantom');
  await click(page, 'Continue');
  await expect.poll(() => page.evaluate(() => window.sawName)).toBe(true);
  await expect(page.locator('.live-tags')).toHaveCount(0);
  await fromPause(page, 'Restart');
  await expect(page.locator('.live-tags')).toHaveText('Assisted');
  expect(await endRun(arcade)).toMatchObject({ seed: 77, setup: { players: [{ endless: true }] } });
});

test('format 1’s suspended run goes on, on its own edition’s board', async ({
  launch,
  userData,
}) => {
  copyFormat1(userData);
  const arcade = await launch();
  const { page } = arcade;
  const before = storedRuns(userData).map(({ id }) => id);
  await click(page, 'History', 'Unfinished');
  await page.locator('.unfinished-run').click();
  await resumed(page);
  await hold(page, 'KeyA');
  await endRun(arcade);
  const added = storedRuns(userData).filter(({ id }) => !before.includes(id));
  expect(added).toMatchObject([{ board: 'void-striker/arcade/edition=1/difficulty=normal' }]);
  expect(sim('verify', added[0].path).ticks).toBeGreaterThan(900);
  await click(page, 'Scores');
  await expect(page.locator(`[data-run-id="${added[0].id}"]`)).toBeVisible();
  await expect(page.locator('.board-name[aria-checked="true"]')).toBeVisible();
  await click(page, 'Back', 'Lobby');
  await expect(control(page, 'Continue')).toHaveCount(0);
});
