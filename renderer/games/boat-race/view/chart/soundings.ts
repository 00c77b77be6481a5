import type { Box, Point } from '#engine/geometry';
import { distanceToSegment } from '#engine/geometry';
import { lerp } from '#engine/maths';
import { memoise } from '#stage/sprite';
import type { Edge, Polygon } from '../../rules/shore';
import { edgesOf, shore } from '../../rules/shore';

export const SOUNDING_STEP = 12;
/** Nothing on the chart changes with distance from the shore beyond this. */
const FARTHEST = 340;

const coarseEdges = memoise(({ ring }: Polygon): Edge[] =>
  edgesOf(ring.filter((_, index) => index % 3 === 0)),
);

/** The distance to the rocky shore, inland or out to sea, on a lattice that covers a box. */
export class Soundings {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  readonly distances: Float32Array;

  constructor(box: Box) {
    this.left = Math.floor(box.x / SOUNDING_STEP) * SOUNDING_STEP;
    this.top = Math.floor(box.y / SOUNDING_STEP) * SOUNDING_STEP;
    this.columns = Math.ceil(box.width / SOUNDING_STEP) + 3;
    this.rows = Math.ceil(box.height / SOUNDING_STEP) + 3;
    const edges = edgesThatMatter(box);
    this.distances = new Float32Array(this.columns * this.rows).map((_, index) =>
      distanceTo(edges, this.pointOf(index)),
    );
  }

  pointOf(index: number): Point {
    return {
      x: this.left + (index % this.columns) * SOUNDING_STEP,
      y: this.top + Math.floor(index / this.columns) * SOUNDING_STEP,
    };
  }

  at(x: number, y: number): number {
    const [across, down] = [(x - this.left) / SOUNDING_STEP, (y - this.top) / SOUNDING_STEP];
    const corner = Math.floor(down) * this.columns + Math.floor(across);
    const along = (from: number): number =>
      lerp(this.distances[from], this.distances[from + 1], across % 1);
    return lerp(along(corner), along(corner + this.columns), down % 1);
  }
}

function distanceTo(edges: readonly Edge[], point: Point): number {
  let nearest = FARTHEST;
  for (const edge of edges) {
    const isHopeless =
      Math.abs(edge.x - point.x) > nearest + 32 || Math.abs(edge.y - point.y) > nearest + 32;
    if (!isHopeless) nearest = Math.min(nearest, distanceToSegment(edge.from, edge.to, point));
  }
  return nearest;
}

/** Nearest first, so that most of the rest can be dismissed without measuring. */
function edgesThatMatter({ x, y, width, height }: Box): Edge[] {
  const radius = Math.hypot(width, height) / 2 + SOUNDING_STEP * 5;
  const [east, south] = [x + width / 2, y + height / 2];
  const reach = FARTHEST + radius;
  const range = (edge: Edge): number => Math.abs(edge.x - east) + Math.abs(edge.y - south);
  return shore()
    .polygons.filter(({ isRock }) => isRock)
    .flatMap((polygon) =>
      coarseEdges(polygon).filter(
        (edge) => Math.abs(edge.x - east) < reach && Math.abs(edge.y - south) < reach,
      ),
    )
    .sort((a, b) => range(a) - range(b));
}
