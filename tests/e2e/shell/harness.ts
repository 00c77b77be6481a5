import { test as base, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tape } from '../../../renderer/engine/tape';
import { unpackTape } from '../../../renderer/engine/tape-packing';
import { launchApp, PROJECT } from '../app';

/** `launch` opens the app, and fails the test if its page throws or logs an error. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use) => {
    const [opened, faults] = [[], []];
    await use(async (options = {}) => {
      const arcade = await launchApp({ size: { width: 960, height: 600 }, ...options });
      arcade.page.setDefaultTimeout(30_000);
      arcade.page.on('pageerror', (error) => faults.push(error.stack));
      arcade.page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
      opened.push(arcade);
      return arcade;
    });
    for (const arcade of opened.reverse()) await arcade.close();
    expect(faults).toEqual([]);
  },
});

export function expectScreen(page, name) {
  return expect(page.locator('html')).toHaveAttribute('data-screen', name);
}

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

/** Frames, not milliseconds, so that a busy machine still lets the game see an input. */
export function frames(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

export async function hold(page, key, count = 8) {
  await page.keyboard.down(key);
  await frames(page, count);
  await page.keyboard.up(key);
}

/** Oldest first, each with its `path` and every tick's `input`. */
export function storedRuns(userData) {
  const folder = join(userData, 'runs');
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.glassrun'))
    .map((name) => {
      const path = join(folder, name);
      const run = JSON.parse(readFileSync(path, 'utf8'));
      const tape = new Tape(unpackTape(run.inputs, run.setup.players.length, run.result.ticks));
      return { ...run, path, input: Array.from({ length: tape.ticks }, (_, at) => tape.read(at)) };
    })
    .sort((a, b) => a.date.localeCompare(b.date));
}

/** Ends the live run from the pause menu, and gives it as it was stored. */
export async function endRun({ page, userData }) {
  if ((await page.getAttribute('html', 'data-screen')) !== 'paused')
    await page.keyboard.press('Escape');
  await click(page, 'End run');
  await page.waitForSelector('[data-saved="true"]');
  return storedRuns(userData).at(-1);
}

/** The values that one of a player's channels took, in order, without repeats. */
export function changesIn(run, channel, player = 0) {
  return run.input
    .map((input) => input[player][channel])
    .filter((value, at, all) => value !== all[at - 1]);
}

export function sim(...words) {
  return JSON.parse(
    execFileSync(process.execPath, [join(PROJECT, 'build/sim.js'), ...words], { encoding: 'utf8' }),
  );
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
