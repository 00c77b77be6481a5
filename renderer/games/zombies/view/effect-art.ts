import { between, seedRandom } from '#engine/random';
import type { ParticleKind } from '#stage/particles';
import { embers, glowSprite, lifeFrames } from '#stage/particles';
import { fillWith, glow, line, oval, placed, shape } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { Likeness } from './figures/index';
import { paintZombie } from './figures/index';
import { inked, lump } from './inking';

export const SPARK: ParticleKind = {
  drag: 0.88,
  frames: lifeFrames(3, (age) => ({
    width: 12,
    height: 4,
    rotations: 16,
    paint: (context) =>
      line(context, `rgba(255,${230 - age * 110},130,${1 - age * 0.6})`, 1.6, [
        -5 + age * 6,
        0,
        5,
        0,
      ]),
  })),
};
export const FIREBALL: ParticleKind = {
  drag: 0.88,
  frames: lifeFrames(7, (age) =>
    glowSprite(
      20 + age * 14,
      `255,${Math.round(200 - age * 150)},${Math.round(90 - age * 80)}`,
      0.85 - age * 0.75,
    ),
  ),
};
export const EMBER: ParticleKind = { drag: 0.96, gravity: -0.02, frames: embers(4, '255,160,60') };
export const splashOf = memoise((rgb: string): ParticleKind => ({
  drag: 0.9,
  frames: embers(6, rgb),
}));
export const GLITTER: ParticleKind = {
  drag: 0.93,
  gravity: -0.03,
  frames: embers(5, '255,245,200'),
};
export const SMOKE: ParticleKind = {
  drag: 0.93,
  gravity: -0.02,
  frames: lifeFrames(6, (age) => glowSprite(9 + age * 14, '120,124,134', 0.4 * (1 - age))),
};

export const crumbsOf = memoise((colour: string): ParticleKind => ({
  drag: 0.88,
  frames: lifeFrames(3, (age) => ({
    width: 6,
    height: 6,
    paint: (context) => shape(context, colour, lump(seedRandom(3), [0, 0, 2.8 - age * 2], 5)),
  })),
}));

const fallOfLikeness = memoise((likeness: string): ParticleKind => {
  const kind = JSON.parse(likeness) as Likeness;
  const { radius } = kind;
  return {
    drag: 0.85,
    frames: lifeFrames(4, (age) => ({
      width: radius * 3.6,
      height: radius * 3.6,
      rotations: 8,
      oval: true,
      paint(context) {
        placed(context, [0, 0, (radius / 14) * (1 - age * 0.3), Math.PI + age], () =>
          paintZombie(context, kind),
        );
        context.globalCompositeOperation = 'source-atop';
        oval(context, age === 0 ? '#ffffffb0' : '#5c6468d0', [0, 0, radius * 2.4]);
        context.globalCompositeOperation = 'destination-out';
        oval(context, `rgba(0,0,0,${age})`, [0, 0, radius * 2.4]);
      },
    })),
  };
});

/** A beaten zombie is thrown back, greys, and crumbles. */
export function fallOf({ look, skin, eyes, radius }: Likeness): ParticleKind {
  return fallOfLikeness(JSON.stringify({ look, skin, eyes, radius }));
}

export function paintFlame(context: Context, lean: number): void {
  for (const [colour, size] of [
    ['#f2481c', 1],
    ['#ffa226', 0.72],
    ['#fff0a8', 0.4],
  ] as const) {
    placed(context, [0, 7, size], () => {
      context.beginPath();
      context.moveTo(0, 0);
      context.bezierCurveTo(-12, -1, -8, -11, -5 + lean, -16);
      context.quadraticCurveTo(-3, -11, -1, -12);
      context.quadraticCurveTo(-2, -18, 2 + lean * 2, -24 + Math.abs(lean));
      context.bezierCurveTo(3, -15, 14, -3, 0, 0);
      fillWith(context, colour);
    });
  }
}

const [FLAME_VARIETIES, FLAME_FRAMES] = [5, 8];

/** Tongues that each rise, thin out and begin again, out of step with the rest. */
function paintTongues(context: Context, variety: number, time: number): void {
  const random = seedRandom(variety);
  const tongues = Array.from({ length: 5 + (variety % 3) }, () => [
    between(random, -9, 9),
    between(random, 2, 9),
    between(random, 0, 1),
    between(random, 0.7, 1.2),
  ]);
  glow(context, '255,100,20', [0, 2, 17, 0.6]);
  for (const [colour, core] of [
    ['#f2481cdd', 1],
    ['#ffa226', 0.66],
    ['#fff0a8', 0.3],
  ] as const) {
    for (const [x, y, phase, size] of tongues) {
      const age = (time + phase) % 1;
      const [foot, width] = [y - age * 12, size * core * 5.5 * Math.sin(0.6 + age * 2.5)];
      const middle = x * (1 - age * 0.4);
      context.beginPath();
      context.arc(middle, foot, width, 0, Math.PI);
      context.quadraticCurveTo(
        middle - width,
        foot - width * 1.5,
        middle + Math.sin(age * 6 + x) * 3,
        foot - width * 3.2,
      );
      context.quadraticCurveTo(middle + width, foot - width * 1.5, middle + width, foot);
      fillWith(context, colour);
    }
  }
}

const flamesOf = memoise((radius: number): Sprite[] =>
  Array.from({ length: FLAME_VARIETIES * FLAME_FRAMES }, (_, frame) => ({
    width: radius * 2.5,
    height: radius * 3,
    paint: (context) =>
      placed(context, [0, 0, radius / 14], () =>
        paintTongues(context, Math.floor(frame / FLAME_FRAMES), frame / FLAME_FRAMES),
      ),
  })),
);

/** `variety` is any whole number that belongs to this one fire. It sets its shape and its pace. */
export function flameSprite(radius: number, variety: number, tick: number): Sprite {
  const frame = Math.floor(tick / (3 + (variety % 2)) + variety) % FLAME_FRAMES;
  return flamesOf(radius)[(variety % FLAME_VARIETIES) * FLAME_FRAMES + frame];
}

export const FIRE_GLOW = glowSprite(28, '255,100,20', 0.4);

/** A puff of the flamethrower's jet. Each is longer than the gap to the next, so they run together. */
export const JET = lifeFrames(8, (age) => {
  const radius = 9 + age * 22;
  return {
    width: radius * 2 + 30,
    height: radius * 2,
    rotations: 16,
    paint(context) {
      const rim = age === 0 ? '110,150,255' : `255,${Math.round(170 - age * 120)},20`;
      for (const x of [-15, 0, 15]) glow(context, rim, [x, 0, radius, 0.7 - age * 0.3]);
      oval(context, `rgba(255,225,130,${0.6 - age * 0.62})`, [
        0,
        0,
        radius * 0.3 + 13,
        radius * 0.3,
      ]);
    },
  };
});

export const MUZZLE_FLASH: Sprite = {
  width: 56,
  height: 40,
  rotations: 32,
  paint(context) {
    glow(context, '255,190,80', [0, 0, 20, 0.9]);
    shape(context, '#ffd772', [-4, 0, 8, -11, 7, -3.5, 27, 0, 7, 3.5, 8, 11]);
    oval(context, '#ffffff', [5, 0, 8, 2.6]);
  },
};

export const ROCKET: Sprite = {
  width: 48,
  height: 26,
  rotations: 48,
  paint(context) {
    glow(context, '255,170,60', [-11, 0, 13]);
    shape(context, '#fff0a8', [-8, -2.5, -22, 0, -8, 2.5]);
    shape(context, '#9bc46a', [-10, -6, -5, -3, 5, -3, 5, 3, -5, 3, -10, 6], inked(1));
    shape(context, '#ff6a48', [4, -4, 14, 0, 4, 4], inked(1));
  },
};

export const SPIT: Sprite = {
  width: 44,
  height: 32,
  rotations: 24,
  paint(context) {
    glow(context, '170,255,40', [0, 0, 16, 0.8]);
    shape(context, '#9be22e', [0, -6, -20, 0, 0, 6], inked(1));
    oval(context, '#d6ff5c', [0, 0, 7.5], inked(1.6));
    oval(context, '#ffffff', [1.5, 0, 3.4]);
  },
};
