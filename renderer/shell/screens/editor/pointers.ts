// Editing by mouse, pen or fingers.
import { holds } from '#engine/boxes';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { Editing } from './editing';
import { LOOK } from './frame-tools';

const BUTTONS = { middle: 1, right: 2 };
/** How far the wheel turns, or two fingers spread, for one step of zoom. */
const WHEEL_STEP = 80;
const PINCH_STEP = 1.35;
/** How quickly the camera follows a drag to the canvas's edge. */
const EDGE_PULL = 0.15;

export class Pointers {
  /** Those that are down, in CSS pixels from the canvas's top left. */
  private readonly down = new Map<number, Point>();
  private job: 'stroke' | 'pan' | null = null;
  private spread = 0;
  private turned = 0;
  private hasDragged = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly editing: Editing,
  ) {}

  listen(signal: AbortSignal): void {
    const { host, editing } = this;
    host.addEventListener('pointerdown', (event) => this.press(event), { signal });
    host.addEventListener('pointermove', (event) => this.move(event), { signal });
    host.addEventListener('lostpointercapture', (event) => this.lift(event), { signal });
    host.addEventListener('wheel', (event) => this.turn(event), { signal, passive: false });
    const leave = (): void => {
      if (!editing.hasCursor.peek()) editing.pointer = null;
    };
    host.addEventListener('pointerleave', leave, { signal });
  }

  /** Once a frame, so that a fast mouse costs no more than a slow one. */
  tick(): void {
    if (this.job !== 'stroke' || !this.hasDragged) return;
    const { camera } = this.editing;
    const [at] = this.down.values();
    camera.follow(camera.fromCss(at), EDGE_PULL);
    this.editing.drag(camera.fromCss(at));
  }

  private press(event: PointerEvent): void {
    const { editing, down } = this;
    const at = this.point(event);
    this.host.setPointerCapture(event.pointerId);
    down.set(event.pointerId, at);
    const tool = event.button === BUTTONS.right ? editing.eraser : editing.tool.peek();
    if (down.size > 1) {
      // The first finger of a pinch did not mean to draw.
      editing.edit.cancel();
      this.spread = this.spreadNow;
    }
    this.hasDragged = false;
    const pans = down.size > 1 || event.button === BUTTONS.middle || tool === LOOK;
    const isOnLevel = holds(editing.camera.bounds, editing.camera.fromCss(at));
    this.job = pans || !isOnLevel ? 'pan' : 'stroke';
    if (this.job === 'stroke') editing.press(tool, editing.camera.fromCss(at));
  }

  private move(event: PointerEvent): void {
    const { down, editing } = this;
    const { camera } = editing;
    const [from, to] = [down.get(event.pointerId), this.point(event)];
    if (!from) return;
    down.set(event.pointerId, to);
    this.hasDragged ||= distance(from, to) > 0;
    if (this.job !== 'pan') return;
    const scale = camera.unitsPerCssPixel / down.size;
    camera.pan((from.x - to.x) * scale, (from.y - to.y) * scale);
    if (down.size < 2) return;
    const ratio = this.spreadNow / this.spread;
    if (ratio < PINCH_STEP && ratio > 1 / PINCH_STEP) return;
    camera.zoomBy(ratio > 1 ? 1 : -1, camera.fromCss(to));
    this.spread = this.spreadNow;
  }

  private lift({ pointerId }: PointerEvent): void {
    this.tick();
    if (this.job === 'stroke') this.editing.edit.release();
    this.down.delete(pointerId);
    if (this.down.size === 0) this.job = null;
  }

  /** A trackpad's pinch comes as the wheel with Ctrl. */
  private turn(event: WheelEvent): void {
    event.preventDefault();
    const { camera } = this.editing;
    const { deltaX, deltaY, ctrlKey } = event;
    const scrolls = !ctrlKey && camera.isStrip;
    camera.pan(deltaX * camera.unitsPerCssPixel, scrolls ? deltaY * camera.unitsPerCssPixel : 0);
    if (!scrolls) this.turned += deltaY * (ctrlKey ? 3 : 1);
    if (Math.abs(this.turned) >= WHEEL_STEP) {
      camera.zoomBy(this.turned < 0 ? 1 : -1, camera.fromCss(this.point(event)));
      this.turned = 0;
    }
    this.point(event);
  }

  private get spreadNow(): number {
    const [first, second] = this.down.values();
    return Math.max(1, distance(first, second));
  }

  /** Moves the editor's pointer there too. */
  private point({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.host.getBoundingClientRect();
    const at = { x: clientX - left, y: clientY - top };
    this.editing.hasCursor.value = false;
    this.editing.pointer = this.editing.camera.fromCss(at);
    return at;
  }
}
