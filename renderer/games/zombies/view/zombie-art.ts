// Zombies from above, facing right, drawn for a radius of 14. Each kind has its own silhouette.
import { glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { ZombieKind } from '../rules/content';
import { ZOMBIE_KINDS } from '../rules/content';
import type { Zombie } from '../rules/world';
import { inked } from './inking';

const LOOKS = ['dim', 'lit', 'struck', 'rimmed'] as const;
export type Look = (typeof LOOKS)[number];

const DRAWN_RADIUS = 14;
const SMALL_RADIUS = 10;
const HEADINGS = 20;
const SWINGS = [-1, 0, 1];
const OUTFITS = [
  { shirt: '#5f7fb8', hair: '#3a2c26' },
  { shirt: '#b5835a', hair: '#8d8f8a' },
  { shirt: '#8f6aa8', hair: '#7a4a22' },
];

export const HIDES: Record<ZombieKind, { skin: string; eyes: string; headX: number }> = {
  walker: { skin: '#9ccb72', eyes: '255,240,120', headX: 3.5 },
  runner: { skin: '#e3dcc4', eyes: '255,80,60', headX: 9 },
  spitter: { skin: '#c4cf4e', eyes: '200,255,90', headX: 8 },
  brute: { skin: '#a98fc4', eyes: '255,150,50', headX: 5 },
};

function paintHand(context: Context, skin: string, x: number, y: number): void {
  for (const spread of [-2.2, 0, 2.2])
    line(context, skin, 1.3, [x, y, x + 4, y + spread], inked(0.5));
  oval(context, skin, [x, y, 2.6]);
}

function paintWalker(context: Context, swing: number, outfit: number): void {
  const { skin } = HIDES.walker;
  const { shirt, hair } = OUTFITS[outfit];
  for (const side of [-1, 1]) {
    const reach = 17 + side * swing * 2.5;
    slab(context, '#3a3f4d', [-9 - side * swing * 6, side * 5.5 - 3, 12, 6, 3], inked(1));
    line(context, skin, 4, [0, side * 11, 9, side * 11, reach, side * 8], inked(1));
    paintHand(context, skin, reach, side * 8);
    line(context, shirt, 5.6, [-1, side * 11, 5 + side * 2, side * 11], inked(1));
  }
  oval(context, shirt, [-2.5, 0, 8.5, 13.5, swing * 0.12], inked(1.2));
  oval(context, 'rgba(0,0,20,.25)', [-6.5, 0, 4, 10.5]);
  shape(context, skin, [-8, 4, -4, 6, -5, 8, -2, 10.5, -7, 9.5]);
  oval(context, skin, [3.5, 0, 7.2, 6.6], inked(1.2));
  shape(
    context,
    hair,
    [-3.4, -2, -1, -5.6, 3, -6, 1.6, -3, 4, -1, 1, 0.6, 2.4, 4, -1.6, 4.8, -3.4, 2],
  );
}

function paintRunner(context: Context, swing: number): void {
  const { skin } = HIDES.runner;
  for (const side of [-1, 1]) {
    line(context, '#3b3340', 4.4, [-6, side * 4, -14 + side * swing * 7, side * 5], inked(1));
    line(
      context,
      skin,
      3,
      [3, side * 9, -4 - side * swing * 5, side * 15, -13 - side * swing * 7, side * 16],
      inked(1),
    );
  }
  shape(
    context,
    '#e0503c',
    [8, -6, 3, -12, -4, -9, -15, -6, -10, -2, -17, 1, -10, 3, -14, 7, -4, 9, 3, 12, 8, 6],
    inked(1.2),
  );
  line(context, '#ffe9d6', 1.4, [-9, -4, 2, -8]);
  line(context, '#ffe9d6', 1.4, [-9, 4, 2, 8]);
  oval(context, skin, [9, 0, 8, 6], inked(1.2));
  shape(context, '#2b2230', [10, 0, 5, -4, -3, -4.5, 1, -1.5, -5, 0, 1, 1.5, -3, 4.5, 5, 4]);
}

function paintSpitter(context: Context, swing: number): void {
  const { skin } = HIDES.spitter;
  for (const side of [-1, 1]) {
    line(
      context,
      skin,
      3,
      [3, side * 9, 7 + side * swing * 3, side * 16, 13 + side * swing * 3, side * 15],
      inked(1),
    );
  }
  oval(context, '#7f9a35', [-3, 0, 14 + swing * 0.6, 14 - swing * 0.6], inked(1.3));
  oval(context, '#a3ba3e', [-2, -1, 10.5]);
  oval(context, skin, [8, 0, 6.5, 6], inked(1.2));
  shape(context, skin, [13, -2, 19, -3.6, 19, 3.6, 13, 2], inked(1));
}

function paintBrute(context: Context, swing: number): void {
  const { skin } = HIDES.brute;
  for (const side of [-1, 1]) {
    const reach = 13 + side * swing * 3;
    slab(context, '#2f2a38', [-11 - side * swing * 4, side * 6 - 4, 12, 8, 3], inked(1));
    line(context, skin, 7.5, [-2, side * 14, 5, side * 17, reach, side * 14], inked(1));
    slab(context, '#c3abd9', [reach - 3, side * 14 - 5, 9.5, 10, 3.6], inked(1));
    line(
      context,
      '#6d7480',
      2.4,
      [reach - 4, side * 14.6 - 4, reach - 4, side * 14.6 + 4],
      inked(0.5),
    );
  }
  oval(context, skin, [-3, 0, 11, 16.5, swing * 0.1], inked(1.1));
  oval(context, '#7c659b', [-8, 0, 5, 12]);
  for (const side of [-1, 1]) {
    line(context, '#4a3426', 2.6, [-12.5, side * 4, 5, side * 9]);
    oval(context, '#e69a2e', [-3, side * 13, 6, 4.8], inked(1));
    shape(context, '#f1ead8', [-5.5, side * 14, -5, side * 22, -1, side * 14], inked(0.7));
  }
  oval(context, '#c3abd9', [5.5, 0, 6, 5.6], inked(1));
  line(context, '#4b3a63', 0.8, [1.5, -2.5, 6, 1.5]);
}

const PAINTERS = {
  walker: paintWalker,
  runner: paintRunner,
  spitter: paintSpitter,
  brute: paintBrute,
};

/** What shines by itself, and so shows in the dark. */
function paintShine(context: Context, kind: ZombieKind): void {
  const { eyes, headX } = HIDES[kind];
  for (const side of [-1, 1]) {
    glow(context, eyes, [headX + 4.6, side * 2.9, 5.5, 0.75]);
    oval(context, `rgb(${eyes})`, [headX + 4.4, side * 2.9, 1.5, 1.7]);
  }
  if (kind !== 'spitter') return;
  for (const [x, y, radius] of [
    [-9, -5, 4.4],
    [-7, 6.5, 3.8],
    [-1, -9, 2.8],
    [-2, 0.5, 2.6],
  ]) {
    glow(context, '190,255,60', [x, y, radius * 2.2, 0.7]);
    oval(context, '#dcff6b', [x, y, radius], inked(0.7));
  }
}

export function paintZombie(context: Context, kind: ZombieKind, swing = 0, outfit = 0): void {
  PAINTERS[kind](context, swing, outfit);
  paintShine(context, kind);
}

function paintPose(
  context: Context,
  kind: ZombieKind,
  look: Look,
  pose: number,
  isSmall: boolean,
): void {
  PAINTERS[kind](context, SWINGS[pose % SWINGS.length], Math.floor(pose / SWINGS.length));
  context.globalCompositeOperation = 'source-atop';
  // Half-size figures are mostly outline, and need some green to stand out from the ground.
  if (isSmall && kind === 'walker') slab(context, 'rgba(175,235,110,.36)', [-30, -30, 60, 60]);
  if (look === 'dim') slab(context, 'rgba(16,28,56,.36)', [-30, -30, 60, 60]);
  if (look === 'struck') slab(context, 'rgba(255,255,255,.8)', [-30, -30, 60, 60]);
  context.globalCompositeOperation = 'destination-over';
  if (look === 'rimmed') ring(context, '#ffffff', 2.4, [0, 0, 16]);
  oval(context, 'rgba(0,0,0,.3)', [-1, 0, 15]);
  context.globalCompositeOperation = 'source-over';
  paintShine(context, kind);
}

function figureOf(kind: ZombieKind, radius: number, look: Look, pose: number): Sprite {
  const scale = radius / DRAWN_RADIUS;
  const [along, across] = kind === 'walker' ? [49, 35] : [50, 46];
  return {
    width: along * scale,
    height: across * scale,
    rotations: HEADINGS,
    oval: true,
    paint: (context) =>
      placed(context, [0, 0, scale], () =>
        paintPose(context, kind, look, pose, radius < SMALL_RADIUS),
      ),
  };
}

const figuresAt = memoise<number, (Sprite | undefined)[]>(() => []);

/** `step` counts strides, and the zombie's id picks a walker's clothes. */
export function zombieSprite({ kind, radius, id }: Zombie, look: Look, step: number): Sprite {
  const swing = look === 'struck' ? 1 : Math.abs((step % 4) - 2);
  const hasWardrobe = kind === 'walker' && look !== 'struck' && radius >= SMALL_RADIUS;
  const pose = (hasWardrobe ? id % OUTFITS.length : 0) * SWINGS.length + swing;
  const figure = ZOMBIE_KINDS.indexOf(kind) * LOOKS.length + LOOKS.indexOf(look);
  const slot = figure * SWINGS.length * OUTFITS.length + pose;
  return (figuresAt(radius)[slot] ??= figureOf(kind, radius, look, pose));
}
