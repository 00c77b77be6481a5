// All that the players fire or carry.
import { paintGlow } from '#stage/particles';
import { fillPath, oval, ring, strokePath } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { BulletArt, ShipArt } from '../../rules/schema/looks';
import { rgbOf } from './colours';
import { family } from './families';
import { craftSprite } from './neon';

/** A drop of light with its head to the right: a bolt, or a flame when it is turned round. */
function streak(length: number, girth: number, colour: string, rgb: string, tail?: string): Sprite {
  const drop = (nose: number, end: number, half: number): Path2D =>
    new Path2D(`M${nose} 0 Q${nose - 2} ${half * 2} ${end} 0 Q${nose - 2} ${-half * 2} ${nose} 0`);
  return {
    width: length * 1.3,
    height: girth * 5,
    rotations: 48,
    oval: true,
    paint(context) {
      context.save();
      context.scale((length * 0.65) / (girth * 2.5), 1);
      paintGlow(context, girth * 2.5, rgb, 0.75);
      context.restore();
      if (tail)
        fillPath(
          context,
          tail,
          `M${length * 0.1} 0 L${-length * 0.42} ${girth * 1.5} L${-length * 0.2} 0 L${-length * 0.42} ${-girth * 1.5}Z`,
        );
      fillPath(context, colour, drop(length * 0.4, -length * 0.6, girth));
      fillPath(context, '#fff', drop(length * 0.35, -length * 0.2, girth * 0.45));
    },
  };
}

const BOLT_SHAPES: Record<ShipArt, [length: number, girth: number]> = {
  striker: [22, 2.5],
  shadow: [19, 3],
  inferno: [22, 4.2],
  nova: [15, 2.2],
};

/** `stretch` and `swell` show speed and calibre, and `fletching` is the colour of a mod, or empty. */
export const boltSprite = family(
  (art: ShipArt, colour: string, stretch: number, swell: number, fletching: string): Sprite => {
    const [length, girth] = BOLT_SHAPES[art];
    return streak(length * stretch, girth * swell, colour, rgbOf(colour), fletching);
  },
);

export const flameSprite = memoise((thrust: string): Sprite =>
  streak(28, 4.2, `rgba(${rgbOf(thrust)},.85)`, rgbOf(thrust)),
);

function round(radius: number, rotations: number, paint: (context: Context) => void): Sprite {
  return { width: radius * 2, height: radius * 2, rotations, oval: true, paint };
}

const MUNITIONS: Record<BulletArt, (radius: number, colour: string, rgb: string) => Sprite> = {
  bolt: (radius, colour, rgb) => streak(radius * 4.6, radius * 0.6, colour, rgb),
  sliver: (radius, colour, rgb) => streak(radius * 4, radius * 0.38, colour, rgb),
  missile: (radius, colour, rgb) =>
    round(radius * 4, 32, (context) => {
      context.scale(radius / 5, radius / 5);
      fillPath(context, `rgba(${rgb},.75)`, 'M-5 2.4 L-20 0 L-5 -2.4Z');
      fillPath(context, colour, 'M-2 2 L-8 5.5 L-6 0 L-8 -5.5 L-2 -2Z');
      fillPath(context, '#e6eeff', 'M10 0 L5 2.4 L-6 2.4 L-6 -2.4 L5 -2.4Z');
    }),
  star: (radius, colour, rgb) =>
    round(radius * 2, 1, (context) => {
      paintGlow(context, radius * 2, rgb, 0.6);
      context.scale(radius / 5, radius / 5);
      fillPath(context, colour, 'M0 -9 L1.7 -1.7 L9 0 L1.7 1.7 L0 9 L-1.7 1.7 L-9 0 L-1.7 -1.7Z');
    }),
  mine: (radius, colour, rgb) =>
    round(radius * 1.2, 1, (context) => {
      paintGlow(context, radius * 1.2, rgb, 0.35);
      context.scale(radius / 14, radius / 14);
      strokePath(context, colour, 1.6, 'M0 -10 L8.7 5 H-8.7Z');
      oval(context, '#fff', [0, 0, 2]);
    }),
  fire: (radius, colour, rgb) =>
    round(radius * 1.25, 6, (context) => {
      paintGlow(context, radius * 1.25, rgb, 0.6);
      context.scale(radius / 20, radius / 20);
      context.globalAlpha = 0.42;
      fillPath(
        context,
        colour,
        'M17 0 Q7 3 9 13 Q1 7 -7 15 Q-6 5 -17 2 Q-7 -3 -10 -13 Q-1 -7 6 -16 Q6 -5 17 0',
      );
    }),
  vortex: (radius, colour, rgb) =>
    round(radius * 2, 24, (context) => {
      context.scale(radius / 30, radius / 30);
      for (let arm = 0; arm < 5; arm++) {
        context.rotate((Math.PI * 2) / 5);
        fillPath(context, `rgba(${rgb},.5)`, 'M20 0 Q34 26 2 58 Q24 28 12 16Z');
      }
      ring(context, `rgba(${rgb},.4)`, 9, [0, 0, 22]);
      ring(context, colour, 2.5, [0, 0, 20]);
    }),
};

export const munitionSprite = family((art: BulletArt, radius: number, colour: string): Sprite =>
  MUNITIONS[art](radius, colour, rgbOf(colour)),
);

export const droneSprite = memoise((colour: string): Sprite =>
  craftSprite(
    {
      reach: 10,
      parts: [
        ['glass', 'M9 0 L-6 7.5 L-3 0'],
        ['lamp', 'M4 0 L-1 2 L-1 0'],
      ],
    },
    { metal: colour, lamp: '#fff', neon: rgbOf(colour) },
    24,
  ),
);

export const bladeSprite = family((radius: number, colour: string): Sprite =>
  round(radius * 1.3, 18, (context) => {
    paintGlow(context, radius * 1.3, rgbOf(colour), 0.45);
    context.scale(radius / 14, radius / 14);
    for (let edge = 0; edge < 3; edge++) {
      context.rotate((Math.PI * 2) / 3);
      fillPath(context, colour, 'M0 -3 Q12 -7 16 5 Q9 -1 1 3Z');
      strokePath(context, '#fff', 0.8, 'M2 -3.4 Q12 -6.5 16 5');
    }
  }),
);
