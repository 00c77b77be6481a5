import { signal } from '@preact/signals';
import { Clock } from '#engine/clock';
import type { Binding } from '#engine/controls';
import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import { Surface } from '#stage/surface';
import { directionOf, means } from '../../input/commands';
import type { Press } from '../../input/presses';

/** Figures that change any faster cannot be read. */
const READOUT_MS = 150;
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

export function initialValues({ controls }: Lesson): Record<string, number> {
  return Object.fromEntries(
    Object.entries(controls).map(([id, control]) => [
      id,
      'initial' in control ? Number(control.initial) : 0,
    ]),
  );
}

/** Scenes know only keys, so a pad stands in for the arrows and Space. */
function keyFor(binding: Binding): string {
  const direction = directionOf(binding);
  if (direction) return ARROWS[direction];
  return binding.startsWith('Pad') && means(binding, 'confirm') ? 'Space' : binding;
}

/** Runs a lesson's scene, and holds what the reader is doing to it. */
export class ScenePlayer {
  readonly element = Object.assign(document.createElement('div'), { className: 'game-canvas' });
  readonly values;
  readonly readout = signal('');

  private scene: Scene;
  private readonly surface: Surface;
  private readonly clock = new Clock();
  /** Each of these lasts for at least a tick, so that a quick tap counts. */
  private readonly pushedButtons = new Set<string>();
  private presses: Press[] = [];
  private drag: { at: Point | null; isHeld: boolean } = { at: null, isHeld: false };
  private isRunning = false;
  private request: number | null = null;
  private lastTime: number | null = null;
  private readAt = -Infinity;

  constructor(private readonly lesson: Lesson) {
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
    this.setRunning(this.isRunning);
  }

  setValue(id: string, value: number): void {
    this.values.value = { ...this.values.value, [id]: value };
    this.redraw();
  }

  pushButton(id: string): void {
    this.pushedButtons.add(id);
  }

  pressKey(press: Press): void {
    if (!press.repeats) this.presses.push(press);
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
    for (let due = this.isRunning ? this.clock.advance(elapsed) : 0; due > 0; due--) this.tick();
    this.draw();
    if (!this.isRunning || time - this.readAt >= READOUT_MS) {
      this.readout.value = this.scene.readout?.(this.reader()) ?? '';
      this.readAt = time;
    }
    if (this.isRunning) this.redraw();
  }

  private tick(): void {
    const reader = this.reader();
    for (const id of this.pushedButtons) reader.values[id] = 1;
    this.scene.tick(reader);
    this.pushedButtons.clear();
    this.presses = this.presses.filter(({ device, binding }) => device.isDown(binding));
    if (!this.drag.isHeld) this.drag.at = null;
  }

  private draw(): void {
    const { painter } = this.surface;
    if (painter === null) return;
    painter.setCamera(0, 0);
    this.scene.draw(painter, this.isRunning ? this.clock.blend : 1, this.reader());
  }

  private reader(): Reader<string> {
    const keys = new Set(this.presses.map(({ binding }) => keyFor(binding)));
    return { values: { ...this.values.peek() }, drag: this.drag.at, keys };
  }
}
