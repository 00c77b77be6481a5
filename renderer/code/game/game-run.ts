import * as z from 'zod';
import { Snapshots } from '#engine/snapshots';
import type { Fault } from '../fault';
import { faultOf } from '../fault';
import type { MemoryCopy } from '../memory-copy';
import { bytesIn } from '../memory-copy';
import type { Sandbox } from '../sandbox';
import { GAME_LIBRARY, MAX_SOUNDS } from './library';
import type { GameFrame, GameInput } from './screen';
import { BLANK_FRAME, NO_INPUT } from './screen';

const FRAME: z.ZodType<GameFrame> = z.object({
  // Too many to check here. They go no further than the painter, whose faults are caught.
  shapes: z.custom<GameFrame['shapes']>(Array.isArray),
  sounds: z.array(z.union([z.string(), z.number()])).max(MAX_SOUNDS),
  score: z.number().nullable(),
  ending: z.string().nullable(),
});

/** One play of a player's game: its code, a seed and a tape. It can be moved to any tick. */
export class GameRun {
  tick = 0;
  frame: GameFrame = BLANK_FRAME;
  /** What stops the next tick, if anything does. */
  fault: Fault | null = null;
  private heard: GameFrame['sounds'] = [];
  private readonly snapshots: Snapshots<{ tick: number; memory: MemoryCopy }>;

  /** Past the end of its tape, nothing is pressed. */
  constructor(
    private readonly sandbox: Sandbox,
    code: string,
    seed: number,
    private readonly tape: GameInput[] = [],
  ) {
    sandbox.load(GAME_LIBRARY, code, seed);
    this.snapshots = new Snapshots({ tick: 0, memory: sandbox.copy() });
  }

  get isOver(): boolean {
    return this.frame.ending !== null || this.fault !== null;
  }

  /** Writes over the tape from this tick on. */
  record(from: number, inputs: readonly GameInput[]): void {
    if (from === this.tape.length && inputs.length === 0) return;
    this.tape.length = from;
    for (const input of inputs) this.tape.push(input);
    this.snapshots.forgetAfter(from);
  }

  /** Goes to a tick from 1 on, unless the game ends first, or it `isLate` and must be asked again. */
  seek(target: number, isLate: () => boolean = () => false): void {
    // A copy holds no picture, so at least one tick is run after it.
    const nearest = this.snapshots.lastUpTo(target - 1);
    // A fault leaves half a tick behind it.
    const isSpoilt = this.fault !== null && target <= this.tick;
    if (target < this.tick || nearest.tick > this.tick || isSpoilt) {
      this.sandbox.restore(nearest.memory);
      [this.tick, this.frame, this.fault] = [nearest.tick, BLANK_FRAME, null];
    }
    for (let isLast = false; !isLast && this.tick < target && !this.isOver;) {
      isLast = this.tick + 1 === target || isLate();
      this.step(isLast);
    }
  }

  takeSounds(): GameFrame['sounds'] {
    return this.heard.splice(0);
  }

  private step(wantsPicture: boolean): void {
    const input = this.tape.at(this.tick) ?? NO_INPUT;
    try {
      this.frame = this.sandbox.call({ input, wantsPicture }, FRAME);
    } catch (error) {
      this.fault = faultOf(error);
      return;
    }
    this.heard = [...this.heard, ...this.frame.sounds].slice(-MAX_SOUNDS);
    if (++this.tick !== this.snapshots.dueTick || this.isOver) return;
    const memory = this.sandbox.copy();
    this.snapshots.keep({ tick: this.tick, memory }, bytesIn(memory));
  }
}
