// What the tools do to a course's gates. The last gate is the start, and the shortcut counts on their order.
import type { Point } from '#engine/geometry';
import { distance, distanceToSegment } from '#engine/geometry';
import { wrap } from '#engine/maths';
import { pointBetween } from '#engine/vectors';
import type { Edit } from '#games/edits';
import { charted, metresAt } from '../rules/chart';
import type { Metres } from '../rules/knobs/course';
import { gripAt, gripsOf, nameOf } from './grips';
import type { Level } from './level';
import { FEWEST_GATES, MOST_GATES, MOST_SKIPS } from './level';

const TOO_MANY = `A course has ${MOST_GATES} gates at most.`;
const [SHORTEST_LEG, LONGEST_LEG] = [260, 620];
/** A drawn line gets a gate before it strays this far from the straight. */
const MOST_STRAY = 42;
/** A gate is wide, so a press near it counts. */
const GATE_REACH = 90;
const SHORTCUT = { name: 'Shortcut', width: 110 };

/** The numbers of a shortcut that leaves one gate and rejoins at another, if the rules allow it. */
function skipping(
  gates: readonly Metres[],
  leaves: number,
  rejoins: number,
): { firstGate: number; skips: number } | null {
  const first = (leaves + 1) % gates.length;
  const skips = rejoins - first;
  return leaves >= 0 && skips >= 1 && skips <= MOST_SKIPS ? { firstGate: first + 1, skips } : null;
}

/** The shortcut keeps to its two gates. It goes if either does, or if the start now lies between them. */
export function withGates(
  { shortcut, ...level }: Level,
  gates: Metres[],
  isReversed = false,
): Level {
  if (!shortcut) return { ...level, gates };
  const ends = [shortcut.firstGate - 2, shortcut.firstGate - 1 + shortcut.skips].map((number) =>
    gates.indexOf(level.gates[wrap(number, level.gates.length)]),
  );
  const numbers = isReversed
    ? skipping(gates, ends[1], ends[0])
    : skipping(gates, ends[0], ends[1]);
  return { ...level, gates, ...(numbers && { shortcut: { ...shortcut, ...numbers } }) };
}

export function startingAt(level: Level, gate: number): Level {
  return withGates(level, [...level.gates.slice(gate + 1), ...level.gates.slice(0, gate + 1)]);
}

function gateAt(level: Level, point: Point, reach: number): number {
  const gates = gripsOf(level).filter(({ sort }) => sort === 'gate');
  return gripAt(gates, point, reach + GATE_REACH)?.index ?? -1;
}

/** The place in the list at which a new gate adds least to the lap. */
export function legFor({ gates }: Level, point: Point): number {
  const detours = gates.map((gate, at) => {
    const [from, to] = [charted(...gates[wrap(at - 1, gates.length)]), charted(...gate)];
    return distance(from, point) + distance(point, to) - distance(from, to);
  });
  return detours.indexOf(Math.min(...detours));
}

export const addGate: Edit<Level> = (draft, { from, to }) => {
  const { level } = draft;
  if (level.gates.length === MOST_GATES) return TOO_MANY;
  const index = legFor(level, from);
  const gates = level.gates.toSpliced(index, 0, metresAt(to));
  return { ...draft, level: withGates(level, gates), selected: nameOf({ sort: 'gate', index }) };
};

/** The fewest of a line's points that keep its shape, from its first. */
export function cornersOf(points: readonly Point[], shortest: number, longest: number): Point[] {
  const corners = [points[0]];
  let last = 0;
  points.forEach((point, at) => {
    const from = points[last];
    if (distance(from, point) < shortest) return;
    const strays = points.slice(last, at).map((each) => distanceToSegment(from, point, each));
    const widest = strays.reduce((most, stray) => Math.max(most, stray), 0);
    if (widest <= MOST_STRAY && distance(from, point) < longest) return;
    const bend = last + strays.indexOf(widest);
    last = widest > MOST_STRAY && distance(from, points[bend]) >= shortest ? bend : at;
    corners.push(points[last]);
  });
  return corners;
}

export const drawCourse: Edit<Level> = (draft, { points }) => {
  const [start, ...corners] = cornersOf(points, SHORTEST_LEG, LONGEST_LEG);
  const gates = [
    ...corners.slice(0, corners.findLastIndex((each) => distance(each, start) >= SHORTEST_LEG) + 1),
    start,
  ];
  if (gates.length < FEWEST_GATES) return draft;
  if (gates.length > MOST_GATES) return TOO_MANY;
  return { ...draft, level: withGates(draft.level, gates.map(metresAt)), selected: null };
};

export const setStart: Edit<Level> = (draft, { from, reach }) => {
  const { level } = draft;
  const [gate, start] = [gateAt(level, from, reach), level.gates.length - 1];
  if (gate < 0) return 'Press a gate to start from it.';
  const reversed = [...level.gates.slice(0, start).reverse(), level.gates[start]];
  return {
    ...draft,
    level: gate === start ? withGates(level, reversed, true) : startingAt(level, gate),
    selected: null,
  };
};

export const addShortcut: Edit<Level> = (draft, { from, to, points, reach }) => {
  const { level } = draft;
  const [one, other] = [gateAt(level, from, reach), gateAt(level, to, reach)];
  if (one < 0) return 'Drag from one gate to a later one.';
  if (other < 0 || other === one) return draft;
  const numbers = skipping(level.gates, one, other) ?? skipping(level.gates, other, one);
  if (!numbers) return `A shortcut skips from 1 to ${MOST_SKIPS} gates, and never the start.`;
  const half = (points.length - 1) / 2;
  const at = metresAt(pointBetween(points[Math.floor(half)], points[Math.ceil(half)], 0.5));
  const shortcut = { ...SHORTCUT, ...level.shortcut, at, ...numbers };
  return {
    ...draft,
    level: { ...level, shortcut },
    selected: nameOf({ sort: 'shortcut', index: 0 }),
  };
};
