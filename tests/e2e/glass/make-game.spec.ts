import { expect } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openRig } from '../../rig/rig';
import { click, control, dropFile, expectScreen, test } from '../shell/harness';
import { plugPad } from '../shell/scripted-pad';
import { answerSaveDialog, codeIn, expectFault, lastLog, writeCode } from './code';
import { expectAccessible } from './scenes';
import { onlyInLongRun } from '../long';

/** It ends after ten steps to the right, and says how far they took it. */
const walker = (speed) => `let x = 0, steps = 0;
function update() {
  if (held('right')) [x, steps] = [x + ${speed}, steps + 1];
  if (steps === 10) [addScore(x), log('ended at', x), gameOver()];
  if (ticks() === 0) log('begun');
}
function draw() { circle(x, 90, 9, 'red'); }`;

test('a game is typed, played, run again under new code, kept, exported and imported', async ({
  launch,
}) => {
  const { app, page, userData } = await launch();
  await click(page, 'Make', 'Game', 'First steps');
  await expectScreen(page, 'code');

  // Keys that mute, go back and move the focus elsewhere are only typing here.
  await page.keyboard.press('Enter');
  await page.keyboard.type('mmp');
  for (const key of ['Backspace', 'Backspace', 'Backspace']) await page.keyboard.press(key);
  await page.keyboard.type('addSc');
  await expect(page.locator('.cm-tooltip-autocomplete')).toContainText('addScore(points)');
  await page.keyboard.type('\n');
  await expectFault(page, /Line 1.*Nothing is called “addSc”/);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('addSc');
  await expect(page.locator('.notices')).toBeEmpty();
  await page.keyboard.press('Escape');
  await expectScreen(page, 'code');

  await writeCode(page, walker(2));
  await expect(lastLog(page)).toHaveText('begun');
  await click(page, 'Play');
  await page.keyboard.down('ArrowRight');
  await expect(lastLog(page)).toHaveText('ended at 20');
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Escape');
  await writeCode(page, walker(7));
  await expect(lastLog(page)).toHaveText('ended at 70');
  await page.getByRole('slider', { name: 'Moment' }).press('Home');
  await expect(lastLog(page)).toHaveText('begun');

  await writeCode(page, 'for (;;) {}');
  await expectFault(page, 'ran for too long');
  await click(page, 'Versions');
  await control(page, 'Bring back').click();
  expect(await codeIn(page)).toBe(walker(7));
  await expect(lastLog(page)).toHaveText(/begun|ended at 70/);

  const path = join(userData, 'game.html');
  await answerSaveDialog(app, path);
  await click(page, 'Export');
  await expect(page.locator('.notices')).toContainText('Exported');

  // Its own file opens the same piece again, and the editor behind must not undo what is typed there.
  await dropFile(page, 'mine.html', readFileSync(path, 'utf8'));
  await expect(page.locator('.notices')).toContainText('You already have this code');
  await writeCode(page, walker(9));
  await click(page, 'Back');
  await expect.poll(() => codeIn(page)).toBe(walker(9));
  await click(page, 'Back');
  await expect(page.locator('.make-pieces')).toContainText('Best 20');

  await dropFile(page, 'theirs.html', readFileSync(path, 'utf8').replace('x + 7', 'x + 8'));
  await control(page, 'Run it').waitFor();
  expect(await codeIn(page)).toBe(walker(8));
  // Code that had run would keep a worker.
  await expect
    .poll(() => page.workers().some((worker) => worker.url().includes('code.worker')))
    .toBe(false);
  await click(page, 'Run it');
  await expect(lastLog(page)).toHaveText('begun');
});

test('an exported game plays in a browser with no network, and shows a mistake', async ({
  launch,
}) => {
  onlyInLongRun();
  const { app, page, userData } = await launch();
  await click(page, 'Make', 'Game', 'First steps');
  const [path, broken] = ['game.html', 'broken.html'].map((name) => join(userData, name));
  await writeCode(page, walker(7));
  await answerSaveDialog(app, path);
  await click(page, 'Export');
  await expect(page.locator('.notices')).toContainText('Exported');
  writeFileSync(broken, readFileSync(path, 'utf8').replace("log('begun')", 'oops()'));

  // No count of steps can stop this, so its worker is ended.
  await writeCode(page, "new Array(1e9).join('');");
  await expectFault(page, 'ran for too long');
  await expectAccessible(page);

  const browser = await openRig();
  try {
    const { page: tab } = browser;
    const [said, requests] = [[], []];
    tab.on('pageerror', (error) => said.push(error.message));
    tab.on('console', (line) => line.type() === 'log' && said.push(line.text()));
    tab.on('request', (request) => requests.push(request.url()));
    await tab.goto(pathToFileURL(path).href);
    await tab.keyboard.down('ArrowRight');
    await expect.poll(() => said).toEqual(['begun', 'ended at 70']);
    expect(await tab.evaluate('Object.values(localStorage)')).toEqual(['70']);
    expect(requests).toEqual([pathToFileURL(path).href]);
    await tab.addInitScript(() => {
      CanvasRenderingContext2D.prototype.fillText = (words) =>
        (document.title = words.includes('oops') ? words : document.title);
    });
    await tab.goto(pathToFileURL(broken).href);
    await expect(tab).toHaveTitle('ReferenceError: oops is not defined');
  } finally {
    await browser.close();
  }
});

test('a pad and a finger steer a game and fire, and it is heard', async ({ launch }) => {
  onlyInLongRun();
  const { page } = await launch();
  await click(page, 'Make', 'Game', 'First steps');
  await writeCode(
    page,
    `function draw() {
      for (const name of ['left', 'up', 'fire', 'action']) if (pressed(name)) log(name);
      if (pressed('action')) note(7);
      if (ticks() === 0) log('begun');
    }`,
  );
  await expect(lastLog(page)).toHaveText('begun');
  const pad = await plugPad(page);
  await control(page, 'Play').focus();
  await pad.press('a');
  await control(page, 'Stop').waitFor();
  for (const [button, name] of Object.entries({ left: 'left', a: 'fire' })) {
    await pad.press(button);
    await expect(lastLog(page)).toHaveText(name);
  }
  await page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = () => (window.isHeard = true);
  });
  await pad.press('x');
  await page.waitForFunction('window.isHeard');

  const { x, y } = await page.locator('.live-picture').boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, down) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 99, y: y + down }] });
  await touch('touchStart', 120);
  await expect(lastLog(page)).toHaveText('fire');
  for (const down of [100, 70, 40]) await touch('touchMove', down);
  await expect(lastLog(page)).toHaveText('up');
  await touch('touchEnd', 40);
  await pad.press('b');
  await control(page, 'Play from here').waitFor();
});

test('code typed just before quitting is there after it, and can be deleted', async ({
  launch,
}) => {
  onlyInLongRun();
  const first = await launch();
  await click(first.page, 'Make', 'Game', 'First steps');
  await writeCode(first.page, 'for (;;) {}');
  await first.close();

  const { page } = await launch();
  await click(page, 'Make', 'Game');
  await page.locator('.make-pieces .make-card').click();
  await expectFault(page, 'ran for too long');
  expect(await codeIn(page)).toBe('for (;;) {}');
  await click(page, 'Back', 'Delete First steps', 'Delete');
  await control(page, 'Moth march').waitFor();
  await expect(page.locator('.make-pieces')).toHaveCount(0);
});
