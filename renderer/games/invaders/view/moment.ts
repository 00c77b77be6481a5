import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import type { Piece } from '../rules/world';

/** What drawing the playfield needs to know besides the world. */
export interface Moment {
  painter: Painter;
  blend: number;
  /** The player has asked for less motion. */
  isCalm: boolean;
  /** The ids of the invaders that have just been hit. */
  struck: ReadonlySet<number>;
}

export function blendedMiddle(piece: Piece, blend: number): Point {
  return { x: blendX(piece, blend) + piece.width / 2, y: blendY(piece, blend) + piece.height / 2 };
}
