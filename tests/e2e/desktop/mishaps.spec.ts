import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron } from '../../../build/find-electron';
import { MAX_RUN_BYTES } from '#formats/limits';
import { launchFlags, PROJECT } from '../app';
import {
  button,
  endRun,
  expectScreen,
  filesIn,
  frames,
  notices,
  PLAY_AT_ONCE,
  savedMark,
  SMALL,
  storedRuns,
  test,
} from '../harness';
import { onlyInLongRun } from '../long';

const PLAYING = { args: PLAY_AT_ONCE, size: SMALL };

const faults = (userData) => readFileSync(join(userData, 'logs/faults.log'), 'utf8');

async function playing(launch, options = PLAYING) {
  const launched = await launch(options);
  await expectScreen(launched.page, 'playing');
  await frames(launched.page, 30);
  return launched;
}

test('a crashed page returns to the lobby with the run kept', async ({ launch, userData }) => {
  const { app } = await playing(launch);
  await expect.poll(() => filesIn(userData, 'unfinished')).toHaveLength(1);
  const pid = await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getOSProcessId(),
  );
  process.kill(pid, 'SIGKILL');

  // Playwright gives up on a page that has crashed, so this one is read through main.
  const shown = () =>
    app.evaluate(({ webContents }) => {
      const [contents] = webContents.getAllWebContents();
      if (contents.isCrashed() || contents.isLoading()) return '';
      const read = contents.executeJavaScript(
        'document.documentElement.dataset.screen + document.body.textContent',
      );
      return Promise.race([read, new Promise((resolve) => setTimeout(resolve, 1000, ''))]);
    });
  await expect.poll(shown).toMatch(/^lobby(?=.*Continue)(?=.*crashed)/s);
  expect(faults(userData)).toContain('The page’s process ended');
});

test('an exception in a game returns to the lobby with the run kept', async ({
  launch,
  userData,
}) => {
  const { page } = await playing(launch);
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = () => {
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      throw new Error('A planted fault');
    };
  });
  await expectScreen(page, 'lobby');
  await expect(notices(page)).not.toHaveText('');
  await expect.poll(() => filesIn(userData, 'logs')).toHaveLength(1);
  expect(faults(userData)).toContain('A planted fault');
  await button(page, 'Continue').click();
  await expectScreen(page, 'playing');
});

test('closing the window, or logging out, keeps the run up to that moment', async ({
  launch,
  userData,
}) => {
  const first = await playing(launch);
  await first.close();
  const [closed] = storedRuns(userData, 'unfinished');
  expect(closed.result.ticks).toBeGreaterThan(0);

  test.skip(process.platform === 'win32', 'Windows has no SIGTERM');
  const { app, page } = await launch({ size: SMALL, progress: { lastGame: 'void-striker' } });
  await button(page, 'Continue').click();
  await expectScreen(page, 'playing');
  await expect(page.getByRole('timer')).toHaveCount(0);
  await frames(page, 30);
  const gone = app.waitForEvent('close');
  process.kill(await app.evaluate(() => process.pid), 'SIGTERM');
  await gone;
  const [ended] = storedRuns(userData, 'unfinished');
  expect(ended.seed).toBe(closed.seed);
  expect(ended.result.ticks).toBeGreaterThan(closed.result.ticks);
});

test('a page that has hung does not keep the window open', async ({ launch, userData }) => {
  const { page, close } = await launch();
  await page.evaluate(
    () =>
      void setTimeout(() => {
        for (;;);
      }),
  );
  await close();
  expect(filesIn(userData, '.')).toContain('window.json');
});

test('a second launch hands its game or its file to the first', async ({ launch, userData }) => {
  const { app, page } = await launch({ size: SMALL });
  const launchAgain = (...args: string[]) => {
    const words = [...launchFlags(userData), PROJECT, ...args];
    return once(
      spawn(findElectron().executable, words, { cwd: userData, stdio: 'ignore' }),
      'exit',
    );
  };
  expect(await launchAgain(...PLAY_AT_ONCE)).toEqual([0, null]);
  await expectScreen(page, 'playing');
  await frames(page, 30);
  await endRun(page);
  await savedMark(page).waitFor();

  cpSync(join(userData, 'runs', filesIn(userData, 'runs')[0]), join(userData, 'Zoë best.GLASSRUN'));
  writeFileSync(join(userData, 'huge.glassrun'), Buffer.alloc(MAX_RUN_BYTES + 1));
  await launchAgain('Zoë best.GLASSRUN', 'huge.glassrun');
  await expect(page.getByRole('main')).toContainText(/1 run that you already had.*larger than/s);
  expect(app.windows()).toHaveLength(1);
});

test('sleep pauses, and the display is kept awake during play only', async ({ launch }) => {
  const { app, page } = await playing(launch);
  const isAwake = () =>
    app.evaluate(({ powerSaveBlocker }) =>
      Array.from({ length: 20 }).some((_, id) => powerSaveBlocker.isStarted(id)),
    );
  await expect.poll(isAwake).toBe(true);
  await app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'));
  await expectScreen(page, 'paused');
  await expect.poll(isAwake).toBe(false);
});

test('with no audio device and a lost canvas, the game is drawn again and saved', async ({
  launch,
}) => {
  const { page } = await playing(launch, {
    ...PLAYING,
    args: [...PLAY_AT_ONCE, '--fail-audio-stream-creation'],
  });
  // Without a GPU no context is ever lost, so do what a loss does: blank every canvas in use, and say so.
  await page.evaluate(async () => {
    const canvases = new Set(document.querySelectorAll('canvas'));
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
      canvases.add(source);
      drawImage.call(this, source, ...rest);
    };
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    CanvasRenderingContext2D.prototype.drawImage = drawImage;
    for (const canvas of canvases) canvas.getContext?.('2d').reset();
    for (const canvas of canvases) canvas.dispatchEvent?.(new Event('contextrestored'));
  });
  const colours = () =>
    page.locator('.game-canvas canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, canvas.height / 4, canvas.width, 20);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  await expect.poll(colours).toBeGreaterThan(50);
  await endRun(page);
  await savedMark(page).waitFor();
});

test('pictures in menus are painted again after a reset of the GPU', async ({ launch }) => {
  onlyInLongRun();
  const { page } = await launch({ size: SMALL });
  const blanks = () =>
    page.locator('canvas').evaluateAll(
      (canvases) =>
        canvases.filter((canvas) => {
          const copy = new OffscreenCanvas(16, 16).getContext('2d');
          copy.drawImage(canvas, 0, 0, 16, 16);
          return new Set(new Uint32Array(copy.getImageData(0, 0, 16, 16).data.buffer)).size === 1;
        }).length,
    );
  for (const screen of ['Make', 'Lessons']) {
    await button(page, screen).click();
    await expectScreen(page, screen.toLowerCase());
    await expect.poll(() => page.locator('canvas').count()).toBeGreaterThan(2);
    await expect.poll(blanks).toBe(0);
    // A picture that takes several frames may still be being painted.
    await expect(async () => {
      await page.locator('canvas').evaluateAll((canvases) => {
        for (const canvas of canvases) canvas.getContext('2d').reset();
      });
      expect(await blanks()).toBeGreaterThan(2);
    }).toPass({ timeout: 20_000 });
    for (const canvas of await page.locator('canvas').all())
      await canvas.dispatchEvent('contextrestored');
    await expect.poll(blanks).toBe(0);
    await page.keyboard.press('Escape');
  }
});
