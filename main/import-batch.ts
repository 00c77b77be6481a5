// The files that are waiting to be imported. Only their paths are held: each is read when the page
// asks for it, so a batch of any size takes the memory of one file.
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import type { Dropped, ImportFile } from '#formats/bridge';
import { isCupName, isCupsFile } from '#formats/cup-names';
import { refuseOversizedCupFile } from '#formats/cup-text';
import { MAX_IMPORT_FILES } from '#formats/limits';
import { Refusal } from '#formats/refusal';
import { refuseOversized } from '#formats/run-text';
import { isBackupName, nameOf } from './backup/other-arcade';
import { causeOf } from './storage/disk';
import { isRunName } from './storage/run-files';

type Item = Dropped | { name: string; refusal: string };

/** So that a whole disk, dropped by mistake, is refused quickly. */
const MAX_SUBFOLDERS = 1000;
/** In a data folder, these hold no run that its `runs` does not hold better. */
const DATA_FOLDER_SPARES = ['copies', 'damaged', 'chromium', 'unfinished', 'suspended'];

export class ImportBatch {
  private items: Item[] = [];
  private taken = 0;
  /** A folder that is still being searched must hold back the end of the batch. */
  private readonly inTurn = pLimit(1);

  constructor(private readonly onWaiting: (total: number) => void) {}

  add(sources: readonly Dropped[]): Promise<void> {
    return this.inTurn(async () => {
      const found: Item[][] = [];
      for (const source of sources) found.push(await expand(source));
      // A cup must be here before its hand-ins.
      const cupsFirst = found.flat().sort((a, b) => Number(isCup(b)) - Number(isCup(a)));
      const items = [...new Set([...this.items, ...cupsFirst])];
      const refusal = `An import takes at most ${MAX_IMPORT_FILES.toLocaleString('en')} files at a time.`;
      const name = `${(items.length - this.items.length).toLocaleString('en')} files`;
      this.items = items.length > MAX_IMPORT_FILES ? [...this.items, { name, refusal }] : items;
      if (this.taken < this.items.length) this.onWaiting(this.items.length);
    });
  }

  next(): Promise<ImportFile | null> {
    return this.inTurn(async () => {
      const item = this.items.at(this.taken++);
      if (item === undefined) return this.clear();
      const name = typeof item === 'string' ? basename(item) : item.name;
      const place = { name, number: this.taken, total: this.items.length };
      try {
        return {
          ...place,
          bytes: await bytesOf(item, isCupsFile(name) ? refuseOversizedCupFile : refuseOversized),
        };
      } catch (error) {
        const unreadable = `The file could not be opened because ${causeOf(error)}.`;
        return { ...place, refusal: error instanceof Refusal ? error.message : unreadable };
      }
    });
  }

  async cancel(): Promise<void> {
    await this.inTurn(() => this.clear());
  }

  private clear(): null {
    this.items = [];
    this.taken = 0;
    return null;
  }
}

function isCup(item: Item): boolean {
  return isCupName(typeof item === 'string' ? item : item.name);
}

async function expand(source: Dropped): Promise<Item[]> {
  if (isBackupName(nameOf(source)))
    return [{ name: nameOf(source), refusal: 'It is a backup. Import it by itself.' }];
  if (typeof source !== 'string') return [source];
  const found = await stat(source).catch(() => null);
  if (!found?.isDirectory()) return [source];
  const name = basename(source);
  try {
    const paths = await runsUnder(source);
    return paths.length > 0 ? paths : [{ name, refusal: 'The folder holds no Glass Arcade runs.' }];
  } catch (error) {
    const unreadable = `The folder could not be opened because ${causeOf(error)}.`;
    return [{ name, refusal: error instanceof Refusal ? error.message : unreadable }];
  }
}

/** Links to folders are not followed, and a subfolder that will not open is passed over. */
async function runsUnder(top: string): Promise<string[]> {
  const paths: string[] = [];
  const folders = [top];
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
      if (folder === top) throw error;
      return [];
    });
    const names = entries.map(({ name }) => name);
    const spares = names.includes('runs') && names.includes('copies') ? DATA_FOLDER_SPARES : [];
    for (const entry of entries) {
      const { name } = entry;
      if (!entry.isDirectory()) {
        if (isRunName(name) || (isCupsFile(name) && !name.startsWith('.')))
          paths.push(join(folder, name));
      } else if (!name.startsWith('.') && !spares.includes(name)) folders.push(join(folder, name));
    }
    if (folders.length > MAX_SUBFOLDERS + 1) {
      throw new Refusal(
        `The folder has over ${MAX_SUBFOLDERS.toLocaleString('en')} folders in it. Choose a smaller one.`,
      );
    }
  }
  return paths.sort(new Intl.Collator('en', { numeric: true }).compare);
}

async function bytesOf(item: Item, checkSize: (bytes: number) => void): Promise<Uint8Array> {
  if (typeof item === 'string') {
    const found = await stat(item);
    if (!found.isFile()) throw new Refusal('It is not a file.');
    checkSize(found.size);
    return readFile(item);
  }
  if ('refusal' in item) throw new Refusal(item.refusal);
  checkSize(item.size);
  if (item.bytes === null)
    throw new Refusal('The file could not be read. Save it to a folder first.');
  return item.bytes;
}
