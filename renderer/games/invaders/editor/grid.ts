// Where a wave's places are. The editor's coordinates are the field's own.
import type { Box, Point } from '#engine/geometry';
import { PITCH } from '../content/drafting';
import { GIANTS } from '../content/giants';
import type { Breed } from '../rules/content';
import { recordOf } from '../rules/lookups';
import type { Wave } from './level';
import { COLUMNS, FIELD, PAINTABLE, ROWS } from './level';

export interface Cell {
  column: number;
  row: number;
}

export const MIDDLE_COLUMN = (COLUMNS - 1) / 2;
/** The top row hangs this far below the field's first, which leaves it room to weave. */
export const HEADROOM = 6;
export const GIANT_CELL: Cell = { column: MIDDLE_COLUMN, row: 2 };

export function middleOfCell({ column, row }: Cell): Point {
  return {
    x: FIELD.width / 2 + (column - MIDDLE_COLUMN) * PITCH,
    y: FIELD.firstRow + HEADROOM + row * PITCH,
  };
}

const FIRST = middleOfCell({ column: 0, row: 0 });

/** The field, to the nearest whole cells. */
export const BOUNDS: Box = {
  x: FIRST.x - 1.5 * PITCH,
  y: FIRST.y - 2.5 * PITCH,
  width: (COLUMNS + 2) * PITCH,
  height: 13 * PITCH,
};

export function cellAt({ x, y }: Point): Cell {
  return { column: Math.round((x - FIRST.x) / PITCH), row: Math.round((y - FIRST.y) / PITCH) };
}

export function isOnGrid({ column, row }: Cell): boolean {
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
}

export function breedAt({ rows }: Wave, cell: Cell): Breed | undefined {
  if (!isOnGrid(cell)) return undefined;
  return PAINTABLE.find(({ letter }) => letter === rows[cell.row][cell.column]);
}

export const CELLS: Cell[] = Array.from({ length: COLUMNS * ROWS }, (_, at) => ({
  column: at % COLUMNS,
  row: Math.floor(at / COLUMNS),
}));

export function filledCells(wave: Wave): Cell[] {
  return CELLS.filter((cell) => breedAt(wave, cell));
}

export function giantOf({ giant }: Wave): Breed | undefined {
  return giant === undefined ? undefined : recordOf(GIANTS, giant);
}

export function isUnderGiant(wave: Wave, { column, row }: Cell): boolean {
  const span = giantOf(wave)?.giant?.span ?? -Infinity;
  return row <= GIANT_CELL.row + 1 && Math.abs(column - MIDDLE_COLUMN) * PITCH < (span + PITCH) / 2;
}

/** A captain also takes the place to each side of its own. */
export function isWide(breed: Breed | undefined): boolean {
  return breed !== undefined && breed.width > PITCH;
}
