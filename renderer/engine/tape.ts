import type { Input, PlayerInput } from './input';
import { CHANNELS } from './input';

/** A tape as plain data, which can cross to a worker. */
export interface TapeData {
  players: number;
  /** Tick after tick, player after player, channel after channel. */
  values: Int16Array;
}

const FIRST_CAPACITY = 4096;

/** Every input of a run, in order. With how the run started, this is the whole replay. */
export class Tape {
  private values: Int16Array;
  private used: number;
  readonly players: number;

  constructor({ players, values }: TapeData) {
    this.players = players;
    this.values = values;
    this.used = values.length;
  }

  static blank(players: number): Tape {
    return new Tape({ players, values: new Int16Array(0) });
  }

  get ticks(): number {
    return this.used / this.valuesPerTick;
  }

  append(input: Input): void {
    if (this.used + this.valuesPerTick > this.values.length) this.grow();
    for (const player of input) {
      for (const { name } of CHANNELS) this.values[this.used++] = player[name];
    }
  }

  read(tick: number): Input {
    const { values } = this;
    const input: PlayerInput[] = [];
    for (let at = tick * this.valuesPerTick; input.length < this.players;) {
      input.push({
        buttons: values[at++],
        moveX: values[at++],
        moveY: values[at++],
        aim: values[at++],
        choice: values[at++],
      });
    }
    return input;
  }

  /** A copy of the first `ticks` ticks. */
  copy(ticks: number = this.ticks): TapeData {
    return { players: this.players, values: this.values.slice(0, ticks * this.valuesPerTick) };
  }

  private get valuesPerTick(): number {
    return this.players * CHANNELS.length;
  }

  private grow(): void {
    const larger = new Int16Array(Math.max(FIRST_CAPACITY, this.values.length * 2));
    larger.set(this.values);
    this.values = larger;
  }
}
