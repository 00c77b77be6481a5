import { place } from '#engine/body';
import type { Point, Size } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import { arenaOf } from '../rules/arena';
import type { MapId } from '../rules/maps';
import { startWorld } from '../rules/start';
import type { Content } from '../rules/content';
import { slide } from '../rules/walls';
import type { World } from '../rules/world';
import { drawSurvivor, drawZombies } from '../view/actors';
import { backdropOf } from '../view/scenery/backdrop';

/** Every lesson's plan is 16 tiles by 9. */
export const SCENE: Size = { width: 640, height: 360 };
const DRAG_SPEED = 9;

/** A real world on a small plan, with content of its own that a lesson may change. */
export function sandbox(plan: string, map: MapId, content: Content): World {
  const setup = { map, difficulty: 'normal' as const, players: [{ endless: true }] };
  return startWorld({ content: structuredClone(content), setup, seed: 1, revision: 1 }, plan);
}

/** Runs the survivor towards a point. The walls still hold. */
export function leadSurvivor(world: World, to: Point, speed = DRAG_SPEED): void {
  const [player] = world.players;
  const share = speed / Math.max(speed, distance(player, to));
  place(player, player.x, player.y);
  slide(arenaOf(world), player, (to.x - player.x) * share, (to.y - player.y) * share);
}

export function drawPlace(painter: Painter, world: World): void {
  painter.blit(backdropOf(arenaOf(world))(world.map), SCENE.width / 2, SCENE.height / 2);
}

export function drawCast(painter: Painter, world: World, blend: number): void {
  drawZombies({ world, painter, blend });
  drawSurvivor({ world, painter, blend }, world.players[0], Infinity);
}
