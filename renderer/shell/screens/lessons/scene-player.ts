import { signal } from '@preact/signals';
import { Clock } from '#engine/clock';
import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import { Surface } from '#stage/surface';
import { HeldKeys } from './held-keys';

/** Figures that change any faster cannot be read. */
const READOUT_MS = 150;

export function initialValues({ controls }: Lesson): Record<string, number> {
  return Object.fromEntries(
    Object.entries(controls).map(([id, control]) => [
      id,
      'initial' in control ? Number(control.initial) : 0,
    ]),
  );
}

/** The reader's own function. It gives null if its answers cannot be used. */
type Solve = (questions: unknown[][]) => Promise<unknown[] | null>;

/** Runs a lesson's scene, and holds what the reader is doing to it. */
export class ScenePlayer {
  readonly element = Object.assign(document.createElement('div'), { className: 'projection' });
  readonly values;
  readonly readout = signal('');
  readonly keys = new HeldKeys();

  private scene: Scene;
  private readonly surface: Surface;
  private readonly clock = new Clock();
  /** Each of these lasts for at least a tick, so that a quick tap counts. */
  private readonly pushedButtons = new Set<string>();
  private drag: { at: Point | null; isHeld: boolean } = { at: null, isHeld: false };
  private isRunning = false;
  private request: number | null = null;
  private lastTime: number | null = null;
  private readAt = -Infinity;
  private solve: Solve | null = null;
  private answers: unknown[] | undefined;
  private isAsking = false;

  constructor(
    private readonly lesson: Lesson,
    private readonly onGoal: (id: string) => void,
  ) {
    this.values = signal(initialValues(lesson));
    this.scene = lesson.createScene();
    this.surface = new Surface(this.element, lesson.size, () => this.redraw());
  }

  setRunning(isRunning: boolean): void {
    this.isRunning = isRunning;
    this.lastTime = null;
    this.clock.restart();
    this.redraw();
  }

  restart(): void {
    this.values.value = initialValues(this.lesson);
    this.scene = this.lesson.createScene();
    this.answers = undefined;
    this.setRunning(this.isRunning);
  }

  setValue(id: string, value: number): void {
    this.values.value = { ...this.values.value, [id]: value };
    this.redraw();
  }

  pushButton(id: string): void {
    this.pushedButtons.add(id);
  }

  setSolver(solve: Solve | null): void {
    // A question to a solver that has gone will never be answered.
    [this.solve, this.answers, this.isAsking] = [solve, undefined, false];
    this.redraw();
  }

  /** `point` is in the window's pixels. A drag that leaves the scene stays on its edge. */
  dragTo(point: Point): void {
    const { width, height } = this.lesson.size;
    const at = this.surface.toField(point);
    this.drag = { at: at && { x: clamp(at.x, 0, width), y: clamp(at.y, 0, height) }, isHeld: true };
  }

  endDrag(): void {
    this.drag.isHeld = false;
  }

  dispose(): void {
    if (this.request !== null) cancelAnimationFrame(this.request);
    this.surface.dispose();
  }

  private redraw(): void {
    this.request ??= requestAnimationFrame((time) => this.frame(time));
  }

  private frame(time: number): void {
    this.request = null;
    const elapsed = time - (this.lastTime ?? time);
    this.lastTime = time;
    const due = this.isRunning ? this.clock.advance(elapsed) : 0;
    if (this.solve) void this.tickByAnswers(this.solve, due);
    else for (let left = due; left > 0; left--) this.tick();
    this.draw();
    if (!this.isRunning || time - this.readAt >= READOUT_MS) {
      this.readout.value = this.scene.readout?.(this.reader()) ?? '';
      this.readAt = time;
    }
    if (this.isRunning) this.redraw();
  }

  /** Each tick waits for the reader's function, and the scene stands still while that fails. */
  private async tickByAnswers(solve: Solve, due: number): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    for (let left = due; left > 0; left--) {
      const { scene } = this;
      const answers = await solve(scene.questions?.(this.reader()) ?? []);
      if (answers === null || solve !== this.solve || scene !== this.scene) break;
      this.answers = answers;
      this.tick();
    }
    this.isAsking = false;
  }

  private tick(): void {
    const reader = this.reader();
    for (const id of this.pushedButtons) reader.values[id] = 1;
    this.scene.tick(reader);
    // Goals are about the real scene, which a wrong function could meet by accident.
    const goals = this.solve ? {} : (this.scene.goalsMet?.(reader) ?? {});
    for (const [id, isMet] of Object.entries(goals)) if (isMet) this.onGoal(id);
    this.pushedButtons.clear();
    this.keys.endTick();
    if (!this.drag.isHeld) this.drag.at = null;
  }

  private draw(): void {
    const { painter } = this.surface;
    if (painter === null) return;
    painter.setCamera(0, 0);
    this.scene.draw(painter, this.isRunning ? this.clock.blend : 1, this.reader());
  }

  private reader(): Reader<string> {
    const { values, drag, keys, answers } = this;
    return { values: { ...values.peek() }, drag: drag.at, keys: keys.codes, answers };
  }
}
