import type { Point } from '#engine/geometry';
import type { Input } from '#engine/input';
import { idleInput } from '#engine/input';
import { Playback } from '#engine/playback';
import { Recording } from '#engine/recording';
import type { Start } from '#engine/rules';
import { ignoreEvent } from '#engine/rules';
import { Tape } from '#engine/tape';
import type { Chase } from './comet-catch';
import { cometCatch } from './comet-catch';

export const SEED = 7;
/** How much of the tape a smudge wipes. */
export const SMUDGE = { fromTick: 10, ticks: 30 };

export interface Tampering {
  seed: number;
  isSmudged: boolean;
}

function startWith(seed: number): Start {
  return { content: {}, setup: { players: [{ endless: false }] }, seed, revision: 1 };
}

/** A run being recorded, and a replay of its tape that follows a little behind. */
export class Studio {
  readonly live = new Recording(cometCatch, startWith(SEED));
  readonly livePath: Point[] = [];
  /** Only for checking the replay, which never sees it. */
  private readonly history = [JSON.stringify(this.live.state)];
  replay: Playback<Chase>;
  replayPath: Point[] = [];

  constructor(public tampering: Tampering) {
    this.replay = this.rewind();
  }

  /** Whether the replay is exactly as the real run was at that tick. */
  get isFaithful(): boolean {
    return JSON.stringify(this.replay.state) === this.history[this.replay.state.tick];
  }

  record(input: Input): void {
    if (this.live.isOver) return;
    this.live.step(input, ignoreEvent);
    this.history.push(JSON.stringify(this.live.state));
    this.livePath.push({ ...this.live.state.ship });
    this.replay.tape.append(this.copyOf(this.replay.tape.ticks));
  }

  tamper(tampering: Tampering): void {
    const { seed, isSmudged } = this.tampering;
    if (seed === tampering.seed && isSmudged === tampering.isSmudged) return;
    this.tampering = tampering;
    this.replay = this.rewind();
  }

  replayTo(tick: number): void {
    if (tick < this.replay.state.tick) this.replay = this.rewind();
    while (this.replay.state.tick < tick && !this.replay.isOver) {
      this.replay.step(ignoreEvent);
      this.replayPath.push({ ...this.replay.state.ship });
    }
  }

  private rewind(): Playback<Chase> {
    const tape = Tape.blank(1);
    for (let tick = 0; tick < this.live.tape.ticks; tick++) tape.append(this.copyOf(tick));
    this.replayPath = [];
    return new Playback(cometCatch, startWith(this.tampering.seed), tape);
  }

  private copyOf(tick: number): Input {
    const isWiped = tick >= SMUDGE.fromTick && tick < SMUDGE.fromTick + SMUDGE.ticks;
    return this.tampering.isSmudged && isWiped ? [idleInput()] : this.live.tape.read(tick);
  }
}
