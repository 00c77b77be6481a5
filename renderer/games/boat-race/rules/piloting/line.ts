// A racing line is a loop of string, threaded through the gates and then pulled.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { wrap } from '#engine/maths';
import { pointBetween } from '#engine/vectors';
import { derived } from '../derived';
import type { Gate } from '../gates';
import { betweenBuoys, gatesOf, offGate, shortcutOf, starboardOfGate } from '../gates';
import type { Course } from '../knobs/course';
import type { Racecraft } from '../knobs/crew';
import { seaRoom } from '../shore';

export type LineStyle = Pick<Racecraft, 'tautness' | 'buoyRoom'>;

/** A knot in a gate can only slide from side to side. */
export interface Knot extends Point {
  gate: Gate | null;
}

export interface Line {
  /** About `MARK_SPACING` apart. */
  marks: Point[];
  /** The mark at which each gate of the course is passed. */
  gateMarks: Map<Gate, number>;
}

export const MARK_SPACING = 20;
export const PULLS = 60;
const KNOT_SPACING = 90;
/** However long a hand-made course is, its line is quick to find. */
const MOST_KNOTS_IN_A_LEG = 16;
const SHORE_ROOM = 52;
/** Less than `SHORE_ROOM`, so that no pull can jump a knot over a shore. */
const LONGEST_PULL = 25;

/** The slack string: straight from the middle of each gate to the middle of the next. */
export function thread(gates: readonly Gate[]): Knot[] {
  return gates.flatMap((gate, index) => {
    const from = gates[wrap(index - 1, gates.length)];
    const knots = Math.min(MOST_KNOTS_IN_A_LEG, Math.ceil(distance(from, gate) / KNOT_SPACING));
    return Array.from({ length: knots }, (_, knot) => ({
      ...pointBetween(from, gate, (knot + 1) / knots),
      gate: knot === knots - 1 ? gate : null,
    }));
  });
}

/** One pull. Each knot moves to suit its neighbours, as far as the buoys and the shore allow. */
export function pull(knots: Knot[], style: LineStyle, gateWidth: number): void {
  const at = (index: number): Knot => knots[wrap(index, knots.length)];
  knots.forEach((knot, index) => {
    // Halfway between its neighbours is the shortest way. Bulging out from there is the smoothest.
    const near = pointBetween(at(index - 1), at(index + 1), 0.5);
    const far = pointBetween(at(index - 2), at(index + 2), 0.5);
    const best = pointBetween(near, far, (style.tautness - 1) / 3);
    let next = pointBetween(knot, best, Math.min(1, LONGEST_PULL / (distance(knot, best) + 1e-9)));
    if (knot.gate) {
      const across = starboardOfGate(knot.gate, next.x, next.y);
      next = offGate(knot.gate, 0, betweenBuoys(knot.gate, gateWidth, style.buoyRoom, across));
    }
    const room = seaRoom(next, SHORE_ROOM);
    if (room === SHORE_ROOM || room > seaRoom(knot, SHORE_ROOM)) Object.assign(knot, next);
  });
}

export function gatesOnLine(course: Course, takesShortcut: boolean): readonly Gate[] {
  const shortcut = takesShortcut && shortcutOf(course);
  if (!shortcut) return gatesOf(course);
  return gatesOf(course).toSpliced(shortcut.first, shortcut.rejoin - shortcut.first, shortcut);
}

const linesOf = derived<Course, Map<string, Line>>(() => new Map());

export function lineOf(
  course: Course,
  style: LineStyle,
  gateWidth: number,
  takesShortcut: boolean,
): Line {
  const key = `${style.tautness} ${style.buoyRoom} ${gateWidth} ${takesShortcut}`;
  let line = linesOf(course).get(key);
  if (!line) {
    const knots = thread(gatesOnLine(course, takesShortcut));
    for (let pulled = 0; pulled < PULLS; pulled++) pull(knots, style, gateWidth);
    linesOf(course).set(key, (line = marked(knots)));
  }
  return line;
}

/** Even steps make "so far ahead" a matter of counting marks. */
function marked(knots: readonly Knot[]): Line {
  const line: Line = { marks: [], gateMarks: new Map() };
  let along = 0;
  knots.forEach((knot, index) => {
    const from = knots[wrap(index - 1, knots.length)];
    const length = distance(from, knot) + 1e-9;
    for (; along < length; along += MARK_SPACING)
      line.marks.push(pointBetween(from, knot, along / length));
    along -= length;
    if (knot.gate) line.gateMarks.set(knot.gate, line.marks.length);
  });
  return line;
}

export function markAt({ marks }: Line, mark: number): Point {
  return marks[wrap(Math.round(mark), marks.length)];
}
