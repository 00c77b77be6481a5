import { ipcMain } from 'electron';
import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { importElectronStore } from './speed-tricks';
import type { Disk } from './storage/disk';
import { moveInto, nodeDisk, stage } from './storage/node-disk';

/** The real data folder. The stores at its top go through electron-store, with the guards that it needs. */
export function electronStoreDisk(folder: string): Disk {
  const disk = nodeDisk(folder);

  async function writeStore(name: string, text: string): Promise<void> {
    const path = join(folder, name);
    // First, because this reports a full or read-only disk at once. The store would spin for a second.
    const staged = await stage(path, text);
    // On a nearly full disk the store returns normally and leaves a truncated file.
    const isWhole = await setStore(path, text).then(
      () => disk.read(name) === text,
      () => false,
    );
    await (isWhole ? rm(staged, { force: true }) : moveInto(staged, path));
    // The store gives each temporary file a new name, so a kill leaves one behind for good.
    for (const other of disk.list('.')) {
      if (other.startsWith(`${name}.tmp-`)) await disk.remove(other);
    }
  }

  return {
    ...disk,
    write: (name, text) => (name.includes('/') ? disk.write(name, text) : writeStore(name, text)),
  };
}

async function setStore(path: string, text: string): Promise<void> {
  const ElectronStore = await importElectronStore();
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
