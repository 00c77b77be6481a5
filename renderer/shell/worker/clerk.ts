import { Refusal } from '../../../formats/refusal';
import type { Headway, Jobs, Reply, Request } from './jobs';

/** The page's end of one worker. */
export class Clerk {
  private readonly worker = new Worker(new URL('./clerk.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private tickets = 0;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      this.waiting.get(data.ticket)?.(data);
    this.worker.onerror = ({ message }) => {
      for (const [ticket, answer] of this.waiting)
        answer({ ticket, type: 'failed', text: message });
    };
  }

  ask<Job extends keyof Jobs>(
    job: Job,
    argument: Parameters<Jobs[Job]>[0],
    onHeadway?: (headway: Headway) => void,
  ): Promise<ReturnType<Jobs[Job]>> {
    const ticket = this.tickets++;
    this.worker.postMessage({ ticket, job, argument } satisfies Request);
    return new Promise((resolve, reject) => {
      this.waiting.set(ticket, (reply) => {
        if (reply.type === 'headway') return onHeadway?.(reply.headway);
        this.waiting.delete(ticket);
        if (reply.type === 'done') resolve(reply.value as ReturnType<Jobs[Job]>);
        else reject(reply.type === 'refused' ? new Refusal(reply.text) : new Error(reply.text));
      });
    });
  }

  /** Stops at once, even mid-job. What was asked and not yet answered never will be. */
  dismiss(): void {
    this.worker.terminate();
    this.waiting.clear();
  }
}
