import { Clock } from '#engine/clock';
import type { Point } from '#engine/geometry';
import type { TickSource } from '#stage/presenter';
import { Presenter } from '#stage/presenter';
import type { Speaker } from '#stage/sound/speaker';
import { SILENCE } from '#stage/sound/speaker';
import { Surface } from '#stage/surface';
import type { Presentation } from '#stage/view';
import { speaker } from '../sound/speaker';
import { comfort, settings } from '../state/store';
import { FrameWatch } from './frame-watch';

/** However far behind the clock is, a frame spends no longer than this on ticks. */
const TICK_BUDGET_MS = 40;
/** What is not baked this far into a frame is sketched in, and left for the next. The pixels are yet to be filled. */
const FRAME_BUDGET_MS = 8;

/** Drives a presenter in real time: runs the ticks that are due, then draws between the last two. */
export class GameLoop {
  readonly element = Object.assign(document.createElement('div'), { className: 'game-canvas' });
  readonly watch = new FrameWatch();
  speed = 1;
  isAudible = true;
  showsXray = false;

  private readonly surface: Surface;
  private readonly presenter: Presenter;
  private readonly clock = new Clock();
  private isRunning = false;
  private request: number | null = null;
  private lastTime: number | null = null;

  /** `beforeDraw` comes once a frame, after its ticks. */
  constructor(
    readonly presentation: Presentation,
    private readonly source: TickSource & { beforeDraw?(): void },
  ) {
    this.surface = new Surface(this.element, presentation.screen, () => this.redraw());
    this.presenter = new Presenter(presentation, source, this.mutableSpeaker());
  }

  setRunning(isRunning: boolean): void {
    if (isRunning === this.isRunning) return;
    this.isRunning = isRunning;
    this.lastTime = null;
    this.presenter.standStill();
    this.clock.restart();
    this.redraw();
  }

  /** Call it when the source has jumped. */
  reset(): void {
    this.presenter.reset();
    this.redraw();
  }

  stepOnce(): void {
    this.presenter.step();
    this.redraw();
  }

  redraw(): void {
    this.request ??= requestAnimationFrame((time) => this.frame(time));
  }

  toField(point: Point): Point | null {
    return this.surface.toField(point);
  }

  dispose(): void {
    this.isRunning = false;
    if (this.request !== null) cancelAnimationFrame(this.request);
    this.surface.dispose();
  }

  /** Asks for the next frame last, so that an exception stops the loop instead of repeating. */
  private frame(time: number): void {
    this.request = null;
    const began = performance.now();
    const elapsed = time - (this.lastTime ?? time);
    this.lastTime = time;
    if (this.isRunning) this.runTicks(this.clock.advance(elapsed, this.speed), began);
    this.source.beforeDraw?.();
    if (!this.isRunning || !this.watch.tuner.isResting) this.draw(began + FRAME_BUDGET_MS);
    if (this.isRunning) this.watch.note(elapsed, performance.now() - began, this.surface);
    if (this.isRunning) this.redraw();
  }

  private runTicks(due: number, began: number): void {
    for (let left = due; left > 0 && this.isRunning; left--) {
      this.presenter.passTick();
      if (performance.now() - began > TICK_BUDGET_MS) return;
    }
  }

  private draw(deadline: number): void {
    const { painter } = this.surface;
    if (painter === null) return;
    painter.beginFrame(deadline);
    this.presenter.draw(painter, {
      blend: this.isRunning ? this.clock.blend : 1,
      shake: comfort.value.reducedMotion || !this.isRunning ? 0 : settings.value.shake,
      comfort: comfort.value,
      showsXray: this.showsXray,
    });
    if (painter.isUnfinished) this.redraw();
  }

  private mutableSpeaker(): Speaker {
    const output = (): Speaker => (this.isAudible ? speaker : SILENCE);
    return {
      play: (sound, voicing) => output().play(sound, voicing),
      sustain: (sound, voicing) => output().sustain(sound, voicing),
      music: (song, intensity) => output().music(song, intensity),
    };
  }
}
