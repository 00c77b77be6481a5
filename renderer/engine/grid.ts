import type { Point, Size } from './geometry';
import { clamp } from './maths';

/**
 * Sorts points into square cells, so that each needs testing only against its neighbours.
 * It is scratch space and no part of a game's state: fill it afresh in the tick that reads it.
 */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  /** The indices that the last `findNear` found. */
  found = new Int32Array(0);
  /** Cell n's items are `order[starts[n]]` up to `order[starts[n + 1]]`. A spare ends each row. */
  private readonly starts: Int32Array;
  private readonly isRowUsed: Uint8Array;
  private cells = new Int32Array(0);
  private order = new Int32Array(0);

  constructor(
    field: Size,
    readonly cellSize: number,
  ) {
    this.columns = Math.ceil(field.width / cellSize);
    this.rows = Math.ceil(field.height / cellSize);
    this.starts = new Int32Array((this.columns + 1) * this.rows);
    this.isRowUsed = new Uint8Array(this.rows);
  }

  /** A counting sort: count each cell, add the counts up, then deal the items into their places. */
  fill(items: readonly Point[]): void {
    if (this.order.length < items.length) {
      this.order = new Int32Array(items.length * 2);
      this.found = new Int32Array(items.length * 2);
      this.cells = new Int32Array(items.length * 2);
    }
    const { starts, order, cells, isRowUsed } = this;
    starts.fill(0);
    isRowUsed.fill(0);
    for (let index = 0; index < items.length; index++) {
      const row = this.rowAt(items[index].y);
      cells[index] = this.cellOf(this.columnAt(items[index].x), row);
      starts[cells[index]]++;
      isRowUsed[row] = 1;
    }
    for (let row = 0, sum = 0; row < this.rows; row++) {
      if (isRowUsed[row] === 0) continue;
      const end = this.cellOf(0, row + 1);
      for (let cell = this.cellOf(0, row); cell < end; cell++) starts[cell] = sum += starts[cell];
    }
    for (let index = items.length - 1; index >= 0; index--) order[--starts[cells[index]]] = index;
  }

  /** Writes to `found` every item in a cell within `reach` of (x, y), and returns how many. */
  findNear(x: number, y: number, reach: number): number {
    const { starts, order, found } = this;
    const left = this.columnAt(x - reach);
    const right = this.columnAt(x + reach);
    const bottom = this.rowAt(y + reach);
    let count = 0;
    for (let row = this.rowAt(y - reach); row <= bottom; row++) {
      const end = starts[this.cellOf(right, row) + 1];
      for (let slot = starts[this.cellOf(left, row)]; slot < end; slot++)
        found[count++] = order[slot];
    }
    return count;
  }

  countIn(column: number, row: number): number {
    const cell = this.cellOf(column, row);
    return this.starts[cell + 1] - this.starts[cell];
  }

  private cellOf(column: number, row: number): number {
    return row * (this.columns + 1) + column;
  }

  // Whatever is off the field counts as being in the nearest edge cell.
  private columnAt(x: number): number {
    return clamp(Math.floor(x / this.cellSize), 0, this.columns - 1);
  }

  private rowAt(y: number): number {
    return clamp(Math.floor(y / this.cellSize), 0, this.rows - 1);
  }
}
