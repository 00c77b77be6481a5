import type { EnemyArt } from '../../rules/schema/looks';
import type { Design } from './neon';
import { orb } from './neon';

export interface EnemyDesign extends Design {
  /** The hit circle that it was drawn round. It is scaled to fit its record's. */
  radius: number;
  metal: string;
  lamp: string;
  /** Which way it is drawn, if not along its heading. */
  faces?: 'prey' | 'travel' | 'spin';
  hasTrail?: boolean;
}

/** Only the armoured kinds wear pale steel. */
export const STEEL = '#9aa6c4';

/** The patrols of the Outer Reach, and others that are met all over. */
export const COMMON_DESIGNS = {
  drifter: {
    radius: 14,
    metal: '#5c2060',
    lamp: '#ffd9f2',
    reach: 20,
    parts: [
      ['glass', 'M1 7 L17 9 L9 16 L-5 17 L-14 10Z'],
      ['glass', 'M-9 2 L-19 6 L-10 9Z'],
      ['metal', 'M13 0 L8 8 L-5 10.5 L-13 5 L-14 0'],
      ['lamp', 'M8 0 L3 5 L-2 0'],
      ['tube', 'M-7 0 L-6 5'],
    ],
  },
  chaser: {
    hasTrail: true,
    radius: 11,
    metal: '#b0262a',
    lamp: '#ffe9b0',
    reach: 20,
    parts: [
      ['glass', 'M19 0 L-12 14 L-6 4 L-15 3 L-15 0'],
      ['metal', 'M14 0 L-6 7 L-2 0'],
      ['lamp', 'M8 0 L1 2.2 L2 0'],
    ],
  },
  weaver: {
    faces: 'travel',
    radius: 13,
    metal: '#3d6320',
    lamp: '#f6ffd0',
    reach: 21,
    parts: [
      ['tube', 'M-8 3 Q-14 8 -20 3'],
      ['glass', 'M14 0 Q13 11 -5 18 Q-1 8 -12 0'],
      ['metal', 'M15 0 Q6 9 -13 0'],
      ['lamp', orb(5, 0, 2.6)],
    ],
  },
  gunner: {
    faces: 'prey',
    radius: 15,
    metal: '#6e4218',
    lamp: '#fff2c2',
    reach: 24,
    parts: [
      ['glass', 'M7 9 L1 18 L-12 17 L-17 7 L-8 4Z'],
      ['glass', 'M4 2.5 L23 2.5 L23 5.5 L14 7.5 L4 7.5Z'],
      ['metal', 'M11 0 L8 9 L-3 12 L-12 7 L-15 0'],
      ['tube', orb(-1, 0, 6.5)],
      ['lamp', orb(-1, 0, 3)],
    ],
  },
  bulwark: {
    radius: 22,
    metal: STEEL,
    lamp: '#ff5d7d',
    reach: 30,
    parts: [
      ['glass', 'M10 0 L10 17 L-10 22 L-22 13 L-18 5 L-23 0'],
      ['metal', 'M2 13 L0 25 L-14 24 L-18 15 L-8 11Z'],
      ['metal', 'M19 10 L13 24 L4 28 L5 11Z'],
      ['metal', 'M25 0 L22 9 L7 9.5 L9 0'],
      ['tube', 'M-10 3 L-17 3 M-9 7 L-16 8'],
      ['lamp', 'M4 0 L2 6.5 L-3 6.5 L-5 0'],
    ],
  },
  carrier: {
    radius: 28,
    metal: STEEL,
    lamp: '#ff5a3c',
    reach: 37,
    parts: [
      ['glass', 'M20 10 L36 7 L27 20 L12 22Z'],
      ['glass', 'M28 0 Q28 29 -4 30 Q-28 27 -30 0'],
      ['metal', 'M16 24 Q-10 37 -31 19 L-24 15 Q-8 27 13 20Z'],
      ['metal', 'M30 0 L24 8 L6 6 L-18 7 L-34 3 L-34 0'],
      ['lamp', 'M17 14 L4 19.5 L7 14.5 L5 9.5Z'],
      ['lamp', 'M-2 15 L-15 20 L-12 15 L-15 10Z'],
      ['lamp', orb(18, 0, 3)],
      ['tube', 'M6 0 L-24 0'],
    ],
  },
  dart: {
    hasTrail: true,
    radius: 11,
    metal: '#8a7420',
    lamp: '#ffffff',
    reach: 26,
    parts: [
      ['glass', 'M2 2 L-10 12 L-21 12 L-11 2Z'],
      ['glass', 'M26 0 L4 7 L-14 4 L-18 0'],
      ['lamp', 'M13 0 L2 2.2 L-7 0'],
    ],
  },
  mine: {
    faces: 'spin',
    radius: 14,
    metal: '#4a1830',
    lamp: '#ff4d79',
    reach: 21,
    spokes: 8,
    parts: [
      ['glass', 'M21 0 L10 3.4 L8 0'],
      ['metal', 'M13.5 0 L12.4 5.1 L6.5 2.7 L7 0'],
      ['lamp', 'M5.5 0 L5.1 2.1 L0 0'],
    ],
  },
} satisfies Partial<Record<EnemyArt, EnemyDesign>>;
