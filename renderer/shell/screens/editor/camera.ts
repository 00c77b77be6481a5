import type { ReadonlySignal } from '@preact/signals';
import { middleOf } from '#engine/boxes';
import type { Box, Point, Size } from '#engine/geometry';
import { clamp } from '#engine/maths';
import type { Draft, Editor } from '#games/editor';

/** Each zoom bakes its own sprites, so there are only a few. */
const ZOOM_STEP = Math.SQRT2;
/** What is followed stays this share of the view from its edges. */
const FOLLOW_MARGIN = 0.06;

/** Which part of a level a canvas shows. */
export class Camera {
  /** Of the canvas. */
  pixels: Size = { width: 1, height: 1 };
  pixelsPerCssPixel = 1;
  private readonly home: Box | undefined;
  private centre: Point | undefined;
  /** In steps from home. */
  private zoom = 0;

  constructor(
    private readonly editor: Editor,
    private readonly draft: Pick<ReadonlySignal<Draft>, 'peek'>,
  ) {
    this.home = editor.camera?.home(draft.peek().level);
  }

  get bounds(): Box {
    return this.editor.bounds(this.draft.peek().level);
  }

  get pixelsPerUnit(): number {
    return this.scaleAt(this.zoom);
  }

  get unitsPerCssPixel(): number {
    return this.pixelsPerCssPixel / this.pixelsPerUnit;
  }

  /** It never leaves the level, and along a side where all of that fits, it is centred. */
  get view(): Box {
    const { bounds, pixels, pixelsPerUnit } = this;
    const [width, height] = [pixels.width / pixelsPerUnit, pixels.height / pixelsPerUnit];
    const { x, y } = this.centre ?? middleOf(this.home ?? bounds);
    const edge = (middle: number, side: number, from: number, span: number): number =>
      side >= span ? from + (span - side) / 2 : clamp(middle - side / 2, from, from + span - side);
    return {
      x: edge(x, width, bounds.x, bounds.width),
      y: edge(y, height, bounds.y, bounds.height),
      width,
      height,
    };
  }

  /** A level that is seen whole from side to side, such as a timeline. */
  get isStrip(): boolean {
    return this.home !== undefined && this.home.width >= this.bounds.width;
  }

  /** From the canvas's top left. */
  fromCss({ x, y }: Point): Point {
    const { view, unitsPerCssPixel } = this;
    return { x: view.x + x * unitsPerCssPixel, y: view.y + y * unitsPerCssPixel };
  }

  /** Just inside the far edges, which belong to no tile. */
  inBounds({ x, y }: Point): Point {
    const { bounds } = this;
    return {
      x: clamp(x, bounds.x, bounds.x + bounds.width - 0.01),
      y: clamp(y, bounds.y, bounds.y + bounds.height - 0.01),
    };
  }

  centreOn(point: Point): void {
    if (this.home) this.centre = point;
  }

  pan(across: number, down: number): void {
    const { x, y } = middleOf(this.view);
    this.centreOn({ x: x + across, y: y + down });
  }

  /** Pans by `share` of what it takes to bring a point well into view. */
  follow({ x, y }: Point, share = 1): void {
    const { view } = this;
    const margin = Math.min(view.width, view.height) * FOLLOW_MARGIN;
    const past = (at: number, from: number, span: number): number =>
      (at - clamp(at, from + margin, from + span - margin)) * share;
    this.pan(past(x, view.x, view.width), past(y, view.y, view.height));
  }

  /** `about` stays where it is on the screen. */
  zoomBy(step: 1 | -1, about = middleOf(this.view)): void {
    const ratio = this.pixelsPerUnit / this.scaleAt(this.zoom + step);
    if (ratio === 1) return;
    const { x, y } = middleOf(this.view);
    this.zoom += step;
    this.centreOn({ x: about.x + (x - about.x) * ratio, y: about.y + (y - about.y) * ratio });
  }

  private scaleAt(zoom: number): number {
    const { home, pixels, editor } = this;
    const fit = ({ width, height }: Size): number =>
      Math.min(pixels.width / width, pixels.height / height);
    const least = fit(this.bounds);
    if (!home || !editor.camera) return least;
    const most = Math.max(least, fit(editor.camera.closest));
    return clamp(clamp(fit(home), least, most) * ZOOM_STEP ** zoom, least, most);
  }
}
