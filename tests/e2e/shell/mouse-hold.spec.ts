import { expect } from '@playwright/test';
import { aimRadians } from '#engine/input';
import { needsLinuxPrograms } from '../harness';
import { openDesktop, X_PROGRAMS } from '../x-desktop';
import { changesIn, endRun, expectScreen, frames, test } from './harness';

let desktop;
test.afterAll(() => desktop?.close());

test('in Zombies a click beyond the window’s edge fires, and Esc still pauses', async ({
  launch,
}) => {
  needsLinuxPrograms(...X_PROGRAMS);
  desktop = await openDesktop({ width: 2000, height: 900 });
  const xdotool = (...words) => desktop.run('xdotool', ...words.map(String));
  const arcade = await launch({ display: desktop.display, args: ['--game', 'zombies'] });
  const { page } = arcade;
  await expectScreen(page, 'playing');
  const id = xdotool('search', '--sync', '--onlyvisible', '--name', 'Glass Arcade');
  xdotool('mousemove', '--window', id, 480, 200, 'click', 1);
  await page.waitForFunction(() => document.pointerLockElement);

  for (let shove = 0; shove < 8; shove++) {
    xdotool('mousemove_relative', 100, 0);
    await frames(page, 2);
  }
  xdotool('click', 1);
  await frames(page, 10);
  await expectScreen(page, 'playing');
  xdotool('key', 'Escape');
  await expectScreen(page, 'paused');
  await frames(page, 10);
  await expectScreen(page, 'paused');

  const run = await endRun(arcade);
  expect(changesIn(run, 'buttons').filter(Boolean)).toHaveLength(2);
  const [lastShot] = run.input.findLast(([{ buttons }]) => buttons > 0);
  expect(Math.cos(aimRadians(lastShot))).toBeGreaterThan(0.9);
});
