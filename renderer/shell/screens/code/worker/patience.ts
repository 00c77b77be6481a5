import { STUCK_MS } from '#code/limits';

/** Nearly every job is done by now, and so never costs a second worker. */
const OVERDUE_MS = 200;

/**
 * Calls `onStuck` once a job has had `STUCK_MS`, and the computer has also got through a fixed piece
 * of work beside it. A page cannot ask how much of the processor a worker has had, but whatever
 * slows the job, or sleeps through it, does the same to that work. Gives a way to call it off.
 */
export function whenStuck(onStuck: () => void): () => void {
  let pacer: Worker | undefined;
  let unmet = 2;
  const meetOne = (): void => {
    if (--unmet === 0) onStuck();
  };
  const startPacer = (): void => {
    pacer = new Worker(new URL('./pace.worker.ts', import.meta.url), { type: 'module' });
    pacer.onmessage = pacer.onerror = meetOne;
  };
  const timers = [setTimeout(startPacer, OVERDUE_MS), setTimeout(meetOne, STUCK_MS)];
  return () => {
    for (const timer of timers) clearTimeout(timer);
    pacer?.terminate();
  };
}
