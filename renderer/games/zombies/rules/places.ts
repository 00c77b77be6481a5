// Finds somewhere on any map for a zombie to rise or an event to be.
import { middleOf } from '#engine/boxes';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { Arena } from './arena';
import { centreOf, inwardFrom, isScenery, markAt, perArena, TILE } from './arena';
import type { Place } from './content';
import { flowTo, UNREACHED } from './flow';

const NEARBY = 2 * TILE;
const BY_A_GATE = 2.5 * TILE;

/** The middle of every tile that can be walked to from the start. */
export const floorOf = perArena((arena): Point[] => {
  const { cost } = flowTo(arena, [arena.marks.indexOf('P')]);
  return [...cost.keys()]
    .filter((tile) => cost[tile] !== UNREACHED)
    .map((tile) => centreOf(arena, tile));
});

const fixedPlacesOf = perArena((arena): Record<Exclude<Place, 'nearby'>, Point[]> => {
  const inside = floorOf(arena).filter(
    ({ x, y }) => Math.min(x, y, arena.width - x, arena.height - y) > TILE,
  );
  const beside = (isWanted: (mark: string) => boolean): Point[] =>
    inside.filter(({ x, y }) =>
      [-TILE, TILE].some(
        (step) => isWanted(markAt(arena, x + step, y)) || isWanted(markAt(arena, x, y + step)),
      ),
    );
  // The rows along the top and the bottom lie under the HUD.
  const isOffWall = ({ y }: Point): boolean => Math.min(y, arena.height - y) > 2 * TILE;
  return {
    anywhere: inside.filter(isOffWall),
    gates: inside.filter((spot) =>
      arena.gates.some((gate) => distance(spot, middleOf(gate)) < BY_A_GATE),
    ),
    scenery: beside(isScenery).filter(isOffWall),
    // The alley between a landmark and the wall is a trap, and no place to be sent.
    landmark: beside((mark) => mark === 'L').filter(isOffWall),
    hazard: inside.filter(({ x, y }) => markAt(arena, x, y) === '~'),
  };
});

/** Never empty: a map with no such place offers all of its floor. `nearby` is near the origins. */
export function spotsAt(arena: Arena, place: Place, origins: readonly Point[]): Point[] {
  const spots =
    place === 'nearby'
      ? floorOf(arena).filter((spot) => origins.some((origin) => distance(spot, origin) < NEARBY))
      : fixedPlacesOf(arena)[place];
  return spots.length > 0 ? spots : floorOf(arena);
}

export function awayFrom(spots: readonly Point[], others: readonly Point[], gap: number): Point[] {
  return spots.filter((spot) => others.every((other) => distance(spot, other) > gap));
}

/** For each gate, the floor along the whole of its wall, where a flood climbs in. */
export const wallsOf = perArena((arena): Point[][] =>
  arena.gates.map((gate) => {
    const [inward, middle] = [inwardFrom(arena, gate), middleOf(gate)];
    return floorOf(arena).filter(
      ({ x, y }) => (x - middle.x) * inward.x + (y - middle.y) * inward.y <= TILE,
    );
  }),
);
