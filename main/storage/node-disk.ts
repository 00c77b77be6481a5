import { readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Disk } from './disk';
import { codeOf } from './disk';

/** On Windows a virus scanner or an indexer holds a new file for a moment, with these codes. */
const HELD_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const HELD_WAITS_MILLISECONDS = [10, 20, 40, 80, 150, 300, 400];

export function nodeDisk(folder: string): Disk {
  const at = (name: string): string => join(folder, name);
  return {
    read: (name) => readFileSync(at(name), 'utf8'),
    stat(name) {
      const found = attempt(() => statSync(at(name), { throwIfNoEntry: false }));
      return found ? { size: found.size, modified: found.mtimeMs } : null;
    },
    list: (name) => attempt(() => readdirSync(at(name))) ?? [],
    write: async (name, text) => moveInto(await stage(at(name), text), at(name)),
    move: (from, to) => moveInto(at(from), at(to)),
    remove: (name) => whileHeld(() => rm(at(name), { force: true })),
  };
}

/** Writes the text beside `path`. Writes go one at a time, so one name serves a whole folder. */
export async function stage(path: string, text: string): Promise<string> {
  const staged = join(dirname(path), 'unfinished.tmp');
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(staged, text, { flush: true });
  } catch (error) {
    await rm(staged, { force: true });
    throw error;
  }
  return staged;
}

export async function moveInto(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await whileHeld(() => rename(from, to));
  // A rename is on disk only once its folder is. Windows and some network drives cannot flush one.
  const folder = await open(dirname(to)).catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

async function whileHeld(change: () => Promise<void>): Promise<void> {
  for (const milliseconds of HELD_WAITS_MILLISECONDS) {
    try {
      await change();
      return;
    } catch (error) {
      if (!HELD_CODES.includes(codeOf(error))) throw error;
      await sleep(milliseconds);
    }
  }
  return change();
}

function attempt<Value>(look: () => Value): Value | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
