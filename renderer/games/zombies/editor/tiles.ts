// The edits that a stroke makes to a map. Its rim holds only walls, gates and the ends of tracks.
import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import type { Stroke } from '#games/editor';
import { TILE } from '../rules/arena';
import type { Level } from './level';
import { COLUMNS, limitPassedBy, ROWS } from './level';

/** A sentence refuses it. */
export type TileEdit = (level: Level, stroke: Stroke) => Level | string;

type Cell = [column: number, row: number];

function cellAt({ x, y }: Point): Cell {
  return [Math.floor(x / TILE), Math.floor(y / TILE)];
}

function isRim([column, row]: Cell): boolean {
  return column === 0 || row === 0 || column === COLUMNS - 1 || row === ROWS - 1;
}

function isTrack({ hazard, tiles }: Level, row: number): boolean {
  return hazard === 'train' && row >= 0 && row < ROWS && tiles[row].startsWith('~');
}

function bare(cell: Cell): string {
  return isRim(cell) ? '#' : '.';
}

function repainted(level: Level, markOf: (cell: Cell, mark: string) => string): Level {
  const tiles = level.tiles.map((marks, row) =>
    Array.from(marks, (mark, column) => markOf([column, row], mark)).join(''),
  );
  return { ...level, tiles };
}

function covering(cells: readonly Cell[]): (cell: Cell) => boolean {
  const covered = new Set(cells.map(([column, row]) => row * 2 * COLUMNS + column));
  return ([column, row]) => covered.has(row * 2 * COLUMNS + column);
}

function boxOf([left, top]: Cell, across: number, down: number): Cell[] {
  return Array.from({ length: across * down }, (_, at) => [
    left + (at % across),
    top + Math.floor(at / across),
  ]);
}

/** Where the start and the tracks are is left alone. Only a wall may go on the rim. */
function filled(level: Level, cells: readonly Cell[], wanted: string): Level | string {
  const isCovered = covering(cells);
  const isFree = (cell: Cell): boolean =>
    level.tiles[cell[1]][cell[0]] !== 'P' &&
    !isTrack(level, cell[1]) &&
    (wanted === '#' || !isRim(cell));
  const next = repainted(level, (cell, mark) => (isCovered(cell) && isFree(cell) ? wanted : mark));
  const isBlocked = !cells.some((cell) => cell[0] < COLUMNS && cell[1] < ROWS && isFree(cell));
  if (isBlocked) return 'Nothing else fits on the start, a track or the outer wall.';
  return limitPassedBy(next.tiles) ?? next;
}

/** A larger brush keeps to a lattice through its first tile, so that it lays whole pieces. */
export function brush(mark: string, across = 1, down = 1): TileEdit {
  return (level, { from, points }) => {
    const [left, top] = cellAt(from);
    const pieces = points.map(cellAt).flatMap(([column, row]) => {
      const corner: Cell = [
        left + Math.floor((column - left) / across) * across,
        top + Math.floor((row - top) / down) * down,
      ];
      return boxOf(corner, across, down).filter(([x, y]) => x >= 0 && y >= 0);
    });
    return filled(level, pieces, mark);
  };
}

/** One at a time: it goes where the drag ends. */
export function single(mark: string): TileEdit {
  return (level, { to }) => filled(level, [cellAt(to)], mark);
}

/** A tap makes one of three tiles each way. */
export const placeLandmark: TileEdit = (level, { from, to }) => {
  const [[fromX, fromY], [toX, toY]] = [cellAt(from), cellAt(to)];
  const [across, down] = [Math.abs(toX - fromX) + 1, Math.abs(toY - fromY) + 1];
  const cells =
    across * down === 1
      ? boxOf([Math.max(0, fromX - 1), Math.max(0, fromY - 1)], 3, 3)
      : boxOf([Math.min(fromX, toX), Math.min(fromY, toY)], across, down);
  return filled(level, cells, 'L');
};

export const moveStart: TileEdit = (level, { to }) => {
  const [column, row] = cellAt(to);
  const cell: Cell = [clamp(column, 1, COLUMNS - 2), clamp(row, 1, ROWS - 2)];
  if (isTrack(level, cell[1])) return 'Nobody wants to start on the track.';
  const isThere = covering([cell]);
  return repainted(level, (each, mark) => (isThere(each) ? 'P' : mark === 'P' ? '.' : mark));
};

/** In the outer wall that is nearest to the press, and at least two tiles wide. */
export const openGate: TileEdit = (level, { from, to }) => {
  const [start, end] = [cellAt(from), cellAt(to)];
  const gaps = [start[0], COLUMNS - 1 - start[0], start[1], ROWS - 1 - start[1]];
  const side = gaps.indexOf(Math.min(...gaps));
  const [along, length] = side < 2 ? [1, ROWS] : [0, COLUMNS];
  const first = clamp(Math.min(start[along], end[along]), 1, length - 3);
  const span = clamp(Math.max(start[along], end[along]), first + 1, length - 2) - first + 1;
  const isGate = covering(
    side < 2
      ? boxOf([side === 0 ? 0 : COLUMNS - 1, first], 1, span)
      : boxOf([first, side === 2 ? 0 : ROWS - 1], span, 1),
  );
  return repainted(level, (cell, mark) => (isGate(cell) && !isTrack(level, cell[1]) ? 'E' : mark));
};

/** Both rows of every track that has one of these. */
function withoutTracks(level: Level, rows: readonly number[]): Level {
  const isTaken = (row: number): boolean =>
    isTrack(level, row) && rows.some((each) => Math.abs(each - row) <= 1 && isTrack(level, each));
  return repainted(level, (cell, mark) => (isTaken(cell[1]) ? bare(cell) : mark));
}

/** It takes the place of any track that it would touch. */
function layTrack(level: Level, row: number): Level | string {
  const top = clamp(row, 1, ROWS - 3);
  if ((level.tiles[top] + level.tiles[top + 1]).includes('P'))
    return 'The track would run over the start.';
  const cleared = withoutTracks(level, [top - 1, top, top + 1, top + 2]);
  return repainted(cleared, ([, each], mark) => (each === top || each === top + 1 ? '~' : mark));
}

export const layHazard: TileEdit = (level, stroke) =>
  level.hazard === 'train' ? layTrack(level, cellAt(stroke.to)[1]) : brush('~')(level, stroke);

/** A pool cannot be a track, nor a track a pool, so going between those clears them. */
export function withHazard(level: Level, hazard: Level['hazard']): Level {
  if ((hazard === 'train') === (level.hazard === 'train')) return { ...level, hazard };
  return repainted({ ...level, hazard }, (cell, mark) => (mark === '~' ? bare(cell) : mark));
}

export const rubOut: TileEdit = (level, { points }) => {
  const cells = points.map(cellAt);
  const isCovered = covering(cells);
  const rows = [...new Set(cells.map(([, row]) => row))];
  return repainted(withoutTracks(level, rows), (cell, mark) =>
    isCovered(cell) && mark !== 'P' ? bare(cell) : mark,
  );
};
