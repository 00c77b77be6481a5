import type { CaptainId, CourseId } from '../rules/setup';

export const NAVY = '#10294a';
export const CREAM = '#fff6df';
export const BRASS = '#e9b64c';
export const GOLD = '#ffd84d';
export const RED = '#e8432f';
export const GREEN = '#1fae62';
export const SHADOW = 'rgba(6,34,66,0.3)';
export const PARTY_COLOURS = ['#ff4f5e', '#ffd23f', '#37c6ff', '#ffffff', '#5ee07a', '#c77dff'];
export const MEDAL_COLOURS = { gold: GOLD, silver: '#dfe8f0', bronze: '#e09a5f' };

export const CAPTAIN_COLOURS: Record<CaptainId, string> = {
  adam: '#ffd23f',
  marisol: '#ff6f91',
  ezra: '#7be08a',
  biscuit: '#c9a0ff',
};

type Rgb = readonly [number, number, number];

/** The time of day on a course. */
export interface Light {
  /** From the beach to the deep. */
  water: readonly Rgb[];
  /** The colour of the sun on the ripples. */
  glint: Rgb;
}

const NOON: Light = {
  water: [
    [168, 232, 214],
    [92, 208, 206],
    [48, 176, 202],
    [31, 146, 192],
    [24, 121, 178],
    [21, 102, 164],
  ],
  glint: [255, 255, 255],
};
const MORNING: Light = {
  water: [
    [190, 238, 212],
    [112, 214, 194],
    [58, 184, 184],
    [34, 153, 172],
    [25, 127, 158],
    [22, 107, 144],
  ],
  glint: [255, 255, 225],
};
const SUNSET: Light = {
  water: [
    [255, 220, 170],
    [150, 206, 204],
    [78, 164, 204],
    [58, 124, 192],
    [60, 94, 176],
    [62, 72, 156],
  ],
  glint: [255, 190, 120],
};

export const LIGHTS: Record<CourseId, Light> = {
  harbor: NOON,
  porcupines: MORNING,
  ironbound: NOON,
  'egg-rock': SUNSET,
  turtle: MORNING,
};

/** Towards sunlight above 0, and towards blue shade below. */
export function lit(colour: string, amount: number): string {
  const share = Math.round(Math.abs(amount) * 100);
  return `color-mix(in srgb, ${colour}, ${amount > 0 ? '#fffbe8' : '#14284e'} ${share}%)`;
}
