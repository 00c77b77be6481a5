// What the other tools do to a course.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { clamp } from '#engine/maths';
import type { Draft } from '#games/editor';
import type { Edit } from '#games/edits';
import { changed } from '#games/edits';
import { FERRY, LEDGE, LOBSTER_BOAT, POTS, TENDER, WHALE } from '../content/courses';
import { metresAt } from '../rules/chart';
import type { Hazard, Metres } from '../rules/knobs/course';
import { cornersOf, withGates } from './gate-edits';
import type { Sort } from './grips';
import { bearingFrom, gripAt, gripsOf, nameOf, withPlaces } from './grips';
import type { Level } from './level';
import {
  FEWEST_GATES,
  fogsIn,
  LEAST_WIND,
  MOST_FOGS,
  MOST_HAZARDS,
  MOST_ROUTE_POINTS,
  MOST_STREAMS,
  MOST_WIND,
} from './level';

const SHORTEST_DRAG = 60;
/** Half the length of what a press lays. */
const HALF_LENGTH = 100;
const ROUTE_LEG = 130;
const POT_SPACING = 58;
/** A drag of this length sets the usual wind. */
const WIND_DRAG = 600;

const NOWHERE: [Metres, Metres] = [
  [0, 0],
  [0, 0],
];

/** What each tool lays, before it is given its places. */
export const HAZARD_TOOLS = {
  sandbar: { ...LEDGE, ends: NOWHERE, radius: 50, driesBelow: 0.55 },
  pots: { ...POTS, ends: NOWHERE },
  whirlpool: { kind: 'whirlpool', at: NOWHERE[0], radius: 150, swirl: 1.8, slowing: 0.6 },
  whale: { ...WHALE, route: NOWHERE, breachSeconds: 3 },
  ferry: { ...FERRY, route: NOWHERE, speed: 0.9 },
  lobsterBoat: { ...LOBSTER_BOAT, route: NOWHERE, speed: 1.1 },
  tender: { ...TENDER, route: NOWHERE, speed: 1.3 },
  fog: { kind: 'fog', route: NOWHERE, speed: 0.4, radius: 450 },
} satisfies Record<string, Hazard>;

export const move: Edit<Level> = (draft, { from, to, reach }) => {
  const grip = gripAt(gripsOf(draft.level), from, reach);
  if (!grip) return { ...draft, selected: null };
  const held = { ...draft, selected: nameOf(grip) };
  if (distance(from, to) < reach / 3) return held;
  return { ...held, level: grip.moved({ x: to.x - from.x, y: to.y - from.y }) };
};

/** A press on one of the tool's own sort takes hold of it. */
export function unlessHolding(sort: Sort, edit: Edit<Level>): Edit<Level> {
  return (draft, stroke) => {
    const grip = gripAt(gripsOf(draft.level), stroke.from, stroke.reach);
    return (grip?.sort === sort ? move : edit)(draft, stroke);
  };
}

function shaped(hazard: Hazard, points: readonly Point[]): Hazard {
  const [from, to] = [points[0], points[points.length - 1]];
  const length = distance(from, to);
  if (hazard.kind === 'whirlpool') {
    const radius =
      length < SHORTEST_DRAG ? hazard.radius : Math.min(320, Math.round(length / 10) * 10);
    return { ...hazard, at: metresAt(from), radius };
  }
  const corners =
    'route' in hazard
      ? cornersOf(points, ROUTE_LEG, Infinity).slice(0, MOST_ROUTE_POINTS - 1)
      : [from];
  if (distance(corners[corners.length - 1], to) >= SHORTEST_DRAG) corners.push(to);
  const places =
    corners.length > 1
      ? corners
      : [-HALF_LENGTH, HALF_LENGTH].map((x) => ({ x: from.x + x, y: from.y }));
  const placed = withPlaces(hazard, places.map(metresAt));
  if (placed.kind !== 'pots') return placed;
  return {
    ...placed,
    pots: clamp(1 + Math.round(distance(places[0], places[1]) / POT_SPACING), 2, 12),
  };
}

export function addHazard(hazard: Hazard): Edit<Level> {
  return (draft, { points }) => {
    const { hazards } = draft.level;
    if (hazards.length === MOST_HAZARDS) return `A course has ${MOST_HAZARDS} hazards at most.`;
    if (hazard.kind === 'fog' && fogsIn(draft.level) === MOST_FOGS)
      return `A course has ${MOST_FOGS} fog banks at most.`;
    const selected = nameOf({ sort: 'hazard', index: hazards.length });
    return { ...changed(draft, { hazards: [...hazards, shaped(hazard, points)] }), selected };
  };
}

export function selectedHazard({ level, selected }: Draft<Level>): number {
  return level.hazards.findIndex((_, index) => nameOf({ sort: 'hazard', index }) === selected);
}

export function changeHazard(draft: Draft<Level>, settings: object): Draft<Level> {
  const [{ hazards }, index] = [draft.level, selectedHazard(draft)];
  return changed(draft, { hazards: hazards.with(index, { ...hazards[index], ...settings }) });
}

export const addStream: Edit<Level> = (draft, { from, to }) => {
  const { streams } = draft.level;
  if (streams.length === MOST_STREAMS) return `A course has ${MOST_STREAMS} tidal streams at most.`;
  const degrees = distance(from, to) < SHORTEST_DRAG / 2 ? 90 : bearingFrom(from, to);
  const selected = nameOf({ sort: 'stream', index: streams.length });
  return { ...changed(draft, { streams: [...streams, [...metresAt(from), degrees]] }), selected };
};

export const setWind: Edit<Level> = (draft, { from, to }) => {
  const length = distance(from, to);
  if (length < SHORTEST_DRAG) return draft;
  const wind = clamp(Math.round((0.5 + length / WIND_DRAG / 2) * 20) / 20, LEAST_WIND, MOST_WIND);
  return changed(draft, { windFromDegrees: bearingFrom(to, from), wind });
};

export const erase: Edit<Level> = (draft, { points, reach }) => {
  const grips = gripsOf(draft.level);
  const struck = new Set(points.flatMap((point) => gripAt(grips, point, reach) ?? []).map(nameOf));
  if (struck.size === 0) return draft;
  const spares =
    (sort: Sort) =>
    (_: unknown, index: number): boolean =>
      !struck.has(nameOf({ sort, index }));
  const { shortcut, ...level } = draft.level;
  const gates = level.gates.filter(spares('gate'));
  if (gates.length < FEWEST_GATES) return `A course needs ${FEWEST_GATES} gates at least.`;
  const rest = {
    ...level,
    ...(shortcut && spares('shortcut')(shortcut, 0) && { shortcut }),
    streams: level.streams.filter(spares('stream')),
    hazards: level.hazards.filter(spares('hazard')),
  };
  return { ...draft, level: withGates(rest, gates), selected: null };
};
