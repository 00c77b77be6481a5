import type { Box, Point, Size } from '#engine/geometry';
import { Grid } from '#engine/grid';

export const FIELD: Size = { width: 1280, height: 720 };
export const TILE = 40;
/** To a wall nobody is wider than this, so that even a boss fits through every doorway. */
export const WIDEST_RADIUS = TILE / 2 - 1;

/** `.` ground, `,` paving, `*` lamp, `~` hazard, `E` entrance, `P` start, `B` barrel, `+` supplies. */
const FLOOR_MARKS = '.,*~EPB+';
/** Small, long and large scenery, which each theme paints in its own way and bosses can break. */
export const SCENERY_MARKS = ['o', 's', 't'] as const;
/** With `#` for a wall and `L` for the landmark, which never break. */
export const TILE_MARKS = `${FLOOR_MARKS}${SCENERY_MARKS.join('')}#L`;
export const RUBBLE = 'x';

const CROWD_CELL = 20;
const MOST_ARENAS_KEPT = 12;

/** What follows from a plan. It is worked out once, and is no part of a game's state. */
export interface Arena extends Size {
  columns: number;
  rows: number;
  /** The plan's characters. Tiles are numbered across each row, from the top left. */
  marks: string;
  solid: Uint8Array;
  gates: Box[];
  /** For each pair of tiles, what `isInTheOpen` found: 1 yes, -1 no, 0 not asked yet. */
  openPairs: Int8Array;
  /** Scratch space, which each tick fills with the zombies, noting the largest radius. */
  grid: Grid;
  largestRadius: number;
}

const arenas = new Map<string, Arena>();

/** A plan is rows of marks, with white space between them. */
export function arenaOf({ plan }: { plan: string }): Arena {
  let arena = arenas.get(plan);
  if (arena === undefined) {
    if (arenas.size >= MOST_ARENAS_KEPT) arenas.delete([...arenas.keys()][0]);
    arenas.set(plan, (arena = survey(plan)));
  }
  return arena;
}

export function planOf({ tiles }: { tiles: readonly string[] }): { plan: string } {
  return { plan: tiles.join('\n') };
}

function survey(plan: string): Arena {
  const lines = plan.trim().split(/\s+/);
  const [columns, rows, marks] = [lines[0].length, lines.length, lines.join('')];
  const [width, height] = [columns * TILE, rows * TILE];
  return {
    width,
    height,
    columns,
    rows,
    marks,
    solid: Uint8Array.from(marks, (mark) => Number(mark !== RUBBLE && !FLOOR_MARKS.includes(mark))),
    gates: blocksOf({ columns, marks }, 'E'),
    openPairs: new Int8Array(marks.length * marks.length),
    grid: new Grid({ width, height }, CROWD_CELL),
    largestRadius: 0,
  };
}

/** Remembers something that follows from an arena, for as long as that arena is kept. */
export function perArena<Value>(make: (arena: Arena) => Value): (arena: Arena) => Value {
  const made = new WeakMap<Arena, Value>();
  return (arena) => {
    let value = made.get(arena);
    if (value === undefined) made.set(arena, (value = make(arena)));
    return value;
  };
}

/** All that lies outside the plan is solid. */
export function isSolid(arena: Arena, column: number, row: number): boolean {
  if (column < 0 || row < 0 || column >= arena.columns || row >= arena.rows) return true;
  return arena.solid[row * arena.columns + column] === 1;
}

export function markAt(arena: Arena, x: number, y: number): string {
  const isInside = x >= 0 && y >= 0 && x < arena.width && y < arena.height;
  return isInside ? arena.marks[tileAt(arena, x, y)] : '#';
}

export function isScenery(mark: string): boolean {
  return SCENERY_MARKS.some((scenery) => scenery === mark);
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

/** Covers a mark's tiles with rectangles. Each grows right from its top left tile, and then down. */
export function blocksOf(
  { columns, marks }: Pick<Arena, 'columns' | 'marks'>,
  mark: string,
): Box[] {
  const left = Array.from(marks, (each) => each === mark);
  const blocks: Box[] = [];
  for (let tile = left.indexOf(true); tile >= 0; tile = left.indexOf(true, tile)) {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    let [across, down] = [1, 0];
    while (column + across < columns && left[tile + across]) across++;
    for (
      let at = tile;
      at < left.length && !left.slice(at, at + across).includes(false);
      at += columns
    ) {
      left.fill(false, at, at + across);
      down++;
    }
    blocks.push({ x: column * TILE, y: row * TILE, width: across * TILE, height: down * TILE });
  }
  return blocks;
}

export const hazardBlocksOf = perArena((arena) => blocksOf(arena, '~'));

/** The way from a gate into the field, as a step of one tile. A gate lies along an edge. */
export function inwardFrom(arena: Arena, gate: Box): Point {
  const x = Number(gate.x === 0) - Number(gate.x + gate.width === arena.width);
  const y = Number(gate.y === 0) - Number(gate.y + gate.height === arena.height);
  return y !== 0 && (x === 0 || gate.width > gate.height) ? { x: 0, y } : { x, y: 0 };
}
