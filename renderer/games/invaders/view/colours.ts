import { memoise } from '#stage/sprite';
import type { Breed } from '../rules/content';
import type { BombKind } from '../rules/world';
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

/** All that the players fire is a cool colour, and all that is fired at them is a hot one. */
export const PLAYER_TINTS = [tint(GREEN, CYAN), tint('130,190,255', GOLD)];

export const BOMB_COLOURS: Record<BombKind, string> = {
  aimed: RED,
  plain: ORANGE,
  zigzag: '255,96,140',
  shell: RED,
  ember: '255,110,30',
  seeker: '255,70,110',
  meteor: '255,120,50',
};

/** From content's `#rrggbb` to the view's `'0,200,255'`. */
export const rgbOf = memoise((hex: string) =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).join(','),
);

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

/** The ranks of 1978 take their colour from the band that they are in. Others have their own. */
export function colourOf({ look }: Breed, y: number): string {
  return look.isBanded ? bandAt(y) : rgbOf(look.body);
}
