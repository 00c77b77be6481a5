// The survivors from the front, for their cards and for the sunrise.
import { glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { SurvivorLook } from '../rules/knobs/looks';
import { inked, OUTLINE } from './inking';
import { SKINS } from './survivor-art';

const INK = inked(1.2);

/** What goes behind the head, and what goes over it. The head is 36 across, at (0, 0). */
const FEATURES: Record<
  SurvivorLook,
  { behind?(context: Context): void; over(context: Context): void }
> = {
  courier: {
    behind: (context) => line(context, '#5a3018', 9, [-14, -8, -25, -2, -26, 16], INK),
    over(context) {
      shape(context, '#5a3018', [-18, -10, -18, 6, -12, -6, -2, -9, 18, -8, 17, -14], INK);
      shape(context, '#d8402f', [-19, -10, -17, -21, -8, -28, 8, -28, 17, -21, 19, -10], INK);
      oval(context, '#f4f1ea', [6, -10, 20, 4], INK);
      for (const x of [-11, -8, 9, 12]) oval(context, '#c98a5e', [x, 6 + (x % 2), 0.7]);
    },
  },
  firefighter: {
    behind: (context) => oval(context, '#1c1f27', [0, -8, 30, 11], INK),
    over(context) {
      shape(
        context,
        '#8a3f1e',
        [-12, 16, -10, 8, 0, 6.5, 10, 8, 12, 16, 7, 11, -7, 11],
        inked(0.8),
      );
      shape(
        context,
        '#353a46',
        [-25, -8, -19, -14, -15, -26, 0, -32, 15, -26, 19, -14, 25, -8, 0, -11],
        INK,
      );
      shape(context, '#ffe08c', [0, -30, 7, -25, 5, -14, -5, -14, -7, -25], inked(0.9));
      line(context, '#c23b2a', 2, [0, -25, 0, -18]);
      oval(context, '#00000030', [10, 4, 5, 2, -0.4]);
    },
  },
  mechanic: {
    behind: (context) => [-19, 19].forEach((x) => oval(context, '#2b1c1a', [x, -21, 12], INK)),
    over(context) {
      shape(
        context,
        '#2b1c1a',
        [-19, 0, -18, -16, -8, -24, 8, -24, 18, -16, 19, 0, 13, -9, -13, -9],
        INK,
      );
      line(context, '#79828f', 4, [-18, -14, 18, -14]);
      for (const x of [-7.5, 7.5])
        oval(context, '#8cffe6', [x, -15, 6], { colour: '#c9a55c', width: 2.6 });
      ring(context, '#ffe08c', 1.2, [-19, 9, 3]);
    },
  },
  keeper: {
    over(context) {
      shape(
        context,
        '#f4f4f0',
        [-18, 0, -11, 8, 0, 6, 11, 8, 18, 0, 17, 17, 8, 29, 0, 34, -8, 29, -17, 17],
        INK,
      );
      line(context, '#8d8f8a', 1.4, [-5, 13, 0, 14, 5, 13]);
      for (const side of [-1, 1]) line(context, '#ffffff', 3, [side * 3, -5, side * 12, -6]);
      slab(context, '#a07c50', [-16, -31, 32, 20, 7], INK);
      slab(context, '#4a3426', [-16, -18, 32, 5]);
      oval(context, '#7a5c3c', [0, -11.5, 31, 4.4], INK);
    },
  },
};

/** Head and shoulders, about 80 across and 95 tall. */
export function paintPortrait(context: Context, look: SurvivorLook, coat: string): void {
  const [features, skin] = [FEATURES[look], SKINS[look]];
  features.behind?.(context);
  shape(context, coat, [-40, 64, -36, 34, -24, 25, 24, 25, 36, 34, 40, 64], INK);
  shape(context, '#00000026', [-40, 64, -36, 34, -26, 27, -24, 64]);
  shape(context, '#2f3644', [-11, 24, 11, 24, 5, 64, -5, 64], INK);
  slab(context, skin, [-6, 14, 12, 15, 5], INK);
  for (const side of [-1, 1]) {
    shape(context, coat, [side * 8, 21, side * 20, 24, side * 17, 37, side * 8, 42], INK);
    oval(context, skin, [side * 17.5, 2, 3.4, 4.6], INK);
  }
  oval(context, skin, [0, 0, 17.5, 20.5], INK);
  for (const side of [-1, 1]) {
    oval(context, '#ffffff', [side * 7, -0.5, 3.6, 2.8], inked(0.7));
    oval(context, OUTLINE, [side * 7 + 1.2, -0.5, 1.8]);
    line(context, '#3b2722', 1.5, [side * 3.5, -4.6, side * 11, -6]);
  }
  line(context, '#00000050', 1.2, [1, 1, 2.6, 6, 0, 6.6]);
  line(context, '#7a3428', 1.5, [-5, 11.6, 0, 13.2, 6, 11]);
  features.over(context);
  placed(context, [26, 44], () => {
    glow(context, '255,245,200', [0, 0, 14, 0.9]);
    oval(context, '#fffbe0', [0, 0, 4], inked(1.2));
  });
}
