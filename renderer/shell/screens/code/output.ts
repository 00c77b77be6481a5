import { signal } from '@preact/signals';
import type { Fault } from '#code/fault';
import type { Outcome } from './worker/jobs';

const KEPT_LINES = 100;

/** What a player's code has said, and what is wrong with it. */
export class Output {
  /** A line that repeats is counted. */
  readonly lines = signal<readonly { text: string; times: number }[]>([]);
  /** Why the latest code would not load. The code before it may still be running. */
  readonly loadFault = signal<Fault | null>(null);
  readonly runFault = signal<Fault | null>(null);

  get fault(): Fault | null {
    return this.loadFault.value ?? this.runFault.value;
  }

  /** Says whether it loaded. */
  noteLoad({ fault, logs }: Outcome<unknown>): boolean {
    this.loadFault.value = fault;
    if (fault === null) [this.lines.value, this.runFault.value] = [[], null];
    this.log(logs);
    return fault === null;
  }

  noteRun({ fault, logs }: Outcome<unknown>): void {
    const shown = this.runFault.peek();
    if (fault?.text !== shown?.text || fault?.line !== shown?.line) this.runFault.value = fault;
    this.log(logs);
  }

  log(texts: readonly string[]): void {
    if (texts.length === 0) return;
    const lines = [...this.lines.peek()];
    for (const text of texts) {
      const times = lines.at(-1)?.text === text ? (lines.pop()?.times ?? 0) + 1 : 1;
      lines.push({ text, times });
    }
    this.lines.value = lines.slice(-KEPT_LINES);
  }
}
