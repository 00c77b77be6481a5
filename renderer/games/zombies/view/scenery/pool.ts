import type { Point } from '#engine/geometry';
import type { Arena } from '../../rules/arena';
import { markAt, spotsOf, TILE } from '../../rules/arena';
import type { Easel } from './theme';

/** A tile's corners, clockwise from the top left, in halves of a tile. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** The hazard's tiles as smooth pools, in layers from the bank inwards. */
export function paintPool(
  { context, arena }: Easel,
  layers: [colour: string, grow: number][],
): void {
  context.beginPath();
  for (const shore of shoresOf(arena)) {
    // Each curve runs from the middle of one edge to the middle of the next, which rounds the corner.
    [...shore, shore[0]].forEach((corner, place) => {
      const next = shore[(place + 1) % shore.length];
      const [x, y] = [(corner.x + next.x) / 2, (corner.y + next.y) / 2];
      if (place === 0) context.moveTo(x, y);
      else
        context.quadraticCurveTo(
          corner.x + Math.sin(place * 2.3) * 3,
          corner.y + Math.cos(place * 1.7) * 3,
          x,
          y,
        );
    });
  }
  context.lineJoin = 'round';
  for (const [colour, grow] of layers) {
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = grow * 2;
    context.stroke();
    context.fill();
  }
}

/** Joins the tile edges that have water on one side only into loops. */
function shoresOf(arena: Arena): Point[][] {
  const edges = spotsOf(arena, '~').flatMap((spot) =>
    CORNERS.flatMap((from, side) => {
      const to = CORNERS[(side + 1) % 4];
      const at = ([x, y]: number[]): Point => ({
        x: spot.x + (x * TILE) / 2,
        y: spot.y + (y * TILE) / 2,
      });
      const beyond = at([from[0] + to[0], from[1] + to[1]]);
      return markAt(arena, beyond.x, beyond.y) === '~' ? [] : [{ from: at(from), to: at(to) }];
    }),
  );
  const shores: Point[][] = [];
  while (edges.length > 0) {
    const shore: Point[] = [];
    for (let next = 0; next >= 0;) {
      const [{ to }] = edges.splice(next, 1);
      shore.push(to);
      next = edges.findIndex(({ from }) => from.x === to.x && from.y === to.y);
    }
    shores.push(shore);
  }
  return shores;
}
