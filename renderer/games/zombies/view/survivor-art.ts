// The survivors and their helpers, from above and facing right. A coat is its seat's colour, unless it is painted.
import type { PaintJob } from '#engine/paint-jobs';
import { glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { SurvivorLook, WeaponLook } from '../rules/knobs/looks';
import { GEAR_RGB, MUZZLE, SEAT_COLOURS, STEEL } from './gear-art';
import { inked, OUTLINE } from './inking';

const SEAT_SHADES = ['#c9831c', '#2489b8'];

export const SKINS: Record<SurvivorLook, string> = {
  courier: '#f2c49b',
  firefighter: '#e0a47c',
  mechanic: '#a56a42',
  keeper: '#ecc9ac',
};

const KITS: Record<SurvivorLook, { pack(context: Context): void; hat(context: Context): void }> = {
  courier: {
    pack: (context) => slab(context, '#66784a', [-16, -8, 11, 16, 4], inked(1.2)),
    hat(context) {
      line(context, '#5a3018', 3.4, [-4, 0, -10, 1, -13, 4], inked(0.8));
      oval(context, '#f4f1ea', [6, 0, 5, 5.2], inked(1));
      oval(context, '#d8402f', [0.5, 0, 6.8], inked(1.2));
    },
  },
  firefighter: {
    pack: (context) =>
      [-4.5, 4.5].forEach((y) => oval(context, STEEL, [-12, y, 5, 4.4], inked(1.1))),
    hat(context) {
      oval(context, '#2a2d36', [-1, 0, 11, 8.2], inked(1.2));
      oval(context, '#454b58', [1, 0, 6]);
      line(context, '#f4f1ea', 1.6, [-8, 0, 5, 0]);
      slab(context, '#ffe08c', [6, -2.6, 3, 5.2, 1], inked(0.6));
    },
  },
  mechanic: {
    pack(context) {
      line(context, STEEL, 3, [-12, -10, -12, 10], inked(1));
      ring(context, STEEL, 2.6, [-12, -12, 2.6, 0.8]);
    },
    hat(context) {
      for (const y of [-6, 6]) oval(context, '#2b1c1a', [-3, y, 4.4], inked(0.9));
      oval(context, '#3b2722', [1, 0, 6.6], inked(1.1));
      for (const y of [-2.8, 2.8]) oval(context, '#8cffe6', [4.4, y, 2.6], inked(1));
    },
  },
  keeper: {
    pack: (context) => line(context, '#8a6238', 5, [-11, -9, -11, 9], inked(1.1)),
    hat(context) {
      shape(context, '#ffffff', [7, -4.5, 13.5, 0, 7, 4.5], inked(0.8));
      oval(context, '#7a5c3c', [0, 0, 9.6], inked(1.2));
      oval(context, '#a07c50', [0, 0, 5.4], inked(1));
    },
  },
};

interface Coat {
  colour: string;
  shade: string;
  stripe?: string;
}

/** Partners must be told apart, so each keeps their seat's colour and takes only a paint's stripe. */
export function coatOf(seat: number, job?: PaintJob, hasPartner = false): Coat {
  const usual = { colour: SEAT_COLOURS[seat], shade: SEAT_SHADES[seat] };
  if (!job) return usual;
  if (hasPartner) return { ...usual, stripe: job.body };
  return { colour: job.body, shade: '#00000040', stripe: job.trim };
}

/** `swing` runs from -1 to 1 with the stride. */
export function paintSurvivor(
  context: Context,
  look: SurvivorLook,
  { colour: coat, shade, stripe }: Coat,
  weapon: WeaponLook,
  swing: number,
): void {
  const isHeavy = weapon === 'launcher' || weapon === 'flamethrower';
  oval(context, 'rgba(0,0,0,.35)', [-1, 0, 16]);
  for (const side of [-1, 1])
    slab(context, '#4a3a2e', [-6 + side * swing * 8, side * 6 - 3, 13, 6, 3], inked(1));
  KITS[look].pack(context);
  line(context, coat, 5, [0, 11, 8, 10, 14, 2], inked(1));
  line(context, coat, 5, [0, -11, 10, -9, weapon === 'pistol' ? 15 : 21, -2], inked(1));
  line(
    context,
    isHeavy ? `rgb(${GEAR_RGB[weapon]})` : STEEL,
    isHeavy ? 6 : 3.2,
    [9, 0, MUZZLE[weapon] - 2, 0],
    inked(1),
  );
  oval(context, SKINS[look], [15, 1.5, 2.8], inked(0.8));
  oval(context, coat, [-1.5, 0, 8, 13.5, swing * 0.1], inked(1.2));
  oval(context, shade, [-5.5, 0, 3.4, 10]);
  if (stripe) for (const y of [-10, 10]) line(context, stripe, 2.4, [-5, y, 7, y * 0.95]);
  KITS[look].hat(context);
  oval(context, 'rgba(255,255,255,.25)', [0, -2, 3.4, 2.2]);
}

/** Tucked into a ball. `turn` runs from 0 to 1 through the roll. */
export function paintRolling(
  context: Context,
  look: SurvivorLook,
  { colour }: Coat,
  turn: number,
): void {
  for (const y of [-8, 0, 8]) line(context, `${colour}77`, 3, [-16, y, -40 + Math.abs(y), y]);
  oval(context, colour, [0, 0, 13, 12], inked(1.2));
  placed(context, [Math.cos(turn * 9) * 7, 0, 0.8], () =>
    Math.sin(turn * 9) > 0
      ? KITS[look].hat(context)
      : oval(context, '#4a3a2e', [0, 0, 5, 10], inked(1)),
  );
}

export const turretOf = memoise((seat: number): Sprite =>
  sprite(
    46,
    46,
    (context, _scale, radians) => {
      placed(context, [0, 0, 1, -radians], () => {
        for (const turn of [0.52, 2.62, 4.71])
          line(context, '#79828f', 3.4, [0, 0, Math.cos(turn) * 15, Math.sin(turn) * 15], inked(1));
      });
      for (const y of [-2.6, 2.6]) line(context, STEEL, 2.8, [4, y, 20, y], inked(1));
      slab(context, SEAT_COLOURS[seat], [-9, -7.5, 17, 15, 4], inked(1.2));
      oval(context, '#8cffe6', [-1, 0, 2.8], inked(0.8));
    },
    32,
  ),
);

export const dogsOf = memoise((seat: number): Sprite[] =>
  [-1, 1].map((swing) =>
    sprite(
      50,
      30,
      (context) => {
        line(context, '#ffffff', 3.4, [-12, 0, -20, swing * 4], inked(1));
        for (const side of [-1, 1])
          for (const x of [4, -8])
            line(context, '#ffffff', 3, [x, side * 5, x + side * swing * 4, side * 8.5], inked(1));
        oval(context, '#f6f1e6', [-2, 0, 12, 7], inked(1.2));
        oval(context, '#b9783c', [-5, -1.5, 5, 4]);
        line(context, SEAT_COLOURS[seat], 4, [6, -6, 5, 0, 6, 6], inked(0.7));
        oval(context, '#f6f1e6', [13, 0, 7, 4.8], inked(1.1));
        for (const side of [-1, 1])
          oval(context, '#b9783c', [10, side * 5, 3.6, 2.2, -side * 0.6], inked(0.8));
        oval(context, OUTLINE, [19.5, 0, 1.7]);
      },
      24,
    ),
  ),
);

export const sawOf = memoise((seat: number): Sprite => ({
  width: 30,
  height: 30,
  rotations: 14,
  oval: true,
  paint(context) {
    const teeth = Array.from({ length: 20 }, (_, point) => {
      const [turn, reach] = [Math.ceil(point / 2) * 0.628, point % 2 ? 9.5 : 13.5];
      return [Math.cos(turn) * reach, Math.sin(turn) * reach];
    });
    shape(context, '#e6ecf5', teeth.flat(), inked(1));
    oval(context, SEAT_COLOURS[seat], [0, 0, 4.4], inked(1));
  },
}));

export const MINE = sprite(26, 26, (context) => {
  oval(context, '#66784a', [0, 0, 9], inked(1.2));
  ring(context, '#9db070', 1.2, [0, 0, 6]);
  glow(context, '120,255,200', [0, 0, 9, 0.8]);
  oval(context, '#d6fff0', [0, 0, 2.2]);
});

export const FLARE = sprite(70, 70, (context) => {
  glow(context, '255,120,170', [0, -4, 34, 0.8]);
  line(context, '#e8405a', 5, [-8, 10, 0, -2], inked(1));
  shape(context, '#ffffff', [1, -14, 3, -6, 10, -4, 3, -2, 1, 4, -1, -2, -8, -4, -1, -6]);
});
