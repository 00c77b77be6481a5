// Where there is room to fight. A player who only backs away ends up in a corner.
import type { Point } from '#engine/geometry';
import { distance, distanceToSegment } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import type { Arena } from '../rules/arena';
import { centreOf, perArena, tileAt } from '../rules/arena';
import { clearShare } from '../rules/walls';

const RAYS = 12;
const RAY_LENGTH = 150;
const OPEN_GROUND = 0.3;
const REFUGE_SPACING = 150;
/** A zombie counts against a refuge within this of it, or within a third of this of the way. */
const REFUGE_RADIUS = 190;
const PIXELS_PER_ZOMBIE = 70;

/** For each tile, from 0 in the open towards 1 in a dead end. */
const crampOf = perArena((arena) =>
  Array.from(arena.solid, (_, tile) => {
    let blocked = 0;
    for (let ray = 0; ray < RAYS; ray++) {
      const { x, y } = pointAlong({ x: 0, y: 0 }, (ray * TAU) / RAYS, RAY_LENGTH);
      blocked += 1 - clearShare(arena, centreOf(arena, tile), x, y);
    }
    return blocked / RAYS;
  }),
);

export function crampAt(arena: Arena, { x, y }: Point): number {
  return crampOf(arena)[tileAt(arena, x, y)];
}

/** The most open spots, spread over the map. */
const refugesOf = perArena((arena) => {
  const open = crampOf(arena)
    .map((cramp, tile) => ({ ...centreOf(arena, tile), cramp }))
    .filter(({ cramp }) => cramp < OPEN_GROUND)
    .sort((a, b) => a.cramp - b.cramp);
  const refuges: Point[] = [];
  for (const spot of open)
    if (refuges.every((other) => distance(spot, other) > REFUGE_SPACING)) refuges.push(spot);
  return refuges;
});

/** The open spot with the fewest zombies round it and on the way there. */
export function refugeFrom(arena: Arena, from: Point, crowd: readonly Point[]): Point | undefined {
  const refuges = refugesOf(arena);
  const costs = refuges.map((refuge) => {
    let cost = distance(from, refuge) / PIXELS_PER_ZOMBIE;
    for (const zombie of crowd) {
      if (distance(refuge, zombie) < REFUGE_RADIUS) cost++;
      if (distanceToSegment(from, refuge, zombie) < REFUGE_RADIUS / 3) cost++;
    }
    return cost;
  });
  return refuges.at(costs.indexOf(Math.min(...costs)));
}
