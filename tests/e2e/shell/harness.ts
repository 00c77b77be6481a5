// What the tests of menus and play add to the common harness.
import { expect } from '@playwright/test';
import { join } from 'node:path';
import { Tape } from '#engine/tape';
import { unpackTape } from '#engine/tape-packing';
import {
  test as base,
  expectScreen,
  filesIn,
  frames,
  savedMark,
  storedRuns as runFiles,
} from '../harness';

export { sim } from '../app';
export { expectScreen, frames } from '../harness';

/** Here `launch` also fails the test if the page throws or logs an error. */
export const test = base.extend({
  launch: async ({ launch }, use) => {
    const faults = [];
    await use(async (options = {}) => {
      const arcade = await launch({ size: { width: 960, height: 600 }, ...options });
      arcade.page.setDefaultTimeout(30_000);
      arcade.page.on('pageerror', (error) => faults.push(error.stack));
      arcade.page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
      return arcade;
    });
    expect(faults).toEqual([]);
  },
});

export function control(page, name, role = 'button') {
  return page.getByRole(role, { name, exact: typeof name === 'string' }).first();
}

export async function click(page, ...names) {
  for (const name of names) {
    await control(page, name)
      .or(control(page, name, 'radio'))
      .or(control(page, name, 'switch'))
      .first()
      .click();
  }
}

/** Waits until the game is running again after its count. */
export async function resumed(page) {
  await expectScreen(page, 'playing');
  await expect(page.locator('.count')).toHaveCount(0);
}

/** Stops the page's time, so that a busy machine cannot stretch the gaps between presses. */
export async function holdClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** Longer than the gaps between someone's taps of the fire button. */
export function restFingers(page) {
  return page.waitForTimeout(450);
}

/** Moves the mouse to the middle of something in a straight line, as a hand would. */
export async function glideTo(page, target, steps = 12) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps });
}

export async function hold(page, key, count = 8) {
  await page.keyboard.down(key);
  await frames(page, count);
  await page.keyboard.up(key);
}

/** Oldest first, each with its `path` and every tick's `input`. */
export function storedRuns(userData) {
  const names = filesIn(userData, 'runs').sort();
  return runFiles(userData).map((run, at) => {
    const tape = new Tape(unpackTape(run.inputs, run.setup.players.length, run.result.ticks));
    const input = Array.from({ length: tape.ticks }, (_, tick) => tape.read(tick));
    return { ...run, path: join(userData, 'runs', names[at]), input };
  });
}

/** Ends the live run from the pause menu, and gives it as it was stored. */
export async function endRun({ page, userData }) {
  if ((await page.getAttribute('html', 'data-screen')) !== 'paused')
    await page.keyboard.press('Escape');
  // An Enter that was tapped in play works no menu until it has had a rest.
  await control(page, 'End run').evaluate((button) => button.click());
  await savedMark(page).waitFor();
  return storedRuns(userData).at(-1);
}

/** The values that one of a player's channels took, in order, without repeats. */
export function changesIn(run, channel, player = 0) {
  return run.input
    .map((input) => input[player][channel])
    .filter((value, at, all) => value !== all[at - 1]);
}

export async function dropFile(page, name, text) {
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, text],
  );
}
