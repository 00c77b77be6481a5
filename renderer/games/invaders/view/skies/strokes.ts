// What the zones' paintings have in common.
import type { Circle, Size } from '#engine/geometry';
import type { Random } from '#engine/random';
import { between, seedRandom } from '#engine/random';
import { TAU } from '#engine/trig';
import { fade, shape } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { paintStars, paintWash } from '../landscape';

export function paintHeavens(
  context: Context,
  { width, height }: Size,
  inks: string[],
  stars: number,
): void {
  const all = { x: 0, y: 0, width, height };
  paintWash(context, all, inks);
  paintStars(context, all, Math.round(width * 0.6), stars);
}

/** Rolling ground, from a crest at about `y` down to the bottom. */
export function paintSwell(
  context: Context,
  { width, height }: Size,
  [y, rise, length]: number[],
  inks: string[],
): void {
  const crest = Array.from({ length: Math.ceil(width / 3) + 1 }, (_, step) => {
    const turn = (step * 3 * TAU) / length + y;
    return { x: step * 3, y: y - rise * (Math.sin(turn) + 0.35 * Math.sin(2 * turn + 1)) };
  });
  const ink = fade(context, [0, y - rise, 0, y + rise * 2 + 14], inks);
  shape(context, ink, [...crest, { x: width + 3, y: height }, { x: 0, y: height }]);
}

/** Calls `paint` at uneven places from left to right, about `gap` apart, with its own luck. */
export function scatter(
  { width }: Size,
  gap: number,
  paint: (x: number, roll: (low: number, high: number) => number, random: Random) => void,
): void {
  const random = seedRandom(gap);
  const roll = (low: number, high: number): number => between(random, low, high);
  for (let x = roll(0, gap / 2); x < width + gap / 2; x += gap * roll(0.5, 1.5))
    paint(x, roll, random);
}

export function paintRock(
  context: Context,
  random: Random,
  { x, y, radius }: Circle,
  [lit, shade]: string[],
): void {
  const corners = Array.from({ length: 8 }, (_, corner) => {
    const [turn, reach] = [(corner * TAU) / 8, radius * between(random, 0.7, 1.1)];
    return { x: x + Math.cos(turn) * reach * 1.2, y: y + Math.sin(turn) * reach };
  });
  shape(context, shade, corners);
  shape(context, lit, [...corners.slice(3, 8), { x: x + radius * 0.15, y: y + radius * 0.05 }]);
}
