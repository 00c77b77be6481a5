import type { BaseEvent, BaseState, Rules, Start } from './rules';
import { ignoreEvent, snapshotOf } from './rules';
import { Snapshots } from './snapshots';
import type { Tape } from './tape';

/** A recorded run that can be played, and moved to any tick by way of snapshots. */
export class Playback<State extends BaseState = BaseState> {
  state: State;
  readonly snapshots: Snapshots<State>;

  constructor(
    private readonly rules: Rules<State>,
    start: Start,
    readonly tape: Tape,
    budgetBytes?: number,
  ) {
    this.state = rules.start(start);
    this.snapshots = new Snapshots(snapshotOf(this.state), budgetBytes);
  }

  get isOver(): boolean {
    return this.state.tick >= this.tape.ticks;
  }

  step(emit: (event: BaseEvent) => void): void {
    if (!this.isOver) this.rules.step(this.state, this.tape.read(this.state.tick), emit);
  }

  seek(tick: number): void {
    const target = Math.max(0, Math.min(this.tape.ticks, tick));
    const nearest = this.snapshots.lastUpTo(target);
    const isOnTheWay = this.state.tick <= target && this.state.tick >= nearest.tick;
    if (!isOnTheWay) this.state = snapshotOf(nearest);
    while (this.state.tick < target) this.step(ignoreEvent);
  }

  /** Offer them in order. One that is not due, such as a run's last tick, is passed over. */
  keepSnapshot(state: State, bytes: number): void {
    if (state.tick !== this.snapshots.dueTick) return;
    // One from a worker comes without its content.
    this.snapshots.keep({ ...state, content: this.state.content }, bytes);
  }
}
