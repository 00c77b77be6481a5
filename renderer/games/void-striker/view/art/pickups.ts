import { paintGlow } from '#stage/particles';
import { fillPath, oval, slab, strokeWith } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import type { PickupArt } from '../../rules/schema/looks';
import { GOLD, rgbOf } from './colours';
import { family } from './families';

const GLYPHS: Record<PickupArt, string> = {
  shield: 'M0 -7 L6 -4.5 Q6.5 4 0 7.5 Q-6.5 4 -6 -4.5Z',
  rapid: 'M2.5 -8 L-5 1.5 L-0.5 1.5 L-2.5 8 L5 -1.5 L0.5 -1.5Z',
  pierce: 'M0 -8.5 L5 -2 L1.3 -2 V8 H-1.3 V-2 L-5 -2Z M-7 2 H-3 V4 H-7Z M3 2 H7 V4 H3Z',
  pulse: 'M0 -8.5 L2 -2 L8.5 0 L2 2 L0 8.5 L-2 2 L-8.5 0 L-2 -2Z',
  life: 'M0 7 C-13 -2 -4 -10 0 -3.5 C4 -10 13 -2 0 7Z',
};

export const pickupSprite = family((art: PickupArt, colour: string): Sprite => ({
  width: 52,
  height: 52,
  paint(context) {
    paintGlow(context, 26, rgbOf(colour), 0.9);
    slab(context, '#071226', [-12, -12, 24, 24, 7]);
    strokeWith(context, colour, 1.8);
    fillPath(context, colour, GLYPHS[art]);
  },
}));

/** A gold gem that turns as it falls, in this many frames, and shrinks as it fades. */
export const SHARD_FRAMES = 6;
export const shardSprite = family((frame: number, size: number): Sprite => ({
  width: 18,
  height: 20,
  paint(context) {
    const half = 1.4 + 2.9 * Math.abs(Math.cos((frame * Math.PI) / SHARD_FRAMES));
    context.scale(size, size);
    paintGlow(context, 9, GOLD, 0.55);
    fillPath(context, '#ffb81e', `M0 -7 L${half} 0 L0 7 L${-half} 0Z`);
    fillPath(context, '#fff6c8', `M0 -7 L${half} 0 L${-half * 0.2} 1 L${-half} 0Z`);
  },
}));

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
