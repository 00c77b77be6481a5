import { CHECKPOINT_TICKS, MAX_TICKS } from '#formats/limits';
import type { Checkpoint } from '#formats/run';
import type { Input } from './input';
import type { BaseEvent, BaseState, Rules, Start } from './rules';
import { Tape } from './tape';

/** The score, the generator's state and the game's own telling numbers. */
export function checkpointOf(rules: Rules, state: BaseState): Checkpoint {
  const telling = rules.checkpoint?.(state).map((number) => Math.round(number) | 0) ?? [];
  return [rules.status(state).score, state.random.words[0], ...telling];
}

/** A run being played: it steps the rules, and keeps every input that it gave them. */
export class Recording<State extends BaseState = BaseState> {
  /** A time limit brings it forward. */
  lastTick = MAX_TICKS;

  constructor(
    readonly rules: Rules<State>,
    readonly start: Start,
    readonly state: State = rules.start(start),
    readonly tape: Tape = Tape.blank(start.setup.players.length),
    readonly checkpoints: Checkpoint[] = [],
  ) {}

  get isOver(): boolean {
    return this.state.tick >= this.lastTick || this.rules.status(this.state).over;
  }

  /** A new recording that goes on from one of this one's earlier states. */
  rewound(state: State): Recording<State> {
    const checkpoints = this.checkpoints.slice(0, Math.floor(state.tick / CHECKPOINT_TICKS));
    const tape = new Tape(this.tape.copy(state.tick));
    return new Recording(this.rules, this.start, state, tape, checkpoints);
  }

  step(input: Input, emit: (event: BaseEvent) => void): void {
    // The rules get what the tape holds, so live play cannot differ from its replay.
    this.tape.append(input);
    this.rules.step(this.state, this.tape.read(this.state.tick), emit);
    if (this.state.tick % CHECKPOINT_TICKS === 0) {
      this.checkpoints.push(checkpointOf(this.rules, this.state));
    }
  }
}
