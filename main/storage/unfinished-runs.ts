import type { Saved } from '#formats/bridge';
import { MAX_UNFINISHED_RUNS } from '#formats/limits';
import type { RunFile, RunSummary } from '#formats/run';
import { RUN_EXTENSION, RUN_FORMAT, runFile, summarise } from '#formats/run';
import type { Started, UnfinishedRun, UnfinishedSummary } from '#formats/unfinished';
import { DEFAULT_STARTED, startedSchema } from '#formats/unfinished';
import type { MirroredFiles } from './mirrored-files';
import type { Reader } from './reading';
import { repair } from './repair';
import { matchesId, runReader } from './run-files';

const FOLDER = 'unfinished';
/** Format 1 kept one run for each game here. Each stays until it has been continued or dropped. */
const FORMAT_1_FOLDER = 'suspended';
const OWN_NAME = new RegExp(`^[a-z0-9][a-z0-9-]*\\.${RUN_EXTENSION}$`);

/** The file is a run with one more field, so it can be imported like any other. */
const READER: Reader<UnfinishedRun> = {
  format: RUN_FORMAT,
  loss: 'so that game cannot be continued',
  parse: (data) => ({
    run: runFile.parse(data),
    started: repair(startedSchema, data.started, DEFAULT_STARTED) as Started,
  }),
  prefersCopy(file, copy) {
    const [ours, theirs] = [file.value.run, copy.value.run];
    if (file.checksum === 'right' && copy.checksum === 'right')
      return theirs.result.ticks > ours.result.ticks;
    // Under two ids they are two moments of play, and the file is written first.
    if (ours.id !== theirs.id) return !matchesId(ours) && matchesId(theirs);
    return runReader().prefersCopy({ ...file, value: ours }, { ...copy, value: theirs });
  },
};

interface Entry extends UnfinishedRun {
  summary: RunSummary;
  /** Every file that holds some state of this attempt. */
  paths: Set<string>;
}

/** The runs that Continue offers, one file for each attempt. */
export class UnfinishedRuns {
  /** By attempt, with the one that was saved longest ago first. */
  private readonly entries = new Map<string, Entry>();
  /** How far each attempt that has ended got, and whether its run is on disk. */
  private readonly ended = new Map<string, { ticks: number; isSafe: boolean }>();

  constructor(private readonly files: MirroredFiles) {
    const found = [FORMAT_1_FOLDER, FOLDER].flatMap((folder) => this.readFolder(folder));
    found.sort((a, b) => Date.parse(a.run.date) - Date.parse(b.run.date));
    for (const { path, ...unfinished } of found) {
      const rival = this.entries.get(summarise(unfinished.run).attempt);
      if (rival && rival.run.result.ticks > unfinished.run.result.ticks) rival.paths.add(path);
      else this.enter(unfinished, path);
    }
  }

  list(): UnfinishedSummary[] {
    return this.open()
      .map(({ summary, started }) => {
        const saved = !this.files.isWaiting(pathOf(summary.attempt));
        return { run: summary, started, saved };
      })
      .reverse();
  }

  read(attempt: string): UnfinishedRun | null {
    const entry = this.entries.get(attempt);
    return entry && !this.hasEnded(entry.summary)
      ? { run: entry.run, started: entry.started }
      : null;
  }

  async save(run: RunFile, started: Started): Promise<Saved> {
    const summary = summarise(run);
    if (this.hasEnded(summary)) return { saved: this.ended.get(summary.attempt)?.isSafe === true };
    const path = pathOf(summary.attempt);
    const { paths } = this.enter({ run, started }, path);
    const saving = this.files.write(path, { ...run, started }, () => {
      for (const other of paths) {
        if (other !== path && paths.delete(other)) void this.files.remove(other);
      }
      this.announce();
    });
    this.announce();
    return saving;
  }

  async drop(attempt: string): Promise<Saved> {
    const entry = this.entries.get(attempt);
    if (!entry) return { saved: true };
    this.entries.delete(attempt);
    this.announce();
    const outcomes = await Promise.all([...entry.paths].map((path) => this.files.remove(path)));
    return { saved: outcomes.every(({ saved }) => saved) };
  }

  /** A stored run ends its attempt. The unfinished state leaves the disk once that run is safe. */
  supersede({ attempt, origin, result }: RunSummary, isSafe: boolean): void {
    // Importing a copy of a game that is still going on does not end it.
    if (origin === 'guest' && !result.over) return;
    if (result.ticks < (this.ended.get(attempt)?.ticks ?? 0)) return;
    this.ended.set(attempt, { ticks: result.ticks, isSafe });
    const entry = this.entries.get(attempt);
    if (!entry || !this.hasEnded(entry.summary)) return;
    if (isSafe) void this.drop(attempt);
    else this.announce();
  }

  /** The oldest runs of this one's game and player, past the limit. */
  excessBeside(run: RunFile): RunFile[] {
    const owner = ownerOf(summarise(run));
    const alike = this.open().filter(({ summary }) => ownerOf(summary) === owner);
    return alike.slice(0, -MAX_UNFINISHED_RUNS).map((entry) => entry.run);
  }

  /** Whether this file holds a state that a finished run has made pointless. */
  isSuperseded(path: string): boolean {
    return [...this.entries.values()].some(
      ({ paths, summary }) => paths.has(path) && this.hasEnded(summary),
    );
  }

  private open(): Entry[] {
    return [...this.entries.values()].filter(({ summary }) => !this.hasEnded(summary));
  }

  private hasEnded({ attempt, result }: RunSummary): boolean {
    return result.ticks <= (this.ended.get(attempt)?.ticks ?? -1);
  }

  private enter(unfinished: UnfinishedRun, path: string): Entry {
    const summary = summarise(unfinished.run);
    const paths = (this.entries.get(summary.attempt)?.paths ?? new Set<string>()).add(path);
    const entry = { ...unfinished, summary, paths };
    this.entries.delete(summary.attempt);
    this.entries.set(summary.attempt, entry);
    return entry;
  }

  private readFolder(folder: string): (UnfinishedRun & { path: string })[] {
    const names = this.files.list(folder).names.filter((name) => OWN_NAME.test(name));
    return names.flatMap((name) => {
      const path = `${folder}/${name}`;
      const reading = this.files.read(path, READER);
      return reading.state === 'parsed' ? { ...reading.value, path } : [];
    });
  }

  private announce(): void {
    this.files.report({ type: 'unfinishedChanged', unfinished: this.list() });
  }
}

/** Whose limit an unfinished run counts towards. A try at a cup pushes out nobody's game. */
export function ownerOf({ game, seats, marks }: RunSummary): string {
  return `${game}/${marks.includes('cup') ? 'cup' : (seats.at(0)?.player ?? '')}`;
}

function pathOf(attempt: string): string {
  return `${FOLDER}/${attempt}.${RUN_EXTENSION}`;
}
