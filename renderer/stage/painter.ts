import type { Size } from '#engine/geometry';
import { wrap } from '#engine/maths';
import { TAU } from '#engine/trig';
import type { Context, Sprite } from './sprite';
import { bake, SHIFTS, shiftsOf } from './sprite';

export interface TextStyle {
  /** For words of unknown length, such as a name: they shrink to fit. */
  maxWidth?: number;
  /** A member of `FONTS`. */
  font: Font;
  size: number;
  colour: string;
  align?: CanvasTextAlign;
  /** A rim that keeps the text readable over anything. */
  outline?: string;
}

export interface Font {
  family: string;
  style: string;
}

export function cssFont(font: Font, size: number): string {
  return `${font.style} ${size}px "${font.family}", sans-serif`;
}

/** Its size is kept beside it, since asking a bitmap costs a call into the browser. */
interface Baked {
  image: ImageBitmap;
  halfWidth: number;
  halfHeight: number;
}

interface Kept {
  headings: (Baked | undefined)[];
  isInUse: boolean;
}

/** A sprite that turns is freed once it has gone this many frames undrawn, or at most twice as many. */
export const KEPT_FRAMES = 900;
/** However late a frame is, it may bake for this long, so that a slow machine catches up. */
const SURE_BAKING_MS = 0.8;
/** A heading that is wrong by this share of a turn, for a frame or two, is not noticed. */
const UNNOTICED_TURN = 1 / 12;

/** Sets the font at its size, or as much smaller as `maxWidth` needs. */
export function fitFont(
  context: Context,
  text: string,
  { font, size, maxWidth }: Pick<TextStyle, 'font' | 'size' | 'maxWidth'>,
): void {
  context.font = cssFont(font, size);
  if (maxWidth === undefined) return;
  const { width } = context.measureText(text);
  if (width > maxWidth) context.font = cssFont(font, (size * maxWidth) / width);
}

/**
 * Draws in field units on one canvas at one size. A resize or a lost context brings a new painter,
 * and with it an empty cache. Between calls the context's transform is the identity.
 */
export class Painter {
  /** The canvas in field units. */
  readonly width: number;
  readonly height: number;
  /** After this `performance.now()`, slow scenery may be sketched in and left for the next frame. */
  deadline = Infinity;
  /** A view that has done so sets this, to ask for that frame. */
  isUnfinished = false;
  private bakingMsLeft = Infinity;
  private frames = 0;
  private offsetX = 0;
  private offsetY = 0;
  private readonly baked = new Map<Sprite, Kept>();
  private readonly releases: (() => void)[] = [];

  constructor(
    readonly context: Context,
    readonly pixels: Size,
    readonly pixelsPerUnit: number,
  ) {
    this.width = pixels.width / pixelsPerUnit;
    this.height = pixels.height / pixelsPerUnit;
  }

  /** Puts this field point at the canvas's top left, to the nearest pixel. */
  setCamera(x: number, y: number): void {
    this.offsetX = -Math.round(x * this.pixelsPerUnit);
    this.offsetY = -Math.round(y * this.pixelsPerUnit);
  }

  /** Centres a sprite on (x, y). Without a GPU, a whole-pixel copy is 3 to 5 times the quickest. */
  blit(sprite: Sprite, x: number, y: number, radians = 0): void {
    const { image, halfWidth, halfHeight } = this.bakedOf(sprite, radians);
    this.context.drawImage(
      image,
      Math.round(x * this.pixelsPerUnit - halfWidth) + this.offsetX,
      Math.round(y * this.pixelsPerUnit - halfHeight) + this.offsetY,
    );
  }

  /** To a quarter of a pixel, for small, slow things that would visibly step. They do not turn. */
  blitSmooth(sprite: Sprite, x: number, y: number): void {
    const shifts = shiftsOf(sprite);
    const { halfWidth, halfHeight } = this.bakedOf(shifts[0], 0);
    const across = Math.round((x * this.pixelsPerUnit - halfWidth) * SHIFTS);
    const down = Math.round((y * this.pixelsPerUnit - halfHeight) * SHIFTS);
    this.context.drawImage(
      this.imageOf(shifts[wrap(down, SHIFTS) * SHIFTS + wrap(across, SHIFTS)]),
      Math.floor(across / SHIFTS) + this.offsetX,
      Math.floor(down / SHIFTS) + this.offsetY,
    );
  }

  /** Lends out the context in field units, for paths, and restores it afterwards. */
  vector(draw: (context: Context) => void): void {
    const { context, pixelsPerUnit } = this;
    context.save();
    context.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, this.offsetX, this.offsetY);
    draw(context);
    context.restore();
  }

  /** What `draw` draws adds its light to what is beneath. */
  glowing(draw: () => void): void {
    this.context.globalCompositeOperation = 'lighter';
    draw();
    this.context.globalCompositeOperation = 'source-over';
  }

  faded(opacity: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * Math.max(0, Math.min(1, opacity));
    draw();
    this.context.globalAlpha = before;
  }

  /** `y` is the middle of the line. */
  text(text: string, x: number, y: number, style: TextStyle): void {
    this.vector((context) => {
      fitFont(context, text, style);
      context.textAlign = style.align ?? 'left';
      context.textBaseline = 'middle';
      if (style.outline) {
        context.lineJoin = 'round';
        context.lineWidth = style.size / 5;
        context.strokeStyle = style.outline;
        context.strokeText(text, x, y);
      }
      context.fillStyle = style.colour;
      context.fillText(text, x, y);
    });
  }

  /** Bakes the sprite if need be. Call it early to keep the cost out of a busy frame. */
  imageOf(sprite: Sprite, radians = 0): ImageBitmap {
    return this.bakedOf(sprite, radians).image;
  }

  /** Starts a frame that should be drawn by this time, even if that leaves it unfinished. */
  beginFrame(deadline: number): void {
    this.deadline = deadline;
    this.isUnfinished = false;
    this.bakingMsLeft = SURE_BAKING_MS;
    if (++this.frames % KEPT_FRAMES === 0) this.forgetUnused();
  }

  /** Frees a large sprite, such as a map tile, that will not be needed soon. */
  forget(sprite: Sprite): void {
    for (const baked of this.baked.get(sprite)?.headings ?? []) baked?.image.close();
    this.baked.delete(sprite);
  }

  /** For pixels that were made for this painter but are kept outside it. */
  whenDisposed(release: () => void): void {
    this.releases.push(release);
  }

  /** A beaten boss holds megabytes of headings. Scenery stays, since it is too slow to paint again. */
  private forgetUnused(): void {
    for (const [sprite, kept] of this.baked) {
      if (!kept.isInUse && sprite.rotations) this.forget(sprite);
      kept.isInUse = false;
    }
  }

  private bakedOf(sprite: Sprite, radians: number): Baked {
    let kept = this.baked.get(sprite);
    if (kept === undefined) this.baked.set(sprite, (kept = { headings: [], isInUse: true }));
    kept.isInUse = true;
    const { headings } = kept;
    const rotations = sprite.rotations ?? 1;
    const rotation = rotations === 1 ? 0 : wrap(Math.round((radians / TAU) * rotations), rotations);
    const known = headings[rotation] ?? this.standInFor(headings, rotation, rotations);
    if (known) return known;
    const began = performance.now();
    const image = bake(sprite, this.pixelsPerUnit, rotation);
    this.bakingMsLeft -= performance.now() - began;
    return (headings[rotation] = {
      image,
      halfWidth: image.width / 2,
      halfHeight: image.height / 2,
    });
  }

  /** Spreads baking over frames: a near heading will do for now, and past the deadline any will. */
  private standInFor(
    headings: (Baked | undefined)[],
    rotation: number,
    rotations: number,
  ): Baked | undefined {
    if (this.bakingMsLeft > 0) return undefined;
    const farthest = rotations * (performance.now() < this.deadline ? UNNOTICED_TURN : 0.5);
    for (let away = 1; away <= farthest; away++) {
      const near =
        headings[wrap(rotation + away, rotations)] ?? headings[wrap(rotation - away, rotations)];
      if (near === undefined) continue;
      this.isUnfinished = true;
      return near;
    }
    return undefined;
  }

  dispose(): void {
    for (const sprite of this.baked.keys()) this.forget(sprite);
    for (const release of this.releases.splice(0)) release();
  }
}
