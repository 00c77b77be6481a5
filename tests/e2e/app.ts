// Opens the built app (`npm run build`) in real Electron.
import { _electron } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findElectron, rootFlags, toolFlags } from '../../build/find-electron';
import { ROSTER } from '#formats/players';
import type { Progress } from '#formats/progress';
import { DEFAULT_PROGRESS, PROGRESS } from '#formats/progress';
import type { Settings } from '#formats/settings';
import { DEFAULT_SETTINGS, SETTINGS } from '#formats/settings';
import { sampleRoster } from '../sample-roster';

export const PROJECT = join(import.meta.dirname, '..', '..');

export interface LaunchOptions {
  args?: string[];
  /** A folder given here outlives `close`. The default is a fresh one, which `close` removes. */
  userData?: string;
  /** Of the page, in CSS pixels. */
  size?: { width: number; height: number };
  /** Laid over the defaults and stored before the launch. */
  settings?: Partial<Settings>;
  progress?: Partial<Progress>;
  /** Their names. The first is the one whose settings and progress those are. */
  players?: string[];
  /** An X display to open on, such as `:1`. */
  display?: string;
  env?: Record<string, string>;
}

export function sim(...words: string[]) {
  return JSON.parse(
    String(execFileSync(process.execPath, [join(PROJECT, 'build/sim.js'), ...words])),
  );
}

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), 'glass-arcade-'));
}

export function removeFolder(folder: string) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

export function launchFlags(userData: string, display?: string) {
  const screen = display ? [...rootFlags(), '--ozone-platform=x11'] : toolFlags();
  return [...screen, `--user-data-dir=${userData}`];
}

export async function launchApp(options: LaunchOptions = {}) {
  const { args = [], userData = temporaryFolder(), size, settings, progress, display } = options;
  const store = (name: string, data: object) => {
    mkdirSync(userData, { recursive: true });
    writeFileSync(join(userData, name), JSON.stringify(data));
  };
  if (settings)
    store('settings.json', { format: SETTINGS.format, ...DEFAULT_SETTINGS, ...settings });
  if (progress)
    store('progress.json', { format: PROGRESS.format, ...DEFAULT_PROGRESS, ...progress });
  if (options.players)
    store('players.json', { format: ROSTER.format, ...sampleRoster(...options.players) });

  const app = await _electron.launch({
    executablePath: findElectron().executable,
    args: [...launchFlags(userData, display), PROJECT, ...args],
    env: { ...process.env, ...(display && { DISPLAY: display }), ...options.env },
  });
  const page = await app.firstWindow();
  await page.waitForSelector('html[data-screen]', { state: 'attached' });
  if (size) {
    await app.evaluate(({ BrowserWindow }, { width, height }) => {
      BrowserWindow.getAllWindows()[0].setContentSize(width, height);
    }, size);
    await page.waitForFunction(
      ({ width, height }) => innerWidth === width && innerHeight === height,
      size,
    );
  }
  const close = async () => {
    await app.close();
    if (!options.userData) removeFolder(userData);
  };
  return { app, page, userData, close };
}
