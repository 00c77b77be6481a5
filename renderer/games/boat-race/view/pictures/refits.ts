// Each refit as a thing in the chandler's window, about 140 units across, around (0, 0).
import type { Size } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { fade, fillPath, glow, oval, placed, slab, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { Refit } from '../../rules/knobs/crew';
import { BRASS, CREAM, GOLD, lit, NAVY, RED } from '../palette';
import { STAR } from './festive';

const ROPE = '#e6cf9a';
const WOOD = '#b9722f';

function brass(context: Context): CanvasGradient {
  return fade(context, [-50, -50, 50, 50], ['#fff0b0', BRASS, '#a8741e']);
}

const PAINTERS: Record<Refit['look'], (context: Context) => void> = {
  propeller(context) {
    for (let blade = 0; blade < 3; blade++) {
      fillPath(context, brass(context), 'M-8 -6 C-46 -40 -20 -74 8 -68 C38 -60 30 -26 8 -6 Z');
      strokePath(context, '#fff6d0', 2, 'M-16 -44 Q-10 -62 6 -61');
      context.rotate(TAU / 3);
    }
    oval(context, '#a8741e', [0, 0, 17]);
    oval(context, '#fff0b0', [-2, -2, 9]);
  },
  rudder(context) {
    fillPath(context, WOOD, 'M-22 -52 H-4 Q-2 -14 40 2 Q58 40 34 64 H-22 Z');
    strokePath(context, lit(WOOD, -0.35), 2, 'M-4 -20 V63 M16 -6 V63 M36 4 V60');
    strokePath(context, lit(WOOD, 0.25), 10, 'M-10 -56 L-66 -46');
    for (const y of [12, 44]) strokePath(context, BRASS, 7, `M-28 ${y} H30`);
  },
  fins(context) {
    for (const [x, colour] of [
      [-34, '#3fc8e8'],
      [18, '#7ff0ff'],
    ] as const) {
      fillPath(
        context,
        colour,
        `M${x - 26} 46 Q${x - 20} -34 ${x + 42} -58 Q${x + 16} -6 ${x + 32} 46 Z`,
      );
      strokePath(context, '#ffffff', 3, `M${x - 12} 30 Q${x - 6} -18 ${x + 20} -40`);
    }
    slab(context, brass(context), [-70, 42, 134, 14, 5]);
  },
  bottle(context) {
    context.rotate(0.6);
    fillPath(context, '#3f9a52', 'M-22 66 V4 Q-22 -12 -9 -22 V-44 H9 V-22 Q22 -12 22 4 V66 Z');
    slab(context, CREAM, [-22, 12, 44, 36]);
    placed(context, [0, 30, 1.9], () => fillPath(context, '#ff8a1e', STAR));
    strokePath(context, 'rgba(255,255,255,0.6)', 3, 'M-14 6 Q-13 -6 -4 -16');
    for (let bubble = 0; bubble < 12; bubble++)
      oval(context, '#ffe9b0', [
        Math.sin(bubble * 2.4) * (4 + bubble * 2),
        -48 - bubble * 3.2,
        7 - bubble * 0.35,
      ]);
  },
  gull(context) {
    for (const side of [-1, 1]) {
      fillPath(
        context,
        '#eef3f7',
        `M0 16 Q${side * 26} -62 ${side * 92} -14 Q${side * 40} -16 0 34 Z`,
      );
      fillPath(
        context,
        '#2b3440',
        `M${side * 68} -28 Q${side * 82} -22 ${side * 92} -14 L${side * 66} -12 Z`,
      );
    }
    oval(context, '#ffffff', [0, 24, 15, 24]);
    oval(context, '#ffffff', [0, 0, 12]);
    fillPath(context, GOLD, 'M-5 3 H5 L0 16 Z');
    for (const side of [-1, 1]) oval(context, NAVY, [side * 5, -2, 1.8]);
  },
  bell(context) {
    strokePath(context, ROPE, 6, 'M0 40 Q8 56 2 70 M0 -50 a9 9 0 1 1 0.1 0');
    oval(context, '#a8741e', [0, 42, 11]);
    fillPath(
      context,
      brass(context),
      'M-54 38 Q-34 20 -32 -16 Q-30 -50 0 -50 Q30 -50 32 -16 Q34 20 54 38 Z',
    );
    strokePath(context, '#fff6d0', 4, 'M-19 -30 Q-24 -4 -28 14 M-52 37 H52');
  },
  horn(context) {
    context.rotate(-0.25);
    oval(context, RED, [-62, 0, 24, 19]);
    oval(context, lit(RED, 0.4), [-68, -7, 8, 5]);
    strokePath(context, '#c9952f', 8, 'M-10 2 a19 19 0 1 0 0.1 0');
    fillPath(context, brass(context), 'M-42 -6 H8 Q40 -10 58 -40 V40 Q40 10 8 6 H-42 Z');
    oval(context, '#7a5212', [58, 0, 10, 40], { colour: '#fff0b0', width: 3 });
  },
  fender(context) {
    for (const [x, colour] of [
      [-52, CREAM],
      [0, '#ff7a2b'],
      [52, CREAM],
    ] as const) {
      strokePath(context, ROPE, 4, `M${x} -90 V-40`);
      slab(context, colour, [x - 21, -46, 42, 104, 21]);
      strokePath(context, NAVY, 6, `M${x - 18} -22 h36 M${x - 18} 34 h36`);
      strokePath(context, 'rgba(255,255,255,0.6)', 4, `M${x - 10} -10 v32`);
    }
  },
  bucket(context) {
    strokePath(context, ROPE, 5, 'M-44 -20 Q0 -104 44 -20');
    fillPath(context, WOOD, 'M-46 -20 L-35 58 Q0 70 35 58 L46 -20 Z');
    strokePath(context, lit(WOOD, -0.35), 2, 'M-22 -14 L-17 62 M0 -12 V64 M22 -14 L17 62');
    strokePath(context, '#c5d0da', 6, 'M-42 4 Q0 16 42 4 M-37 42 Q0 54 37 42');
    oval(context, '#7fd6ff', [0, -20, 46, 12], { colour: lit(WOOD, 0.3), width: 4 });
    for (const [x, y] of [
      [58, -36],
      [70, -12],
      [-60, -30],
    ])
      fillPath(context, '#7fd6ff', `M${x} ${y - 12} q12 18 0 19 q-12 -1 0 -19`);
  },
  tables(context) {
    slab(context, RED, [-80, -46, 160, 102, 6]);
    fillPath(
      context,
      CREAM,
      'M0 -42 Q-36 -60 -74 -48 V46 Q-36 36 0 52 Q36 36 74 46 V-48 Q36 -60 0 -42',
    );
    strokePath(context, '#c9bba4', 2, 'M0 -42 V50 M12 8 H62 M12 20 H62 M12 32 H50');
    strokePath(context, '#1f92c0', 5, 'M-64 -10 q13 -34 26 0 t26 0 M-64 18 q13 -18 26 0 t26 0');
    fillPath(context, NAVY, 'M40 -42 a18 18 0 1 0 12 28 a15 15 0 0 1 -12 -28');
  },
  pennant(context) {
    strokePath(context, ROPE, 6, 'M-62 70 V-58');
    oval(context, brass(context), [-62, -62, 8]);
    fillPath(
      context,
      '#1fae62',
      'M-58 -50 Q-10 -56 20 -30 Q50 -10 86 -14 Q50 16 14 10 Q-20 6 -58 28 Z',
    );
    for (let leaf = 0; leaf < 4; leaf++)
      oval(context, CREAM, [
        -26 + Math.cos(leaf * 1.57 + 0.8) * 11,
        -16 + Math.sin(leaf * 1.57 + 0.8) * 11,
        8.5,
      ]);
  },
};

export function isRefitLook(name: string): name is Refit['look'] {
  return Object.hasOwn(PAINTERS, name);
}

export function paintRefit(context: Context, look: Refit['look'], { width, height }: Size): void {
  slab(context, fade(context, [0, 0, 0, height], ['#1d5288', NAVY]), [0, 0, width, height]);
  for (let y = 22; y < height; y += 30)
    strokePath(context, 'rgba(6,20,44,0.35)', 2, `M0 ${y} H${width}`);
  glow(context, '255,230,160', [width / 2, height / 2, 130, 0.5]);
  placed(context, [width / 2, height / 2, 1.08], () => PAINTERS[look](context));
}
