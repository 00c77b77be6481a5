// Where the benchmarks open their windows: on a desktop of their own if there is no real one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron, hasDisplay } from '../../build/find-electron';
import { NO_ASSISTS } from '#formats/settings';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { standardPlan } from '#runs/plan';
import { botRunFile } from '../contract/modes';
import { launchApp, launchFlags, removeFolder, temporaryFolder } from '../e2e/app';
import { expectScreen } from '../e2e/harness';
import { openDesktop } from '../e2e/x-desktop';

export const FULL_HD = { width: 1920, height: 1080 };

export async function onScreen(size: typeof FULL_HD, work: () => Promise<void>) {
  if (hasDisplay()) return work();
  const desktop = await openDesktop(size);
  process.env.DISPLAY = desktop.display;
  try {
    await work();
  } finally {
    delete process.env.DISPLAY;
    desktop.close();
  }
}

export async function withApp(options, work) {
  const arcade = await launchApp({
    ...options,
    settings: { fullscreen: true, ...options.settings },
  });
  try {
    return await work(arcade);
  } finally {
    await arcade.close();
  }
}

/** Electron as a player starts it, with no test driver attached. */
export async function withProcess(userData, args, work) {
  const child = spawn(findElectron().executable, [...launchFlags(userData), ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  child.stderr.resume();
  try {
    return await work(child);
  } finally {
    child.kill();
    await once(child, 'exit');
  }
}

const ALL_HELP = { ...NO_ASSISTS, autoFire: true, aimHelp: true, steeringHelp: true };

/** Continues a bot's run from its busiest moment, as live play with the assists at the controls. */
export async function inBusiestScene(game, mode, players, work) {
  const { seed, tick } = game.busiest[mode];
  const run = botRunFile(game, standardPlan(game, seed, { mode }, Array(players).fill(true)), tick);
  const userData = temporaryFolder();
  // The second seat has no hands but its assists.
  const started = { ...DEFAULT_STARTED, devices: ['keys', 'touch'].slice(0, players) };
  mkdirSync(join(userData, 'unfinished'));
  writeFileSync(
    join(userData, 'unfinished', `${run.attempt}.glassrun`),
    JSON.stringify({ ...run, started }),
  );
  const options = {
    userData,
    progress: { lastGame: game.id },
    settings: { assists: [ALL_HELP, ALL_HELP] },
  };
  await withApp(options, async (arcade) => {
    const { page } = arcade;
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.getByRole('timer').waitFor({ timeout: 120_000 });
    await page.getByRole('timer').waitFor({ state: 'detached' });
    // Full throttle in a race; elsewhere, a move and a direction to fire in.
    await page.keyboard.down('ArrowUp');
    await page.keyboard.down('KeyW');
    await page.evaluate(() =>
      setInterval(() => document.querySelector('.offer .card')?.click(), 200),
    );
    await work(arcade);
    // A paused or finished game would flatter every figure.
    await expectScreen(page, 'playing');
  });
  removeFolder(userData);
}

/**
 * For each of the next frames, the time since the last, and the page's work: from its first callback
 * to the first task after it, by when the canvas's pixels have been filled.
 */
export function watchFrames(page, seconds: number): Promise<{ gaps: number[]; works: number[] }> {
  return page.evaluate(`new Promise((resolve) => {
    const [request, times, works] = [requestAnimationFrame, [], []];
    window.requestAnimationFrame = (callback) => request((time) => {
      if (time !== times.at(-1)) {
        times.push(time);
        const began = performance.now();
        scheduler.postTask(() => works.push(performance.now() - began), { priority: 'user-blocking' });
      }
      callback(time);
    });
    setTimeout(() => {
      window.requestAnimationFrame = request;
      resolve({ gaps: times.slice(1).map((time, at) => time - times[at]), works });
    }, ${seconds * 1000});
  })`);
}

/** From `act`, a script, to the end of the first frame drawn once the expression `isShown` holds. */
export function timeUntil(page, act: string, isShown: string): Promise<number> {
  return page.evaluate(`(async () => {
    const $ = (selector) => document.querySelector(selector);
    const press = (name) => [...document.querySelectorAll('button')].find((each) => each.textContent.trim() === name).click();
    const frameEnd = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const began = performance.now();
    ${act};
    do await frameEnd(); while (!(${isShown}) && performance.now() - began < 40000);
    return performance.now() - began;
  })()`);
}
