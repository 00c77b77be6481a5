// The hazards that are solid things.
import { TAU } from '#engine/trig';
import { paintGlow } from '#stage/particles';
import { fade, fillPath, oval, ring, strokePath } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { DANGER } from './colours';

const HULL =
  'M-50 -14 L-34 -40 L-6 -50 L2 -42 L14 -50 L40 -34 L52 -6 L44 2 L52 12 L36 40 L10 51 L-2 44 L-14 51 L-42 32 L-52 8 L-45 -2Z';

/** A torn-off drum of some great ship, with warning lamps still lit. */
export const hulkSprite = memoise((radius: number): Sprite => ({
  width: radius * 2.5,
  height: radius * 2.5,
  paint(context) {
    context.scale(radius / 46, radius / 46);
    strokePath(context, `rgba(${DANGER},.25)`, 8, HULL);
    fillPath(context, fade(context, [-40, -45, 35, 50], ['#8794a8', '#3c4658', '#161a28']), HULL);
    strokePath(
      context,
      '#0c0f1c',
      1.6,
      'M-34 -40 L-18 -20 M40 -34 L20 -18 M36 40 L18 20 M-42 32 L-22 16 M-45 -2 H-27 M44 2 H27 M2 -42 V-27 M-2 44 V27',
    );
    oval(context, '#0a0d18', [0, 0, 27], { colour: '#9aa6c4', width: 1.6 });
    strokePath(context, '#3c4658', 3.5, 'M-26 -6 L25 8 M-8 -25 L-2 2 L-12 24 M14 -22 L8 4');
    context.setLineDash([7, 7]);
    context.lineCap = 'butt';
    ring(context, '#d8b030', 4.5, [0, 0, 33.5]);
    context.setLineDash([]);
    strokePath(context, '#c8d2e6', 1.3, HULL);
    for (const [x, y] of [
      [-32, -29],
      [33, -27],
      [28, 33],
      [-35, 24],
    ]) {
      oval(context, `rgba(${DANGER},.4)`, [x, y, 5.5]);
      oval(context, '#ff8ca0', [x, y, 2.2]);
    }
  },
}));

export const wellSprite = memoise((radius: number): Sprite => ({
  width: radius * 7,
  height: radius * 7,
  rotations: 12,
  oval: true,
  paint(context) {
    context.scale(radius / 24, radius / 24);
    paintGlow(context, 84, '255,60,110', 0.55);
    for (let arm = 0; arm < 5; arm++) {
      context.rotate(TAU / 5);
      fillPath(context, 'rgba(255,120,150,.35)', 'M25 0 Q44 34 -4 80 Q30 36 16 19Z');
      strokePath(context, 'rgba(255,225,220,.55)', 1, 'M26 0 Q36 24 16 48');
    }
    ring(context, 'rgba(255,150,150,.6)', 7, [0, 0, 27]);
    oval(context, '#000', [0, 0, 26], { colour: '#fff0e6', width: 1.8 });
  },
}));
