import type { Remote } from 'comlink';
import { proxy, wrap } from 'comlink';
import type { BaseState } from '#engine/rules';
import type { Cup, HandIn } from '#formats/cup';
import type { CupFile } from '#formats/cup-text';
import type { CurrentRun, Result, RunFile } from '#formats/run';
import { Refusal } from '#formats/refusal';
import type { Plan } from '#runs/plan';
import type { TrialNews } from '#runs/level-trial';
import type { CheckedHandIn } from '#runs/cups/hand-ins';
import type { Draft } from '#runs/writing';
import type { Jobs, OnProgress, Resumed } from './jobs';

/** The page's end of one worker. */
export class RunWorker {
  private readonly worker: Worker;
  private jobs: Remote<Jobs> | null;
  private failure: Error | null = null;

  constructor(name = 'runs') {
    this.worker = new Worker(new URL('./run.worker.ts', import.meta.url), { type: 'module', name });
    this.jobs = wrap<Jobs>(this.worker);
    this.worker.onerror = ({ message }) => (this.failure = new Error(message));
  }

  pack(draft: Draft): Promise<CurrentRun> {
    return this.answer((jobs) => jobs.pack(draft));
  }

  admit(bytes: Uint8Array, onProgress: OnProgress): Promise<RunFile> {
    return this.answer<RunFile>((jobs) => jobs.admit(bytes, proxy(onProgress)));
  }

  readCupFile(bytes: Uint8Array): Promise<CupFile> {
    return this.answer<CupFile>((jobs) => jobs.readCupFile(bytes));
  }

  checkHandIn(cup: Cup, handIn: HandIn, onShare: (share: number) => void): Promise<CheckedHandIn> {
    return this.answer((jobs) => jobs.checkHandIn(cup, handIn, proxy(onShare)));
  }

  resume(run: RunFile, earlierTick: number, onProgress: OnProgress): Promise<Resumed> {
    return this.answer((jobs) => jobs.resume(run, earlierTick, proxy(onProgress)));
  }

  index(run: RunFile, onProgress: OnProgress): Promise<BaseState> {
    return this.answer((jobs) => jobs.index(run, proxy(onProgress)));
  }

  beginTrial(game: string, level: unknown): Promise<void> {
    return this.answer((jobs) => jobs.beginTrial(game, level));
  }

  advanceTrial(): Promise<TrialNews | undefined> {
    return this.answer<TrialNews | undefined>((jobs) => jobs.advanceTrial());
  }

  playRung(plan: Plan, rung: number, below: Result | null): Promise<CurrentRun> {
    return this.answer((jobs) => jobs.playRung(plan, rung, below));
  }

  pace(share: number): void {
    void this.jobs?.pace(share);
  }

  /** Stops at once, even mid-job. What was asked and not yet answered never will be. */
  dismiss(): void {
    this.worker.terminate();
    // Comlink holds the worker until this is let go, and the worker's listeners hold all who wait.
    this.jobs = null;
  }

  private async answer<Value>(ask: (jobs: Remote<Jobs>) => Promise<Value>): Promise<Value> {
    if (this.failure) throw this.failure;
    if (this.jobs === null) return new Promise(() => undefined);
    // Comlink would wait for ever on a worker that failed to load. Each job listens for itself,
    // since one promise for all would keep every answer that it had raced.
    const answered = new AbortController();
    const failing = new Promise<never>((_, reject) => {
      const fail = ({ message }: ErrorEvent): void => reject(new Error(message));
      this.worker.addEventListener('error', fail, { signal: answered.signal });
    });
    try {
      return await Promise.race([ask(this.jobs), failing]);
    } catch (error) {
      // An error crosses from the worker with its name, but not its class.
      throw (error as Error).name === 'Refusal' ? new Refusal((error as Error).message) : error;
    } finally {
      answered.abort();
    }
  }
}
