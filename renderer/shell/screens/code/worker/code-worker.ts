import type { Remote } from 'comlink';
import { wrap } from 'comlink';
import pLimit from 'p-limit';
import { STOPPED } from '#code/fault';
import { STUCK_MS } from '#code/limits';
import type { Plan } from '#runs/plan';
import type { CodeJobs, Outcome } from './jobs';

type Job<Value> = (jobs: Remote<CodeJobs>) => Promise<Value>;

/** The wait is counted in beats, so that a computer that slept is not taken for code that is stuck. */
const BEAT_MS = 100;
const STUCK = { value: null, fault: { text: STOPPED.endless, line: null }, logs: [] };

/** The page's end of the worker that runs a player's code. It does one job at a time. */
export class CodeWorker {
  /** False until a load has worked, and again once stuck code has cost the worker its life. */
  isLoaded = false;
  private thread: { worker: Worker; jobs: Remote<CodeJobs> } | null = null;
  private isDismissed = false;
  private beat = 0;
  private readonly inTurn = pLimit(1);

  /** `plan` is the run that a bot plays. */
  load(job: Job<Outcome<true>>, plan?: Plan): Promise<Outcome<true>> {
    return this.inTurn(async () => {
      await this.send((jobs) => jobs.prepare(plan));
      const outcome = await this.watch(job);
      this.isLoaded ||= outcome.fault === null;
      return outcome;
    });
  }

  ask<Value>(job: Job<Outcome<Value>>): Promise<Outcome<Value>> {
    return this.inTurn(() => (this.isLoaded ? this.watch(job) : STUCK));
  }

  /** For a job that runs only the arcade's own code, and so may take its time. */
  trust<Value>(job: Job<Value>): Promise<Value> {
    return this.inTurn(() => this.send(job));
  }

  /** Stops at once, even mid-job. What was asked and not yet answered never will be. */
  dismiss(): void {
    this.isDismissed = true;
    this.end();
  }

  private end(): void {
    clearInterval(this.beat);
    this.thread?.worker.terminate();
    this.thread = null;
    this.isLoaded = false;
  }

  /** Some of QuickJS's built-ins cannot be interrupted, so the last resort is to end the worker. */
  private async watch<Value>(job: Job<Outcome<Value>>): Promise<Outcome<Value>> {
    const stuck = new Promise<typeof STUCK>((resolve) => {
      let waitedMs = 0;
      this.beat = window.setInterval(() => {
        waitedMs += BEAT_MS;
        if (waitedMs < STUCK_MS) return;
        this.end();
        if (!this.isDismissed) resolve(STUCK);
      }, BEAT_MS);
    });
    try {
      return await Promise.race([this.send(job), stuck]);
    } finally {
      clearInterval(this.beat);
    }
  }

  private send<Value>(job: Job<Value>): Promise<Value> {
    if (this.isDismissed) return new Promise(() => undefined);
    if (this.thread === null) {
      const worker = new Worker(new URL('./code.worker.ts', import.meta.url), { type: 'module' });
      this.thread = { worker, jobs: wrap<CodeJobs>(worker) };
      worker.onerror = ({ message }) => reportError(new Error(message));
    }
    return job(this.thread.jobs);
  }
}
