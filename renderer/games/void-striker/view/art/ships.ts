import { paintGlow } from '#stage/particles';
import { fillPath } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { Hull } from '../../rules/content';
import type { Design } from './neon';
import { craftSprite, orb } from './neon';

export const LIVERIES = {
  striker: { hull: '#a0d8ff', cockpit: '#00eeff', thrust: '0,200,255', bullet: '#00eeff' },
  shadow: { hull: '#bb99ee', cockpit: '#cc55ff', thrust: '160,0,255', bullet: '#cc55ff' },
  inferno: { hull: '#ffbb77', cockpit: '#ff5500', thrust: '255,100,0', bullet: '#ff6600' },
  nova: { hull: '#99ffcc', cockpit: '#00ff99', thrust: '0,255,140', bullet: '#00ff99' },
};

export const SHIP_DESIGNS: Record<Hull, Design> = {
  striker: {
    reach: 24,
    parts: [
      ['glass', 'M9 3 L-8 16 L-14 16 L-10 8 L-13 3Z'],
      ['metal', 'M6 16.5 L-8 14.6 L-16 16.5 L-8 18.4Z'],
      ['metal', 'M-2 5 L-8 9.5 L-17 8.5 L-17 4Z'],
      ['metal', 'M24 0 L12 3.6 L-3 5.8 L-12 4.6 L-15 0'],
      ['lamp', 'M13 0 Q8 3.4 1 2.6 L-2 0'],
      ['tube', 'M-5 0 L-11 0'],
    ],
  },
  shadow: {
    reach: 24,
    parts: [
      ['glass', 'M6 2 Q-3 9 15 18 Q-9 21 -16 9 L-9 3Z'],
      ['metal', 'M15 18 Q-9 21 -16 9 Q-7 17 15 18Z'],
      ['metal', 'M-6 2 L-21 7 L-14 1Z'],
      ['metal', 'M19 0 L3 5.6 L-9 4 L-18 0'],
      ['lamp', 'M11 0 L2 2.8 L-4 0'],
    ],
  },
  inferno: {
    reach: 24,
    parts: [
      ['glass', 'M4 4 L0 19 L-9 21 L-14 14 L-11 4Z'],
      ['tube', 'M10 11 L21 11'],
      ['metal', 'M14 9 L14 13 L7 15.5 L-12 15.5 L-18 13.5 L-18 8.5 L-10 7 L8 7Z'],
      ['metal', 'M15 0 L13 4 L3 7.5 L-11 6.5 L-15 3 L-15 0'],
      ['lamp', 'M10 0 L8 3 L0 3.8 L-2 0'],
      ['lamp', 'M-2 10.2 L-2 12.4 L-11 12.4 L-11 10.2Z'],
    ],
  },
  nova: {
    reach: 24,
    parts: [
      ['glass', 'M10 10 A15.5 15.5 0 0 1 -17 4 L-12.5 3 A11 11 0 0 0 5 7.5Z'],
      ['metal', 'M3 3 L-2 23 L-6 3Z'],
      ['metal', 'M-5 2 L-17 14 L-10 1Z'],
      ['metal', 'M24 0 L7 3 Q0 8 -7 4 L-15 0'],
      ['lamp', orb(1, 0, 3.6)],
    ],
  },
};

export const shipSprite = memoise((name: Hull): Sprite => {
  const { hull, cockpit, thrust } = LIVERIES[name];
  return craftSprite(SHIP_DESIGNS[name], { metal: hull, lamp: cockpit, neon: thrust }, 48);
});

/** A drop of light with its head to the right: a bolt, or a flame when it is turned round. */
function streak(length: number, girth: number, colour: string, rgb: string): Sprite {
  const drop = (nose: number, tail: number, half: number): Path2D =>
    new Path2D(`M${nose} 0 Q${nose - 2} ${half * 2} ${tail} 0 Q${nose - 2} ${-half * 2} ${nose} 0`);
  return {
    width: length * 1.3,
    height: girth * 5,
    rotations: 64,
    paint(context) {
      context.save();
      context.scale((length * 0.65) / (girth * 2.5), 1);
      paintGlow(context, girth * 2.5, rgb, 0.75);
      context.restore();
      fillPath(context, colour, drop(length * 0.4, -length * 0.6, girth));
      fillPath(context, '#fff', drop(length * 0.35, -length * 0.2, girth * 0.45));
    },
  };
}

const BOLT_SHAPES: Record<Hull, [length: number, girth: number]> = {
  striker: [22, 2.5],
  shadow: [19, 3],
  inferno: [22, 4.2],
  nova: [15, 2.2],
};

export const boltSprite = memoise((hull: Hull): Sprite => {
  const { bullet, thrust } = LIVERIES[hull];
  return streak(...BOLT_SHAPES[hull], bullet, thrust);
});

export const piercingBoltSprite = memoise((hull: Hull): Sprite =>
  streak(38, 2.6, '#fff3c4', LIVERIES[hull].thrust),
);

export const flameSprite = memoise((hull: Hull): Sprite => {
  const { thrust } = LIVERIES[hull];
  return streak(28, 4.2, `rgba(${thrust},.85)`, thrust);
});
