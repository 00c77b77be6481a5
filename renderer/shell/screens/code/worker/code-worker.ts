import type { Remote } from 'comlink';
import { wrap } from 'comlink';
import pLimit from 'p-limit';
import { STOPPED } from '#code/fault';
import type { Plan } from '#runs/plan';
import type { CodeJobs, Outcome } from './jobs';
import { whenStuck } from './patience';

type Job<Value> = (jobs: Remote<CodeJobs>) => Promise<Value>;

const STUCK = { value: null, fault: { text: STOPPED.endless, line: null }, logs: [] };

/** The page's end of the worker that runs a player's code. It does one job at a time. */
export class CodeWorker {
  /** False until a load has worked, and again once stuck code has cost the worker its life. */
  isLoaded = false;
  private thread: { worker: Worker; jobs: Remote<CodeJobs> } | null = null;
  private isDismissed = false;
  private stopWatching?: () => void;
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
    this.stopWatching?.();
    this.thread?.worker.terminate();
    this.thread = null;
    this.isLoaded = false;
  }

  /** Some of QuickJS's built-ins cannot be interrupted, so the last resort is to end the worker. */
  private async watch<Value>(job: Job<Outcome<Value>>): Promise<Outcome<Value>> {
    // Such a job is never answered, so it would be watched for ever.
    if (this.isDismissed) return this.send(job);
    const stuck = new Promise<typeof STUCK>((resolve) => {
      this.stopWatching = whenStuck(() => {
        this.end();
        resolve(STUCK);
      });
    });
    try {
      return await Promise.race([this.send(job), stuck]);
    } finally {
      this.stopWatching?.();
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
