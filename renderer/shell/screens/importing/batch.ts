import { signal } from '@preact/signals';
import type { ImportFile, Requests } from '#formats/bridge';
import { isCupsFile } from '#formats/cup-names';
import { Refusal } from '#formats/refusal';
import type { RunFile } from '#formats/run';
import type { CodeArrival } from '../code/importing';
import type { CupIntake } from '../cup/intake';
import type { RunWorker } from '../../worker/run-worker';

export const CODE_FILE = /\.(html?|js)$/i;

type ImportStore = Pick<Requests, 'nextImport' | 'cancelImport' | 'saveRun'>;

/** What became of the variant or the level that a run played. Null if it brought none. */
type Adoption = { name: string; refusal?: string } | null;

export interface ImportSummary {
  added: number;
  known: number;
  mended: number;
  /** Of the added and mended ones, those that the disk has not taken yet. */
  unsaved: number;
  refused: { name: string; cause: string }[];
  variants: NonNullable<Adoption>[];
  levels: NonNullable<Adoption>[];
  /** Players' games and bots. */
  code: CodeArrival[];
  /** Set by the first cup or hand-in. */
  cups?: CupIntake;
  /** The last run that was let in. */
  lastRun: RunFile | null;
}

export function filesIn({ added, known, mended, refused, code, cups }: ImportSummary): number {
  return added + known + mended + refused.length + code.length + (cups?.taken.length ?? 0);
}

/** Checks and stores the files that are waiting to be imported, one after another. */
export class ImportBatch {
  /** `share` is of the whole batch. */
  readonly progress = signal({ name: '', number: 0, total: 0, share: 0 });
  readonly stage = signal<'checking' | 'done' | 'cancelled'>('checking');
  readonly summary: ImportSummary = {
    added: 0,
    known: 0,
    mended: 0,
    unsaved: 0,
    refused: [],
    variants: [],
    levels: [],
    code: [],
    lastRun: null,
  };

  private mayHaveMore = true;
  private storing: Promise<void> = Promise.resolve();
  private isCancelled = false;

  constructor(
    private readonly store: ImportStore,
    private readonly worker: Pick<RunWorker, 'admit' | 'dismiss'>,
    private readonly adopt: (run: RunFile) => Promise<Adoption>,
    private readonly openCups: () => Promise<CupIntake>,
  ) {}

  async run(): Promise<void> {
    while (this.mayHaveMore) {
      this.mayHaveMore = false;
      const file = await this.store.nextImport();
      if (this.isCancelled) return;
      if (file === null) continue;
      this.mayHaveMore = true;
      await this.take(file);
    }
    if (this.isCancelled) return;
    this.worker.dismiss();
    this.stage.value = 'done';
  }

  /** False if it is too late, and the new files need a batch of their own. */
  expectMore(): boolean {
    if (this.isCancelled || this.stage.peek() !== 'checking') return false;
    return (this.mayHaveMore = true);
  }

  /** What has been stored stays, and is in the summary. */
  async cancel(): Promise<void> {
    if (this.isCancelled || this.stage.peek() !== 'checking') return;
    this.isCancelled = true;
    this.mayHaveMore = false;
    this.worker.dismiss();
    await Promise.all([this.store.cancelImport(), Promise.allSettled([this.storing])]);
    this.stage.value = 'cancelled';
  }

  private async take(file: ImportFile): Promise<void> {
    const { name, number, total } = file;
    const show = (share: number): unknown =>
      (this.progress.value = { name, number, total, share: (number - 1 + share) / total });
    show(0);
    try {
      if ('refusal' in file) throw new Refusal(file.refusal);
      if (CODE_FILE.test(name)) {
        await (this.storing = this.keepCode(name, file.bytes));
        return;
      }
      if (isCupsFile(name)) {
        const cups = (this.summary.cups ??= await this.openCups());
        const keep = await cups.check(name, file.bytes, show);
        if (!this.isCancelled) await (this.storing = keep());
        return;
      }
      const run = await this.worker.admit(file.bytes, ({ share }) => void show(share));
      if (!this.isCancelled) await (this.storing = this.keep(run));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.summary.refused.push({ name, cause: error.message });
    }
  }

  private async keepCode(name: string, bytes: Uint8Array): Promise<void> {
    const { importCode } = await import('../code/importing');
    this.summary.code.push(await importCode(name, bytes));
  }

  private async keep(run: RunFile): Promise<void> {
    const { summary } = this;
    const { outcome, saved } = await this.store.saveRun(run);
    summary[outcome]++;
    summary.lastRun = run;
    if (!saved) summary.unsaved++;
    // Importing a known run again brings back a level that has been deleted.
    const hasLevel = 'level' in run;
    const adoption = (outcome === 'added' || hasLevel) && (await this.adopt(run));
    if (adoption) summary[hasLevel ? 'levels' : 'variants'].push(adoption);
  }
}
