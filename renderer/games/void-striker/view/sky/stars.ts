import { lerp, wrap } from '#engine/maths';
import { between, fraction, seedRandom } from '#engine/random';
import type { Painter } from '#stage/painter';
import { glowSprite, paintGlow } from '#stage/particles';
import { fade, fillPath, oval } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { FIELD } from '../../rules/world';

type Range = readonly [low: number, high: number];

export interface StarLayer {
  name: string;
  count: number;
  speed: Range;
  radius: Range;
  look: 'dim' | 'twinkling' | 'trailing' | 'glowing';
}

export const NEBULA_SPEED = 0.04;

/** From far to near. Speeds are in pixels a tick. */
export const STAR_LAYERS: readonly StarLayer[] = [
  { name: 'Far stars', count: 120, speed: [0.08, 0.18], radius: [0.3, 0.7], look: 'dim' },
  { name: 'Mid stars', count: 56, speed: [0.25, 0.5], radius: [0.7, 1.2], look: 'twinkling' },
  { name: 'Near stars', count: 30, speed: [0.8, 1.6], radius: [1.2, 2.5], look: 'trailing' },
  { name: 'Cosmic dust', count: 22, speed: [1.5, 3.2], radius: [2.5, 5], look: 'glowing' },
];

export interface Star {
  x: number;
  y: number;
  speed: number;
  sprite: Sprite;
}

/** A star wraps this far outside the field, where nobody can see it jump. */
const MARGIN = 30;
const SIZES = 4;

export const starsOf = memoise((layer: StarLayer): Star[] => {
  const random = seedRandom(layer.count);
  const sprites = Array.from({ length: SIZES }, (_, size) =>
    LOOKS[layer.look](lerp(...layer.radius, size / (SIZES - 1))),
  );
  return Array.from({ length: layer.count }, () => {
    const nearness = fraction(random);
    return {
      x: between(random, 0, FIELD.width),
      y: between(random, 0, FIELD.height + 2 * MARGIN),
      speed: lerp(...layer.speed, nearness),
      sprite: sprites[Math.floor(nearness * nearness * SIZES)],
    };
  });
});

/** Where a star is after travelling so far. The remainder brings it back in at the top. */
export function starY(star: Star, travelled: number): number {
  return wrap(star.y + travelled, FIELD.height + 2 * MARGIN) - MARGIN;
}

export function drawStars(
  painter: Painter,
  layer: StarLayer,
  travelled: (star: Star) => number,
): void {
  const opacity = painter.context.globalAlpha;
  for (const star of starsOf(layer)) {
    const y = starY(star, travelled(star));
    if (layer.look === 'twinkling') {
      painter.context.globalAlpha = opacity * (0.65 + 0.35 * Math.sin(y / 6 + star.x));
    }
    // On whole pixels a slow star would visibly hop.
    if (star.speed < 0.6) painter.blitSmooth(star.sprite, star.x, y);
    else painter.blit(star.sprite, star.x, y);
  }
  painter.context.globalAlpha = opacity;
}

const LOOKS: Record<StarLayer['look'], (radius: number) => Sprite> = {
  dim: (radius) => ({
    width: 3,
    height: 3,
    paint: (context) => oval(context, 'rgba(200,210,255,.7)', [0, 0, radius]),
  }),
  twinkling: (radius) => ({
    width: radius * 9,
    height: radius * 9,
    paint(context) {
      paintGlow(context, radius * 3.5, '150,180,255', 0.5);
      context.fillStyle = 'rgba(220,230,255,.35)';
      context.fillRect(-radius * 4, -0.2, radius * 8, 0.4);
      context.fillRect(-0.2, -radius * 4, 0.4, radius * 8);
      oval(context, '#eef2ff', [0, 0, radius]);
    },
  }),
  trailing: (radius) => ({
    width: radius * 2 + 2,
    height: radius * 22,
    paint(context) {
      const trail = fade(
        context,
        [0, 0, 0, -radius * 11],
        ['rgba(170,190,255,.32)', 'rgba(170,190,255,0)'],
      );
      fillPath(context, trail, `M${-radius} 0 L0 ${-radius * 11} L${radius} 0Z`);
      oval(context, 'rgba(190,205,255,.4)', [0, 0, radius]);
      oval(context, 'rgba(255,255,255,.75)', [0, 0, radius * 0.55]);
    },
  }),
  glowing: (radius) => glowSprite(radius, '0,230,255', 0.55),
};
