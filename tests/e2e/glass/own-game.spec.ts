import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openRig } from '../../rig/rig';
import { click, control, test } from '../shell/harness';
import { ALL_OPEN, expectAccessible, holdFrames, openEngineLesson } from './scenes';

const STEPS = 8;

test('each step of Your own game only adds lines, and runs', async ({ launch }) => {
  const { page } = await launch({ settings: ALL_OPEN });
  await openEngineLesson(page, 'Your own game');
  await expectAccessible(page);
  await click(page, 'Whole file');
  const film = await holdFrames(page);
  // Fixed luck, so that two films differ only by their step or their keys.
  await page.evaluate(
    () => (Math.random = () => ((window.luck = (window.luck * 16807) % 2147483647) % 1e4) / 1e4),
  );
  const filmHolding = async (...keys) => {
    await page.evaluate(() => (window.luck = 1));
    await click(page, 'Start the scene again');
    for (const key of keys) await page.keyboard.down(key);
    const stills = await film(12);
    for (const key of keys) await page.keyboard.up(key);
    return stills.map((still) => still.split(' ')[0]).join();
  };
  let [lines, lastFilm] = [[], ''];
  for (let step = 1; step <= STEPS; step++) {
    expect(await page.locator('span.code-line').allTextContents()).toEqual(lines);
    lines = await page.locator('.code-line').allTextContents();
    if (step >= 3) await click(page, 'Take the controls');
    const played = await filmHolding(...(step >= 3 ? ['Space'] : []));
    expect(played, `step ${step} shows something new`).not.toBe(lastFilm);
    lastFilm = played;
    if (step >= 3) expect(await filmHolding('Space', 'ArrowLeft')).not.toBe(played);
    if (step < STEPS) await click(page, 'Next');
  }
  await expect(control(page, 'Next')).toBeDisabled();
});

test('the saved file is the code that was shown, and plays in a browser', async ({ launch }) => {
  const { app, page, userData } = await launch({ settings: ALL_OPEN });
  const path = join(userData, 'my-game.html');
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, path);
  await openEngineLesson(page, 'Your own game');
  await click(page, 'Save the game', String(STEPS), 'Whole file');
  await expect(page.locator('.notices')).toContainText('Saved');
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
  expect(lines).toEqual(await page.locator('.code-line').allTextContents());
  expect(lines.length).toBeLessThan(200);
  await click(page, 'Pause the scene');

  const browser = await openRig();
  try {
    const { page: tab } = browser;
    const [faults, requests] = [[], []];
    tab.on('pageerror', (error) => faults.push(error.message));
    tab.on('request', (request) => requests.push(request.url()));
    await tab.goto(pathToFileURL(path).href);
    await tab.keyboard.down('ArrowRight');
    await tab.waitForFunction('ship.x > 500');
    await tab.keyboard.up('ArrowRight');
    await tab.keyboard.down('Space');
    await tab.waitForFunction('score >= 20 && invaders.length <= 38');
    await tab.keyboard.up('Space');
    await tab.evaluate('while (lives > 0) update(); for (let n = 0; n < 120; n++) update()');
    await tab.keyboard.down('Space');
    await tab.waitForFunction('lives > 0 && wave === 1');
    expect(faults).toEqual([]);
    expect(requests).toEqual([pathToFileURL(path).href]);
  } finally {
    await browser.close();
  }
});
