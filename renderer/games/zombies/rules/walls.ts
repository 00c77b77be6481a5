import type { Circle, Point } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import type { Arena } from './arena';
import { centreOf, isSolid, TILE, WIDEST_RADIUS } from './arena';

/** Less than anybody's radius, so that no step can carry a centre into a wall. */
const LONGEST_STEP = 5;

/** Moves a circle. The part of the move that runs into a wall is lost, and the rest slides along it. */
export function slide(arena: Arena, body: Circle, dx: number, dy: number): void {
  const { x, y } = endOfSlide(arena, body.x, body.y, body.radius, dx, dy);
  body.x = x;
  body.y = y;
}

const slider: Circle = { x: 0.5, y: 0.5, radius: 0.5 };

/** The answer is good until the next call. A crowd uses this, since it makes no garbage. */
export function endOfSlide(
  arena: Arena,
  x: number,
  y: number,
  radius: number,
  dx: number,
  dy: number,
): Readonly<Point> {
  const steps = Math.ceil((Math.abs(dx) + Math.abs(dy)) / LONGEST_STEP);
  slider.x = x;
  slider.y = y;
  slider.radius = Math.min(radius, WIDEST_RADIUS);
  for (let step = 0; step < steps; step++) {
    slider.x += dx / steps;
    slider.y += dy / steps;
    pushOutOfWalls(arena, slider);
  }
  return slider;
}

/** A circle is smaller than a tile, so it can touch only the three tiles at its nearest corner. */
function pushOutOfWalls(arena: Arena, body: Circle): void {
  const column = Math.floor(body.x / TILE);
  const row = Math.floor(body.y / TILE);
  const sideX = body.x - column * TILE < TILE / 2 ? -1 : 1;
  const sideY = body.y - row * TILE < TILE / 2 ? -1 : 1;
  const cornerX = (column + 0.5 + sideX / 2) * TILE;
  const cornerY = (row + 0.5 + sideY / 2) * TILE;
  const hitsSide = Math.abs(cornerX - body.x) < body.radius && isSolid(arena, column + sideX, row);
  const hitsEnd = Math.abs(cornerY - body.y) < body.radius && isSolid(arena, column, row + sideY);
  if (hitsSide) body.x = cornerX - sideX * body.radius;
  if (hitsEnd) body.y = cornerY - sideY * body.radius;
  if (hitsSide || hitsEnd || !isSolid(arena, column + sideX, row + sideY)) return;
  const gap = magnitude(body.x - cornerX, body.y - cornerY);
  if (gap >= body.radius) return;
  body.x = cornerX + ((body.x - cornerX) / gap) * body.radius;
  body.y = cornerY + ((body.y - cornerY) / gap) * body.radius;
}

/** How much of a straight journey is made before it meets a wall, from 0 to 1. It skips no tile. */
export function clearShare(arena: Arena, { x, y }: Point, dx: number, dy: number): number {
  let column = Math.floor(x / TILE);
  let row = Math.floor(y / TILE);
  let toColumn = dx === 0 ? Infinity : ((column + (dx > 0 ? 1 : 0)) * TILE - x) / dx;
  let toRow = dy === 0 ? Infinity : ((row + (dy > 0 ? 1 : 0)) * TILE - y) / dy;
  let share = 0;
  while (!isSolid(arena, column, row)) {
    share = Math.min(toColumn, toRow);
    if (share >= 1) return 1;
    if (toColumn < toRow) {
      column += Math.sign(dx);
      toColumn += TILE / Math.abs(dx);
    } else {
      row += Math.sign(dy);
      toRow += TILE / Math.abs(dy);
    }
  }
  return share;
}

export function canSee(arena: Arena, from: Point, to: Point): boolean {
  return clearShare(arena, from, to.x - from.x, to.y - from.y) === 1;
}

/** Whether all of one tile can see all of another, so that a straight walk cannot snag. */
export function isInTheOpen(arena: Arena, fromTile: number, toTile: number): boolean {
  const pair = toTile * arena.solid.length + fromTile;
  arena.openPairs[pair] ||= cornersSeeCorners(arena, fromTile, toTile) ? 1 : -1;
  return arena.openPairs[pair] === 1;
}

const CORNERS = [-1, 1].flatMap((across) =>
  [-1, 1].map((down) => ({ x: across * (TILE / 2 - 1), y: down * (TILE / 2 - 1) })),
);

function cornersSeeCorners(arena: Arena, fromTile: number, toTile: number): boolean {
  const from = centreOf(arena, fromTile);
  const to = centreOf(arena, toTile);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return CORNERS.every(
    ({ x, y }) => clearShare(arena, { x: from.x + x, y: from.y + y }, dx, dy) === 1,
  );
}
