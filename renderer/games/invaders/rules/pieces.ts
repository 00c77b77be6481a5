import { middleOf } from '#engine/boxes';
import type { Box, Point, Size } from '#engine/geometry';
import { nearest } from '#engine/geometry';
import type { Cannon, Piece, World } from './world';

export function pieceAt(centre: Point, { width, height }: Size): Piece {
  const x = centre.x - width / 2;
  const y = centre.y - height / 2;
  return { x, y, lastX: x, lastY: y, width, height };
}

/** A box around all that a piece passed through this tick, so that nothing fast skips a target. */
export function pathOf(piece: Piece): Box {
  return {
    x: Math.min(piece.x, piece.lastX),
    y: Math.min(piece.y, piece.lastY),
    width: piece.width + Math.abs(piece.x - piece.lastX),
    height: piece.height + Math.abs(piece.y - piece.lastY),
  };
}

/** Where an invader's bombs come from. */
export function muzzleOf(invader: Box): Point {
  return { x: middleOf(invader).x, y: invader.y + invader.height };
}

export function isStanding(cannon: Cannon): boolean {
  return cannon.lives > 0 && cannon.respawnTicks === 0;
}

/** The middle of the cannon that an attack from here goes for. */
export function quarryFrom(world: World, from: Point): Point {
  const cannons = world.cannons.filter(isStanding).map(middleOf);
  return nearest(cannons, from) ?? { x: from.x, y: world.field.cannonTop };
}
