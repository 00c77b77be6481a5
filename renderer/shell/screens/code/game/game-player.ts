import { signal } from '@preact/signals';
import type { GameInput } from '#code/game/screen';
import { AGAIN_PROMPT, AgainWait, NO_INPUT, SCREEN } from '#code/game/screen';
import { voiceOf } from '#code/game/sounds';
import { Clock } from '#engine/clock';
import { TICKS_PER_SECOND } from '#formats/limits';
import { Surface } from '#stage/surface';
import { speaker } from '../../../sound/speaker';
import { HeldKeys } from '../../lessons/held-keys';
import type { Draft } from '../draft';
import { Output } from '../output';
import { CodeWorker } from '../worker/code-worker';
import type { GameMoment } from '../worker/jobs';
import { PointerHands } from './pointer-hands';

/** How long a game runs, with nothing pressed, before anyone has played it. */
const UNPLAYED_TICKS = 30 * TICKS_PER_SECOND;
const REST_TICKS = 2 * TICKS_PER_SECOND;
/** A game that cannot keep up slows down, and does not fall ever further behind. */
const MAX_TICKS_A_FRAME = 4;

/**
 * Plays a player's game, and keeps the last play's tape. Everything here only sets what is wanted:
 * `catchUp` brings the worker and the picture into line.
 */
export class GamePlayer {
  readonly element = Object.assign(document.createElement('div'), { className: 'projection' });
  readonly output = new Output();
  readonly keys = new HeldKeys();
  /** The tick that is wanted. The picture may still be on its way there. */
  readonly tick = signal(1);
  readonly playedTicks = signal(0);
  readonly mode = signal<'live' | 'replay' | 'paused'>('replay');

  private readonly worker = new CodeWorker();
  private readonly surface = new Surface(this.element, SCREEN, () => void this.catchUp());
  private readonly hands = new PointerHands(this.surface.canvas);
  private readonly clock = new Clock();
  private code: string | null = null;
  private seed = 1;
  private tape: GameInput[] = [];
  /** How much of the tape the worker has as it is here. */
  private sentTicks = 0;
  private needsLoad = false;
  private needsPicture = false;
  private isBusy = false;
  private moment: GameMoment | null = null;
  /** Only a play from the start, in one go, can set the best score. */
  private isWhole = false;
  private wait = new AgainWait();
  private restedTicks = 0;
  private lastTime = 0;
  private request = 0;

  constructor(private readonly draft: Draft) {}

  get lengthTicks(): number {
    return this.playedTicks.value || UNPLAYED_TICKS;
  }

  get hasEnded(): boolean {
    return (this.moment?.ending ?? null) !== null;
  }

  /** The last play runs again under the new code: from the start, or to the moment that is paused. */
  setCode(code: string): void {
    this.code = code;
    if (this.mode.peek() === 'paused' && this.tick.peek() >= this.lengthTicks) {
      this.mode.value = 'replay';
    }
    this.needsLoad = true;
    void this.catchUp();
  }

  /** The clock runs only while the window is being watched. */
  setWatched(isWatched: boolean): void {
    cancelAnimationFrame(this.request);
    const frame = (time: number): void => {
      this.request = requestAnimationFrame(frame);
      this.passTime(time);
    };
    this.clock.restart();
    if (isWatched) this.request = requestAnimationFrame(frame);
  }

  playAfresh(): void {
    [this.seed] = crypto.getRandomValues(new Uint32Array(1));
    this.needsLoad = true;
    this.goLive([NO_INPUT]);
    this.isWhole = true;
  }

  playFromHere(): void {
    const length = this.moment?.tick ?? 1;
    this.goLive(Array.from({ length }, (_, tick) => this.tape.at(tick) ?? NO_INPUT));
    this.isWhole = false;
  }

  pause(): void {
    if (this.mode.peek() === 'live') this.noteScore();
    this.mode.value = 'paused';
    void this.catchUp();
  }

  replay(): void {
    if (this.hasEnded || this.tick.peek() >= this.lengthTicks) this.seek(1);
    this.mode.value = 'replay';
  }

  seek(tick: number): void {
    this.tick.value = tick;
    this.restedTicks = 0;
    this.needsLoad ||= !this.worker.isLoaded;
    void this.catchUp();
  }

  dispose(): void {
    if (this.mode.peek() === 'live') this.noteScore();
    cancelAnimationFrame(this.request);
    this.worker.dismiss();
    this.surface.dispose();
  }

  private goLive(tape: GameInput[]): void {
    this.tape = tape;
    this.sentTicks = Math.min(this.sentTicks, tape.length);
    this.playedTicks.value = tape.length;
    this.mode.value = 'live';
    this.wait = new AgainWait();
    this.hands.clear();
    this.seek(tape.length);
  }

  private passTime(time: number): void {
    if (this.isBusy) return;
    const due = Math.min(MAX_TICKS_A_FRAME, this.clock.advance(time - this.lastTime));
    this.lastTime = time;
    const mode = this.mode.peek();
    if (due === 0 || mode === 'paused' || !this.moment || this.output.runFault.peek()) return;
    if (mode === 'live') this.playOn(due);
    else if (!this.hasEnded && this.moment.tick < this.lengthTicks) {
      this.seek(Math.min(this.lengthTicks, this.moment.tick + due));
    } else if ((this.restedTicks += due) > REST_TICKS) this.seek(1);
  }

  private playOn(due: number): void {
    for (let left = due; left > 0; left--) {
      const input = this.hands.read(this.keys.codes);
      this.keys.endTick();
      if (!this.hasEnded) this.tape.push(input);
      else if (this.wait.pass(input)) return this.playAfresh();
    }
    this.playedTicks.value = this.tape.length;
    if (!this.hasEnded) this.seek(this.tape.length);
  }

  private async catchUp(): Promise<void> {
    this.needsPicture = true;
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.needsPicture) {
      this.needsPicture = false;
      await (this.needsLoad ? this.load() : this.show());
    }
    this.isBusy = false;
  }

  private async load(): Promise<void> {
    const { code, seed } = this;
    if (code === null) return;
    const tape = [...this.tape];
    this.needsLoad = false;
    const isLoaded = this.output.noteLoad(
      await this.worker.load((jobs) => jobs.loadGame(code, seed, tape)),
    );
    if (isLoaded) this.sentTicks = Math.min(tape.length, this.tape.length);
    if (isLoaded && this.mode.peek() === 'replay') this.tick.value = 1;
    // With nothing to show, the clock stops asking, and code that is stuck is not tried for ever.
    if (!this.worker.isLoaded) this.moment = null;
    if (!isLoaded && this.mode.peek() === 'live') this.mode.value = 'paused';
    this.needsPicture = true;
  }

  private async show(): Promise<void> {
    const pixels = this.surface.painter?.pixels;
    if (!pixels || !this.worker.isLoaded) return;
    const [tick, mode, from] = [this.tick.peek(), this.mode.peek(), this.sentTicks];
    const recorded = { from, inputs: this.tape.slice(from) };
    this.sentTicks = this.tape.length;
    const caption = {
      best: this.draft.piece.peek().best,
      prompt: mode === 'live' ? AGAIN_PROMPT : '',
    };
    const outcome = await this.worker.ask((jobs) =>
      jobs.showGame({ tick, recorded, pixels, caption }),
    );
    this.output.noteRun(outcome);
    this.moment = outcome.value;
    if (outcome.value) this.present(outcome.value, mode === 'live');
    const isStopped = this.hasEnded || outcome.fault !== null;
    if (!isStopped && this.moment?.tick !== tick) this.needsPicture = true;
    if (isStopped && mode === 'live' && this.mode.peek() === 'live') this.endPlay();
  }

  private present({ picture, sounds }: GameMoment, isHeard: boolean): void {
    if (picture) this.surface.painter?.context.drawImage(picture, 0, 0);
    picture?.close();
    for (const { sound, pitch } of isHeard ? sounds.map(voiceOf) : [])
      speaker.play(sound, { pitch });
  }

  private endPlay(): void {
    if (this.needsLoad) return;
    if (this.hasEnded) this.noteScore();
    else this.mode.value = 'paused';
  }

  private noteScore(): void {
    const score = this.isWhole ? (this.moment?.score ?? null) : null;
    if (score === null || score <= (this.draft.piece.peek().best ?? -Infinity)) return;
    this.draft.change({ best: score });
    this.needsPicture = true;
  }
}
