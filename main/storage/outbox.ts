import type { Report, Saved } from '#formats/bridge';
import { causeOf } from './disk';
import { Turns } from './turns';

const RETRY_MILLISECONDS = 2000;

/** A file's new text, or null to remove it. */
export type Change = string | null;

/** Changes on their way to the disk. One that fails stays here and is tried again. */
export class Outbox {
  private readonly waiting = new Map<string, Change>();
  private readonly turns = new Turns();
  private isBehind = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly apply: (name: string, change: Change) => Promise<void>,
    private readonly report: (report: Report) => void,
  ) {}

  /** Undefined when the disk is up to date. */
  peek(name: string): Change | undefined {
    return this.waiting.get(name);
  }

  /** A later change to the same file replaces one that is still waiting. */
  send(name: string, change: Change): Promise<Saved> {
    this.waiting.set(name, change);
    return this.turns.take(() => this.attempt(name));
  }

  async retry(): Promise<void> {
    await this.turns.take(async () => {
      for (const name of [...this.waiting.keys()]) await this.attempt(name);
    });
  }

  private async attempt(name: string): Promise<Saved> {
    const change = this.waiting.get(name);
    if (change === undefined) return { saved: true };
    try {
      await this.apply(name, change);
    } catch (error) {
      this.fallBehind(error);
      return { saved: false };
    }
    if (this.waiting.get(name) === change) this.waiting.delete(name);
    if (this.isBehind && this.waiting.size === 0) {
      this.isBehind = false;
      this.report({ type: 'savesCaughtUp' });
    }
    return { saved: true };
  }

  private fallBehind(error: unknown): void {
    if (!this.isBehind) {
      const text = `Saving failed because ${causeOf(error)}: play on, and the arcade will keep trying while it is open.`;
      this.report({ type: 'notice', text });
    }
    this.isBehind = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.retry(), RETRY_MILLISECONDS).unref();
  }
}
