// What gives this game's art its hand-inked look: a dark outline, and things that are never regular.
import type { Box } from '#engine/geometry';
import type { Random } from '#engine/random';
import { between } from '#engine/random';
import { TAU } from '#engine/trig';
import type { Rim } from '#stage/shapes';

export const OUTLINE = '#0a0d12';
export const LIME = '#b6f25c';
export const PAPER = '#f1f4ea';
export const PANEL = 'rgba(6,9,14,.82)';
export const BOSS_COLOUR = '#ff6a5a';

export function inked(width: number): Rim {
  return { colour: OUTLINE, width };
}

export function scatter(
  random: Random,
  over: Box,
  count: number,
  paint: (x: number, y: number) => void,
): void {
  for (let made = 0; made < count; made++) {
    paint(over.x + between(random, 0, over.width), over.y + between(random, 0, over.height));
  }
}

/** A lumpy outline around (x, y), for `shape`. */
export function lump(
  random: Random,
  [x, y, radius]: number[],
  corners: number,
  roughness = 0.25,
): number[] {
  const turn = between(random, 0, TAU);
  return Array.from({ length: corners }, (_, corner) => {
    const reach = radius * (1 - between(random, 0, roughness));
    const radians = turn + (corner * TAU) / corners;
    return [x + Math.cos(radians) * reach, y + Math.sin(radians) * reach];
  }).flat();
}

/** From `#rrggbb` to the `r,g,b` that glows take. */
export function rgbOf(colour: string): string {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)).join();
}
