// What the night leaves on the ground.
import { between, seedRandom } from '#engine/random';
import { glow, line, oval, placed, shape, slab } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { lump } from './inking';

/** A zombie crumbles to dust and rags. Marks lie on the night's ground, so they are painted dark. */
export const dustOf = memoise((radius: number): Sprite => ({
  width: radius * 3.4,
  height: radius * 2.6,
  rotations: 12,
  paint(context, _pixelsPerUnit, radians) {
    const random = seedRandom(Math.round(radians * 10));
    placed(context, [0, 0, radius / 14], () => {
      shape(context, 'rgba(20,30,26,.3)', lump(random, [-2, 0, 16], 12, 0.4));
      for (let fleck = 0; fleck < 9; fleck++) {
        oval(context, 'rgba(30,42,38,.55)', [
          between(random, -14, 21),
          between(random, -13, 13),
          between(random, 0.8, 2.6),
        ]);
      }
      shape(context, 'rgba(30,30,54,.6)', lump(random, [3, 2, 8], 6, 0.6));
      line(context, 'rgba(52,58,66,.7)', 1.8, [-8, between(random, -6, 6), 0, -5]);
    });
  },
}));

export const scorchOf = memoise((radius: number): Sprite => ({
  width: radius * 2,
  height: radius * 2,
  paint(context) {
    glow(context, '17,15,18', [0, 0, radius, 0.55]);
    shape(context, 'rgba(17,15,18,.2)', lump(seedRandom(radius), [0, 0, radius], 34, 0.7));
  },
}));

export const CASING: Sprite = {
  width: 6,
  height: 4,
  rotations: 8,
  paint: (context) => slab(context, '#5c5030', [-2.2, -0.9, 4.4, 1.8]),
};
