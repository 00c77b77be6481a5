// How far the night has gone, which sets the light and the music.
import { clamp, lerp } from '#engine/maths';
import type { World } from '../rules/world';
import { eventOf } from '../rules/world';

/** Light from the sky, which is added to a theme's own night: at dusk, and on towards dawn. */
const SKY: [hour: number, rgb: number[]][] = [
  [0, [140, 72, 56]],
  [0.11, [56, 20, 44]],
  [0.22, [0, 0, 0]],
  [0.72, [0, 0, 0]],
  [0.88, [8, 20, 30]],
  [0.95, [44, 34, 44]],
  [1, [196, 150, 78]],
];
const MIDNIGHT = 0.5;
const DARKEST_SKY = 110;

/** From 0 at dusk to 1 at sunrise. A night with no dawn stays at midnight. */
export function hourOf({ content, wave }: Readonly<World>): number {
  const { dawn } = content.waves;
  return dawn ? Math.min(1, (wave.number - 1) / dawn.wave) : MIDNIGHT;
}

export function skylightAt(hour: number): number[] {
  const next = Math.max(
    1,
    SKY.findIndex(([from]) => from >= hour),
  );
  const [[from, before], [to, after]] = [SKY[next - 1], SKY[next]];
  return before.map((part, channel) =>
    Math.round(lerp(part, after[channel], (hour - from) / (to - from))),
  );
}

export function isBlackedOut(world: Readonly<World>): boolean {
  return eventOf(world)?.blackout !== undefined;
}

/** From 0, when every zombie shows, to 1, when only those in some light do. */
export function darknessOf(world: Readonly<World>): number {
  const { darkness } = world.content.difficulties[world.difficulty];
  const skylight = skylightAt(hourOf(world)).reduce((sum, part) => sum + part);
  return darkness * (isBlackedOut(world) ? 1 : clamp(1.3 - skylight / DARKEST_SKY, 0, 1));
}
