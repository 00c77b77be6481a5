import { CHECKPOINT_TICKS, MAX_TICKS } from '../../formats/limits';
import type { Checkpoint } from '../../formats/run';
import type { Input } from './input';
import type { BaseEvent, BaseState, Rules, Start } from './rules';
import { Tape } from './tape';

/** The score and the generator's state: a replay that has strayed soon gets one of them wrong. */
export function checkpointOf(rules: Rules, state: BaseState): Checkpoint {
  return [rules.status(state).score, state.random.words[0]];
}

/** A run being played: it steps the rules, and keeps every input that it gave them. */
export class Recording<State extends BaseState = BaseState> {
  constructor(
    readonly rules: Rules<State>,
    readonly start: Start,
    readonly state: State = rules.start(start),
    readonly tape: Tape = Tape.blank(start.setup.players.length),
    readonly checkpoints: Checkpoint[] = [],
  ) {}

  get isOver(): boolean {
    return this.state.tick >= MAX_TICKS || this.rules.status(this.state).over;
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
