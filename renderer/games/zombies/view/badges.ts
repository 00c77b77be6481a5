import { badgePainter, inRing } from '#stage/badges';
import { line, oval, placed, ring, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { SURVIVAL } from '../content/survival';
import { recordOf } from '../rules/content';
import type { CardMotif } from '../rules/knobs/looks';
import { MOTIFS } from './cards/index';
import { paintZombie } from './figures/index';
import { SEAT_COLOURS, WEAPON_ICONS } from './gear-art';
import { inked } from './inking';
import { paintPortrait } from './portraits';
import { NIGHT_INK, paintHero, paintMoon, paintShambler } from './silhouettes';
import { coatOf, paintRolling, paintSurvivor } from './survivor-art';

type Pose = readonly number[];

function motif(context: Context, name: CardMotif, pose: Pose): void {
  placed(context, pose, () => MOTIFS[name](context));
}

function zombie(context: Context, id: string, pose: Pose): void {
  placed(context, pose, () => paintZombie(context, recordOf(SURVIVAL.zombies, id)));
}

/** Two rails, with their sleepers, and a lamp bearing down. */
function paintRails(context: Context): void {
  for (let tie = 0; tie < 6; tie++) {
    const [y, half] = [-10 + tie * tie * 2.6 + tie * 6, 24 + tie * 11];
    slab(context, '#6b4a2e', [-half, y, half * 2, 3 + tie * 1.4], inked(1));
  }
  for (const side of [-1, 1]) line(context, '#cfd6df', 4, [side * 14, -14, side * 60, 90]);
  slab(context, '#8a2f2a', [-30, -68, 60, 58, 10], inked(2));
  slab(context, '#ffe9a0', [-21, -59, 42, 15, 3], inked(1.5));
  oval(context, '#fffbe0', [0, -27, 9], inked(1.5));
}

// prettier-ignore
export const paintBadge = badgePainter('#0b1219', {
  standing: ['111,200,140', (context) => {
    placed(context, [0, -8, 1.9], () => paintMoon(context));
    placed(context, [-14, 62, 1.55], () => paintHero(context, 90));
    oval(context, NIGHT_INK, [0, 92, 100, 32]);
  }],
  neighbour: ['60,220,150', (context) => {
    ring(context, '#1c5a40', 11, [0, 0, 62]);
    ring(context, '#6dffb8', 11, [0, 0, 62, 0.75]);
    placed(context, [-6, 4, 2.4, -0.6], () => paintSurvivor(context, 'keeper', coatOf(0), 'pistol', 0));
  }],
  barrels: ['170,110,255', (context) => {
    motif(context, 'blast', [0, 0, 2.6]);
    motif(context, 'barrel', [0, 0, 1.7]);
  }],
  tumbler: ['80,170,255', (context) => {
    zombie(context, 'walker', [-10, -38, 2, 1.2]);
    placed(context, [30, 30, 2.4, -0.15], () => paintRolling(context, 'courier', coatOf(0), 0.1));
  }],
  arsenal: ['255,170,70', (context) =>
    Object.values(WEAPON_ICONS).forEach((paint, place) =>
      placed(context, [0, place * 30 - 58, 1.9 - Math.abs(place - 2) * 0.15], () => paint(context)))],
  hazards: ['255,210,90', (context) => {
    paintRails(context);
    placed(context, [12, 76, 1.05], () => paintShambler(context, NIGHT_INK, 16));
  }],
  helpers: ['110,190,240', (context) => {
    motif(context, 'saw', [-38, -32, 1]);
    motif(context, 'turret', [36, -30, 1.1]);
    motif(context, 'dog', [0, 24, 1.8]);
  }],
  wrecker: ['255,90,70', (context) => {
    for (let brick = 0; brick < 12; brick++)
      slab(context, '#b9785a', [46 + (brick % 2) * 22, -84 + (brick >> 1) * 26 + (brick % 2) * 13, 22, 26, 2], inked(1.5));
    zombie(context, 'wrecker', [-14, 0, 2.6]);
    for (const y of [-48, 48])
      placed(context, [34, y, 1.2], () => shape(context, '#fff6b4', [0, -12, 3, -3, 12, 0, 3, 3, 0, 12, -3, 3, -12, 0, -3, -3]));
  }],
  bargains: ['220,60,120', (context) => {
    for (const side of [-1, 1])
      placed(context, [side * 20, 2, 1, side * 0.24], () => slab(context, '#f1ead8', [-36, -54, 72, 108, 8], inked(2)));
    motif(context, 'horns', [16, 8, 1.45, 0.24]);
  }],
  chain: ['255,130,40', (context) => {
    inRing(context, [0, 1, 2, 3, 4], 52, () => motif(context, 'blast', [0, 0, 0.95]));
    motif(context, 'bolt', [0, 0, 1.9]);
  }],
  unscathed: ['255,140,180', (context) => {
    ring(context, '#cfe6ff', 5, [0, 0, 68]);
    motif(context, 'heart', [0, 2, 2]);
  }],
  horde: ['208,112,160', (context) => {
    for (let rank = 0; rank < 3; rank++) {
      for (let x = -78 + (rank % 2) * 18; x < 100; x += 30 + rank * 8)
        placed(context, [x, 8 + rank * 42, 0.85 + rank * 0.25], () => paintShambler(context, ['#3a2450', '#1b1430', NIGHT_INK][rank], x + 99));
    }
  }],
  maps: ['120,140,255', (context) => {
    ['#6fae6a', '#d0708a', '#c9a27c', '#bfe0f0'].forEach((colour, fold) => {
      const [x, lean] = [-60 + fold * 30, fold % 2 ? -7 : 7];
      shape(context, colour, [x, lean - 46, x + 30, -46 - lean, x + 30, 46 - lean, x, 46 + lean], inked(2));
    });
    line(context, '#b3261e', 4, [-46, 26, -16, -20, 14, 20, 46, -22]);
    for (const [x, y] of [[-46, 26], [-16, -20], [14, 20], [46, -22]]) oval(context, '#ffffff', [x, y, 7], inked(2));
  }],
  survivors: ['255,197,61', (context) =>
    (['firefighter', 'mechanic', 'keeper', 'courier'] as const).forEach((look, place) =>
      placed(context, [place % 2 ? 33 : -33, place < 2 ? -34 : 34, 0.85], () => paintPortrait(context, look, SEAT_COLOURS[place % 3 ? 1 : 0])))],
  bosses: ['166,240,75', (context) => {
    inRing(context, ['wrecker', 'sexton', 'cook', 'warden', 'widow', 'ringer'], 56, (id, radians) =>
      zombie(context, id, [0, 0, 1.15, radians + Math.PI]));
    motif(context, 'skull', [0, 0, 1]);
  }],
});
