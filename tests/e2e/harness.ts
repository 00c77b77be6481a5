import type { Page } from '@playwright/test';
import { test as base, expect } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRunBytes } from '#formats/run-text';
import type { LaunchOptions } from './app';
import { launchApp, removeFolder, temporaryFolder } from './app';

export const PLAY_AT_ONCE = ['--game', 'void-striker'];
/** The least to draw, which leaves the processor to the tests. */
export const SMALL = { width: 800, height: 600 };

/** Their worker never answers, so no board gets house scores, and the processor is left to the test. */
function benchHouseBots() {
  const idle = Object.assign(new EventTarget(), { postMessage: () => null, terminate: () => null });
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) =>
      options?.name === 'house' ? idle : new Real(url, options),
  });
}

/** `launch` opens the app on the test's own `userData` folder. Both are cleared away afterwards. House bots play only with `house`. */
export const test = base.extend<{
  userData: string;
  launch: (options?: LaunchOptions & { house?: boolean }) => ReturnType<typeof launchApp>;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  userData: async ({}, use) => {
    const folder = temporaryFolder();
    await use(folder);
    removeFolder(folder);
  },
  launch: async ({ userData }, use) => {
    const opened = [];
    await use(async (options) => {
      opened.push(await launchApp({ userData, ...options }));
      if (!options?.house) await opened.at(-1).page.evaluate(benchHouseBots);
      return opened.at(-1);
    });
    for (const { close } of opened) await close();
  },
});

/** Skips the test where it cannot run. On Linux in CI, where it must run, it fails instead. */
export function needs(isMet: boolean, what: string) {
  if (process.env.CI && process.platform === 'linux') expect(isMet, `Needs ${what}`).toBe(true);
  test.skip(!isMet, `Needs ${what}`);
}

export function needsLinuxPrograms(...programs: string[]) {
  const areThere = process.platform === 'linux' && spawnSync('which', programs).status === 0;
  needs(areThere, `Linux with ${programs.join(', ')}`);
}

export function expectScreen(page: Page, screen: string) {
  return expect(page.locator('html')).toHaveAttribute('data-screen', screen);
}

export function button(page: Page, name: string) {
  return page.getByRole('button', { name }).first();
}

export function notices(page: Page) {
  return page.locator('[role="status"].notices');
}

export function savedMark(page: Page) {
  return page.locator('[data-saved="true"]');
}

/** Plays for at least this many frames, however busy the machine is. */
export function frames(page: Page, count: number) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

export async function endRun(page: Page) {
  await expectScreen(page, 'playing');
  await page.keyboard.press('Escape');
  await button(page, 'End run').click();
  await expectScreen(page, 'results');
}

export async function enterName(page: Page, name: string) {
  await page.getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
}

export function filesIn(userData: string, folder: string) {
  const path = join(userData, folder);
  return existsSync(path) ? readdirSync(path).filter((name) => !name.endsWith('.tmp')) : [];
}

/** Oldest first. */
export function storedRuns(userData: string, folder = 'runs') {
  return filesIn(userData, folder)
    .sort()
    .map((name) => readRunBytes(readFileSync(join(userData, folder, name))));
}
