import { place } from '#engine/body';
import type { Point, Size } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import { arenaOf } from '../rules/arena';
import type { Content } from '../rules/content';
import { recordOf } from '../rules/content';
import { startWorld } from '../rules/start';
import { slide } from '../rules/walls';
import type { World } from '../rules/world';
import { mapOf } from '../rules/world';
import { drawZombies } from '../view/crowd';
import { mapSprite } from '../view/scenery/backdrop';
import { drawSurvivor } from '../view/survivors';

/** Every lesson's plan is 16 tiles by 9. */
export const SCENE: Size = { width: 640, height: 360 };
/** The plain walker's place among the kinds. */
export const WALKER = 0;
const DRAG_SPEED = 9;

/** A real world on a small plan, with content of its own that a lesson may change. */
export function sandbox(plan: string, map: string, original: Content): World {
  const content = structuredClone(original);
  content.maps = [{ ...recordOf(content.maps, map), tiles: plan.trim().split(/\s+/) }];
  content.difficulties.normal.darkness = 0;
  const players = [{ survivor: content.survivors[0].id, endless: true }];
  return startWorld({
    content,
    setup: { map, difficulty: 'normal', players },
    seed: 1,
    revision: 1,
  });
}

/** Runs the survivor towards a point. The walls still hold. */
export function leadSurvivor(world: World, to: Point, speed = DRAG_SPEED): void {
  const [player] = world.players;
  const share = speed / Math.max(speed, distance(player, to));
  place(player, player.x, player.y);
  slide(arenaOf(world), player, (to.x - player.x) * share, (to.y - player.y) * share);
}

export function drawPlace(painter: Painter, world: World): void {
  painter.blit(mapSprite(mapOf(world)), SCENE.width / 2, SCENE.height / 2);
}

export function drawCast(painter: Painter, world: World, blend: number): void {
  drawZombies({ world, painter, blend });
  drawSurvivor({ world, painter, blend }, world.players[0], Infinity);
}
