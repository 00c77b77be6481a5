import type { Box, Point } from './geometry';

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Visits every cell of a square lattice that a box touches, row by row. */
export function forEachCell(
  box: Box,
  size: number,
  visit: (column: number, row: number) => void,
): void {
  for (let row = Math.floor(box.y / size); row * size < box.y + box.height; row++) {
    for (let column = Math.floor(box.x / size); column * size < box.x + box.width; column++)
      visit(column, row);
  }
}
