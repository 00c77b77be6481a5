import type { Point, Size } from '#engine/geometry';
import { Painter } from './painter';
import { contextOf } from './sprite';

/** The part of the field that must be seen, in field units. */
export interface Screen extends Size {
  /** Covers the whole window instead of being letterboxed. The painter's size says how much that is. */
  fillsWindow?: boolean;
}

/** A picture no larger than this on the screen keeps its sharpness, however slow it is. */
const SHARP_PIXELS = 2560 * 1200;
/** A canvas this small is not made coarser still. */
const COARSE_PIXELS = 1280 * 800;

/** The most pixels that this machine has been found to draw in time. All surfaces learn from one. */
let pixelBudget = Infinity;

/** A canvas that stays sharp: one of its pixels for each device pixel, at any size and zoom. */
export class Surface {
  readonly canvas = document.createElement('canvas');
  /** Each of its pixels is this many device pixels wide. */
  divisor = 1;
  private current: Painter | null = null;
  private hostPixels: Size | null = null;
  private readonly observer = new ResizeObserver(([entry]) => {
    const [{ inlineSize, blockSize }] = entry.devicePixelContentBoxSize;
    this.hostPixels = { width: inlineSize, height: blockSize };
    this.invalidate();
  });

  /** `onStale` asks for a new frame, which matters when nothing else is drawing. */
  constructor(
    host: HTMLElement,
    private readonly screen: Screen,
    private readonly onStale: () => void,
  ) {
    this.canvas.style.position = 'absolute';
    this.canvas.addEventListener('contextrestored', () => this.invalidate());
    host.append(this.canvas);
    this.observer.observe(host, { box: 'device-pixel-content-box' });
  }

  /** Null until the host has been laid out with room to draw in. */
  get painter(): Painter | null {
    if (
      this.current === null &&
      this.hostPixels &&
      this.hostPixels.width * this.hostPixels.height > 0
    ) {
      this.current = this.fit(this.hostPixels);
    }
    return this.current;
  }

  get mayCoarsen(): boolean {
    const pixels = this.canvas.width * this.canvas.height;
    return pixels > COARSE_PIXELS && pixels * this.divisor ** 2 > SHARP_PIXELS;
  }

  /** Draws at 1/2, 1/3… of the device's resolution. Only whole divisors stretch cheaply. */
  setDivisor(divisor: number): void {
    const devicePixels = this.canvas.width * this.canvas.height * this.divisor ** 2;
    // Between two steps, so that rounding cannot tip it either way.
    pixelBudget = divisor === 1 ? Infinity : devicePixels / (divisor - 0.5) ** 2;
    this.invalidate();
  }

  /** A point in the window, in field units. */
  toField({ x, y }: Point): Point | null {
    if (this.current === null) return null;
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((x - box.left) / box.width) * this.current.width,
      y: ((y - box.top) / box.height) * this.current.height,
    };
  }

  dispose(): void {
    this.observer.disconnect();
    this.current?.dispose();
    // Gives the pixels back now, without waiting for the collector.
    this.canvas.width = 0;
    this.canvas.remove();
  }

  private invalidate(): void {
    const stale = this.current;
    this.current = null;
    stale?.dispose();
    this.onStale();
  }

  private fit(host: Size): Painter {
    const { canvas, screen } = this;
    const divisor = divisorFor(fitScreen(screen, host).pixels, pixelBudget);
    this.divisor = divisor;
    const { pixels, pixelsPerUnit } = fitScreen(screen, {
      width: Math.ceil(host.width / divisor),
      height: Math.ceil(host.height / divisor),
    });
    canvas.width = pixels.width;
    canvas.height = pixels.height;
    const toCss = (devicePixels: number): string => `${devicePixels / devicePixelRatio}px`;
    Object.assign(canvas.style, {
      width: toCss(pixels.width * divisor),
      height: toCss(pixels.height * divisor),
      left: toCss(Math.floor((host.width - pixels.width * divisor) / 2)),
      top: toCss(Math.floor((host.height - pixels.height * divisor) / 2)),
      imageRendering: 'pixelated',
    });
    return new Painter(contextOf(canvas, true), pixels, pixelsPerUnit);
  }
}

export function divisorFor({ width, height }: Size, budgetPixels: number): number {
  if (width * height <= SHARP_PIXELS) return 1;
  return Math.max(1, Math.ceil(Math.sqrt((width * height) / budgetPixels)));
}

export function fitScreen(screen: Screen, room: Size): { pixels: Size; pixelsPerUnit: number } {
  const pixelsPerUnit = Math.min(room.width / screen.width, room.height / screen.height);
  if (screen.fillsWindow) return { pixels: room, pixelsPerUnit };
  const [width, height] = [screen.width, screen.height].map((side) =>
    Math.max(1, Math.round(side * pixelsPerUnit)),
  );
  return { pixels: { width, height }, pixelsPerUnit };
}
