// The surveyed coast is straight lines about 110 m long. This makes it look like rock.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { noiseAt } from '#engine/noise';
import { pointBetween } from '#engine/vectors';
import { charted } from './chart';
import bay from './data/frenchman-bay.json' with { type: 'json' };

export const EDGE_LENGTH = 14;
/** Land that the chart's border cuts off is carried on past it, so that no cut end is rounded. */
const OVERHANG_METRES = 400;

export function coastRings(): Point[][] {
  return bay.land.map(({ ring }) => {
    const surveyed = ring.map(([east, south]) =>
      charted(overhang(east, bay.width), overhang(south, bay.height)),
    );
    return evenlySpaced(cutCorners(surveyed)).map(roughen);
  });
}

function overhang(metres: number, limit: number): number {
  if (metres === 0) return -OVERHANG_METRES;
  return metres === limit ? limit + OVERHANG_METRES : metres;
}

function cutCorners(ring: readonly Point[]): Point[] {
  return ring.flatMap((from, index) => {
    const to = ring[(index + 1) % ring.length];
    const cut = Math.min(0.25, 30 / distance(from, to));
    return [pointBetween(from, to, cut), pointBetween(from, to, 1 - cut)];
  });
}

function evenlySpaced(ring: readonly Point[]): Point[] {
  const spaced: Point[] = [];
  let along = 0;
  ring.forEach((from, index) => {
    const to = ring[(index + 1) % ring.length];
    const length = distance(from, to);
    for (; along < length; along += EDGE_LENGTH)
      spaced.push(pointBetween(from, to, along / length));
    along -= length;
  });
  return spaced;
}

/** Neighbours are nudged by much the same amount, so a shore never crosses itself. */
export function roughen({ x, y }: Point): Point {
  const nudge = (salt: number): number =>
    (noiseAt(x / 70, y / 70, salt) - 0.5) * 22 + (noiseAt(x / 22, y / 22, salt + 1) - 0.5) * 8;
  return { x: x + nudge(1), y: y + nudge(3) };
}
