import { between, seedRandom } from '#engine/random';
import type { Loop } from './loops';
import { skipEarlyFrames, tickByTheClock, tickEveryFrame } from './loops';

export const RACE_TICKS = 300;
/** How much of the race's start each lane's strip of frames shows. */
export const STRIP_MS = 250;

export interface Racer {
  ticks: number;
  finishMs: number | null;
  frames: { atMs: number; ticks: number }[];
}

/** Three loops, driven by the frames of one pretend screen. */
export class Race {
  nowMs = 0;
  readonly racers: Racer[];
  private readonly loops: Loop[];
  private readonly random = seedRandom(1);
  private frameAtMs = 0;
  private gapMs: number;

  /** On a busy computer, some frames come late. */
  constructor(
    readonly hertz: number,
    readonly isBusy: boolean,
    third = tickByTheClock(),
  ) {
    this.loops = [tickEveryFrame(), skipEarlyFrames(), third];
    this.racers = this.loops.map(() => ({ ticks: 0, finishMs: null, frames: [] }));
    this.gapMs = 1000 / hertz;
  }

  get isOver(): boolean {
    return this.racers.every(({ finishMs }) => finishMs !== null);
  }

  pass(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    while (this.frameAtMs + this.gapMs <= this.nowMs) {
      this.frameAtMs += this.gapMs;
      this.racers.forEach((racer, lane) => this.run(racer, this.loops[lane](this.gapMs)));
      const missed = this.isBusy ? Math.max(0, Math.floor(between(this.random, -2, 4))) : 0;
      this.gapMs = ((1 + missed) * 1000) / this.hertz;
    }
  }

  ticksPerSecond({ ticks }: Racer): number {
    return this.frameAtMs === 0 ? 0 : Math.round((ticks * 1000) / this.frameAtMs);
  }

  private run(racer: Racer, ticks: number): void {
    const atMs = this.frameAtMs;
    racer.ticks += ticks;
    if (racer.ticks >= RACE_TICKS) racer.finishMs ??= atMs;
    // The strip keeps the race's first moments: at full speed it would be a blur.
    if (atMs <= STRIP_MS) racer.frames.push({ atMs, ticks });
  }
}
