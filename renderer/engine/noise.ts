import { lerp } from './maths';
import { mixBits } from './random';

/** A number from 0 to 1 that belongs to a lattice point for ever. `salt` gives another lattice. */
export function luckAt(column: number, row: number, salt: number): number {
  const word =
    Math.imul(column, 0x27d4eb2d) + Math.imul(row, 0x165667b1) + Math.imul(salt, 0x1b873593);
  return (mixBits(word) >>> 0) / 0x1_0000_0000;
}

/** Smooth hills from 0 to 1, about one unit across. */
export function noiseAt(x: number, y: number, salt: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothStep(x - column);
  const above = lerp(luckAt(column, row, salt), luckAt(column + 1, row, salt), across);
  const below = lerp(luckAt(column, row + 1, salt), luckAt(column + 1, row + 1, salt), across);
  return lerp(above, below, smoothStep(y - row));
}

export function smoothStep(share: number): number {
  return share * share * (3 - 2 * share);
}
