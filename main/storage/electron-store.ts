import { ipcMain } from 'electron';
import { readFile, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { moveInto, namesIn, stage } from './disk';

/** Writes a store and its copy, with the guards that electron-store needs. */
export async function writeThroughElectronStore(
  path: string,
  copy: string,
  text: string,
): Promise<void> {
  // First, because this reports a full or read-only disk at once. The store would spin for a second.
  const staged = await stage(path, text);
  try {
    await setStore(path, text);
    // On a nearly full disk the store returns normally and leaves a truncated file.
    if ((await readFile(path, 'utf8')) !== text) {
      throw Object.assign(new Error(`${path} was cut short`), { code: 'ENOSPC' });
    }
  } catch (error) {
    await moveInto(staged, path);
    throw error;
  }
  await moveInto(staged, copy);
  await sweepAfterKills(path);
}

async function setStore(path: string, text: string): Promise<void> {
  // Imported at the first save, because it would add a twentieth of a second to every launch.
  const { default: ElectronStore } = await import('electron-store');
  const store = new ElectronStore({
    cwd: dirname(path),
    name: basename(path, '.json'),
    accessPropertiesByDotNotation: false,
    serialize: () => text,
  });
  // It opens this channel for pages, and ours has only the bridge.
  ipcMain.removeAllListeners('electron-store-get-data');
  store.store = JSON.parse(text) as Record<string, unknown>;
}

/** The store gives each temporary file a new name, so a kill leaves one behind for good. */
async function sweepAfterKills(path: string): Promise<void> {
  for (const name of await namesIn(dirname(path))) {
    if (name.startsWith(`${basename(path)}.tmp-`)) await rm(join(dirname(path), name));
  }
}
