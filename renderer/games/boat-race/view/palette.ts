import { memoise } from '#stage/sprite';
import type { Course } from '../rules/knobs/course';
import type { World } from '../rules/world';
import { courseOf } from '../rules/world';

export const NAVY = '#10294a';
export const CREAM = '#fff6df';
export const BRASS = '#e9b64c';
export const GOLD = '#ffd84d';
export const RED = '#e8432f';
export const GREEN = '#1fae62';
export const SHADOW = 'rgba(6,34,66,0.3)';
export const PARTY_COLOURS = ['#ff4f5e', '#ffd23f', '#37c6ff', '#ffffff', '#5ee07a', '#c77dff'];
export const MEDAL_COLOURS = {
  author: '#7dffd4',
  gold: GOLD,
  silver: '#dfe8f0',
  bronze: '#e09a5f',
};

/** A drift's spray, and the burst that it gives, by its stage of charge. */
export const CHARGE_COLOURS = ['#7ff0ff', '#ffb02e', '#ff6bf0'];
export const WARNING = '#ffb199';
export const GOOD = '#8dffa8';
export const SHORTCUT_ORANGE = '#ff8a1e';

type Rgb = readonly [number, number, number];

/** The time of day on a course. */
export interface Light {
  /** From the beach to the deep. */
  water: readonly Rgb[];
  /** The colour of the sun on the ripples. */
  glint: Rgb;
  /** The whole chart is multiplied by this, which the boats and buoys are not. */
  shade?: string;
  hasLamps?: boolean;
  hasRain?: boolean;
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

const MIST: Light = {
  water: [
    [206, 226, 216],
    [152, 196, 192],
    [112, 168, 176],
    [86, 144, 162],
    [72, 124, 148],
    [64, 108, 136],
  ],
  glint: [240, 248, 250],
  shade: '#e2eaee',
  hasLamps: true,
};
const STORM: Light = {
  water: [
    [178, 226, 208],
    [104, 186, 178],
    [66, 148, 152],
    [50, 120, 134],
    [42, 100, 120],
    [36, 84, 108],
  ],
  glint: [225, 240, 240],
  shade: '#a9b6c4',
  hasLamps: true,
  hasRain: true,
};
const NIGHT: Light = { ...NOON, glint: [255, 240, 200], shade: '#8078b6', hasLamps: true };

export const LIGHTS: Record<Course['light'], Light> = {
  noon: NOON,
  morning: MORNING,
  sunset: SUNSET,
  mist: MIST,
  storm: STORM,
  night: NIGHT,
};

/** Water that keeps this much of a slide going is ice. */
const ICY_CARRY = 0.9;
const ICE: Rgb = [206, 232, 244];

const frozen = memoise((light: Light): Light => {
  const iced = (rgb: Rgb, part: number): number => Math.round(rgb[part] * 0.42 + ICE[part] * 0.58);
  return { ...light, water: light.water.map((rgb) => [iced(rgb, 0), iced(rgb, 1), iced(rgb, 2)]) };
});

export function lightOf(world: World): Light {
  const light = LIGHTS[courseOf(world).light];
  return world.content.water.carry >= ICY_CARRY ? frozen(light) : light;
}

/** Towards sunlight above 0, and towards blue shade below. */
export function lit(colour: string, amount: number): string {
  const share = Math.round(Math.abs(amount) * 100);
  return `color-mix(in srgb, ${colour}, ${amount > 0 ? '#fffbe8' : '#14284e'} ${share}%)`;
}
