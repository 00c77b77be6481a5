// The enemies that belong to one sector or two.
import type { EnemyArt } from '../../rules/schema/looks';
import type { EnemyDesign } from './enemy-designs';
import { STEEL } from './enemy-designs';
import { orb } from './neon';

// prettier-ignore
export const NATIVE_DESIGNS = {
  mite: { radius: 8, reach: 12, metal: '#7a1c5c', lamp: '#ffe0f6', parts: [
    ['glass', 'M3 2 L-4 10 L-9 7 L-4 1Z'],
    ['metal', 'M11 2.5 L6 5 L-3 4 L-9 0 L7 0Z'],
    ['lamp', orb(2, 0, 1.8)]] },
  cinder: { radius: 8, reach: 14, metal: '#a3501a', lamp: '#fffbe0', parts: [
    ['glass', 'M9 0 Q8 8 -1 7.5 L-9 8 L-5 3.5 L-14 0'],
    ['lamp', 'M6 0 Q5 3.4 0 2.8 L-5 0']] },
  geode: { radius: 23, reach: 29, metal: STEEL, lamp: '#ff9cc8', spokes: 5, faces: 'spin', parts: [
    ['glass', 'M23.5 17 L21 8 L9 3 L8 6Z'],
    ['metal', 'M25 0 L22.5 10 L13 6.5 L11 0'],
    ['lamp', 'M9.5 0 L5 3.6 L0 0']] },
  chip: { radius: 10, reach: 14, metal: '#7a2450', lamp: '#ffc2de', spokes: 3, faces: 'spin', parts: [
    ['glass', 'M14 0 L3.5 6 L0 0'],
    ['lamp', 'M6 0 L1.5 2 L0 0']] },
  borer: { radius: 15, reach: 28, metal: STEEL, lamp: '#fff0a0', parts: [
    ['glass', 'M-2 8 L-8 17 L-19 15 L-14 5Z'],
    ['glass', 'M28 0 L3 11 L3 0'],
    ['tube', 'M19 4 L16 0 M12 7 L8 0'],
    ['metal', 'M4 0 L4 12.5 L-4 12.5 L-15 7 L-15 0'],
    ['lamp', 'M-2 0 L-3 4.5 L-9 3 L-10 0']] },
  marksman: { radius: 15, reach: 33, metal: STEEL, lamp: '#ff7088', faces: 'prey', parts: [
    ['glass', 'M-2 4 L8 21 L-3 19 L-16 5Z'],
    ['glass', 'M33 0 L31 2.4 L6 3 L6 0'],
    ['tube', 'M22 0 L22 5.5'],
    ['metal', 'M11 0 L5 8 L-9 9.5 L-17 0'],
    ['lamp', orb(-2, 0, 4)]] },
  magpie: { radius: 13, reach: 23, metal: STEEL, lamp: '#ffe98c', hasTrail: true, parts: [
    ['glass', 'M3 3 L-2 20 L-7 13 L-11 16 L-10 4Z'],
    ['glass', 'M-9 0 L-22 6 L-18 0'],
    ['tube', 'M8 5 Q18 11 21 3'],
    ['metal', 'M12 0 L7 6.5 L-6 5.5 L-12 0'],
    ['lamp', 'M5 0 L0 3.2 L-5 0']] },
  bombard: { radius: 20, reach: 29, metal: STEEL, lamp: '#ff5d7d', parts: [
    ['glass', 'M12 12 L23 17 L20 21 L5 18Z'],
    ['glass', 'M-12 12 L-23 17 L-20 21 L-5 18Z'],
    ['metal', 'M19 0 L19 8 L8 19 L-8 19 L-19 8 L-19 0'],
    ['glass', orb(0, 0, 12)],
    ['tube', orb(0, 0, 7.5)],
    ['lamp', orb(0, 0, 3)]] },
  pinwheel: { radius: 18, reach: 27, metal: STEEL, lamp: '#f0ffb4', spokes: 3, faces: 'spin', parts: [
    ['glass', 'M27 0 Q26 11 19 16 L17 6 L6 4 L6 0'],
    ['metal', 'M19 0 L13 5 L6.5 11.3 L0 0'],
    ['lamp', orb(22, 0, 2.4)],
    ['lamp', 'M5 0 L2.5 4.3 L0 0']] },
  flicker: { radius: 14, reach: 22, metal: '#5c2060', lamp: '#ffffff', parts: [
    ['glass', 'M20 0 L6 13 L9 0'],
    ['glass', 'M-20 0 L-6 13 L-9 0'],
    ['tube', 'M0 12 L0 20'],
    ['lamp', 'M5 0 L0 7 L-5 0']] },
  wasp: { radius: 13, reach: 23, metal: '#6e5a14', lamp: '#fff6c0', parts: [
    ['glass', 'M3 3 Q8 18 -3 21 Q-9 14 -1 3Z'],
    ['metal', 'M-3 0 Q-8 10 -21 0'],
    ['tube', 'M-8 0 L-8 4.6 M-13 0 L-13 3.8 M12 0 L21 0'],
    ['metal', 'M13 0 Q11 7 3 5 L-3 0'],
    ['lamp', orb(8, 2.6, 1.4)]] },
  paladin: { radius: 19, reach: 26, metal: STEEL, lamp: '#ffe9b0', parts: [
    ['glass', 'M-4 6 L-14 18 L-23 10 L-14 5 L-22 0 L-4 0'],
    ['metal', 'M10 9 L7 19 L-6 18 L-5 8Z'],
    ['metal', 'M17 0 L13 8.5 L-4 8 L-8 0'],
    ['lamp', 'M11 0 L11 5 L8 5 L7 1.4 L0 1.4 L0 0'],
    ['lamp', orb(-14, 0, 2.6)]] },
  wraith: { radius: 13, reach: 25, metal: '#2c4a20', lamp: '#f4ffd8', parts: [
    ['tube', 'M-6 4 Q-14 1 -24 5'],
    ['glass', 'M14 0 Q14 12 0 13 Q-10 14 -20 13 L-9 7 L-12 0'],
    ['lamp', 'M9 2.5 L6 7.5 L2 6.5 L4 3Z']] },
  warden: { radius: 21, reach: 30, metal: STEEL, lamp: '#dfe2ff', spokes: 4, faces: 'spin', parts: [
    ['tube', 'M24 0 A24 24 0 0 1 17 17'],
    ['glass', 'M14 0 L10 10 L0 0'],
    ['metal', 'M30 0 L23 6.5 L13 4 L13 0'],
    ['lamp', orb(22, 0, 2)],
    ['lamp', 'M8 0 L2.5 2.5 L0 0']] },
  pod: { radius: 17, reach: 23, metal: STEEL, lamp: '#ff7ad2', spokes: 5, parts: [
    ['glass', 'M0 0 L18 0 A18 18 0 0 1 14.6 10.6Z'],
    ['metal', 'M22 0 Q19 7 12 4 L10 0'],
    ['lamp', orb(5.5, 4, 2.2)]] },
  matron: { radius: 30, reach: 44, metal: STEEL, lamp: '#ffe65a', parts: [
    ['glass', 'M12 8 Q24 34 4 42 Q-6 30 2 8Z'],
    ['glass', 'M2 10 Q-4 38 -22 36 Q-20 20 -6 8Z'],
    ['glass', 'M0 0 Q-4 24 -26 18 Q-38 12 -43 0'],
    ['lamp', orb(-16, 9, 3.4)],
    ['lamp', orb(-28, 5.5, 2.8)],
    ['tube', 'M26 7 Q38 13 41 3'],
    ['metal', 'M31 0 L26 10 L14 11 L8 18 L-4 13 L-8 0'],
    ['lamp', 'M25 2 L21 8 L17 6 L19 2Z']] },
  stinger: { radius: 12, reach: 27, metal: '#6e5a14', lamp: '#fffbe0', hasTrail: true, parts: [
    ['glass', 'M27 0 L6 3.5 L6 0'],
    ['glass', 'M0 5 Q-6 18 -20 16 L-8 3Z'],
    ['metal', 'M9 0 Q7 9 -3 8 L-13 0'],
    ['lamp', 'M5 0 L0 3.4 L-6 0']] },
  moonlet: { radius: 14, reach: 21, metal: STEEL, lamp: '#ffd0d8', parts: [
    ['glass', 'M-17 0 Q-16 20 6 18 L18 11 Q-3 15 -5 0'],
    ['metal', orb(2, 0, 9)],
    ['lamp', orb(5, 0, 3)]] },
} satisfies Partial<Record<EnemyArt, EnemyDesign>>;
