import { signal } from '@preact/signals';
import { Playback } from '#engine/playback';
import type { BaseEvent, BaseState } from '#engine/rules';
import type { OpenRun } from '#runs/checking';
import type { Presentation } from '#stage/view';
import type { TickSource } from '#stage/presenter';
import { GameLoop } from '../../loop/game-loop';
import { RunWorker } from '../../worker/run-worker';
import type { WorkProgress, Milestone } from '../../worker/jobs';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A stored run being watched. It plays at once, while a worker runs ahead to index it. */
export class Replay implements TickSource {
  readonly loop: GameLoop;
  readonly tick = signal(0);
  readonly indexedTicks = signal(0);
  readonly milestones = signal<readonly Milestone[]>([]);
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  readonly showsXray = signal(false);
  /** What is waiting for a seek to arrive. */
  readonly onArrival = signal<(() => void) | null>(null);

  private readonly playback: Playback;
  private readonly worker = new RunWorker();
  /** Where a seek is going. It waits for the next frame, and for the index to get there. */
  private wantedTick: number | null;
  private outroTicks = 0;

  constructor(
    readonly run: OpenRun,
    presentation: Presentation,
    fromTick: number,
  ) {
    this.playback = new Playback(run.game.rules, run.plan.start, run.tape);
    this.loop = new GameLoop(presentation, this);
    this.wantedTick = fromTick > 0 ? fromTick : null;
    void this.worker
      .index(run.file, (progress) => this.takeProgress(progress))
      .finally(() => this.worker.dismiss());
  }

  get state(): BaseState {
    return this.playback.state;
  }

  step(emit: (event: BaseEvent) => void): void {
    if (this.wantedTick !== null) return;
    if (!this.playback.isOver) this.playback.step(emit);
    else if (this.outroTicks++ > this.loop.presentation.outroTicks) {
      this.isPlaying.value = false;
    }
  }

  beforeDraw(): void {
    const { wantedTick, state } = this;
    const reach =
      Math.max(this.indexedTicks.value, state.tick) + this.playback.snapshots.spacingTicks;
    if (wantedTick !== null && wantedTick <= reach) {
      this.playback.seek(wantedTick);
      this.wantedTick = null;
      this.outroTicks = 0;
      this.loop.reset();
    }
    this.tick.value = this.wantedTick ?? this.state.tick;
    if (this.wantedTick === null) this.setOnArrival(null)?.();
  }

  /** Acts once `state` is at the tick that the timeline shows. Another seek calls it off. */
  whenArrived(act: () => void): void {
    if (this.wantedTick === null) act();
    else this.setOnArrival(act);
  }

  seek(tick: number): void {
    this.setOnArrival(null);
    this.tick.value = this.wantedTick = Math.max(0, Math.min(this.run.tape.ticks, tick));
    this.loop.redraw();
  }

  togglePlaying(): void {
    if (!this.isPlaying.value && this.playback.isOver) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  stepBy(ticks: 1 | -1): void {
    this.isPlaying.value = false;
    if (ticks > 0 && this.wantedTick === null) this.loop.stepOnce();
    else this.seek(this.tick.value + ticks);
  }

  setSpeed(speed: number): void {
    this.speed.value = this.loop.speed = speed;
    this.loop.isAudible = speed === 1;
  }

  toggleXray(): void {
    this.showsXray.value = this.loop.showsXray = !this.showsXray.value;
    this.loop.redraw();
  }

  dispose(): void {
    this.worker.dismiss();
    this.loop.dispose();
  }

  private setOnArrival(act: (() => void) | null): (() => void) | null {
    const earlier = this.onArrival.peek();
    this.onArrival.value = act;
    return earlier;
  }

  private takeProgress({ snapshot, milestones = [] }: WorkProgress): void {
    if (!snapshot) return;
    this.playback.keepSnapshot(snapshot.state, snapshot.bytes);
    this.indexedTicks.value = snapshot.state.tick;
    if (milestones.length > 0) this.milestones.value = [...this.milestones.value, ...milestones];
    if (this.wantedTick !== null) this.loop.redraw();
  }
}
