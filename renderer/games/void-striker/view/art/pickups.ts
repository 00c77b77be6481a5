import { paintGlow } from '#stage/particles';
import { fillPath, oval, slab, strokeWith } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { PickupKind } from '../../rules/world';

export const PICKUP_LOOKS: Record<PickupKind, { name: string; rgb: string; glyph: string }> = {
  shield: {
    name: 'Shield',
    rgb: '90,200,255',
    glyph: 'M0 -7 L6 -4.5 Q6.5 4 0 7.5 Q-6.5 4 -6 -4.5Z',
  },
  rapid: {
    name: 'Rapid fire',
    rgb: '255,225,90',
    glyph: 'M2.5 -8 L-5 1.5 L-0.5 1.5 L-2.5 8 L5 -1.5 L0.5 -1.5Z',
  },
  pierce: {
    name: 'Pierce',
    rgb: '200,160,255',
    glyph: 'M0 -8.5 L5 -2 L1.3 -2 V8 H-1.3 V-2 L-5 -2Z M-7 2 H-3 V4 H-7Z M3 2 H7 V4 H3Z',
  },
  pulse: {
    name: 'Pulse',
    rgb: '235,245,255',
    glyph: 'M0 -8.5 L2 -2 L8.5 0 L2 2 L0 8.5 L-2 2 L-8.5 0 L-2 -2Z',
  },
  life: {
    name: 'Extra life',
    rgb: '90,255,160',
    glyph: 'M0 7 C-13 -2 -4 -10 0 -3.5 C4 -10 13 -2 0 7Z',
  },
};

export const pickupSprite = memoise((kind: PickupKind): Sprite => {
  const { rgb, glyph } = PICKUP_LOOKS[kind];
  return {
    width: 52,
    height: 52,
    paint(context) {
      paintGlow(context, 26, rgb, 0.9);
      slab(context, '#071226', [-12, -12, 24, 24, 7]);
      strokeWith(context, `rgb(${rgb})`, 1.8);
      fillPath(context, `rgb(${rgb})`, glyph);
    },
  };
});

export const SHIELD_BUBBLE: Sprite = {
  width: 62,
  height: 62,
  paint(context) {
    const skin = context.createRadialGradient(0, 0, 14, 0, 0, 31);
    skin.addColorStop(0, 'rgba(90,200,255,0)');
    skin.addColorStop(0.74, 'rgba(90,200,255,.3)');
    skin.addColorStop(0.82, 'rgba(210,245,255,.85)');
    skin.addColorStop(1, 'rgba(90,200,255,0)');
    oval(context, skin, [0, 0, 31]);
  },
};
