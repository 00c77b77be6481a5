// The runs folder. A file's name holds its date, game and id, so that sorting, filtering and
// finding runs needs the list of names alone.
import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Saved } from '#formats/bridge';
import type { RunFile } from '#formats/run';
import { RUN_EXTENSION } from '#formats/run';
import { writeRunText } from '#formats/run-text';
import { parseStoredRun } from './stored-run';
import type { Vault } from './vault';
import { NEWER } from './vault';

const FOLDER = 'runs';
const OWN_NAME = new RegExp(`^\\d{8}T\\d{9}Z_[a-z0-9-]+_([0-9a-f]{16})\\.${RUN_EXTENSION}$`);

export function storedName({ date, game, id }: RunFile): string {
  const moment = new Date(date).toISOString().replace(/[-:.]/g, '');
  return `${moment}_${game}_${id}.${RUN_EXTENSION}`;
}

export class Shelf {
  /** File names, by id. */
  private readonly names = new Map<string, string>();

  constructor(private readonly vault: Vault) {}

  /** Lists the folder. Lost files are restored, and files copied in take a name of ours. */
  async takeStock(): Promise<void> {
    const { present, lost } = await this.vault.list(FOLDER);
    const strangers = [];
    for (const name of [...present, ...lost]) {
      const id = OWN_NAME.exec(name)?.[1];
      if (id) this.names.set(id, name);
      else if (name.toLowerCase().endsWith(`.${RUN_EXTENSION}`)) strangers.push(name);
    }
    for (const name of lost.filter((name) => OWN_NAME.test(name))) await this.readFile(name);
    for (const name of strangers) await this.adopt(name);
  }

  has(id: string): boolean {
    return this.names.has(id);
  }

  isOnDisk(id: string): boolean {
    const name = this.names.get(id);
    return name !== undefined && !this.vault.isWaiting(`${FOLDER}/${name}`);
  }

  /** Newest first. */
  ids(game: string | null): string[] {
    const entries = [...this.names].filter(([, name]) => !game || name.includes(`_${game}_`));
    return entries.sort(([, a], [, b]) => (a < b ? 1 : -1)).map(([id]) => id);
  }

  /** A run that is past saving leaves the shelf. One from a newer version stays, unread. */
  async read(id: string): Promise<RunFile | null> {
    const name = this.names.get(id);
    const run = name ? await this.readFile(name) : null;
    if (run === null) this.names.delete(id);
    return run === NEWER ? null : run;
  }

  write(run: RunFile): Promise<Saved> {
    const name = this.names.get(run.id) ?? storedName(run);
    this.names.set(run.id, name);
    return this.vault.write(`${FOLDER}/${name}`, writeRunText(run));
  }

  async remove(id: string): Promise<Saved> {
    const name = this.names.get(id);
    this.names.delete(id);
    return name ? this.vault.remove(`${FOLDER}/${name}`) : { saved: true };
  }

  /** When a file was last added, replaced or removed: one look, however many there are. */
  async changed(): Promise<number> {
    const found = await stat(join(this.vault.folder, FOLDER)).catch(() => null);
    return found?.mtimeMs ?? 0;
  }

  /** The same for the same runs, on any computer. */
  digest(): string {
    const ids = [...this.names.keys()].sort().join();
    return ids && createHash('sha256').update(ids).digest('hex');
  }

  private readFile(name: string): Promise<RunFile | typeof NEWER | null> {
    return this.vault.read(`${FOLDER}/${name}`, parseStoredRun, 'and has been set aside');
  }

  private async adopt(name: string): Promise<void> {
    const run = await this.readFile(name);
    if (run === null || run === NEWER) return;
    const isKept = this.has(run.id) || (await this.write(run)).saved;
    if (isKept) await this.vault.remove(`${FOLDER}/${name}`);
  }
}
