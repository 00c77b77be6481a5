import type { Point, Size } from '#engine/geometry';
import { clamp } from '#engine/maths';
import bay from './data/frenchman-bay.json' with { type: 'json' };

/** At this scale a lap of the harbor takes half a minute, and an island fits on the screen. */
const UNITS_PER_METRE = 0.6;

export const CHART_METRES: Size = { width: bay.width, height: bay.height };
export const CHART: Size = {
  width: bay.width * UNITS_PER_METRE,
  height: bay.height * UNITS_PER_METRE,
};

/** The nearest whole metres that lie on the chart. */
export function metresAt({ x, y }: Point): [east: number, south: number] {
  return [
    clamp(Math.round(x / UNITS_PER_METRE), 0, bay.width),
    clamp(Math.round(y / UNITS_PER_METRE), 0, bay.height),
  ];
}

/** Places are written as the coastline's are: in metres east and south of the north-west corner. */
export function charted(east: number, south: number): Point {
  return { x: east * UNITS_PER_METRE, y: south * UNITS_PER_METRE };
}
