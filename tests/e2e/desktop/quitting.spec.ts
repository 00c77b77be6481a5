import { expect } from '@playwright/test';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  endRun,
  expectScreen,
  filesIn,
  frames,
  notices,
  PLAY_AT_ONCE,
  SMALL,
  storedRuns,
  test,
} from '../harness';

/** The system's dialogs cannot be driven reliably, so their answers alone are supplied, in order. */
function answerDialogs(app, labels: string[], folders: (string | null)[] = []) {
  return app.evaluate(
    ({ dialog }, { labels, folders }) => {
      dialog.showMessageBox = async (_window, { message, detail, buttons, cancelId, signal }) => {
        console.log(`Asked: ${message} ${detail}`);
        if (labels.length > 0) return { response: buttons.indexOf(labels.shift()) };
        await new Promise((resolve) => signal.addEventListener('abort', resolve));
        return { response: cancelId };
      };
      dialog.showOpenDialog = async () => {
        const folder = folders.shift();
        return { canceled: folder === null, filePaths: folder === null ? [] : [folder] };
      };
    },
    { labels, folders },
  );
}

/** Plays a run to its results while `runs/` takes no file. */
async function withUnsavedRun(launch, userData) {
  writeFileSync(join(userData, 'runs'), 'a file where the folder belongs');
  const { app, page } = await launch({ args: PLAY_AT_ONCE, size: SMALL });
  const asked = [];
  app.on('console', (message) => message.text().startsWith('Asked') && asked.push(message.text()));
  await frames(page, 30);
  await endRun(page);
  await expect(notices(page)).toContainText('Saving failed');
  const quit = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  return { app, page, asked, quit, closed: new Promise((resolve) => app.on('close', resolve)) };
}

test('quitting with a run unsaved asks, and can stay or save it elsewhere', async ({
  launch,
  userData,
}) => {
  const { app, page, asked, quit, closed } = await withUnsavedRun(launch, userData);
  await answerDialogs(app, ['Try again', 'Stay open']);
  await quit();
  await expect
    .poll(() => asked)
    .toEqual(Array(2).fill(expect.stringContaining('Not saved yet: 1 run.')));
  await button(page, 'Scores').click();
  await expectScreen(page, 'scores');

  const stick = join(userData, 'stick');
  mkdirSync(stick);
  await answerDialogs(app, Array(3).fill('Save elsewhere…'), [null, join(userData, 'gone'), stick]);
  await quit();
  await closed;
  expect(asked.at(-1)).toContain('Saving there failed too, because its folder does not exist');

  const rescued = join(stick, filesIn(stick, '.')[0]);
  const [run] = storedRuns(rescued);
  rmSync(join(userData, 'runs'));
  cpSync(rescued, userData, { recursive: true });
  const later = await launch();
  const found = await later.page.evaluate(async () => [
    (await window.arcade.listRuns(0, null)).runs,
    (await window.arcade.open()).unfinished,
  ]);
  expect(found).toMatchObject([[{ id: run.id, origin: 'local' }], []]);
});

test('Quit in the lobby asks on the page, where a pad can answer', async ({ launch, userData }) => {
  const { app, page, asked, closed } = await withUnsavedRun(launch, userData);
  await answerDialogs(app, [], [join(userData, 'gone')]);
  await button(page, 'Lobby').click();
  await button(page, 'Quit').click();
  await expect(page.locator('.dialog')).toContainText('Not saved yet: 1 run.');
  await button(page, 'Save elsewhere…').click();
  await expect(page.locator('.dialog')).toContainText('Saving there failed too');
  await expect(button(page, 'Try again')).toBeFocused();
  rmSync(join(userData, 'runs'));
  await page.evaluate(() => setTimeout(() => (document.activeElement as HTMLElement).click()));
  await closed;
  expect([asked, storedRuns(userData).length]).toEqual([[], 1]);
});

test('a signal ends the question, after one more try', async ({ launch, userData }) => {
  test.skip(process.platform === 'win32', 'Windows has no SIGTERM');
  const { app, asked, quit, closed } = await withUnsavedRun(launch, userData);
  await answerDialogs(app, []);
  await quit();
  await expect.poll(() => asked).toHaveLength(1);
  rmSync(join(userData, 'runs'));
  process.kill(await app.evaluate(() => process.pid), 'SIGTERM');
  await closed;
  expect(storedRuns(userData)).toHaveLength(1);
});

test('Windows is asked to wait while the game in play is saved', async ({ launch, userData }) => {
  const { app, page } = await launch({ args: PLAY_AT_ONCE, size: SMALL });
  await expectScreen(page, 'playing');
  await frames(page, 30);
  const closed = app.waitForEvent('close');
  const isHeld = await app.evaluate(({ BrowserWindow }) => {
    let isPrevented = false;
    const event = { reasons: ['shutdown'], preventDefault: () => (isPrevented = true) };
    BrowserWindow.getAllWindows()[0].emit('query-session-end', event);
    return isPrevented;
  });
  await closed;
  expect([isHeld, filesIn(userData, 'unfinished').length]).toEqual([true, 1]);
});
