import type { Point } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import { fade, polyline, slab } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { resized, sprite } from '#stage/sprite-making';
import type { Breed } from '../rules/content';
import type { HullArt } from '../rules/schema/looks';
import type { Invader, World } from '../rules/world';
import { hullPixels, HULLS } from './art/hulls';
import { rgbOf } from './colours';
import type { Moment } from './moment';
import { phosphor, tint } from './pixels';
import { FLAME_FRAMES } from './sprites';

type Giant = NonNullable<Breed['giant']>;

const BEAT_TICKS = 32;
/** Struts hang from this far above the core. */
const STRUT_TOP = 10;
const FIRES_PER_PHASE = 5;
const ACCENTS: Record<HullArt, string> = {
  gate: '255,150,70',
  scarab: '60,190,200',
  empress: '255,200,90',
  anvil: '255,150,50',
  kraken: '255,214,170',
  manta: '255,230,120',
  mother: '255,110,160',
};

const hullFrames = memoise((hull: HullArt) =>
  memoise((colour: string) =>
    memoise((span: number) =>
      memoise((beat: number) =>
        resized(
          phosphor(hullPixels(hull, beat), tint(rgbOf(colour), ACCENTS[hull]), 0.5),
          span / HULLS[hull].span,
        ),
      ),
    ),
  ),
);

export function hullSprite({ hull, colour, span }: Giant, beat = 0): Sprite {
  return hullFrames(hull)(colour)(span)(beat);
}

const strutSprite = memoise((length: number) =>
  sprite(9, length, (context) => {
    slab(context, '#0a0618', [-4.5, -length / 2, 9, length]);
    slab(context, fade(context, [-3.5, 0, 3.5, 0], ['#a4aed0', '#565c88', '#30345c']), [
      -3.5,
      -length / 2,
      7,
      length,
    ]);
    for (let y = 2 - length / 2; y < length / 2; y += 4) slab(context, '#20203c', [-3.5, y, 7, 1]);
  }),
);

/** The hull, behind its core and parts. It burns where parts were, and more with each phase. */
export function drawHull(
  world: World,
  core: Invader,
  giant: Giant,
  at: Point,
  { painter, isCalm }: Moment,
): void {
  const flame = (x: number, y: number, offset: number): void =>
    painter.blit(FLAME_FRAMES[isCalm ? 0 : ((world.tick >> 3) + offset) % 2], at.x + x, at.y + y);
  for (const { x, y } of giant.parts) {
    const length = Math.max(4, y + STRUT_TOP - 6);
    painter.blit(strutSprite(length), at.x + x, at.y - STRUT_TOP + length / 2);
  }
  painter.blit(hullSprite(giant, Math.floor(world.wave.ticks / BEAT_TICKS) % 2), at.x, at.y);
  giant.parts.forEach(({ x, y }, index) => {
    if (!world.invaders.some(({ id }) => id === core.id + 1 + index)) flame(x, y - 9, index);
  });
  for (let fire = 0; fire < core.phase * FIRES_PER_PHASE; fire++)
    flame((((fire * 0.618 + 0.1) % 1) - 0.5) * giant.span * 0.9, -19 - ((fire * 7) % 12), fire);
}

/** A crackling cable from a guard to what it shields, which says what to shoot first. */
export function drawTether(
  painter: Painter,
  from: Point,
  to: Point,
  rgb: string,
  flicker: number,
): void {
  const joints = Math.max(3, Math.round(Math.abs(to.x - from.x) / 7));
  const corners = Array.from({ length: joints + 1 }, (_, joint) => {
    const share = joint / joints;
    const slack = Math.sin(Math.PI * share) * (12 + 3 * Math.sin(joint * 2.4 + flicker * 1.9));
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share + slack };
  });
  painter.vector((context) => {
    polyline(context, `rgba(${rgb},0.3)`, 3, corners);
    polyline(context, `rgb(${rgb})`, 1, corners);
  });
}
