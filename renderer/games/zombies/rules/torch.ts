import type { Point } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import { cos, sin } from '#engine/trig';
import type { Arena } from './arena';
import { canSee } from './walls';
import type { Player, World } from './world';
import { eventOf } from './world';

const WIDEST_HALF_RADIANS = 1.4;

export interface Beam extends Point {
  radians: number;
  halfRadians: number;
  range: number;
}

/** A beam with its sines worked out, since a whole crowd is tested against it. */
export interface Torch extends Beam {
  aheadX: number;
  aheadY: number;
  edge: number;
}

export function torchOf(
  world: Readonly<World>,
  player: Player,
  radians = player.aimRadians,
): Torch {
  const { x, y, boosts, snuffedTicks } = player;
  const { torch } = world.content;
  const reach = snuffedTicks > 0 ? 0 : (eventOf(world)?.blackout?.torchRange ?? 1);
  const halfRadians = Math.min(WIDEST_HALF_RADIANS, torch.halfRadians * boosts.torchWidth);
  return {
    x,
    y,
    radians,
    halfRadians,
    range: torch.range * boosts.torchRange * reach,
    aheadX: cos(radians),
    aheadY: sin(radians),
    edge: cos(halfRadians),
  };
}

export function isInBeam(arena: Arena, torch: Torch, point: Point): boolean {
  const dx = point.x - torch.x;
  const dy = point.y - torch.y;
  const range = magnitude(dx, dy);
  if (range > torch.range) return false;
  return dx * torch.aheadX + dy * torch.aheadY >= range * torch.edge && canSee(arena, torch, point);
}
