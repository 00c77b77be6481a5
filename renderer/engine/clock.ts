import { TICKS_PER_SECOND } from '#formats/limits';

/** A longer wait than this was a stall or a sleep. Catching it up would play the game unseen. */
const LONGEST_GAP_MS = 250;

/** Turns real time, which comes in uneven lumps, into whole ticks of one length. */
export class Clock {
  private owedTicks = 0;

  constructor(private readonly ticksPerSecond: number = TICKS_PER_SECOND) {}

  /** Adds the time since the last frame, and returns how many ticks are now due. */
  advance(elapsedMs: number, speed = 1): number {
    if (elapsedMs > LONGEST_GAP_MS || elapsedMs < 0) return 0;
    this.owedTicks += (elapsedMs * speed * this.ticksPerSecond) / 1000;
    const due = Math.floor(this.owedTicks);
    this.owedTicks -= due;
    return due;
  }

  /** How far the frame lies between the last tick and the next, from 0 to 1. */
  get blend(): number {
    return this.owedTicks;
  }

  /** Starts mid-tick, so that on a 60 Hz display a little jitter cannot give 0 ticks and then 2. */
  restart(): void {
    this.owedTicks = 0.5;
  }
}
