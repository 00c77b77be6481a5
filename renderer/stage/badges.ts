// A feat's badge is the round middle of a picture: a burst of one colour, with a game's art on it.
import type { Size } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { glow, placed, shape, slab } from './shapes';
import type { Context } from './sprite';

/** `rgb` is written like `'0,200,255'`. `paint` has a radius of 80 round (0, 0). */
export type Badge = readonly [rgb: string, paint: (context: Context) => void];

const RAYS = 14;

/** Gives the painter of the pictures of the field `feat`. `ground` lies under each burst. */
export function badgePainter(
  ground: string,
  badges: Readonly<Record<string, Badge>>,
): (context: Context, feat: string, size: Size) => void {
  return (context, feat, { width, height }) => {
    const [rgb, paint] = badges[feat];
    slab(context, ground, [0, 0, width, height]);
    placed(context, [width / 2, height / 2], () => {
      for (let ray = 0; ray < RAYS; ray++) {
        placed(context, [0, 0, 1, (ray * TAU) / RAYS], () =>
          shape(context, `rgba(${rgb},.16)`, [0, 0, 100, -11, 100, 11]),
        );
      }
      glow(context, rgb, [0, 0, 130, 0.55]);
      paint(context);
    });
  };
}

/** Paints each item on a circle round (0, 0), the first at the top. */
export function inRing<Item>(
  context: Context,
  items: readonly Item[],
  radius: number,
  paint: (item: Item, radians: number) => void,
): void {
  items.forEach((item, place) => {
    const radians = (place / items.length - 0.25) * TAU;
    placed(context, [Math.cos(radians) * radius, Math.sin(radians) * radius], () =>
      paint(item, radians),
    );
  });
}
