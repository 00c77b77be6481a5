// All that a survivor carries or finds.
import { glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { WeaponLook } from '../rules/knobs/looks';
import { inked, OUTLINE } from './inking';

export const SEAT_COLOURS = ['#ffc53d', '#4fd8ff'];

export const STEEL = '#cfd6df';
const IRON = '#79828f';
const WOOD = '#c0803f';

/** How far the muzzle is from the survivor's centre. */
export const MUZZLE: Record<WeaponLook, number> = {
  pistol: 25,
  shotgun: 33,
  rifle: 38,
  flamethrower: 32,
  launcher: 30,
};

export const GEAR_RGB: Record<WeaponLook | 'life', string> = {
  pistol: '230,235,245',
  shotgun: '255,190,90',
  rifle: '120,220,255',
  flamethrower: '255,120,60',
  launcher: '170,240,110',
  life: '255,90,120',
};

/** From the side, about 60 by 24, around (0, 0). */
export const WEAPON_ICONS: Record<WeaponLook, (context: Context) => void> = {
  pistol(context) {
    shape(context, WOOD, [-12, -2, -3, -2, -6, 12, -15, 11], inked(1));
    line(context, IRON, 1.5, [-3, 4, 3, 4, 4, -1]);
    slab(context, STEEL, [-14, -9, 30, 8, 1.5], inked(1));
    for (const x of [-11, -8.5, -6]) line(context, IRON, 0.9, [x, -7.5, x, -3]);
  },
  shotgun(context) {
    shape(context, WOOD, [-30, -1, -11, -5, -9, 2, -16, 3, -29, 10], inked(1));
    slab(context, STEEL, [-4, -7, 34, 4], inked(1));
    slab(context, IRON, [-4, -3, 31, 3.4], inked(1));
    slab(context, IRON, [-12, -7, 13, 9, 2], inked(1));
    slab(context, WOOD, [6, -2.6, 15, 6.4, 2.5], inked(1));
  },
  rifle(context) {
    slab(context, STEEL, [0, -3.6, 31, 2.8], inked(1));
    shape(context, IRON, [-4, 1, 2, 1, 4, 11, -2, 11], inked(1));
    shape(
      context,
      '#5f93ad',
      [-30, -3, 14, -4.5, 14, 1.5, -10, 2.5, -13, 8, -17, 7, -17, 3, -30, 8],
      inked(1),
    );
    shape(context, STEEL, [-13, -11, -8, -9.6, 1, -9.6, 7, -11.6, 7, -5.4, -13, -6], inked(1));
  },
  flamethrower(context) {
    line(context, IRON, 3.6, [-24, -3, -27, 7], inked(1));
    slab(context, IRON, [-27, -7, 38, 5, 2], inked(1));
    slab(context, '#ef5a32', [-17, -2, 23, 12, 6], inked(1));
    slab(context, '#ffd9a0', [-8, -1.5, 4, 11]);
    shape(context, STEEL, [8, -8, 21, -10, 21, 1, 8, -1], inked(1));
    shape(context, '#ffc43d', [22, -7, 31, -9, 28, -4, 31, -1, 22, -2]);
  },
  launcher(context) {
    slab(context, IRON, [-4, 2, 5, 10, 1], inked(1));
    shape(context, '#7fa653', [-30, -8, -23, -5, 14, -5, 14, 4, -23, 4, -30, 7], inked(1));
    slab(context, STEEL, [-9, -10, 7, 5], inked(1));
    shape(context, '#e8563c', [13, -3.5, 19, -7, 31, -0.5, 19, 6, 13, 2.5], inked(1));
    slab(context, '#f2d14b', [5, -4.5, 3, 8]);
  },
};

export function paintHeart(context: Context, colour: string): void {
  context.beginPath();
  context.moveTo(0, 10);
  context.bezierCurveTo(-18, -3, -7, -15, 0, -5);
  context.bezierCurveTo(7, -15, 18, -3, 0, 10);
  context.fillStyle = colour;
  context.strokeStyle = OUTLINE;
  context.lineWidth = 2.4;
  context.stroke();
  context.fill();
  oval(context, 'rgba(255,255,255,.55)', [-5, -4, 2.4, 1.5, -0.7]);
}

export const BARREL: Sprite = {
  width: 38,
  height: 38,
  paint(context) {
    oval(context, 'rgba(0,0,0,.4)', [2, 4, 14.5]);
    oval(context, '#3c2466', [0, 2, 13.5], inked(1.3));
    oval(context, '#7a4fd0', [0, -1, 13.2, 12.4], inked(1.3));
    ring(context, '#c0a4ff', 1.2, [0, -1, 10.6]);
    shape(context, '#ffffff', [0, -9.5, 8, 4.5, -8, 4.5], inked(1));
    shape(context, '#d8301c', [0, -4.5, 2.8, 0.6, 1.6, 3, -1.6, 3, -2.8, 0.6, -1, -0.6]);
  },
};

export const crateSprite = memoise((holds: WeaponLook | 'life'): Sprite => ({
  width: 84,
  height: 84,
  paint(context) {
    const rgb = GEAR_RGB[holds];
    glow(context, rgb, [0, 0, 42, 0.55]);
    if (holds === 'life') {
      placed(context, [0, 0, 1.4], () => paintHeart(context, '#ff5a78'));
      return;
    }
    slab(context, `rgb(${rgb})`, [-23, -14, 46, 28, 5], inked(1.4));
    slab(context, '#1c232d', [-20.5, -11.5, 41, 23, 3]);
    placed(context, [0, 0, 0.62], () => WEAPON_ICONS[holds](context));
  },
}));
