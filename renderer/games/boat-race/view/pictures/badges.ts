import { badgePainter, inRing } from '#stage/badges';
import { fillPath, line, oval, placed, ring, slab, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { PLAYABLE } from '../../content/captains';
import type { BoatKind } from '../../rules/knobs/crew';
import { paintLeaping } from '../hazards/whale';
import { BOAT_LOOKS } from '../models/boats';
import { buoy, LIGHTHOUSE } from '../models/harbor';
import { fromAbove, paintModel } from '../models/model';
import { CHARGE_COLOURS, CREAM, GOLD, GREEN, NAVY, PARTY_COLOURS, RED } from '../palette';
import { paintCake, paintFlames, paintMedal, STAR } from './festive';
import { paintPortrait } from './portraits';
import { paintAfloat, paintUnderWay } from './seascape';

const RIM = { colour: NAVY, width: 2.5 };
const [SEA, SKY] = ['30,170,210', '170,225,255'];

function seenFromAbove(
  context: Context,
  kind: BoatKind['look'],
  [x, y, scale, heading]: number[],
): void {
  placed(context, [x, y, scale], () =>
    paintModel(context, BOAT_LOOKS[kind].model, fromAbove(heading)),
  );
}

function paintWater(context: Context, y: number): void {
  fillPath(context, '#1f92c0', `M-99 ${y} ${'q16 10 33 0 '.repeat(6)} V99 H-99 Z`);
}

// prettier-ignore
export const paintBadge = badgePainter('#14508a', {
  cake: ['255,150,180', (context) => placed(context, [0, -2, 0.56], () => {
    paintCake(context, 3);
    paintFlames(context, 3, 0);
  })],
  podium: ['255,200,110', (context) => {
    slab(context, '#c9d4e0', [-66, 32, 44, 60], RIM);
    slab(context, '#d08a4e', [22, 44, 44, 50], RIM);
    slab(context, GOLD, [-22, 12, 44, 80], RIM);
    seenFromAbove(context, 'dive-boat', [0, -18, 1.3, -0.25]);
  }],
  shortcut: [SEA, (context) => {
    strokePath(context, '#ffffff', 8, 'M0 76 V-58 M-18 -40 L0 -62 L18 -40');
    for (const x of [-44, 44]) paintAfloat(context, buoy('#ff8a1f', true), x, 36, 2.2);
  }],
  drift: [SEA, (context) => {
    strokePath(context, '#ffffffbb', 14, 'M-70 -40 Q-60 50 4 18');
    CHARGE_COLOURS.forEach((colour, stage) =>
      placed(context, [-52 + stage * 26, 14 + stage * 20, 1.6 + stage * 0.6], () => fillPath(context, colour, STAR)));
    seenFromAbove(context, 'catamaran', [22, -10, 1.15, -1]);
  }],
  slipstream: [SEA, (context) => {
    for (const side of [-1, 1]) line(context, '#ffffffcc', 5, [20 + side * 12, -20 + side * 12, -54 + side * 26, 54 + side * 26]);
    seenFromAbove(context, 'catamaran', [32, -28, 0.85, -0.78]);
    seenFromAbove(context, 'dive-boat', [-32, 36, 1, -0.78]);
  }],
  clean: [SKY, (context) => {
    paintWater(context, 46);
    for (let flag = 0; flag < 5; flag++)
      placed(context, [-56 + flag * 28, -34 - Math.abs(flag - 2) * 5], () => fillPath(context, PARTY_COLOURS[flag], 'M-14 -8 H14 L0 24 Z'));
    strokePath(context, CREAM, 2.5, 'M-80 -58 Q0 -28 80 -58');
    paintAfloat(context, buoy(GREEN, false), -34, 58, 1.7);
    paintAfloat(context, buoy(RED, true), 34, 58, 1.7);
  }],
  gusts: [SKY, (context) => {
    paintWater(context, 34);
    paintUnderWay(context, 'schooner', 8, 48, 1.3, -0.25);
    strokePath(context, '#ffffff', 4, 'M-84 -22 h34 a9 9 0 1 0 -9 -9 M-88 -4 h30 a7 7 0 1 1 -7 7');
  }],
  tricks: ['255,210,63', (context) =>
    inRing(context, PLAYABLE, 46, ({ look, colour }) => placed(context, [0, 0, 0.36], () => {
      oval(context, colour, [0, 0, 88], { colour: CREAM, width: 8 });
      context.clip();
      paintPortrait(context, look);
    }))],
  bark: ['201,160,255', (context) => {
    for (const radius of [66, 78]) ring(context, '#ffffffcc', 4, [0, 0, radius]);
    placed(context, [0, 14, 0.85], () => paintPortrait(context, PLAYABLE[3].look));
  }],
  whale: [SEA, (context) => {
    ring(context, '#befff0', 8, [0, 0, 70]);
    placed(context, [2, 0, 1.2, -0.7], () => paintLeaping(context, 4));
  }],
  boats: [SEA, (context) => {
    seenFromAbove(context, 'dive-boat', [-48, 12, 1, -Math.PI / 2]);
    seenFromAbove(context, 'schooner', [-4, 6, 1.15, -Math.PI / 2]);
    seenFromAbove(context, 'catamaran', [44, 12, 0.95, -Math.PI / 2]);
  }],
  gold: ['255,230,150', (context) => placed(context, [0, 16, 1.55], () => paintMedal(context, GOLD))],
  courses: ['255,170,120', (context) => {
    paintWater(context, 40);
    fillPath(context, '#fff6c0aa', 'M0 -38 L-95 -66 V-14 Z M0 -38 L95 -66 V-14 Z');
    oval(context, '#c98a80', [0, 54, 62, 13]);
    paintAfloat(context, LIGHTHOUSE, 0, 48, 1.65);
  }],
  regatta: ['255,110,90', (context) => {
    strokePath(context, GOLD, 8, 'M-36 -40 h-20 q0 36 30 40 M36 -40 h20 q0 36 -30 40');
    fillPath(context, GOLD, 'M-40 -54 H40 Q42 12 8 22 V42 H26 V52 H-26 V42 H-8 V22 Q-42 12 -40 -54');
    slab(context, '#9a5426', [-34, 52, 68, 14, 3], RIM);
    placed(context, [0, -20, 2.8], () => fillPath(context, '#fffbe0', STAR));
  }],
  author: ['150,120,255', (context) => {
    oval(context, '#e8ecff', [30, -32, 34]);
    paintWater(context, 38);
    context.globalAlpha = 0.55;
    paintUnderWay(context, 'schooner', -2, 48, 1.3, -0.06, { id: '', name: '', body: '#d8f4ff', trim: '#9fd8ff' });
  }],
});
