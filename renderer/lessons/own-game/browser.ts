import type { Reader, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { SCENE_TICK_MS, SIZE } from '../art';

type KeyListener = (event: { code: string }) => void;

/** A page's script, given the little that it uses of a browser. */
export type Program = (browser: {
  document: { querySelector(): OffscreenCanvas };
  addEventListener(type: string, listener: KeyListener): void;
  requestAnimationFrame(callback: (now: number) => void): void;
}) => void;

/** The page's loop drops a longer gap between frames. */
const LONGEST_GAP_MS = 200;

/** Stands in for a browser, so that a page's own script can run as a lesson's scene. */
export class PageScene implements Scene {
  private readonly canvas = new OffscreenCanvas(SIZE.width, SIZE.height);
  private readonly listeners: { type: string; listener: KeyListener }[] = [];
  private held: ReadonlySet<string> = new Set();
  private onFrame: ((now: number) => void) | null = null;
  /** Mid-tick, so that rounding cannot give the page no update and then two. */
  private nowMs = -SCENE_TICK_MS / 2;
  private framedAtMs = 0;

  constructor(
    program: Program,
    readonly readout: () => string,
  ) {
    program({
      document: { querySelector: () => this.canvas },
      addEventListener: (type, listener) => this.listeners.push({ type, listener }),
      requestAnimationFrame: (callback) => (this.onFrame = callback),
    });
  }

  tick({ keys, drag }: Reader<string>): void {
    const held = drag ? new Set(['Space', keyUnder(drag.x)]) : keys;
    for (const code of held) if (!this.held.has(code)) this.send('keydown', code);
    for (const code of this.held) if (!held.has(code)) this.send('keyup', code);
    this.held = held;
    this.nowMs += SCENE_TICK_MS;
    if (this.nowMs - this.framedAtMs > LONGEST_GAP_MS) this.frame();
  }

  draw({ context, pixels }: Painter): void {
    this.frame();
    context.drawImage(this.canvas, 0, 0, pixels.width, pixels.height);
  }

  private send(type: string, code: string): void {
    // The ticks that are owed happened before this key moved.
    this.frame();
    for (const entry of this.listeners) if (entry.type === type) entry.listener({ code });
  }

  private frame(): void {
    this.framedAtMs = this.nowMs;
    this.onFrame?.(this.nowMs);
  }
}

/** A finger on the picture fires, and at either side also steers. */
function keyUnder(x: number): string {
  return x < SIZE.width * 0.4 ? 'ArrowLeft' : x > SIZE.width * 0.6 ? 'ArrowRight' : 'Space';
}
