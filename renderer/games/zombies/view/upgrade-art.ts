import type { Size } from '#engine/geometry';
import { seedRandom } from '#engine/random';
import { fade, glow, line, oval, placed, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { UpgradeId } from '../rules/world';
import { paintFlame } from './effect-art';
import { BARREL, crateSprite, paintHeart, WEAPON_ICONS } from './gear-art';
import { inked, lump } from './inking';
import { NIGHT_INK, paintShambler } from './silhouettes';

function paintRound(context: Context, tip = '#d9804a'): void {
  slab(context, '#e8bd52', [-13, -4.5, 17, 9, 1], inked(1));
  shape(context, tip, [4, -4, 10, -3.4, 16, 0, 10, 3.4, 4, 4], inked(1));
  line(context, '#fff2c0', 1.2, [-10, -2, 1, -2]);
}

function paintStreaks(context: Context, right: number): void {
  for (const [y, length] of [
    [-9, 16],
    [0, 24],
    [9, 14],
  ])
    line(context, '#ffffffaa', 1.8, [right - length, y, right, y]);
}

function paintTarget(context: Context, x: number, lean = 0): void {
  placed(context, [x, 28, 0.85, lean], () => paintShambler(context, NIGHT_INK, x));
}

/** Each is about 120 by 60, around (0, 0). */
const ART: Record<UpgradeId, { rgb: string; paint(context: Context): void }> = {
  trigger: {
    rgb: '255,200,80',
    paint(context) {
      placed(context, [-30, 4, 1.5], () => WEAPON_ICONS.pistol(context));
      for (const x of [8, 28, 48]) placed(context, [x, -3.5, 0.55], () => paintRound(context));
    },
  },
  boots: {
    rgb: '90,210,255',
    paint(context) {
      paintStreaks(context, -32);
      shape(
        context,
        '#ff6a4a',
        [-25, -19, -14, -13, -5, -20, 10, -4, 30, 3, 34, 13, -27, 13],
        inked(1.4),
      );
      slab(context, '#f4f1ea', [-29, 11, 65, 8, 4], inked(1.4));
      for (const x of [0, 5, 10]) line(context, '#ffffff', 2, [x - 1, x - 14, x - 6, x - 9]);
      slab(context, '#ffd75e', [-25, -3, 11, 12, 2]);
    },
  },
  powder: {
    rgb: '255,110,50',
    paint(context) {
      placed(context, [0, 12, 2.4], () => paintFlame(context, 1));
      for (const x of [-16, 16, 0])
        placed(context, [x, 11, 1.15, -Math.PI / 2 + x / 60], () => paintRound(context));
    },
  },
  pockets: {
    rgb: '190,220,110',
    paint(context) {
      for (const x of [-18, -6, 6, 18])
        placed(context, [x, -11, 1, -Math.PI / 2], () => paintRound(context));
      slab(context, '#71874c', [-29, -7, 58, 35, 6], inked(1.4));
      slab(context, '#8ba25f', [-29, -7, 58, 17, 5], inked(1.4));
      slab(context, '#e8bd52', [-5, 5, 10, 11, 2], inked(1));
    },
  },
  scavenger: {
    rgb: '110,240,200',
    paint(context) {
      placed(context, [-27, 12, 0.95, -0.12], () => crateSprite('shotgun').paint(context, 1, 0));
      placed(context, [27, 12, 0.95, 0.1], () => crateSprite('launcher').paint(context, 1, 0));
      placed(context, [0, -14, 0.95], () => crateSprite('rifle').paint(context, 1, 0));
    },
  },
  punch: {
    rgb: '255,170,110',
    paint(context) {
      paintStreaks(context, -40);
      paintTarget(context, 16, 0.5);
      for (const turn of [-1.9, -1.2, 1.2, 1.9])
        placed(context, [14, 0, 1, turn], () => line(context, '#fff0a8', 2.4, [10, 0, 20, 0]));
      placed(context, [-16, 0, 1.6], () => paintRound(context, '#aeb7c4'));
    },
  },
  blast: {
    rgb: '255,130,40',
    paint(context) {
      ['#f2481c', '#ffa226', '#fff0a8'].forEach((colour, layer) =>
        shape(context, colour, lump(seedRandom(layer), [0, 0, 46 - layer * 9], 26, 0.5)),
      );
      placed(context, [0, 0, 1.2, 0.25], () => BARREL.paint(context, 1, 0));
    },
  },
  dazzle: {
    rgb: '130,150,255',
    paint(context) {
      shape(
        context,
        fade(context, [-24, 0, 76, 0], ['#fffbe0', '#fff0a8aa', '#fff0a800']),
        [-24, -8, 76, -40, 76, 40, -24, 8],
      );
      slab(context, '#59657a', [-58, -5.5, 28, 11, 3], inked(1.2));
      shape(context, '#cfd6df', [-34, -6, -23, -10, -23, 10, -34, 6], inked(1.2));
      paintTarget(context, 34, 0.15);
    },
  },
  drill: {
    rgb: '120,220,255',
    paint(context) {
      for (const x of [-24, 12]) paintTarget(context, x);
      line(context, '#ffffff', 2, [-62, -4, 30, -4]);
      placed(context, [42, -4, 1.2], () => paintRound(context, '#e6f4ff'));
    },
  },
  medkit: {
    rgb: '255,90,130',
    paint(context) {
      line(context, '#aeb7c4', 3.4, [-10, -19, -10, -26, 10, -26, 10, -19], inked(1));
      slab(context, '#f4f1ea', [-32, -19, 64, 45, 6], inked(1.4));
      slab(context, '#cfccc4', [-31, 19, 62, 6, 3]);
      placed(context, [0, 2, 1.3], () => paintHeart(context, '#ff5a78'));
    },
  },
};

export function paintUpgrade(context: Context, upgrade: UpgradeId, { width, height }: Size): void {
  const art = ART[upgrade];
  slab(context, '#0b1219', [0, 0, width, height]);
  placed(context, [width / 2, height / 2, 2.2], () => {
    for (let ray = 0; ray < 12; ray++) {
      placed(context, [0, 0, 1, (ray * Math.PI) / 6], () =>
        shape(context, `rgba(${art.rgb},.08)`, [0, 0, 100, -12, 100, 12]),
      );
    }
    glow(context, art.rgb, [0, 0, 78, 0.75]);
    oval(context, '#00000044', [0, 31, 44, 4]);
    art.paint(context);
  });
}
