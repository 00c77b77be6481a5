// What each tool does to a level.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { clamp } from '#engine/maths';
import type { Draft } from '#games/editor';
import type { Edit } from '#games/edits';
import { changed } from '#games/edits';
import { EMPTY_PLACE } from '../rules/problems';
import type { Cell } from './grid';
import {
  breedAt,
  cellAt,
  filledCells,
  isOnGrid,
  isUnderGiant,
  isWide,
  MIDDLE_COLUMN,
} from './grid';
import type { Level, Wave } from './level';
import { COLUMNS, DRAWN, FIELD, FLIGHT_POINTS, onGrid, PAINTABLE } from './level';

const SHORTEST_FLIGHT = 60;
/** The rules keep an entrance well above the cannon. */
const LOWEST_FLIGHT = 190;
const GIANT_SETTINGS = { entrance: 'loom', sink: 0, fire: 4 };

export function waveOf({ level, page }: Draft<Level>): Wave {
  return level.waves[page];
}

export function changeWave(draft: Draft<Level>, settings: Partial<Wave>): Draft<Level> {
  return withWave(draft, { ...waveOf(draft), ...settings });
}

function withWave(draft: Draft<Level>, wave: Wave): Draft<Level> {
  if (wave === waveOf(draft)) return draft;
  return changed(draft, { waves: draft.level.waves.with(draft.page, wave) });
}

function withLetter(wave: Wave, cell: Cell, letter: string): Wave {
  const { column, row } = cell;
  if (!isOnGrid(cell) || wave.rows[row][column] === letter) return wave;
  const letters = wave.rows[row].slice(0, column) + letter + wave.rows[row].slice(column + 1);
  return { ...wave, rows: wave.rows.with(row, letters) };
}

function besideOf({ column, row }: Cell): Cell[] {
  return [-1, 1].map((step) => ({ column: column + step, row }));
}

export function isFree(wave: Wave, cell: Cell): boolean {
  const isBesideCaptain = besideOf(cell).some((each) => isWide(breedAt(wave, each)));
  return isOnGrid(cell) && !isUnderGiant(wave, cell) && !isBesideCaptain;
}

function put(wave: Wave, cell: Cell, letter: string): Wave {
  if (!isFree(wave, cell)) return wave;
  const painted = withLetter(wave, cell, letter);
  if (isWide(breedAt(painted, cell))) return cleared(painted, besideOf(cell));
  // A stripe painted through a captain goes round it.
  return isWide(breedAt(wave, cell)) ? wave : painted;
}

function cleared(wave: Wave, cells: readonly Cell[]): Wave {
  return cells.reduce((each, cell) => withLetter(each, cell, EMPTY_PLACE), wave);
}

export function paint(letter: string): Edit<Level> {
  const isOne = isWide(PAINTABLE.find((breed) => breed.letter === letter));
  return (draft, { points, to }) => {
    const cells = (isOne ? [to] : points).map(cellAt);
    if (!cells.some(isOnGrid)) return 'Invaders go on the dots.';
    return withWave(
      draft,
      cells.reduce((wave, cell) => put(wave, cell, letter), waveOf(draft)),
    );
  };
}

export function callGiant(giant: string): Edit<Level> {
  return (draft) => {
    const before = waveOf(draft);
    if (before.giant === giant) return draft;
    const wave = { ...before, ...(before.giant ? {} : GIANT_SETTINGS), giant };
    return withWave(
      draft,
      cleared(
        wave,
        filledCells(wave).filter((cell) => isUnderGiant(wave, cell)),
      ),
    );
  };
}

/** A giant goes only if the press is on it, so that rubbing out its escort spares it. */
export const erase: Edit<Level> = (draft, { from, points }) => {
  const before = waveOf(draft);
  const cells = points.map(cellAt);
  const captains = cells.flatMap(besideOf).filter((cell) => isWide(breedAt(before, cell)));
  const wave = cleared(before, [...cells, ...captains]);
  if (!isOnGrid(cellAt(from)) || !isUnderGiant(wave, cellAt(from))) return withWave(draft, wave);
  const without = { ...wave };
  delete without.giant;
  return withWave(draft, without);
};

/** Paints a wave afresh, with each invader at the places that `placesFor` gives it. */
function rearranged(draft: Draft<Level>, placesFor: (cell: Cell) => Cell[]): Draft<Level> {
  const before = waveOf(draft);
  let wave = { ...before, rows: onGrid([]) };
  for (const cell of filledCells(before))
    for (const place of placesFor(cell))
      wave = put(wave, place, before.rows[cell.row][cell.column]);
  return wave.rows.join() === before.rows.join() ? draft : withWave(draft, wave);
}

export const shift: Edit<Level> = (draft, stroke) => {
  const [from, to] = [cellAt(stroke.from), cellAt(stroke.to)];
  return rearranged(draft, ({ column, row }) => [
    { column: column + to.column - from.column, row: row + to.row - from.row },
  ]);
};

export const mirror: Edit<Level> = (draft, { from }) => {
  const side = from.x <= FIELD.width / 2 ? -1 : 1;
  const isKept = ({ column }: Cell): boolean => (column - MIDDLE_COLUMN) * side >= 0;
  if (!filledCells(waveOf(draft)).some(isKept)) return 'Press the half that you want to copy.';
  return rearranged(draft, (cell) =>
    isKept(cell) ? [cell, { ...cell, column: COLUMNS - 1 - cell.column }] : [],
  );
};

export const drawEntrance: Edit<Level> = (draft, { points }) => {
  let length = 0;
  const lengths = points.map(
    (point, at) => (length += distance(points[Math.max(0, at - 1)], point)),
  );
  if (length < SHORTEST_FLIGHT) return draft;
  const flight = Array.from({ length: FLIGHT_POINTS }, (_, step): Point => {
    const wanted = (length * (step + 0.5)) / (FLIGHT_POINTS - 0.5);
    const { x, y } = points[lengths.findLastIndex((each) => each <= wanted)];
    return { x: Math.round(clamp(x, 0, FIELD.width)), y: Math.round(clamp(y, 0, LOWEST_FLIGHT)) };
  });
  return changeWave(draft, { entrance: DRAWN, flight });
};
