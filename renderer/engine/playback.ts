import type { BaseEvent, BaseState, Rules, Start } from './rules';
import { ignoreEvent } from './rules';
import type { Tape } from './tape';

/** A seek replays at most this many ticks, until a long run outgrows the memory budget. */
export const SNAPSHOT_TICKS = 240;
const SNAPSHOT_BUDGET_BYTES = 48 * 1024 * 1024;

/** A recorded run that can be played, and moved to any tick by way of snapshots. */
export class Playback<State extends BaseState = BaseState> {
  state: State;
  private snapshots: { state: State; bytes: number }[];
  private spacingTicks = SNAPSHOT_TICKS;

  constructor(
    private readonly rules: Rules<State>,
    start: Start,
    readonly tape: Tape,
    private readonly budgetBytes = SNAPSHOT_BUDGET_BYTES,
  ) {
    this.state = rules.start(start);
    this.snapshots = [{ state: structuredClone(this.state), bytes: 0 }];
  }

  get isOver(): boolean {
    return this.state.tick >= this.tape.ticks;
  }

  get snapshotBytes(): number {
    return this.snapshots.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  step(emit: (event: BaseEvent) => void): void {
    if (!this.isOver) this.rules.step(this.state, this.tape.read(this.state.tick), emit);
  }

  seek(tick: number): void {
    const target = Math.max(0, Math.min(this.tape.ticks, tick));
    const place = Math.min(this.snapshots.length - 1, Math.floor(target / this.spacingTicks));
    const nearest = this.snapshots[place].state;
    const isOnTheWay = this.state.tick <= target && this.state.tick >= nearest.tick;
    if (!isOnTheWay) this.state = structuredClone(nearest);
    while (this.state.tick < target) this.step(ignoreEvent);
  }

  /** Offer them in order. Over budget, every second one is dropped and the spacing doubles. */
  keepSnapshot(state: State, bytes: number): void {
    if (state.tick !== this.snapshots.length * this.spacingTicks) return;
    this.snapshots.push({ state, bytes });
    while (this.snapshotBytes > this.budgetBytes) {
      this.snapshots = this.snapshots.filter((_, place) => place % 2 === 0);
      this.spacingTicks *= 2;
    }
  }
}
