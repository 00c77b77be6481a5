import { paintGlow } from '#stage/particles';
import { fillPath, oval, strokePath } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { EnemyRecord } from '../../rules/schema/enemies';
import type { EnemyArt } from '../../rules/schema/looks';
import { FROST, rgbOf } from './colours';
import type { EnemyDesign } from './enemy-designs';
import { COMMON_DESIGNS } from './enemy-designs';
import { family } from './families';
import { NATIVE_DESIGNS } from './native-designs';
import { craftSprite } from './neon';

export const ENEMY_DESIGNS: Record<EnemyArt, EnemyDesign> = {
  ...COMMON_DESIGNS,
  ...NATIVE_DESIGNS,
};

const craftOf = family((art: EnemyArt, colour: string, radius: number): Sprite => {
  const design = ENEMY_DESIGNS[art];
  return craftSprite(
    design,
    { ...design, neon: rgbOf(colour) },
    radius < 10 ? 24 : 40,
    radius / design.radius,
  );
});

export function enemySprite({ look, radius }: EnemyRecord): Sprite {
  return craftOf(look.art, look.colour, radius);
}

/** A thick bright arc, facing right. */
export const shieldSprite = family((radius: number, radians: number, colour: string): Sprite => ({
  width: radius * 2 + 30,
  height: radius * 2 + 30,
  rotations: 40,
  oval: true,
  paint(context) {
    const arc = new Path2D();
    arc.arc(0, 0, radius + 7, -radians / 2, radians / 2);
    strokePath(context, `rgba(${rgbOf(colour)},.3)`, 12, arc);
    strokePath(context, colour, 5.5, arc);
    strokePath(context, '#fff', 2, arc);
  },
}));

/** Spikes of ice, laid over whatever is chilled. */
export const frostSprite = memoise((radius: number): Sprite => ({
  width: radius * 2.6,
  height: radius * 2.6,
  paint(context) {
    context.scale(radius / 10, radius / 10);
    for (let spike = 0; spike < 6; spike++) {
      context.rotate(Math.PI / 3);
      fillPath(context, `rgba(${FROST},.6)`, 'M5 0 L8.5 1.6 L12.5 0 L8.5 -1.6Z');
    }
  },
}));

/** Round, with a dark rim, so that it is never mistaken for a bolt or a spark. */
export const shotSprite = memoise((size: number): Sprite => ({
  width: size * 5.8,
  height: size * 5.8,
  paint(context) {
    context.scale(size / 4.5, size / 4.5);
    paintGlow(context, 13, '255,40,110', 1);
    const layers = [
      [8.2, '#12000c'],
      [5.8, '#ff2f78'],
      [3.6, '#fff'],
    ] as const;
    for (const [radius, colour] of layers) {
      oval(context, colour, [0, 0, radius]);
    }
  },
}));

/** Marks the place where something is about to come in. */
export const arrivalMark = memoise((rgb: string): Sprite => ({
  width: 30,
  height: 30,
  rotations: 4,
  paint(context) {
    paintGlow(context, 15, rgb, 0.5);
    fillPath(context, `rgb(${rgb})`, 'M7 0 L0 8 L-3 8 L3 0 L-3 -8 L0 -8Z M0 0 L-7 6 L-7 -6Z');
  },
}));
