// Each captain's head and shoulders, about 180 units tall, around (0, 0).
import { fillPath, oval, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { Captain } from '../../rules/knobs/crew';
import { BRASS, CREAM, lit, NAVY, RED } from '../palette';

const INK = '#2a1a14';

function paintShoulders(context: Context, coat: string): void {
  fillPath(context, coat, 'M-72 96 Q-70 54 -22 46 H22 Q70 54 72 96 Z');
  fillPath(context, lit(coat, -0.2), 'M72 96 Q70 54 22 46 Q52 62 50 96 Z');
}

function paintFace(context: Context, skin: string): void {
  fillPath(context, lit(skin, -0.15), 'M-14 30 H14 V52 Q0 64 -14 52 Z');
  for (const side of [-1, 1]) oval(context, lit(skin, -0.06), [side * 39, 4, 7, 9]);
  oval(context, skin, [0, 0, 38, 43]);
  for (const side of [-1, 1]) oval(context, 'rgba(240,80,70,0.25)', [side * 23, 14, 8, 6]);
  strokePath(context, lit(skin, -0.3), 2.2, 'M-4 11 Q0 15 4 11');
}

function paintEyes(context: Context, brows: string): void {
  for (const side of [-1, 1]) {
    oval(context, '#ffffff', [side * 15, -1, 7, 7.5]);
    oval(context, INK, [side * 14, -0.5, 4.4, 5]);
    oval(context, '#ffffff', [side * 14 - 1.5, -2.5, 1.6]);
    strokePath(context, brows, 3, `M${side * 8} -13 q${side * 7} -4 ${side * 15} 1`);
  }
}

function paintGrin(context: Context): void {
  fillPath(context, '#8c2a2a', 'M-15 21 Q0 24 15 21 Q12 36 0 36 Q-12 36 -15 21');
  fillPath(context, '#ffffff', 'M-13 21.5 Q0 24 13 21.5 L11 27 Q0 29 -11 27 Z');
}

function paintCap(context: Context, crown: string): void {
  fillPath(context, crown, 'M-38 -34 Q-62 -58 -30 -66 Q0 -74 30 -66 Q62 -58 38 -34 Z');
  fillPath(context, NAVY, 'M-39 -40 Q0 -48 39 -40 V-28 H-39 Z');
  fillPath(context, '#0a1626', 'M-41 -29 Q0 -37 41 -29 Q30 -17 0 -19 Q-30 -17 -41 -29');
  strokePath(
    context,
    BRASS,
    2.2,
    'M-37 -32 Q0 -39 37 -32 M0 -61 V-48 M-4 -57 H4 M-7 -52 Q0 -43 7 -52',
  );
}

function paintAdam(context: Context): void {
  paintShoulders(context, '#1c4a8c');
  fillPath(context, '#ff7a2b', 'M-48 96 V56 L-20 44 L-6 70 V96 Z M48 96 V56 L20 44 L6 70 V96 Z');
  strokePath(context, CREAM, 5, 'M-44 80 H44');
  oval(context, '#7a4520', [0, -14, 42, 30]);
  paintFace(context, '#f7c9a0');
  fillPath(context, '#7a4520', 'M-39 -4 Q-42 -30 -20 -32 H20 Q42 -30 39 -4 L31 -20 H-31 Z');
  paintEyes(context, '#7a4520');
  paintGrin(context);
  for (const x of [-26, -21, -23, 21, 26, 23])
    oval(context, '#c98a5a', [x, Math.abs(x) === 23 ? 15 : 11, 1]);
  paintCap(context, '#ffffff');
  fillPath(context, '#ff4f5e', 'M20 -66 L52 -88 L46 -54 Z');
  strokePath(context, '#ffffff', 2.6, 'M30 -71 L46 -64 M40 -78 L48 -75');
  oval(context, '#37c6ff', [52, -87, 4.5]);
}

function paintMarisol(context: Context): void {
  for (const [x, y] of [
    [-38, -14],
    [38, -14],
    [-44, 12],
    [44, 12],
    [-38, 36],
    [38, 36],
    [0, -30],
  ])
    oval(context, '#2b1a1c', [x, y, 22]);
  paintShoulders(context, CREAM);
  strokePath(context, '#1c4a8c', 5, 'M-50 62 Q0 74 50 62 M-63 76 Q0 88 63 76 M-68 91 Q0 101 68 91');
  paintFace(context, '#bd7d52');
  paintEyes(context, '#2b1a1c');
  paintGrin(context);
  fillPath(
    context,
    RED,
    'M-42 -12 Q-44 -56 0 -56 Q44 -56 42 -12 Q0 -38 -42 -12 M36 -36 l26 -16 l-4 20 l10 14 l-28 0 Z',
  );
  for (const [x, y] of [
    [-28, -34],
    [-12, -45],
    [4, -34],
    [18, -46],
    [30, -30],
    [-12, -31],
  ])
    oval(context, CREAM, [x, y, 2.4]);
  for (const side of [-1, 1]) strokePath(context, BRASS, 2.5, `M${side * 40} 12 a7 7 0 1 0 0.1 0`);
}

function paintEzra(context: Context): void {
  paintShoulders(context, '#f2b824');
  paintFace(context, '#efb592');
  fillPath(
    context,
    '#f4f4f0',
    'M-38 2 Q-50 40 -24 62 L-16 58 L-10 74 L0 68 L10 74 L16 58 L24 62 Q50 40 38 2 Q32 22 0 16 Q-32 22 -38 2',
  );
  fillPath(context, '#d6d9dc', 'M0 14 Q-20 12 -28 30 Q-10 32 0 23 Q10 32 28 30 Q20 12 0 14');
  strokePath(context, '#8c2a2a', 3, 'M-8 34 Q0 40 8 34');
  paintEyes(context, '#ffffff');
  oval(context, '#e58a72', [0, 10, 8, 7]);
  fillPath(context, '#f9cb33', 'M-36 -32 Q-36 -72 0 -72 Q36 -72 36 -32 Z');
  fillPath(
    context,
    '#e3a416',
    'M-62 -6 Q-50 -42 0 -42 Q50 -42 62 -6 Q36 -24 0 -22 Q-36 -24 -62 -6',
  );
  strokePath(
    context,
    '#c98c10',
    1.5,
    'M0 -71 V-43 M-20 -66 Q-25 -54 -23 -41 M20 -66 Q25 -54 23 -41',
  );
}

function paintBiscuit(context: Context): void {
  const fur = '#d99a4e';
  paintShoulders(context, fur);
  fillPath(context, '#2f80e0', 'M-36 42 H36 L0 88 Z');
  for (const [x, y] of [
    [-14, 58],
    [12, 58],
    [0, 72],
  ])
    oval(context, CREAM, [x, y, 2.6]);
  oval(context, fur, [0, 2, 42, 44]);
  for (const side of [-1, 1])
    fillPath(
      context,
      '#a5642a',
      `M${side * 28} -32 q${side * 36} 0 ${side * 34} 50 q${side * -4} 24 ${side * -18} 10 q${side * -6} -30 ${side * -16} -60`,
    );
  paintEyes(context, '#a5642a');
  oval(context, '#f8e0b4', [0, 24, 25, 20]);
  fillPath(context, '#f06a7a', 'M-8 31 H8 V44 Q0 55 -8 44 Z');
  strokePath(context, INK, 2.4, 'M0 18 V27 Q-8 36 -17 27 M0 27 Q8 36 17 27');
  fillPath(context, INK, 'M-10 11 Q0 6 10 11 Q8 21 0 21 Q-8 21 -10 11');
  oval(context, 'rgba(255,255,255,0.6)', [-3, 11.5, 3, 1.4]);
  paintCap(context, '#27508c');
}

function paintGus(context: Context): void {
  paintShoulders(context, '#b8322c');
  strokePath(context, 'rgba(40,10,10,0.4)', 5, 'M-60 72 H60 M-68 88 H68 M-52 62 V96 M52 62 V96');
  fillPath(context, '#ff7a1e', 'M-34 96 V74 H34 V96 Z');
  strokePath(context, '#2b3440', 7, 'M-28 76 L-32 50 M28 76 L32 50');
  paintFace(context, '#e6a079');
  fillPath(
    context,
    'rgba(70,50,45,0.35)',
    'M-37 10 Q-34 44 0 44 Q34 44 37 10 Q24 24 0 18 Q-24 24 -37 10',
  );
  paintEyes(context, '#3a2418');
  strokePath(context, '#3a2418', 6, 'M-25 -15 L-7 -9 M25 -15 L7 -9');
  strokePath(context, '#8c2a2a', 3, 'M-9 34 Q2 38 12 31');
  fillPath(context, '#3a2418', 'M0 15 Q-24 12 -28 36 Q-16 26 0 25 Q16 26 28 36 Q24 12 0 15');
  fillPath(context, '#2e6f5a', 'M-38 -30 Q-38 -72 0 -72 Q38 -72 38 -30 Z');
  fillPath(context, '#3f8f74', 'M-42 -38 Q0 -48 42 -38 V-20 Q0 -30 -42 -20 Z');
  for (let x = -33; x < 36; x += 11) strokePath(context, '#2e6f5a', 2, `M${x} -39 v14`);
  oval(context, CREAM, [0, -75, 9]);
}

function paintPrudence(context: Context): void {
  for (const [x, y, size] of [
    [-37, -8, 17],
    [37, -8, 17],
    [-38, 14, 12],
    [38, 14, 12],
  ])
    oval(context, '#dfe3ea', [x, y, size]);
  paintShoulders(context, NAVY);
  fillPath(context, CREAM, 'M-18 46 L0 92 L18 46 Z');
  for (const side of [-1, 1]) {
    strokePath(context, BRASS, 9, `M${side * 36} 53 L${side * 60} 65`);
    oval(context, BRASS, [side * 20, 84, 3.5]);
  }
  paintFace(context, '#8a5a3c');
  paintEyes(context, '#dfe3ea');
  for (const side of [-1, 1])
    strokePath(context, BRASS, 2, `M${side * 4} -1 a11 11 0 1 ${side < 0 ? 0 : 1} 0 0.1`);
  strokePath(context, '#c4344e', 4, 'M-10 27 Q0 34 10 27');
  for (let pearl = -3; pearl <= 3; pearl++)
    oval(context, '#ffffff', [pearl * 6.4, 58 - pearl * pearl, 3.4]);
  fillPath(
    context,
    '#16305c',
    'M-70 -22 Q-44 -34 -30 -64 Q0 -84 30 -64 Q44 -34 70 -22 Q0 -36 -70 -22',
  );
  strokePath(context, BRASS, 3.5, 'M-70 -22 Q-44 -34 -30 -64 Q0 -84 30 -64 Q44 -34 70 -22');
  oval(context, RED, [0, -52, 9]);
  oval(context, CREAM, [0, -52, 4]);
}

const PORTRAITS: Record<Captain['look'], (context: Context) => void> = {
  boy: paintAdam,
  pirate: paintMarisol,
  'old-salt': paintEzra,
  dog: paintBiscuit,
  lobsterman: paintGus,
  commodore: paintPrudence,
};

export function paintPortrait(context: Context, look: Captain['look']): void {
  PORTRAITS[look](context);
}
