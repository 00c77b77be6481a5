import pLimit from 'p-limit';
import type { Saved, StorageReport } from '#formats/bridge';
import { causeOfFailedWrite } from './disk';

const RETRY_MILLISECONDS = 2000;

export interface Change {
  /** Null removes the file. */
  text: string | null;
  /** `isLate`: someone has been told that this file was not saved. */
  onSaved?: (isLate: boolean) => void;
}

/** Changes on their way to the disk, one at a time. One that fails waits here and is tried again. */
export class RetryingWriter {
  readonly waiting = new Map<string, Change>();
  /** Why the latest failure happened, to follow "because". */
  cause = '';
  /** Anything else that changes the disk takes its turn here too. */
  readonly inTurn = pLimit(1);
  private readonly failed = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly apply: (name: string, text: string | null) => Promise<void>,
    private readonly report: (report: StorageReport) => void,
  ) {}

  /** A later change to the same file replaces one that is still waiting. */
  send(name: string, change: Change): Promise<Saved> {
    this.waiting.set(name, change);
    return this.flushFile(name);
  }

  flushFile(name: string): Promise<Saved> {
    return this.waiting.has(name)
      ? this.inTurn(() => this.attempt(name))
      : Promise.resolve({ saved: true });
  }

  /** Tries all that waits once more, with any change that one of them leads to. */
  flush(): Promise<void> {
    return this.inTurn(async () => {
      for (const name of this.waiting.keys()) await this.attempt(name);
    });
  }

  private async attempt(name: string): Promise<Saved> {
    const change = this.waiting.get(name);
    if (change === undefined) return { saved: true };
    try {
      await this.apply(name, change.text);
    } catch (error) {
      this.fallBehind(name, error);
      return { saved: false };
    }
    if (this.waiting.get(name) === change) {
      this.waiting.delete(name);
      const isLate = this.failed.delete(name);
      change.onSaved?.(isLate);
      if (isLate && this.failed.size === 0) this.report({ type: 'savesCaughtUp' });
    }
    return { saved: true };
  }

  private fallBehind(name: string, error: unknown): void {
    this.cause = causeOfFailedWrite(error);
    if (this.failed.size === 0) {
      const text = `Saving failed because ${this.cause}: play on, and the arcade will keep trying while it is open.`;
      this.report({ type: 'notice', text });
    }
    this.failed.add(name);
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.flush();
    }, RETRY_MILLISECONDS).unref();
  }
}
