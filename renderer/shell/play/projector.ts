import { Clock } from '../../engine/clock';
import type { Point } from '../../engine/geometry';
import type { BaseEvent, BaseState } from '../../engine/rules';
import { Jolts } from '../../stage/jolts';
import { SILENCE } from '../../stage/sound/speaker';
import { Surface } from '../../stage/surface';
import type { Feedback, Frame, Ghost, Presentation, View } from '../../stage/view';
import { speaker } from '../sound/speaker';
import { comfort, settings } from '../state/store';
import { FrameWatch } from './frame-watch';

/** Whatever a projector can show: live play, a replay or a demo. */
export interface Reel {
  readonly state: BaseState;
  /** Runs one tick, or none if the run is over or waiting. */
  step(emit: (event: BaseEvent) => void): void;
  readonly pointer?: Point | null;
  readonly ghost?: Ghost<BaseState> | null;
  rumble?(player: number, strength: number): void;
  /** Once a frame, after its ticks and before it is drawn. */
  beforeDraw?(): void;
}

/** However far behind the clock is, a frame spends no longer than this on ticks. */
const TICK_BUDGET_MS = 40;
/** What is not baked this far into a frame is sketched in, and left for the next. */
const FRAME_BUDGET_MS = 14;

/** The game loop: runs the ticks that are due, then draws between the last two states. */
export class Projector {
  readonly element = Object.assign(document.createElement('div'), { className: 'projection' });
  readonly watch = new FrameWatch();
  speed = 1;
  isAudible = true;
  showsXray = false;

  private readonly surface: Surface;
  private readonly view: View;
  private readonly clock = new Clock();
  private readonly jolts = new Jolts();
  private isRunning = false;
  private isMoving = false;
  private request: number | null = null;
  private lastTime: number | null = null;

  constructor(
    readonly presentation: Presentation,
    private readonly reel: Reel,
  ) {
    this.surface = new Surface(this.element, presentation.screen, () => this.redraw());
    this.view = presentation.createView(this.feedback());
    this.view.reset(reel.state);
  }

  setRunning(isRunning: boolean): void {
    if (isRunning === this.isRunning) return;
    this.isRunning = isRunning;
    this.lastTime = null;
    this.isMoving = false;
    this.clock.restart();
    this.redraw();
  }

  /** Call it when the reel has jumped. */
  reset(): void {
    this.view.reset(this.reel.state);
    this.jolts.clear();
    this.isMoving = false;
    this.redraw();
  }

  stepOnce(): void {
    this.tick();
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
    this.reel.beforeDraw?.();
    this.draw(began + FRAME_BUDGET_MS);
    if (this.isRunning) this.watch.note(elapsed, performance.now() - began, this.surface);
    if (this.isRunning) this.redraw();
  }

  private runTicks(due: number, began: number): void {
    for (let left = due; left > 0 && this.isRunning; left--) {
      if (this.jolts.allowsTick()) this.tick();
      else this.isMoving = false;
      if (performance.now() - began > TICK_BUDGET_MS) return;
    }
  }

  /** The view hears of events after the step, so that a fault in it cannot leave half a tick. */
  private tick(): void {
    const { reel, view } = this;
    const events: BaseEvent[] = [];
    const before = reel.state.tick;
    reel.step((event) => events.push(event));
    this.isMoving = reel.state.tick !== before;
    for (const event of events) view.react(event);
    view.afterTick(reel.state);
  }

  private draw(deadline: number): void {
    const { painter } = this.surface;
    if (painter === null) return;
    const { state, pointer = null, ghost = null } = this.reel;
    const shake = comfort.value.reducedMotion || !this.isRunning ? 0 : settings.value.shake;
    const frame: Frame = {
      painter,
      blend: this.isRunning && this.isMoving ? this.clock.blend : 1,
      shake: this.jolts.offset(painter.height, shake),
      comfort: comfort.value,
      pointer,
      ghost,
    };
    painter.setCamera(0, 0);
    painter.beginFrame(deadline);
    this.view.draw(state, frame);
    if (painter.isUnfinished) this.redraw();
    if (!this.showsXray) return;
    painter.setCamera(0, 0);
    this.view.drawXray(state, frame);
  }

  private feedback(): Feedback {
    const output = (): typeof speaker => (this.isAudible ? speaker : SILENCE);
    return {
      speaker: {
        play: (sound, voicing) => output().play(sound, voicing),
        sustain: (sound, voicing) => output().sustain(sound, voicing),
        music: (song, intensity) => output().music(song, intensity),
      },
      shake: (strength) => this.jolts.shake(strength),
      hitStop: () => this.jolts.hitStop(),
      rumble: (player, strength) => this.reel.rumble?.(player, strength),
    };
  }
}
