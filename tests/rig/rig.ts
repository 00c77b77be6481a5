// A bare Electron window that runs a page script bundled from the real sources, for checks and
// pictures that need a canvas or Web Audio but no menus.
import { _electron } from '@playwright/test';
import { build } from 'esbuild';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findElectron, toolFlags } from '../../build/find-electron';

/** A script that puts the entry's exports on `window.rig`. */
export async function bundleForPage(entry: string) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    globalName: 'rig',
    external: ['./lessons/index'],
    loader: { '.woff2': 'dataurl' },
  });
  return outputFiles[0].text;
}

export async function openRig(entry = join(import.meta.dirname, 'page.ts')) {
  const profile = mkdtempSync(join(tmpdir(), 'glass-rig-'));
  const app = await _electron.launch({
    executablePath: findElectron().executable,
    args: [
      ...toolFlags(),
      `--user-data-dir=${profile}`,
      join(import.meta.dirname, 'bare-window.js'),
    ],
  });
  const page = await app.firstWindow();
  await page.addScriptTag({ content: await bundleForPage(entry) });
  const close = async () => {
    await app.close();
    rmSync(profile, { recursive: true, force: true });
  };
  return { app, page, close };
}
