// Ways to make a sprite, or a larger picture, out of other art.
import { placed } from './shapes';
import type { Context, Sprite } from './sprite';

export function sprite(
  width: number,
  height: number,
  paint: Sprite['paint'],
  rotations?: number,
): Sprite {
  return { width, height, paint, rotations };
}

/** Long, thin art that fits the oval in its box, and so takes fewer pixels when turned. */
export function slender(
  width: number,
  height: number,
  paint: Sprite['paint'],
  rotations: number,
): Sprite {
  return { width, height, paint, rotations, oval: true };
}

/** Paints a sprite afresh at any size and angle, for pictures that are painted only once. */
export function stamp(
  context: Context,
  art: Sprite,
  [x, y, scale = 1, radians = 0]: readonly number[],
): void {
  const { a, b } = context.getTransform();
  const pixelsPerUnit = Math.hypot(a, b) * scale;
  placed(context, [x, y, scale, radians], () => art.paint(context, pixelsPerUnit, radians));
}

/** The same art at another size, and as sharp. */
export function resized(art: Sprite, scale: number): Sprite {
  return sprite(art.width * scale, art.height * scale, (context) =>
    stamp(context, art, [0, 0, scale]),
  );
}
