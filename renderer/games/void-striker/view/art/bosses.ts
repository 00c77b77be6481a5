// Bosses are drawn facing right like every craft, and shown facing down.
import type { Sprite } from '#stage/sprite';
import type { BossRecord, PartRecord } from '../../rules/schema/bosses';
import type { BossArt, PartArt } from '../../rules/schema/looks';
import { rgbOf } from './colours';
import { family } from './families';
import type { Design, Palette } from './neon';
import { craftSprite, orb } from './neon';

interface Drawn extends Design {
  /** The hit circle that it was drawn round. */
  radius: number;
}

// prettier-ignore
export const BOSS_DESIGNS: Record<BossArt, Drawn & { metal: string }> = {
  gatekeeper: { radius: 50, reach: 112, metal: '#58506e', parts: [
    ['glass', 'M-20 40 L-62 92 L-74 84 L-60 44 L-92 30 L-56 12Z'],
    ['glass', 'M56 0 L44 30 L12 58 L-34 56 L-62 26 L-68 0'],
    ['metal', 'M16 44 L10 84 L-8 106 L-22 100 L-26 46Z'],
    ['lamp', 'M2 58 L-1 84 L-10 94 L-13 58Z'],
    ['metal', 'M30 22 L80 26 L92 14 L88 34 L50 46 L18 42Z'],
    ['tube', 'M42 34 L78 31'],
    ['metal', 'M-14 24 L-30 48 L-56 26 L-42 12Z'],
    ['metal', 'M-26 0 L-30 12 L-64 9 L-84 0'],
    ['metal', 'M66 0 L50 14 L28 18 L26 0'],
    ['lamp', 'M54 0 L46 6 L36 7 L36 0'],
    ['tube', orb(0, 0, 24)], ['glass', orb(0, 0, 18)], ['lamp', 'M14 0 L0 9 L-14 0']] },
  grinder: { radius: 54, reach: 78, metal: '#6a5a48', spokes: 8, parts: [
    ['glass', 'M78 0 L62 9 L58 24 L40 16 L40 0'],
    ['metal', 'M64 0 L60 12 L50 20.7 L33 13.7 L36 0'],
    ['lamp', 'M57 0 L54 4.5 L43 3 L43 0'],
    ['glass', 'M34 0 L31.4 13 L0 0'],
    ['metal', 'M27 0 L21 8.7 L13 5.4 L14 0'],
    ['lamp', 'M11 0 L10.2 4.2 L0 0']] },
  revenant: { radius: 48, reach: 116, metal: '#44564e', parts: [
    ['glass', 'M-8 40 L-4 112 L-18 100 L-24 110 L-34 88 L-44 94 L-48 36Z'],
    ['tube', 'M-12 52 L-42 52 M-10 68 L-40 68 M-10 84 L-30 84'],
    ['glass', 'M-40 8 L-96 22 L-84 10 L-104 4 L-60 0'],
    ['metal', 'M10 36 L6 96 L-6 104 L-10 40Z'],
    ['metal', 'M44 0 L42 22 L24 30 L18 46 L-22 50 L-50 30 L-58 0'],
    ['glass', 'M22 8 L16 30 L-8 34 L-14 12Z'],
    ['lamp', 'M13 14 L10 25 L-3 27 L-6 16Z'],
    ['glass', 'M38 0 L26 6 L22 0'],
    ['metal', 'M42 2 L74 4 L44 10Z'], ['metal', 'M42 12 L66 17 L40 21Z'],
    ['tube', 'M-24 0 L-50 0 M-24 16 L-44 22']] },
  phoenix: { radius: 46, reach: 150, metal: '#7a3a38', parts: [
    ['glass', 'M6 30 Q-4 100 -44 142 L-44 112 L-64 120 L-54 90 L-74 92 L-56 62 L-70 58 L-36 24Z'],
    ['tube', 'M-10 44 L-44 112 M-18 40 L-54 90 M-26 34 L-56 62'],
    ['glass', 'M-36 6 L-92 34 L-80 14 L-118 0 L-36 0'],
    ['metal', 'M22 24 Q20 84 -26 128 Q-2 80 -10 28Z'],
    ['glass', 'M44 0 Q40 40 0 44 Q-40 38 -52 0'],
    ['metal', 'M20 20 L4 38 L-26 32 L-44 12 L-16 18Z'],
    ['metal', 'M84 0 L58 10 L48 22 L26 18 L20 0'],
    ['lamp', 'M54 6 L44 16 L36 13 L44 6Z'],
    ['tube', orb(-4, 0, 17)], ['lamp', 'M8 0 Q2 12 -18 0']] },
  leviathan: { radius: 42, reach: 84, metal: '#3e4a78', parts: [
    ['glass', 'M-4 30 L-30 74 L-34 52 L-58 58 L-48 36 L-72 28 L-40 12Z'],
    ['glass', 'M40 0 L30 32 L-6 44 L-38 26 L-46 0'],
    ['metal', 'M10 34 Q52 50 80 14 L62 24 L62 14 L50 25 L46 15 L34 22Z'],
    ['metal', 'M58 0 L44 10 L26 24 L-10 30 L-40 14 L-54 0'],
    ['lamp', 'M32 9 L18 21 L4 21 L16 11Z'],
    ['tube', 'M-6 0 L-14 14 M-20 0 L-26 11'],
    ['lamp', 'M14 0 L6 5 L-2 0']] },
  queen: { radius: 62, reach: 150, metal: '#5a3058', parts: [
    ['glass', 'M6 30 Q22 110 -20 146 Q-44 110 -14 30Z'],
    ['glass', 'M-14 34 Q-40 110 -84 116 Q-80 70 -34 26Z'],
    ['tube', 'M-2 44 Q0 100 -20 140 M-26 40 Q-50 86 -80 112'],
    ['glass', 'M-20 0 Q-30 56 -80 42 Q-116 28 -128 0'],
    ['lamp', orb(-66, 22, 6)], ['lamp', orb(-88, 17, 5)], ['lamp', orb(-104, 0, 5)], ['lamp', orb(-78, 0, 6)],
    ['metal', 'M34 30 L60 66 L92 72 L56 76 L20 40Z'],
    ['metal', 'M40 0 L36 34 L8 58 L-30 52 L-54 24 L-56 0'],
    ['glass', 'M20 0 L16 24 L-4 38 L-28 30 L-38 0'],
    ['metal', 'M56 14 Q84 30 98 5 Q80 16 62 4Z'],
    ['metal', 'M68 0 L60 20 L40 26 L28 0'],
    ['lamp', 'M58 5 L53 16 L44 18 L47 6Z'],
    ['lamp', 'M8 0 L0 11 L-14 11 L-22 0']] },
  eclipse: { radius: 62, reach: 132, metal: '#34304c', parts: [
    ['glass', 'M-30 50 Q-70 70 -104 62 Q-78 52 -60 30 L-118 22 L-70 12 L-130 0 L-50 0'],
    ['glass', 'M-46 44 Q-40 124 50 120 Q100 104 116 58 Q84 98 40 92 Q0 84 4 60Z'],
    ['metal', 'M-40 50 Q-26 112 46 110 Q84 100 102 76 Q72 100 36 98 Q-12 92 -12 62Z'],
    ['lamp', orb(0, 0, 66)],
    ['glass', orb(0, 0, 61)],
    ['tube', 'M-34 34 L-24 24 M0 48 L0 40 M34 34 L24 24 M-48 0 L-36 0'],
    ['metal', 'M22 0 Q20 22 0 38 Q-20 22 -22 0'],
    ['glass', 'M14 0 Q12 16 0 29 Q-12 16 -14 0'],
    ['lamp', 'M13 0 Q0 9 -13 0']] },
};

// prettier-ignore
const PART_DESIGNS: Record<PartArt, Drawn> = {
  turret: { radius: 21, reach: 36, parts: [
    ['glass', orb(0, 0, 21)], ['glass', 'M8 3 L35 3 L35 8 L24 10 L8 10Z'],
    ['metal', 'M16 0 L13 13 L-4 17 L-16 10 L-18 0'], ['lamp', 'M7 0 L4 6 L-6 6 L-8 0']] },
  emitter: { radius: 23, reach: 29, spokes: 8, parts: [
    ['glass', 'M29 0 L26 4 L15 4.5 L15 0'], ['metal', 'M20 0 L18.5 7.7 L9.2 3.8 L10 0'], ['lamp', 'M7 0 L6.5 2.7 L0 0']] },
  prism: { radius: 21, reach: 37, parts: [
    ['metal', 'M20 12 L6 22 L-14 18 L-22 0 L-8 0 L-4 11Z'], ['glass', 'M37 0 L4 11 L-10 0'], ['lamp', 'M24 0 L4 4.5 L-2 0']] },
  bay: { radius: 24, reach: 32, parts: [
    ['glass', 'M22 0 Q24 25 -2 25 Q-24 23 -24 0'], ['metal', 'M28 9 L18 24 L-8 27 L-22 16 L-6 18 L14 15Z'],
    ['lamp', orb(8, 6, 3.4)], ['lamp', orb(-4, 8, 3.4)], ['lamp', orb(-13, 0, 3.4)]] },
  mortar: { radius: 22, reach: 29, spokes: 4, parts: [
    ['metal', 'M23 0 L23 8 L19.5 19.5 L0 0'], ['glass', 'M0 0 L14 0 A14 14 0 0 1 9.9 9.9Z'], ['lamp', 'M5 0 A5 5 0 0 1 3.5 3.5 L0 0']] },
  plate: { radius: 26, reach: 38, parts: [
    ['glass', 'M10 0 L8 20 L-16 22 L-25 0'], ['metal', 'M36 0 L22 9 L27 19 L14 20 L12 31 L-4 27 L0 0'], ['tube', 'M8 0 L6 18'], ['lamp', orb(-12, 0, 3)]] },
  segment: { radius: 26, reach: 42, parts: [
    ['glass', 'M10 18 L-12 40 L-14 18Z'], ['glass', orb(0, 0, 25)],
    ['metal', 'M26 0 Q22 20 2 23 L-4 12 L-20 0'], ['lamp', 'M14 0 L4 6 L-4 0']] },
};

function paletteOf(art: BossArt, colour: string): Palette {
  return { neon: rgbOf(colour), metal: BOSS_DESIGNS[art].metal, lamp: '#fff0dc' };
}

const coreOf = family((art: BossArt, colour: string, radius: number): Sprite => {
  const design = BOSS_DESIGNS[art];
  return craftSprite(design, paletteOf(art, colour), 4, radius / design.radius);
});

const partOf = family((art: PartArt, radius: number, boss: BossArt, colour: string): Sprite => {
  const design = PART_DESIGNS[art];
  return craftSprite(
    design,
    { ...paletteOf(boss, colour), metal: '#8c96b4' },
    32,
    radius / design.radius,
  );
});

export function bossSprite({ look, radius }: BossRecord): Sprite {
  return coreOf(look.art, look.colour, radius);
}

export function partSprite({ look }: BossRecord, { art, radius }: PartRecord): Sprite {
  return partOf(art, radius, look.art, look.colour);
}
