import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Saved, SavedRun } from '#formats/bridge';
import type { RunFile, RunSummary } from '#formats/run';
import { summarise } from '#formats/run';
import { checksumOf } from './checksum';
import { JsonStore } from './json-store';
import type { MirroredFiles } from './mirrored-files';
import type { Reading } from './reading';
import { readOne } from './reading';
import {
  idInName,
  isRunName,
  provenPart,
  RUNS_FOLDER,
  runReader,
  storedName,
  withOwnersOf,
} from './run-files';
import type { IndexEntry } from './run-index';
import { RUN_INDEX } from './run-index';

/** The player's input passes through this process, so a scan gives way this often. */
const SLICE_MILLISECONDS = 8;
/** A scan that is over sooner is not worth a progress bar. */
const PROGRESS_MILLISECONDS = 100;

/** Finished and imported runs. Storing or reading one never waits for the scan of the others. */
export class RunRepository {
  /** Paths, by id. */
  private readonly paths = new Map<string, string>();
  private readonly entries = new Map<string, IndexEntry>();
  private readonly listing;
  private index: JsonStore<{ runs: IndexEntry[] }> | undefined;
  private scanning: Promise<void> | undefined;
  private isScanned = false;
  /** The index as the last session left it, until the scan has been through it. */
  private indexed = new Map<string, IndexEntry>();

  /** `onRun` hears of each run that is found or stored, and again when a stored one is safe. */
  constructor(
    private readonly files: MirroredFiles,
    private readonly onRun: (run: RunSummary, isSafe: boolean) => void,
  ) {
    this.listing = files.list(RUNS_FOLDER);
    for (const name of this.listing.names) {
      const id = idInName(name);
      if (id) this.paths.set(id, `${RUNS_FOLDER}/${name}`);
    }
  }

  async add(run: RunFile): Promise<SavedRun> {
    const stored = this.load(run.id);
    if (stored.state === 'newer') return { saved: true, outcome: 'known' };
    if (stored.state !== 'parsed') return { ...(await this.store(run)), outcome: 'added' };
    const path = this.pathOf(run);
    const isSame = isDeepStrictEqual(provenPart(stored.value), provenPart(run));
    if (isSame && stored.checksum !== 'wrong') {
      // The stored one may be an import, which has not ended this attempt.
      this.onRun(summarise(run), !this.files.isWaiting(path));
      return { ...(await this.files.writer.flushFile(path)), outcome: 'known' };
    }
    this.files.keepBeforeChange(path, stored.text);
    return { ...(await this.store(withOwnersOf(stored.value, run))), outcome: 'mended' };
  }

  read(id: string): RunFile | null {
    const stored = this.load(id);
    return stored.state === 'parsed' ? { ...stored.value, id } : null;
  }

  /** For what a run says of whose it is. Nothing that its replay proves may change. */
  async change(id: string, changed: (run: RunFile) => RunFile): Promise<Saved> {
    const run = this.read(id);
    return run ? this.store(changed(run)) : { saved: false };
  }

  async delete(id: string): Promise<Saved> {
    const run = this.read(id);
    if (!run) return { saved: !this.paths.has(id) };
    const path = this.pathOf(run);
    this.paths.delete(id);
    this.entries.delete(id);
    // Its unfinished state may still be on disk, and must not come back as Continue.
    this.onRun(summarise(run), true);
    return this.files.remove(path);
  }

  /** Reads a game's newest run ahead of the scan. */
  peekLatest(game: string): void {
    const own = [...this.paths].filter(([, path]) => path.includes(`_${game}_`));
    if (own.length > 0) this.load(own.reduce((a, b) => (a[1] > b[1] ? a : b))[0]);
  }

  async summaries(): Promise<RunSummary[]> {
    await this.scan();
    return Array.from(this.entries.values(), ({ run }) => run);
  }

  /** Finds every run's summary, once: from the index where that is still right, else from its file. */
  scan(): Promise<void> {
    return (this.scanning ??= this.scanAll());
  }

  /** A stale index costs only time, so it is saved after a scan and on closing, and not in play. */
  async saveIndex(): Promise<void> {
    if (!this.isScanned) return;
    const runs = [...this.paths].flatMap(([id, path]) => {
      const entry = this.entries.get(id);
      if (!entry || this.files.isWaiting(path)) return [];
      const stamp = entry.stamp ?? this.files.disk.stat(path);
      return stamp ? { ...entry, stamp } : [];
    });
    await this.index?.save({ runs });
  }

  private async scanAll(): Promise<void> {
    this.loadIndex();
    const ids = [...this.paths.keys()];
    const total = ids.length;
    let pausedAt = performance.now();
    let reportedAt = pausedAt;
    const startedAt = pausedAt;
    for (const [done, id] of ids.entries()) {
      if (!this.entries.has(id) && !this.takeFromIndex(id)) this.load(id, this.isPaired(id));
      const now = performance.now();
      if (now - reportedAt > PROGRESS_MILLISECONDS) {
        this.files.report({ type: 'rebuilding', done, total });
        reportedAt = now;
      }
      if (now - pausedAt > SLICE_MILLISECONDS) {
        await nextTurn();
        pausedAt = performance.now();
      }
    }
    const strangers = this.listing.names.filter((name) => isRunName(name) && !idInName(name));
    for (const name of strangers) await this.adopt(`${RUNS_FOLDER}/${name}`);
    if (reportedAt > startedAt) this.files.report({ type: 'rebuilding', done: total, total });
    this.indexed.clear();
    this.isScanned = true;
    // Those who wait for the scan are answered first.
    setImmediate(() => void this.saveIndex());
  }

  private loadIndex(): void {
    if (this.index) return;
    this.index = new JsonStore(this.files, RUN_INDEX);
    this.indexed = new Map(this.index.value.runs.map((entry) => [entry.run.id, entry]));
  }

  private takeFromIndex(id: string): boolean {
    const [entry, path] = [this.indexed.get(id), this.paths.get(id)];
    if (!entry?.stamp || !path) return false;
    const stamp = this.files.disk.stat(path);
    if (stamp?.size !== entry.stamp.size || stamp.modified !== entry.stamp.modified) return false;
    if (!this.isPaired(id)) this.files.repairLater(path, runReader());
    this.entries.set(id, entry);
    this.onRun(entry.run, true);
    return true;
  }

  private isPaired(id: string): boolean {
    return !this.listing.unpaired.has(this.paths.get(id)?.slice(RUNS_FOLDER.length + 1) ?? '');
  }

  /** Reads a run, and brings its entry up to date. One that is past repair is forgotten. */
  private load(id: string, inHaste = false): Reading<RunFile> {
    const path = this.paths.get(id);
    if (path === undefined) return { state: 'missing' };
    const noted = this.entries.get(id) ?? this.indexed.get(id);
    const stored = this.files.read(path, runReader(noted?.checksum), inHaste);
    if (stored.state === 'parsed') {
      const run = summarise(stored.value);
      // If the two differ, the name is the one that cannot have been damaged.
      run.id = id;
      const isBare = stored.checksum === 'absent';
      this.entries.set(id, isBare ? { run, checksum: checksumOf(stored.text) } : { run });
      this.onRun(run, !this.files.isWaiting(path));
    } else {
      this.entries.delete(id);
      if (stored.state !== 'newer') this.paths.delete(id);
    }
    return stored;
  }

  private store(run: RunFile): Promise<Saved> {
    const path = this.pathOf(run);
    const summary = summarise(run);
    this.paths.set(run.id, path);
    this.entries.set(run.id, { run: summary });
    this.onRun(summary, false);
    return this.files.write(path, run, (isLate) => {
      this.onRun(summary, true);
      if (isLate) this.files.report({ type: 'runSaved', id: run.id });
    });
  }

  private pathOf(run: RunFile): string {
    return this.paths.get(run.id) ?? `${RUNS_FOLDER}/${storedName(run)}`;
  }

  /** A run that someone put in the folder takes a name of ours. Any other file is left alone. */
  private async adopt(path: string): Promise<void> {
    const found = readOne(this.files.disk, path, runReader());
    if (found.state !== 'parsed') return;
    const isKnown = this.load(found.value.id).state !== 'missing';
    if (!isKnown && !(await this.store(found.value)).saved) return;
    // On Windows and macOS, two names that differ only in case are one file.
    if (path.toLowerCase() === this.pathOf(found.value).toLowerCase()) return;
    if (isKnown) this.files.keepBeforeChange(path, found.text);
    await this.files.remove(path);
  }
}
