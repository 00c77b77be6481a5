import type { Size } from '#engine/geometry';
import { TAU } from '#engine/trig';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/**
 * Art that is painted once, at the screen's own resolution, and from then on only copied.
 * The object is its own cache key, so keep it in a constant and never build one in `draw`.
 */
export interface Sprite extends Size {
  /** How many headings to keep. Paint it facing right. Each is baked when first drawn. */
  rotations?: number;
  /** Promises to fit the bounds of the oval in its box, which take fewer pixels when turned. */
  oval?: boolean;
  /** Promises to cover every pixel, which makes a backdrop cheaper to copy. */
  opaque?: boolean;
  /**
   * Paints in field units around (0, 0). `pixelsPerUnit` is for `shadowBlur` and `filter`, which
   * ignore the transform; `radians` is the heading, for light that must not turn with the art.
   */
  paint(context: Context, pixelsPerUnit: number, radians: number): void;
}

export function bake(sprite: Sprite, pixelsPerUnit: number, rotation: number): ImageBitmap {
  const radians = (rotation * TAU) / (sprite.rotations ?? 1);
  const [along, across] = [Math.abs(Math.cos(radians)), Math.abs(Math.sin(radians))];
  const span = (a: number, b: number): number =>
    Math.max(1, Math.round((sprite.oval ? Math.hypot(a, b) : a + b) * pixelsPerUnit));
  const width = span(sprite.width * along, sprite.height * across);
  const height = span(sprite.width * across, sprite.height * along);
  const canvas = new OffscreenCanvas(width, height);
  const context = contextOf(canvas, sprite.opaque ?? false);
  context.translate(width / 2, height / 2);
  context.scale(pixelsPerUnit, pixelsPerUnit);
  context.rotate(radians);
  sprite.paint(context, pixelsPerUnit, radians);
  const image = canvas.transferToImageBitmap();
  // Or it would hold a second, blank sheet of pixels until the collector came.
  canvas.width = 0;
  return image;
}

export function contextOf(canvas: HTMLCanvasElement | OffscreenCanvas, opaque: boolean): Context {
  const context = (canvas as OffscreenCanvas).getContext('2d', { alpha: !opaque });
  if (context === null) throw new Error('The canvas gave no 2D context');
  return context;
}

/** Remembers what `make` returned for each key: the way to keep a family of sprites constant. */
export function memoise<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) made.set(key, (value = make(key)));
    return value;
  };
}

/** How many places to a pixel `shiftsOf` keeps, each way. */
export const SHIFTS = 4;

/** A sprite moved by each fraction of a pixel, row by row, so that none is filtered as it is copied. */
export const shiftsOf = memoise((sprite: Sprite): Sprite[] =>
  Array.from({ length: SHIFTS ** 2 }, (_, place) => ({
    width: sprite.width + 1,
    height: sprite.height + 1,
    paint(context, pixelsPerUnit) {
      const step = 1 / SHIFTS / pixelsPerUnit;
      context.translate((place % SHIFTS) * step, Math.floor(place / SHIFTS) * step);
      sprite.paint(context, pixelsPerUnit, 0);
    },
  })),
);
