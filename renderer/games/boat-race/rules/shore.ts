// The land as polygons, and the questions that boats ask of it. The view draws these same polygons.
import { holds } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { distance, distanceToSegment } from '#engine/geometry';
import { Grid } from '#engine/grid';
import { pointBetween } from '#engine/vectors';
import { CHART } from './chart';
import { coastRings } from './coast';
import { isRock, LANDMARKS, outlineOf } from './landmarks';

export interface Polygon {
  ring: readonly Point[];
  bounds: Box;
  /** False for the pier and for boats at anchor. */
  isRock: boolean;
}

/** It stands at its own middle, which is where the grid files it. */
export interface Edge extends Point {
  from: Point;
  to: Point;
}

interface Shore {
  polygons: readonly Polygon[];
  edges: readonly Edge[];
  grid: Grid;
  longestHalfEdge: number;
}

const CELL_SIZE = 64;
let built: Shore | undefined;

/** The same for every race, so it is worked out once and kept out of the state. */
export function shore(): Shore {
  return (built ??= buildShore());
}

function buildShore(): Shore {
  const polygons = [
    ...coastRings().map((ring) => polygonOf(ring, true)),
    ...LANDMARKS.map((mark) => polygonOf(outlineOf(mark), isRock(mark))),
  ];
  const edges = polygons.flatMap(({ ring }) => edgesOf(ring));
  const grid = new Grid(CHART, CELL_SIZE);
  grid.fill(edges);
  const longestHalfEdge = edges.reduce((most, edge) => Math.max(most, distance(edge, edge.to)), 0);
  return { polygons, edges, grid, longestHalfEdge };
}

function polygonOf(ring: Point[], isRock: boolean): Polygon {
  const [xs, ys] = [ring.map(({ x }) => x), ring.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return {
    ring,
    isRock,
    bounds: { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y },
  };
}

export function edgesOf(ring: readonly Point[]): Edge[] {
  return ring.map((from, index) => {
    const to = ring[(index + 1) % ring.length];
    const { x, y } = pointBetween(from, to, 0.5);
    return { x, y, from, to };
  });
}

/** Of thousands of edges, the few that might lie within `reach`. */
export function edgesNear({ x, y }: Point, reach: number): Edge[] {
  const { edges, grid, longestHalfEdge } = shore();
  const count = grid.findNear(x, y, reach + longestHalfEdge);
  const near: Edge[] = [];
  for (let slot = 0; slot < count; slot++) near.push(edges[grid.found[slot]]);
  return near;
}

/** How far it is to the nearest shore, or `reach` if that is less. */
export function seaRoom(point: Point, reach: number): number {
  const { edges, grid, longestHalfEdge } = shore();
  const count = grid.findNear(point.x, point.y, reach + longestHalfEdge);
  let room = reach;
  for (let slot = 0; slot < count; slot++) {
    const { from, to } = edges[grid.found[slot]];
    room = Math.min(room, distanceToSegment(from, to, point));
  }
  return room;
}

/** Where a ray going east from `point` crosses an edge, or null if it misses. */
export function rayCrossing(point: Point, from: Point, to: Point): number | null {
  const straddles = from.y > point.y !== to.y > point.y;
  if (!straddles) return null;
  const x = from.x + ((point.y - from.y) / (to.y - from.y)) * (to.x - from.x);
  return x > point.x ? x : null;
}

/** The ray ends at sea, and each crossing swaps sea for land. So an odd count began on land. */
export function isInside(point: Point, ring: readonly Point[]): boolean {
  let crossings = 0;
  let from = ring[ring.length - 1];
  for (const to of ring) {
    if (rayCrossing(point, from, to) !== null) crossings++;
    from = to;
  }
  return crossings % 2 === 1;
}

export function isOnLand(point: Point): boolean {
  return shore().polygons.some(({ ring, bounds }) => holds(bounds, point) && isInside(point, ring));
}
