// What the knobs' bounds cannot catch.
import { middleOf } from '#engine/boxes';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { Problem } from '#engine/rules';
import { arenaOf, hazardBlocksOf, inwardFrom, planOf, spotsOf, TILE, tileAt } from './arena';
import { MAX_BARRELS } from './barrels';
import type { Content, GameMap, ZombieKind } from './content';
import { placeOf, recordOf } from './content';
import { flowTo, UNREACHED } from './flow';
import type { Setup } from './world';

export function problemsOf(content: Content, setup: Setup): Problem[] {
  const map = content.maps.find(({ id }) => id === setup.map);
  const strangers = setup.players.filter(
    ({ survivor }) => placeOf(content.survivors, survivor) < 0,
  );
  const endless = content.zombies.filter((kind) => splitsForEver(content, kind));
  return [
    ...(map ? mapProblems(content, map) : [{ text: `There is no map called “${setup.map}”.` }]),
    ...strangers.map(({ survivor }) => ({ text: `There is no survivor called “${survivor}”.` })),
    ...endless.map(({ name }) => ({
      text: `“${name}” falls apart for ever, so its wave could never end.`,
    })),
  ];
}

function splitsForEver({ zombies }: Content, first: ZombieKind): boolean {
  let { splits } = first;
  for (let depth = 0; splits && depth < zombies.length; depth++)
    splits = recordOf(zombies, splits.zombie).splits;
  return splits !== undefined;
}

export function mapProblems(content: Content, map: GameMap): Problem[] {
  const arena = arenaOf(planOf(map));
  const marked = (text: string, spots: Point[]): Problem[] => spots.map((at) => ({ text, at }));
  const starts = spotsOf(arena, 'P');
  if (starts.length === 0) return [{ text: 'The map needs a start.' }];
  if (starts.length > 1) return marked('The map has more than one start.', starts.slice(1));
  if (arena.gates.length === 0) return [{ text: 'The map needs a gate for the zombies.' }];
  const { cost } = flowTo(arena, [arena.marks.indexOf('P')]);
  const sealed = (mark: string): Point[] =>
    spotsOf(arena, mark).filter(({ x, y }) => cost[tileAt(arena, x, y)] === UNREACHED);
  const inland = arena.gates.filter(
    (gate) => distance(inwardFrom(arena, gate), { x: 0, y: 0 }) === 0,
  );
  // A partner starts one tile along.
  const isGuarded = arena.gates.every(
    (gate) => distance(middleOf(gate), starts[0]) <= content.waves.safeDistance + TILE,
  );
  const shortTracks = hazardBlocksOf(arena).filter(
    ({ width, height }) => width < arena.width || height !== 2 * TILE,
  );
  return [
    ...marked('This gate is sealed off from the start.', sealed('E')),
    ...marked('A gate must be on the edge of the map.', inland.map(middleOf)),
    ...marked(
      'The start is too near to every gate, so nothing could come in.',
      isGuarded ? starts : [],
    ),
    ...(arena.marks.includes('+') ? [] : [{ text: 'The map needs a place for supplies.' }]),
    ...marked('These supplies cannot be reached.', sealed('+')),
    ...marked(
      `A map may have ${MAX_BARRELS} barrels at most.`,
      spotsOf(arena, 'B').slice(MAX_BARRELS),
    ),
    ...marked(
      'A track must be two tiles wide, and cross the whole map from left to right.',
      map.hazard.kind === 'train' ? shortTracks.map(middleOf) : [],
    ),
  ];
}

/** Only the picked map and survivors, and none of the other maps' events. */
export function narrow(content: Content, setup: Setup): Content {
  const maps = content.maps.filter(({ id }) => id === setup.map);
  const survivors = content.survivors.filter(({ id }) =>
    setup.players.some(({ survivor }) => survivor === id),
  );
  // With a pick that is not there, all is kept for `problemsOf` to explain.
  if (maps.length === 0 || survivors.length === 0) return content;
  const named = [...maps, ...content.waves.list].map(({ event }) => event);
  return {
    ...content,
    maps,
    survivors,
    events: content.events.filter(({ id, isLocal }) => !isLocal || named.includes(id)),
  };
}
