import { expect } from '@playwright/test';
import { CHANNELS } from '#engine/input';
import { unpackTape } from '#engine/tape-packing';
import {
  button,
  expectScreen,
  frames,
  needsLinuxPrograms,
  PLAY_AT_ONCE,
  savedMark,
  storedRuns,
  test,
} from '../harness';
import { resumed } from '../shell/harness';
import { openDesktop, X_PROGRAMS, X_SCREEN } from '../x-desktop';

/** X key codes name physical keys: these are W, A and D on a US keyboard. */
const KEY = { up: '25', left: '38', right: '40' };

const desktops = [];
let desktop;

async function moveToNewDesktop(size = X_SCREEN) {
  desktop = await openDesktop(size);
  desktops.push(desktop);
}

test.beforeEach(async () => {
  needsLinuxPrograms(...X_PROGRAMS);
  await moveToNewDesktop();
});
// Not after each test: an app must close before its display does.
test.afterAll(() => desktops.splice(0).forEach((each) => each.close()));

const xdotool = (...args: string[]) => desktop.run('xdotool', ...args);

async function launchFocused(launch, args = PLAY_AT_ONCE) {
  const launched = await launch({ display: desktop.display, args });
  const id = xdotool('search', '--sync', '--onlyvisible', '--name', 'Glass Arcade');
  xdotool('windowactivate', '--sync', id);
  return { ...launched, id };
}

async function hold(page, key: string) {
  xdotool('keydown', key);
  await frames(page, 15);
  xdotool('keyup', key);
  await frames(page, 10);
}

/** Ends the run, and gives each way that the ship was steered, in order. */
async function steering(page, userData: string) {
  xdotool('key', 'Escape');
  await button(page, 'End run').click();
  await savedMark(page).waitFor();
  const [{ inputs, result }] = storedRuns(userData);
  const { values } = unpackTape(inputs, 1, result.ticks);
  const ways = Array.from({ length: result.ticks }, (_, tick) => {
    const [, x, y] = values
      .subarray(tick * CHANNELS.length)
      .slice(0, 3)
      .map(Math.sign);
    return ['up', '', 'down'][y + 1] + ['left', '', 'right'][x + 1];
  });
  return ways.filter((way, tick) => way !== (ways[tick - 1] ?? ''));
}

test('losing the focus pauses, and leaves no key stuck', async ({ launch, userData }) => {
  const { page, id } = await launchFocused(launch);
  await expectScreen(page, 'playing');
  xdotool('keydown', KEY.right);
  await frames(page, 15);
  desktop.run('wmctrl', '-k', 'on');
  await expectScreen(page, 'paused');
  // The window never hears of this release.
  xdotool('keyup', KEY.right);
  desktop.run('wmctrl', '-k', 'off');
  xdotool('windowactivate', '--sync', id);
  await frames(page, 10);
  await expectScreen(page, 'paused');
  xdotool('key', 'Escape');
  await resumed(page);
  await frames(page, 15);
  await hold(page, KEY.up);
  expect(await steering(page, userData)).toEqual(['right', '', 'up', '']);
});

test('a French layout moves with the same physical keys', async ({ launch, userData }) => {
  const { page } = await launchFocused(launch);
  await expectScreen(page, 'playing');
  // X takes up the layout of xdotool's keyboard at its first key, so that key comes first.
  xdotool('key', 'Shift_L');
  desktop.run('setxkbmap', 'fr');
  await page.evaluate(() => {
    window.typed = new Set();
    addEventListener('keydown', ({ key }) => window.typed.add(key), true);
  });
  await hold(page, KEY.up);
  await hold(page, KEY.left);
  expect(await page.evaluate(() => [...window.typed])).toEqual(['z', 'q']);
  expect(await steering(page, userData)).toEqual(['up', '', 'left', '']);
});

test('fullscreen goes in and out and is remembered, and no shortcut ends a run', async ({
  launch,
}) => {
  const first = await launchFocused(launch);
  const expectSize = (page, size) =>
    expect
      .poll(() => page.evaluate(() => ({ width: innerWidth, height: innerHeight })))
      .toEqual(size);
  const windowed = { width: 1280, height: 720 };
  await expectScreen(first.page, 'playing');
  await expectSize(first.page, windowed);
  xdotool('key', 'ctrl+w', 'ctrl+r', 'ctrl+q', 'F5', 'ctrl+shift+i', 'ctrl+plus', 'F11');
  await expectSize(first.page, X_SCREEN);
  xdotool('key', 'alt+Return');
  await expectSize(first.page, windowed);
  await expectScreen(first.page, 'playing');
  xdotool('key', 'alt+Return');
  await expectSize(first.page, X_SCREEN);
  await first.close();

  const { page } = await launchFocused(launch, []);
  await expectSize(page, X_SCREEN);
  xdotool('key', 'F11');
  await expectSize(page, windowed);
});

test('the window keeps its place, and comes back from a monitor that has gone', async ({
  launch,
}) => {
  const boundsOf = ({ app }) =>
    app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
  const first = await launchFocused(launch, []);
  desktop.run('wmctrl', '-r', 'Glass Arcade', '-e', '0,420,200,900,640');
  await expect.poll(async () => (await boundsOf(first)).x).toBeGreaterThan(400);
  const left = await boundsOf(first);
  await first.close();

  const second = await launchFocused(launch, []);
  await expect.poll(() => boundsOf(second)).toEqual(left);
  await second.close();

  await moveToNewDesktop({ width: 1024, height: 768 });
  const { x, y, width, height } = await boundsOf(await launchFocused(launch, []));
  expect([x >= 0, y >= 0, x + width <= 1024, y + height <= 768]).toEqual(Array(4).fill(true));
});
