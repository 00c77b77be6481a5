import { expect } from '@playwright/test';
import { join } from 'node:path';
import { click, control, expectScreen, sim, storedRuns, test } from '../shell/harness';
import { answerSaveDialog, expectFault, lastLog, writeCode } from './code';
import { expectAccessible } from './scenes';
import { onlyInLongRun } from '../long';

/** It stands still and fires at random, so its runs are short. */
const BOT = `function play(world) {
  if (world.tick === 5) log('lives', world.me.lives);
  label('me', world.me);
  return { fire: random() < 0.3 };
}`;

test('a bot plays as it is typed, and a paused moment is held through an edit', async ({
  launch,
}) => {
  const { page } = await launch({ settings: { muted: true } });
  await click(page, 'Make', 'Bot', 'Invaders');
  await writeCode(page, 'function play() {\n  return { movex: 1 };\n}');
  await expectFault(page, 'play returned “movex”');
  await writeCode(page, BOT);
  await expect(lastLog(page)).toHaveText('lives 3');

  const clock = page.locator('.bot-clock');
  await expect(clock).not.toContainText('0:00');
  await click(page, 'Pause');
  await writeCode(page, "function play({ tick }) { if (tick === 59) log('a second in'); }");
  await expect(lastLog(page)).toHaveText('a second in');
  await expect(clock).not.toContainText('0:00');
  await click(page, 'Start again');
  await expect(clock).toContainText('0:00');
});

test('a bot posts the run that sim plays from its file', async ({ launch }) => {
  onlyInLongRun();
  const { app, page, userData } = await launch({ settings: { muted: true } });
  await click(page, 'Make', 'Bot', 'Invaders');
  await writeCode(page, BOT);
  await click(page, 'Pause', 'Board', 'Post a run');
  await expect(page.locator('.posted')).toContainText('Place 1 among players’ bots', {
    timeout: 60_000,
  });
  await expectAccessible(page);
  const [run] = storedRuns(userData);
  expect(run).toMatchObject({
    name: 'My bot',
    marks: ['bot'],
    board: expect.stringMatching(/bots=yes$/),
  });

  const path = join(userData, 'mine.js');
  await answerSaveDialog(app, path);
  await click(page, 'Export');
  await expect(page.locator('.notices')).toContainText('Exported');
  const { score, ticks } = run.result;
  expect(sim('play', 'invaders', '--bot', path)).toMatchObject({ score, ticks, over: true });

  await click(page, 'Scores');
  await expectScreen(page, 'scores');
  await expect(control(page, /My bot/)).toBeVisible();
});

test('a starter that has posted a run can join a cup', async ({ launch }) => {
  onlyInLongRun();
  const { page } = await launch({ settings: { muted: true } });
  await click(page, 'Make', 'Bot', 'Zombies', 'Board', 'Post a run');
  await expect(page.locator('.posted')).toBeVisible({ timeout: 60_000 });
  await click(page, 'Back', 'Back', 'Back', 'Cup', /^Lightning Cup/, 'Play here');
  await expect(control(page, /My bot/, 'checkbox')).toBeVisible();
});

test('a trial sets a bot against the three house bots on ten seeds', async ({ launch }) => {
  onlyInLongRun();
  const { page } = await launch({ settings: { muted: true } });
  await click(page, 'Make', 'Bot', 'Invaders');
  await writeCode(page, BOT);
  await click(page, 'Pause', 'Trial', 'Hold a trial');
  await expect(page.locator('.trial-bar i')).toHaveCount(40, { timeout: 300_000 });
  await expect(page.getByRole('row', { name: /Expert/ })).toContainText('0 of 10');
});
