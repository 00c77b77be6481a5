import type { Sprite } from '#stage/sprite';
import { formOf } from '../../rules/hunter-attacks';
import type { Content } from '../../rules/schema/index';
import type { HunterArt } from '../../rules/schema/looks';
import { family } from './families';
import type { Design, Palette } from './neon';
import { craftSprite, orb } from './neon';

export const HUNTER_DESIGNS: Record<HunterArt, Design> = {
  ravager: {
    reach: 88,
    parts: [
      ['glass', 'M-14 36 L-50 72 L-44 44 L-74 47 L-48 24 L-80 15 L-44 6Z'],
      ['glass', 'M8 40 L-14 78 L-22 42Z'],
      ['glass', 'M48 0 L38 26 L10 47 L-26 44 L-50 20 L-54 0'],
      ['metal', 'M-4 38 Q30 72 84 24 Q58 40 44 34 L48 26 L36 30 L22 24Z'],
      ['tube', 'M12 43 Q40 55 66 36'],
      ['metal', 'M6 24 L-8 42 L-30 40 L-22 20Z'],
      ['metal', 'M-26 19 L-34 38 L-52 22 L-44 10Z'],
      ['metal', 'M-18 0 L-20 14 L-42 7 L-64 0'],
      ['metal', 'M42 12 L64 9 L46 21 L34 22Z'],
      ['metal', 'M56 0 L40 11 L30 22 L14 20 L21 0'],
      ['lamp', 'M42 4 L30 16 L24 15 L32 5Z'],
      ['lamp', 'M-6 27 L-12 36 L-17 35 L-12 25Z'],
      ['tube', orb(0, 0, 17)],
      ['lamp', orb(0, 0, 11)],
    ],
  },
  corona: {
    reach: 82,
    spokes: 6,
    parts: [
      ['tube', 'M60 0 A60 60 0 0 1 52 30'],
      ['glass', 'M64 37 L44 18 L38 22Z'],
      ['glass', 'M48 0 A48 48 0 0 1 41.6 24 L17.3 10 L20 0'],
      ['metal', 'M49 10 A50 50 0 0 1 43.3 25 L32 18.5 L36 9Z'],
      ['metal', 'M82 0 L66 8 L62 15 L50 7 L28 6 L24 0'],
      ['lamp', 'M68 0 L59 3.6 L44 0'],
      ['lamp', orb(25.5, 12, 1.6)],
      ['tube', 'M18 0 A18 18 0 0 1 15.6 9'],
      ['lamp', 'M13 0 L9 5.2 L0 0'],
    ],
  },
  trident: {
    reach: 92,
    parts: [
      ['glass', 'M-20 30 L-42 74 L-56 70 L-50 40 L-72 32 L-50 14Z'],
      ['glass', 'M-40 4 L-86 11 L-74 0'],
      ['glass', 'M44 0 L30 22 L16 50 L-22 50 L-46 26 L-50 0'],
      ['metal', 'M78 44 L44 36 L46 41 L8 38 L-14 32 L-38 44 L-20 58 L20 56 L52 51Z'],
      ['lamp', 'M40 46 L14 50.5 L-16 49 L-16 45 L14 44Z'],
      ['metal', 'M14 20 L4 33 L-24 30 L-44 20 L-22 14Z'],
      ['metal', 'M-19 0 L-22 11 L-52 15 L-60 0'],
      ['lamp', 'M72 0 L70 2.2 L18 3 L18 0'],
      ['metal', 'M92 5 L58 16 L60 11 L34 14 L20 20 L17 7 L60 5Z'],
      ['tube', 'M-28 4 L-50 6 M-4 26 L-30 22'],
      ['tube', orb(0, 0, 16)],
      ['lamp', 'M13 0 L0 11 L-13 0'],
    ],
  },
};

/** The hit circle that they were drawn round. */
const DRAWN_RADIUS = 46;
/** The stretches of the colour wheel, in degrees, that no ship wears: reds, yellows to limes, pinks. */
const HOSTILE_HUES = [
  [350, 366],
  [50, 105],
  [312, 345],
];
/** Steps of this share never land twice on one place. */
const GOLDEN_SHARE = 0.618034;

function brightRgb(hue: number): string {
  const channel = (offset: number): number => {
    const sector = (offset + hue / 60) % 6;
    return Math.round(255 - 205 * Math.max(0, Math.min(sector, 4 - sector, 1)));
  };
  return [5, 3, 1].map(channel).join(',');
}

export function hunterPalette(tier: number): Palette {
  const [from, to] = HOSTILE_HUES[(tier - 1 + Math.floor((tier - 1) / 3)) % HOSTILE_HUES.length];
  const hue = from + (to - from) * (((tier - 1) * GOLDEN_SHARE) % 1);
  return {
    neon: brightRgb(hue),
    metal: `hsl(${hue + 340} 22% 36%)`,
    lamp: `hsl(${hue + 20} 100% 80%)`,
  };
}

const craftOf = family((art: HunterArt, tier: number, radius: number): Sprite =>
  craftSprite(HUNTER_DESIGNS[art], hunterPalette(tier), 1, radius / DRAWN_RADIUS),
);

export function hunterSprite(content: Content, tier: number): Sprite {
  return craftOf(formOf(content, tier).art, tier, content.hunters.radius);
}
