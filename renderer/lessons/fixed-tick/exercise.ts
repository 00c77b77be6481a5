import { clamp } from '#engine/maths';
import type { Exercise, Figure } from '#stage/exercise';
import { verdict } from '#stage/exercise';
import { SCENE_TICK_MS } from '../art';
import type { Loop } from './loops';

export interface Payment {
  ticks: number;
  change: number;
}

/** However many a learner's function asks for, a picture or a race takes no more than this. */
const MOST_TICKS = 12;
const UNITS_PER_MS = 1.7;

/** A loop whose ticks are paid out by the learner's function. */
export class Account {
  owedMs = 0;
  private paidTicks = 0;

  readonly loop: Loop = (elapsedMs) => {
    const ticks = this.paidTicks;
    this.owedMs += elapsedMs;
    this.paidTicks = 0;
    return ticks;
  };

  settle({ ticks, change }: Payment): void {
    this.paidTicks = clamp(this.paidTicks + Math.round(ticks), 0, MOST_TICKS);
    this.owedMs = clamp(change, -1000, 1000);
  }
}

function bar(fromMs: number, lengthMs: number, y: number, ink: Figure['ink']): Figure {
  const width = Math.max(0, lengthMs * UNITS_PER_MS - 1);
  return { box: { x: 10 + fromMs * UNITS_PER_MS, y, width, height: 14 }, ink };
}

export const payOut: Exercise<[number], Payment> = {
  name: 'payOut',
  task: 'Be the third rocket’s clock. `payOut` is told how many milliseconds are owed. Return how many whole `ticks` fit in that, and the `change` that is left over.',
  hint: 'Divide by `TICK_MS`, and round down with `Math.floor`. The change is what those ticks did not use up.',
  starter: `const TICK_MS = 1000 / 60;

function payOut(owedMs) {
  return { ticks: 0, change: owedMs };
}
`,
  solution: `const TICK_MS = 1000 / 60;

function payOut(owedMs) {
  const ticks = Math.floor(owedMs / TICK_MS);
  return { ticks, change: owedMs - ticks * TICK_MS };
}
`,
  cases: [[25], [7], [42], [0], [16], [17], [33], [34], [60], [80]],
  answer(owedMs) {
    const ticks = Math.floor(owedMs / SCENE_TICK_MS);
    return { ticks, change: owedMs - ticks * SCENE_TICK_MS };
  },
  picture([owedMs], { ticks, change }) {
    const length = clamp(ticks, 0, MOST_TICKS);
    return [
      verdict(`${owedMs} ms owed`, 'structure'),
      bar(0, owedMs, 20, 'structure'),
      ...Array.from({ length }, (_, tick) =>
        bar(tick * SCENE_TICK_MS, SCENE_TICK_MS, 44, 'motion'),
      ),
      bar(length * SCENE_TICK_MS, change, 44, 'friend'),
      { text: `ticks: ${ticks}`, at: { x: 36, y: 74 }, ink: 'motion' },
      { text: `change: ${change.toFixed(1)}`, at: { x: 112, y: 74 }, ink: 'friend' },
    ];
  },
};
