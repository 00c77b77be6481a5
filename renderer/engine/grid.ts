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
  /** Cell n's items are `order[starts[n]]` up to `order[starts[n + 1]]`. */
  private readonly starts: Int32Array;
  private order = new Int32Array(0);

  constructor(
    field: Size,
    readonly cellSize: number,
  ) {
    this.columns = Math.ceil(field.width / cellSize);
    this.rows = Math.ceil(field.height / cellSize);
    this.starts = new Int32Array(this.columns * this.rows + 1);
  }

  /** A counting sort: count each cell, add the counts up, then deal the items into their places. */
  fill(items: readonly Point[]): void {
    if (this.order.length < items.length) {
      this.order = new Int32Array(items.length * 2);
      this.found = new Int32Array(items.length * 2);
    }
    const { starts, order } = this;
    starts.fill(0);
    for (const item of items) starts[this.cellOf(item)]++;
    for (let cell = 0, sum = 0; cell < starts.length; cell++) starts[cell] = sum += starts[cell];
    for (let index = items.length - 1; index >= 0; index--) {
      order[--starts[this.cellOf(items[index])]] = index;
    }
  }

  /** Writes to `found` every item in a cell within `reach` of (x, y), and returns how many. */
  findNear(x: number, y: number, reach: number): number {
    const { starts, order, found, columns } = this;
    const left = this.columnAt(x - reach);
    const right = this.columnAt(x + reach);
    const bottom = this.rowAt(y + reach);
    let count = 0;
    for (let row = this.rowAt(y - reach); row <= bottom; row++) {
      const end = starts[row * columns + right + 1];
      for (let slot = starts[row * columns + left]; slot < end; slot++)
        found[count++] = order[slot];
    }
    return count;
  }

  countIn(column: number, row: number): number {
    const cell = row * this.columns + column;
    return this.starts[cell + 1] - this.starts[cell];
  }

  private cellOf(point: Point): number {
    return this.rowAt(point.y) * this.columns + this.columnAt(point.x);
  }

  // Whatever is off the field counts as being in the nearest edge cell.
  private columnAt(x: number): number {
    return clamp(Math.floor(x / this.cellSize), 0, this.columns - 1);
  }

  private rowAt(y: number): number {
    return clamp(Math.floor(y / this.cellSize), 0, this.rows - 1);
  }
}
