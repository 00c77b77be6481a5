// What stands in the water besides the surveyed land. All of it is as solid as an island.
import type { Point } from '#engine/geometry';
import { cos, sin, TAU } from '#engine/trig';
import { charted } from './chart';
import { EDGE_LENGTH, roughen } from './coast';

export type LandmarkKind = 'pier' | 'liner' | 'lobster-boat' | 'sloop' | 'ledge' | 'islet';

export interface Landmark extends Point {
  kind: LandmarkKind;
  heading: number;
}

function landmark(kind: LandmarkKind, east: number, south: number, heading = 0): Landmark {
  return { kind, ...charted(east, south), heading };
}

export const TOWN_PIER = landmark('pier', 4640, 5300, -1.36);

export const LANDMARKS: readonly Landmark[] = [
  TOWN_PIER,
  landmark('liner', 8000, 5950, 0.5),
  landmark('islet', 7050, 8150),
  landmark('islet', 8500, 9050),
  landmark('ledge', 7650, 9000, 0.4),
  landmark('ledge', 9850, 8450, 1),
  landmark('ledge', 9250, 7750, 2),
  landmark('ledge', 7900, 7350, 0.2),
  landmark('ledge', 11350, 6450, 2.4),
  landmark('ledge', 8900, 9850, 2.8),
  landmark('lobster-boat', 4950, 5290, 3.5),
  landmark('lobster-boat', 4080, 5250, 3.2),
  landmark('lobster-boat', 5290, 5800, 4.2),
  landmark('lobster-boat', 7250, 6850, 3.6),
  landmark('lobster-boat', 10500, 7900, 2.6),
  landmark('lobster-boat', 11650, 4250, 1.2),
  landmark('lobster-boat', 7100, 2950, 3.4),
  landmark('sloop', 5130, 5480, 3.9),
  landmark('sloop', 4750, 3550, 3.4),
  landmark('sloop', 3150, 4350, 3.8),
  landmark('sloop', 8550, 4900, 3.3),
  landmark('sloop', 11150, 8350, 2.2),
];

/** Half of each kind's length and breadth. */
export const LANDMARK_SIZES: Record<LandmarkKind, readonly [number, number]> = {
  pier: [52, 36],
  liner: [170, 30],
  'lobster-boat': [24, 9],
  sloop: [22, 8],
  ledge: [44, 27],
  islet: [85, 66],
};

export function isRock({ kind }: Landmark): boolean {
  return kind === 'ledge' || kind === 'islet';
}

/** Clockwise, as the coast is. Rocks are roughened ovals, and the rest have squarer corners. */
export function outlineOf(mark: Landmark): Point[] {
  const [length, breadth] = LANDMARK_SIZES[mark.kind];
  const corners = Math.max(12, Math.ceil((TAU * length) / EDGE_LENGTH));
  return Array.from({ length: corners }, (_, corner) => {
    const [across, down] = [cos((corner * TAU) / corners), sin((corner * TAU) / corners)];
    const toBox = 1 / Math.max(Math.abs(across), Math.abs(down));
    const swell = mark.kind === 'pier' ? toBox : (toBox + 1) / 2;
    const [ahead, abeam] = [across * length * swell, down * breadth * swell];
    const point = {
      x: mark.x + ahead * cos(mark.heading) - abeam * sin(mark.heading),
      y: mark.y + ahead * sin(mark.heading) + abeam * cos(mark.heading),
    };
    return isRock(mark) ? roughen(point) : point;
  });
}
