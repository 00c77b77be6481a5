import type { BreedId } from '../rules/breeds';
import type { BombKind, Power } from '../rules/world';
import type { Tint } from './pixels';
import { tint } from './pixels';

export const WHITE = '240,246,255';
export const GREEN = '109,255,143';
export const CYAN = '84,224,255';
const VIOLET = '178,136,255';
export const PINK = '255,96,196';
export const RED = '255,84,84';
export const ORANGE = '255,150,56';
export const GOLD = '255,218,92';
export const MIST = '168,176,224';

const LIME = '200,255,110';

/** All that the players fire is a cool colour, and all that is fired at them is a hot one. */
export const PLAYER_TINTS = [tint(GREEN, CYAN), tint('130,190,255', GOLD)];

export const BREED_TINTS: Record<BreedId, Tint> = {
  plodder: tint(CYAN),
  flapper: tint(VIOLET),
  peeper: tint(PINK),
  jelly: tint('56,208,255', '190,255,240'),
  moth: tint('166,120,255', GOLD),
  imp: tint('255,84,176', GOLD),
  beetle: tint('150,170,204', RED),
  swift: tint('255,128,48', GOLD),
  gazer: tint('255,76,96', '40,190,255'),
  urchin: tint('190,240,60', PINK),
  pod: tint('40,206,170', ORANGE),
  mule: tint('255,204,70', GREEN),
  mite: tint(ORANGE, '190,255,240'),
  warden: tint('88,140,255', ORANGE),
  queen: tint('196,96,255', GOLD),
  overmind: tint('255,104,140', '80,255,220'),
};

export const BOMB_COLOURS: Record<BombKind, string> = {
  aimed: RED,
  plain: ORANGE,
  zigzag: '255,96,140',
};

export const POWER_COLOURS: Record<Power, string> = {
  spread: LIME,
  lance: VIOLET,
  coolant: CYAN,
  barrier: GREEN,
  nova: WHITE,
};

/** The old cabinets had one white beam, and strips of coloured film stuck over the glass. */
export const BANDS: readonly { from: number; rgb: string }[] = [
  { from: 0, rgb: RED },
  { from: 56, rgb: PINK },
  { from: 92, rgb: VIOLET },
  { from: 124, rgb: CYAN },
  { from: 156, rgb: GOLD },
  { from: 188, rgb: GREEN },
];

function bandAt(y: number): string {
  return (BANDS.findLast(({ from }) => y >= from) ?? BANDS[0]).rgb;
}

const BANDED: readonly BreedId[] = ['plodder', 'flapper', 'peeper'];

/** The ranks take their colour from the band that they are in. Other breeds have their own. */
export function colourOf(breed: BreedId, y: number): string {
  return BANDED.includes(breed) ? bandAt(y) : BREED_TINTS[breed].body;
}
