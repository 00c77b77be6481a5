// Another arcade is opened by the same storage as this one's, on a disk that it cannot change.
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, posix } from 'node:path';
import { BACKUP_EXTENSION } from '#formats/backup';
import type { Dropped } from '#formats/bridge';
import { ROSTER } from '#formats/players';
import { PROGRESS } from '#formats/progress';
import { Refusal } from '#formats/refusal';
import { SETTINGS } from '#formats/settings';
import type { Disk } from '../storage/disk';
import { causeOf } from '../storage/disk';
import { nodeDisk } from '../storage/node-disk';
import { isRunName, RUNS_FOLDER } from '../storage/run-files';
import type { Storage } from '../storage/storage';
import { openStorage } from '../storage/storage';
import { readBackup, refuseOversizedBackup } from './backup-file';

export interface OtherArcade {
  storage: Storage;
  /** What in it is past reading, each in a sentence. */
  unreadable: string[];
}

const STORES = [SETTINGS, PROGRESS, ROSTER];

export function nameOf(source: Dropped): string {
  return typeof source === 'string' ? basename(source) : source.name;
}

export function isBackupName(name: string): boolean {
  return name.toLowerCase().endsWith(`.${BACKUP_EXTENSION}`);
}

/** Whether it is a backup or a data folder, and not some runs. */
export async function isArcade(source: Dropped): Promise<boolean> {
  if (isBackupName(nameOf(source))) return true;
  const names = typeof source === 'string' ? await readdir(source).catch((): string[] => []) : [];
  const hasStore = [...STORES, { name: 'scores' }].some(({ name }) =>
    names.includes(`${name}.json`),
  );
  return hasStore && (names.includes('copies') || names.includes(RUNS_FOLDER));
}

export async function openOtherArcade(source: Dropped): Promise<OtherArcade> {
  try {
    return await openOn(await diskOf(source));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`It could not be opened because ${causeOf(error)}.`);
  }
}

type Readable = Pick<Disk, 'read' | 'stat' | 'list'>;

async function diskOf(source: Dropped): Promise<Readable> {
  if (typeof source !== 'string') {
    refuseOversizedBackup(source.size);
    if (source.bytes === null)
      throw new Refusal('The file could not be read. Save it to a folder first.');
    return diskHolding(await readBackup(source.bytes));
  }
  const found = await stat(source);
  if (found.isDirectory()) return nodeDisk(source);
  refuseOversizedBackup(found.size);
  return diskHolding(await readBackup(await readFile(source)));
}

function diskHolding(files: ReadonlyMap<string, Buffer>): Readable {
  return {
    read: (name) => files.get(name)?.toString() ?? '',
    stat: (name) => (files.has(name) ? { size: files.get(name)?.length ?? 0, modified: 0 } : null),
    list: (folder) =>
      [...files.keys()].flatMap((name) =>
        posix.dirname(name) === folder ? posix.basename(name) : [],
      ),
  };
}

/** Repairs go nowhere. Only a run that storage gives a name of its own is remembered under it. */
function unchangeable(disk: Readable): Disk {
  const renamed = new Map<string, Buffer>();
  const memory = diskHolding(renamed);
  const holderOf = (name: string): Readable => (renamed.has(name) ? memory : disk);
  return {
    read: (name) => holderOf(name).read(name),
    stat: (name) => holderOf(name).stat(name),
    list: (folder) => disk.list(folder),
    write(name, text) {
      if (posix.dirname(name) === RUNS_FOLDER) renamed.set(name, Buffer.from(text));
      return Promise.resolve();
    },
    move: () => Promise.resolve(),
    remove: () => Promise.resolve(),
  };
}

async function openOn(disk: Readable): Promise<OtherArcade> {
  const storage = openStorage({ disk: unchangeable(disk), report: () => undefined });
  const unreadable: string[] = [];
  for (const { name, format } of STORES) {
    const { state } = storage.files.read(`${name}.json`, { format, loss: '', parse: () => null });
    if (state === 'newer')
      throw new Refusal('That arcade is newer than this one. Update this one first.');
    if (state === 'damaged' || state === 'unreadable')
      unreadable.push(`Its ${name}.json cannot be read.`);
  }
  const listed = storage.files.list(RUNS_FOLDER).names.filter(isRunName);
  const lost = listed.length - (await storage.runs.summaries()).length;
  if (lost > 0)
    unreadable.push(
      `${lost.toLocaleString('en')} of its run files cannot be used: damaged, doubled or from a newer version.`,
    );
  return { storage, unreadable };
}
