import { glow, oval, placed, ring, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { ZombieKind } from '../../rules/content';
import type { ZombieLook } from '../../rules/knobs/looks';
import { inked, rgbOf } from '../inking';
import { cook, ringer, sexton, warden, widow, wrecker } from './bosses';
import { crawler, hound, huddle, leaper, oozer } from './creepers';
import type { Figure } from './figure';
import { bothSides } from './figure';
import { drummer, moth, tackler } from './oddities';
import {
  bloater,
  brute,
  digger,
  lurker,
  OUTFITS,
  pitcher,
  riot,
  runner,
  screamer,
  spitter,
  walker,
} from './shamblers';

const FIGURES: Record<ZombieLook, Figure> = {
  walker,
  runner,
  spitter,
  brute,
  bloater,
  leaper,
  riot,
  screamer,
  lurker,
  digger,
  hound,
  oozer,
  huddle,
  crawler,
  pitcher,
  tackler,
  drummer,
  moth,
  wrecker,
  sexton,
  cook,
  warden,
  widow,
  ringer,
};

/** `unseen` is a pair of eyes in a shadow. */
const LIGHTINGS = ['unseen', 'dim', 'lit', 'chilled', 'struck', 'rimmed'] as const;
export type Lighting = (typeof LIGHTINGS)[number];

const WASHES: Partial<Record<Lighting, string>> = {
  dim: 'rgba(16,28,56,.36)',
  chilled: 'rgba(130,215,255,.5)',
  struck: 'rgba(255,255,255,.75)',
};

export type Likeness = Pick<ZombieKind, 'look' | 'skin' | 'eyes' | 'radius'>;

export const DRAWN_RADIUS = 14;
export const SMALL_RADIUS = 10;
const HEADINGS = 20;
const SWINGS = [-1, 0, 1];
const EVERYWHERE = [-32, -32, 64, 64];

/** What shines by itself, and so shows in the dark. */
function paintShine(
  context: Context,
  { look, eyes, radius }: Likeness,
  eyesX = FIGURES[look].eyesX,
): void {
  const size = Math.min(1, 20 / radius);
  bothSides((side) => {
    glow(context, rgbOf(eyes), [eyesX, side * 2.9, 5.5 * size, 0.75]);
    oval(context, eyes, [eyesX, side * 2.9, 1.5 * size, 1.7 * size]);
  });
}

function paintSpots(context: Context, { look, eyes }: Likeness): void {
  for (const [x, y, radius] of FIGURES[look].spots ?? []) {
    glow(context, rgbOf(eyes), [x, y, radius * 2.2, 0.7]);
    oval(context, eyes, [x, y, radius], inked(0.5));
  }
}

export function paintZombie(
  context: Context,
  kind: Likeness,
  swing = 0,
  outfit = 0,
  lighting: Lighting = 'lit',
): void {
  FIGURES[kind.look].paint(context, { skin: kind.skin, swing, outfit });
  context.globalCompositeOperation = 'source-atop';
  // Half-size figures are mostly outline, and need more of their colour to stand out.
  if (kind.radius < SMALL_RADIUS) slab(context, `${kind.skin}5c`, EVERYWHERE);
  const wash = WASHES[lighting];
  if (wash) slab(context, wash, EVERYWHERE);
  context.globalCompositeOperation = 'source-over';
  paintSpots(context, kind);
  paintShine(context, kind);
}

function unseenOf(kind: Likeness): Sprite {
  const scale = kind.radius / DRAWN_RADIUS;
  return {
    width: 30 * scale,
    height: 30 * scale,
    rotations: HEADINGS,
    oval: true,
    paint: (context) =>
      placed(context, [0, 0, scale], () => {
        glow(context, '0,0,4', [0, 0, 15, 0.75]);
        placed(context, [0, 0, 1.25], () => paintShine(context, kind, 5));
      }),
  };
}

function figureOf(kind: Likeness, lighting: Lighting, pose: number): Sprite {
  if (lighting === 'unseen') return unseenOf(kind);
  const scale = kind.radius / DRAWN_RADIUS;
  const [along, across] = FIGURES[kind.look].size;
  return {
    width: along * scale,
    height: across * scale,
    rotations: kind.radius > 20 ? 32 : HEADINGS,
    oval: true,
    paint: (context) =>
      placed(context, [0, 0, scale], () => {
        // A boss is struck so often that a full flash would hide it.
        const shown = lighting === 'struck' && kind.radius > 20 ? 'lit' : lighting;
        paintZombie(
          context,
          kind,
          SWINGS[pose % SWINGS.length],
          Math.floor(pose / SWINGS.length),
          shown,
        );
        context.globalCompositeOperation = 'source-atop';
        if (shown !== lighting) slab(context, 'rgba(255,255,255,.3)', EVERYWHERE);
        context.globalCompositeOperation = 'destination-over';
        if (lighting === 'rimmed') ring(context, '#ffffff', 2.4, [0, 0, 16]);
        oval(context, 'rgba(0,0,0,.3)', [-1, 0, 15]);
      }),
  };
}

const spritesByLikeness = memoise<string, (Sprite | undefined)[]>(() => []);
const spritesByRecord = new WeakMap<Likeness, (Sprite | undefined)[]>();

/** Records that look alike share sprites, so that each new copy of the content bakes nothing again. */
function spritesOf(kind: Likeness): (Sprite | undefined)[] {
  let sprites = spritesByRecord.get(kind);
  if (!sprites)
    spritesByRecord.set(
      kind,
      (sprites = spritesByLikeness([kind.look, kind.skin, kind.eyes, kind.radius].join())),
    );
  return sprites;
}

/** `step` counts strides, and the zombie's `id` picks a walker's clothes. */
export function zombieSprite(kind: Likeness, lighting: Lighting, step: number, id: number): Sprite {
  const isPlain = lighting === 'struck' || lighting === 'unseen';
  const hasWardrobe =
    kind.look === 'walker' && !isPlain && lighting !== 'chilled' && kind.radius >= SMALL_RADIUS;
  const pose =
    (hasWardrobe ? id % OUTFITS.length : 0) * SWINGS.length +
    (isPlain || lighting === 'chilled' ? 1 : Math.abs((step % 4) - 2));
  const slot = LIGHTINGS.indexOf(lighting) * SWINGS.length * OUTFITS.length + pose;
  return (spritesOf(kind)[slot] ??= figureOf(kind, lighting, pose));
}
