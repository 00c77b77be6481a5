// Draws the level in hand, every frame, with the frame's marks over it.
import type { Point } from '#engine/geometry';
import { Painter } from '#stage/painter';
import { Surface } from '#stage/surface';
import { comfort, isFocused } from '../../state/store';
import type { Editing } from './editing';
import { inTile } from './cursor';
import {
  drawCursor,
  drawMishaps,
  drawPath,
  drawPops,
  drawProblems,
  drawScrollMarks,
} from './marks';

const FRAME_BUDGET_MS = 12;
const BACKGROUND = '#0b0a1a';
/** While another window is in use, one frame in this many is drawn. */
const IDLE_FRAMES = 20;

export class EditCanvas {
  private readonly surface: Surface;
  private readonly artist;
  /** At the camera's zoom, on the surface's canvas. */
  private painter: Painter | null = null;
  private remPixels = 16;
  private frames = 0;
  private request: number;

  /** `beforeFrame` is told the time. */
  constructor(
    private readonly host: HTMLElement,
    private readonly editing: Editing,
    private readonly beforeFrame: (time: number) => void,
  ) {
    const anySize = { width: 1, height: 1, fillsWindow: true };
    this.surface = new Surface(host, anySize, () => this.dropPainter());
    this.artist = editing.piece.editor.createArtist();
    this.request = requestAnimationFrame((time) => this.frame(time));
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
    this.dropPainter();
    this.surface.dispose();
  }

  private frame(time: number): void {
    this.beforeFrame(time);
    const isDue = isFocused.peek() || !this.painter || this.frames++ % IDLE_FRAMES === 0;
    const painter = isDue ? this.currentPainter() : null;
    if (painter) this.draw(painter, comfort.peek().reducedMotion ? 0 : time / 1000);
    this.request = requestAnimationFrame((next) => this.frame(next));
  }

  private currentPainter(): Painter | null {
    const whole = this.surface.painter;
    if (whole === null) return null;
    const { camera } = this.editing;
    if (this.painter === null) {
      camera.pixels = whole.pixels;
      camera.pixelsPerCssPixel = devicePixelRatio / this.surface.divisor;
      this.remPixels = parseFloat(getComputedStyle(this.host).getPropertyValue('font-size'));
    }
    if (this.painter?.pixelsPerUnit !== camera.pixelsPerUnit) this.dropPainter();
    return (this.painter ??= new Painter(whole.context, whole.pixels, camera.pixelsPerUnit));
  }

  private draw(painter: Painter, seconds: number): void {
    const { edit, camera, trial, pointer, tool, pops, piece } = this.editing;
    const draft = edit.draft.peek();
    const { view, bounds } = camera;
    painter.beginFrame(performance.now() + FRAME_BUDGET_MS);
    painter.context.fillStyle = BACKGROUND;
    painter.context.fillRect(0, 0, painter.pixels.width, painter.pixels.height);
    painter.setCamera(view.x, view.y);
    this.artist(painter, { ...draft, view, pointer, tool: tool.peek().id, seconds });
    painter.setCamera(view.x, view.y);
    const size = this.remPixels * camera.unitsPerCssPixel;
    painter.vector((context) => {
      const overlay = { context, view, page: draft.page, size, seconds, pointer };
      const news = trial.news.peek();
      if (news) drawPath(overlay, news.path);
      if (news) drawMishaps(overlay, news.mishaps);
      if (!edit.isStroking.peek()) drawProblems(overlay, edit.problems.peek());
      drawPops(overlay, pops, comfort.peek().reducedMotion);
      drawScrollMarks(overlay, bounds);
      const cursor = this.cursor;
      if (cursor) drawCursor(overlay, cursor, piece.editor.tile);
    });
  }

  /** Without tiles, the mouse has its own. */
  private get cursor(): Point | null {
    const { pointer, hasCursor, piece, camera } = this.editing;
    if (pointer === null || !(hasCursor.peek() || piece.editor.tile)) return null;
    return inTile(camera.inBounds(pointer), camera.bounds, piece.editor.tile);
  }

  private dropPainter(): void {
    this.painter?.dispose();
    this.painter = null;
  }
}
