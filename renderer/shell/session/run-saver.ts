import pLimit from 'p-limit';
import type { StorageReport, StorageRequests } from '#formats/bridge';
import type { CurrentRun } from '#formats/run';
import type { Draft } from '#runs/writing';

export type RunStore = Pick<
  StorageRequests,
  'saveRun' | 'renameRun' | 'saveUnfinished' | 'dropUnfinished'
>;

/** Packs runs and sends them to the store, in order, so that a late autosave overtakes nothing. */
export class RunSaver {
  private readonly inOrder = pLimit(1);
  private readonly awaitedRuns = new Map<string, () => void>();

  constructor(
    private readonly store: RunStore,
    private readonly pack: (draft: Draft) => Promise<CurrentRun>,
  ) {}

  /** The next request waits until this one is sent, but not for its answer: the disk may be slow. */
  async send<Answer>(request: (store: RunStore) => Promise<Answer>): Promise<Answer> {
    const { answer } = await this.inOrder(() => ({ answer: request(this.store) }));
    return answer;
  }

  async sendPacked<Answer>(
    draft: Draft,
    request: (store: RunStore, run: CurrentRun) => Promise<Answer>,
  ): Promise<Answer> {
    const { answer } = await this.inOrder(async () => ({
      answer: request(this.store, await this.pack(draft)),
    }));
    return answer;
  }

  /** After this, the store answers as if every save so far had been made. */
  whenAllSent(): Promise<void> {
    return this.inOrder(() => undefined);
  }

  /** For a run that the store could not write at once, and is trying again. */
  onceSaved(id: string, listener: () => void): void {
    this.awaitedRuns.set(id, listener);
  }

  hear(report: StorageReport): void {
    if (report.type !== 'runSaved') return;
    this.awaitedRuns.get(report.id)?.();
    this.awaitedRuns.delete(report.id);
  }
}
