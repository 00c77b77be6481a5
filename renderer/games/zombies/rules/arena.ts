import type { Box, Point, Size } from '#engine/geometry';
import { Grid } from '#engine/grid';

export const FIELD: Size = { width: 1280, height: 720 };
export const TILE = 40;
const CROWD_CELL = 20;
const FLOOR_MARKS = '.~EPB+';

/** What follows from a map's plan. It is worked out once, and is no part of a game's state. */
export interface Arena extends Size {
  columns: number;
  rows: number;
  /** The plan's characters. Tiles are numbered across each row, from the top left. */
  marks: string;
  solid: Uint8Array;
  gates: Box[];
  /** For each pair of tiles, what `isInTheOpen` found: 1 yes, -1 no, 0 not asked yet. */
  openPairs: Int8Array;
  /** Scratch space, which each tick fills with the zombies. */
  grid: Grid;
}

const arenas = new Map<string, Arena>();

export function arenaOf({ plan }: { plan: string }): Arena {
  let arena = arenas.get(plan);
  if (arena === undefined) arenas.set(plan, (arena = survey(plan)));
  return arena;
}

function survey(plan: string): Arena {
  const lines = plan.trim().split(/\s+/);
  const [columns, rows, marks] = [lines[0].length, lines.length, lines.join('')];
  const size = { width: columns * TILE, height: rows * TILE };
  return {
    ...size,
    columns,
    rows,
    marks,
    solid: Uint8Array.from(marks, (mark) => Number(!FLOOR_MARKS.includes(mark))),
    gates: blocksOf({ columns, marks }, 'E'),
    openPairs: new Int8Array(marks.length * marks.length),
    grid: new Grid(size, CROWD_CELL),
  };
}

/** All that lies outside the plan is solid. */
export function isSolid(arena: Arena, column: number, row: number): boolean {
  if (column < 0 || row < 0 || column >= arena.columns || row >= arena.rows) return true;
  return arena.solid[row * arena.columns + column] === 1;
}

export function tileAt(arena: Arena, x: number, y: number): number {
  return Math.floor(y / TILE) * arena.columns + Math.floor(x / TILE);
}

export function centreOf({ columns }: Arena, tile: number): Point {
  return { x: ((tile % columns) + 0.5) * TILE, y: (Math.floor(tile / columns) + 0.5) * TILE };
}

export function spotsOf(arena: Arena, mark: string): Point[] {
  const spots: Point[] = [];
  for (let tile = 0; tile < arena.marks.length; tile++) {
    if (arena.marks[tile] === mark) spots.push(centreOf(arena, tile));
  }
  return spots;
}

/** The rectangles that a mark makes, each measured from its top left tile. */
export function blocksOf(
  { columns, marks }: Pick<Arena, 'columns' | 'marks'>,
  mark: string,
): Box[] {
  const has = (column: number, row: number): boolean =>
    column >= 0 && column < columns && marks[row * columns + column] === mark;
  const blocks: Box[] = [];
  for (let tile = 0; tile < marks.length; tile++) {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    if (!has(column, row) || has(column - 1, row) || has(column, row - 1)) continue;
    let [across, down] = [1, 1];
    while (has(column + across, row)) across++;
    while (has(column, row + down)) down++;
    blocks.push({ x: column * TILE, y: row * TILE, width: across * TILE, height: down * TILE });
  }
  return blocks;
}
