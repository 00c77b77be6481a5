import type { Point } from '#engine/geometry';
import { magnitude, wrap } from '#engine/maths';
import { unitVector } from '#engine/vectors';
import { charted } from './chart';
import { derived } from './derived';
import type { Course } from './knobs/course';
import { seaRoom } from './shore';

/** A line between two buoys. It stands at its middle. */
export interface Gate extends Point {
  /** One unit long, pointing the way that the course goes through. */
  ahead: Point;
  /** How far to either side of the middle there is water to float a buoy in. */
  portRoom: number;
  starboardRoom: number;
}

/** A gate that counts for the gates from `first` up to, but not including, `rejoin`. */
export interface Shortcut extends Gate {
  first: number;
  rejoin: number;
}

const WIDEST_SIDE = 220;
const BUOY_ROOM = 22;

export const gatesOf = derived((course: Course): readonly Gate[] => {
  const middles = course.gates.map((metres) => charted(...metres));
  const at = (index: number): Point => middles[wrap(index, middles.length)];
  return middles.map((middle, index) => layGate(at(index - 1), middle, at(index + 1), WIDEST_SIDE));
});

export const shortcutOf = derived((course: Course): Shortcut | null => {
  if (!course.shortcut) return null;
  const { at, width, firstGate, skips } = course.shortcut;
  const [first, rejoin] = [firstGate - 1, firstGate - 1 + skips];
  const [from, to] = [gateNumbered(course, first - 1), gateNumbered(course, rejoin)];
  return { ...layGate(from, charted(...at), to, width / 2), first, rejoin };
});

/** Gates are counted on through the laps. Number -1 is the start. */
export function gateNumbered(course: Course, number: number): Gate {
  const gates = gatesOf(course);
  return gates[wrap(number, gates.length)];
}

/** A gate faces halfway between the way in and the way out. */
function layGate(from: Point, middle: Point, to: Point, widest: number): Gate {
  const [arriving, leaving] = [unitVector(from, middle), unitVector(middle, to)];
  const [x, y] = [arriving.x + leaving.x, arriving.y + leaving.y];
  const length = magnitude(x, y);
  const line = { ...middle, ahead: length === 0 ? arriving : { x: x / length, y: y / length } };
  return {
    ...line,
    portRoom: roomBeside(line, -1, widest),
    starboardRoom: roomBeside(line, 1, widest),
  };
}

type Line = Pick<Gate, 'x' | 'y' | 'ahead'>;

function roomBeside(line: Line, side: number, widest: number): number {
  let room = 0;
  while (room < widest && seaRoom(offGate(line, 0, (room + 5) * side), BUOY_ROOM) === BUOY_ROOM)
    room += 5;
  return room;
}

/** The place that is so far past a gate, and so far to starboard of its middle. */
export function offGate({ x, y, ahead }: Line, past: number, starboard: number): Point {
  return {
    x: x + ahead.x * past - ahead.y * starboard,
    y: y + ahead.y * past + ahead.x * starboard,
  };
}

export function pastGate(gate: Gate, x: number, y: number): number {
  return (x - gate.x) * gate.ahead.x + (y - gate.y) * gate.ahead.y;
}

export function starboardOfGate(gate: Gate, x: number, y: number): number {
  return (y - gate.y) * gate.ahead.x - (x - gate.x) * gate.ahead.y;
}

/** Where the two buoys float, as distances to starboard of the middle. */
export function buoyOffsets(gate: Gate, width: number): [port: number, starboard: number] {
  return [-Math.min(width / 2, gate.portRoom), Math.min(width / 2, gate.starboardRoom)];
}

export function buoysOf(gate: Gate, width: number): Point[] {
  return buoyOffsets(gate, width).map((offset) => offGate(gate, 0, offset));
}

/** The nearest place across a gate to `offset` that leaves `room` for each buoy. */
export function betweenBuoys(gate: Gate, width: number, room: number, offset: number): number {
  const [port, starboard] = buoyOffsets(gate, width);
  return Math.max(Math.min(0, port + room), Math.min(Math.max(0, starboard - room), offset));
}
