// Each mod's badge, for its card and for the HUD. A glyph is a line drawing, 20 units across.
import { paintGlow } from '#stage/particles';
import { fillPath, strokePath } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import type { ModArt } from '../../rules/schema/looks';
import type { ModRecord } from '../../rules/schema/mods';
import { rgbOf } from './colours';
import { family } from './families';

const circle = (x: number, y: number, radius: number): string =>
  `M${x + radius} ${y} a${radius} ${radius} 0 1 0 0 0.01`;

const GLYPHS: Record<ModArt, string> = {
  slug: 'M-4 8 V-1 Q-4 -6 0 -9 Q4 -6 4 -1 V8Z M-4 4 H4',
  clock: 'M-8 -6 L-2 0 L-8 6 M-2 -6 L4 0 L-2 6 M4 -6 L10 0 L4 6',
  fan: 'M0 4 V-9 M-2 5 L-6 -7 M2 5 L6 -7 M-4 7 L-9 -1 M4 7 L9 -1',
  choke: 'M0 8 V-9 M-7 8 L-3 -6 M7 8 L3 -6',
  rail: `M-10 0 H10 M6 -4 L10 0 L6 4 ${circle(-2, 0, 4.5)}`,
  ricochet: 'M-9 7 L0 -7 L8 6 M3 5 L8 6 L9 1 M-6 -8 H6',
  seeker: `M-8 8 Q-9 -4 0 -4 ${circle(5, -4, 3.5)}`,
  warhead: 'M0 -9 L2 -3 L8 -5 L4 0 L8 6 L2 4 L-1 9 L-3 3 L-9 3 L-4 -1 L-7 -7 L-2 -4Z',
  arc: 'M3 -9 L-5 1 H0 L-3 9 L5 -1 H0Z',
  frost: 'M0 -9 V9 M-8 -4.5 L8 4.5 M-8 4.5 L8 -4.5',
  flak: `${circle(0, 0, 3)} M-8 -8 L-5 -5 M8 -8 L5 -5 M-8 8 L-5 5 M8 8 L5 5`,
  tail: 'M0 -9 L4 -1 H-4Z M0 3 V9 M-3 3 L-6 8 M3 3 L6 8',
  broadside: 'M0 -6 L3 5 H-3Z M-6 -2 H-10 M-6 3 H-10 M6 -2 H10 M6 3 H10',
  shrapnel: 'M0 -3 L2 -9 M3 -1 L9 -3 M3 3 L7 7 M-1 4 L-3 9 M-3 1 L-9 2 M-3 -3 L-7 -7',
  flame: 'M0 -9 Q8 -1 6 4 Q4 9 0 9 Q-7 8 -6 1 Q-5 -2 -3 0 Q-3 -5 0 -9Z',
  drone: 'M-5 -8 L-1 0 H-9Z M5 -1 L9 7 H1Z',
  blade: 'M-1 -2 Q-2 -9 8 -8 Q2 -6 2 -1 M1 2 Q2 9 -8 8 Q-2 6 -2 1',
  mine: `${circle(0, 0, 5)} M0 -9 V-5 M0 9 V5 M-9 0 H-5 M9 0 H5`,
  lance: 'M-8 8 L3 -3 M9 -9 L5 1 L-1 -5Z M-7 2 L-2 7',
  missile: 'M8 -8 L6 -1 L-1 6 L-6 1 L1 -6Z M-5 5 L-8 8',
  wake: 'M0 -9 L4 -3 H-4Z M0 0 Q-5 3 0 5 Q5 7 0 10',
  pulsar: `${circle(0, 0, 8.5)} ${circle(0, 0, 4)}`,
  burner: 'M-6 0 L0 -8 L6 0 M-6 7 L0 -1 L6 7',
  anchor: `M0 -5 V9 M-8 2 Q-6 9 0 9 Q6 9 8 2 M-4 -2 H4 ${circle(0, -7, 2)}`,
  magnet: 'M-7 -8 V1 A7 7 0 0 0 7 1 V-8 H3 V1 A3 3 0 0 1 -3 1 V-8Z',
  aegis: 'M0 -9 L7 -6 Q8 4 0 9 Q-8 4 -7 -6Z',
  capacitor: 'M-9 0 H-3 M9 0 H3 M-3 -7 V7 M3 -7 V7',
  prism: 'M0 -9 L6 0 L0 9 L-6 0Z M-6 0 H6',
  pinball: `M-9 8 L-4 -7 L2 7 L6 -2 ${circle(7, -6, 2.2)}`,
  thunder: 'M-1 -9 L-8 1 H-4 L-6 9 L0 -1 H-4Z M7 -8 L3 0 H8 L4 8',
  sun: `${circle(0, 5, 3.5)} M0 -1 V-10 M-3 0 L-8 -7 M3 0 L8 -7`,
  vortex: 'M0 0 A2 2 0 0 1 3 2 A4 4 0 0 1 -4 1 A6 6 0 0 1 6 -3 A8 8 0 0 1 -7 6',
  crown: 'M-8 6 L-9 -5 L-4 0 L0 -8 L4 0 L9 -5 L8 6Z',
  carousel: `${circle(0, 0, 2)} M0 -5 Q0 -9 5 -9 M5 0 Q9 0 9 5 M0 5 Q0 9 -5 9 M-5 0 Q-9 0 -9 -5`,
  firestorm: 'M-7 8 Q-10 0 -6 -5 L-3 0 L0 -10 L3 0 L6 -5 Q10 0 7 8Z',
  hornet: 'M-7 8 V-1 L-9 2 M-7 -1 L-5 2 M0 4 V-9 L-2 -6 M0 -9 L2 -6 M7 8 V-1 L5 2 M7 -1 L9 2',
  zero: `M0 -10 V10 M-8.7 -5 L8.7 5 M-8.7 5 L8.7 -5 ${circle(0, 0, 5.5)}`,
};

const HEXAGON = 'M0 -16 L13.9 -8 V8 L0 16 L-13.9 8 V-8Z';
/** An evolution's badge has points. */
const STAR =
  'M0 -19 L7 -13.5 L16.5 -9.5 L14.5 0 L16.5 9.5 L7 13.5 L0 19 L-7 13.5 L-16.5 9.5 L-14.5 0 L-16.5 -9.5 L-7 -13.5Z';

const badgeOf = family((art: ModArt, colour: string, frame: string, scale: number): Sprite => ({
  width: 44 * scale,
  height: 44 * scale,
  paint(context) {
    context.scale(scale, scale);
    paintGlow(context, 22, rgbOf(colour), 0.7);
    fillPath(context, '#080c22', frame);
    strokePath(context, frame === STAR ? '#ffe15a' : colour, 1.3, frame);
    strokePath(context, `rgba(${rgbOf(colour)},.35)`, 3.8, GLYPHS[art]);
    strokePath(context, colour, 1.8, GLYPHS[art]);
  },
}));

export function emblemSprite({ look, evolves }: ModRecord, scale: number): Sprite {
  return badgeOf(look.art, look.colour, evolves ? STAR : HEXAGON, scale);
}
