import type { Stepwise } from '#runs/house';

/** Short enough that a frame which wants this core hardly waits. */
const SLICE_MS = 3;

/** Spreads long work out, so that it takes only a share of one core. */
export class Pacer {
  /** From 0 to 1. It may change while the work goes on. */
  share = 1;

  async finish<Outcome>(work: Stepwise<Outcome>): Promise<Outcome> {
    for (let began = performance.now(); ;) {
      const step = work.next();
      if (step.done) return step.value;
      const spent = performance.now() - began;
      if (this.share === 1 || spent < SLICE_MS) continue;
      await new Promise((resolve) => setTimeout(resolve, spent / this.share - spent));
      began = performance.now();
    }
  }
}
