import type { Point } from '#engine/geometry';
import { magnitude, wrap } from '#engine/maths';
import { unitVector } from '#engine/vectors';
import { charted } from './chart';
import { COURSES } from './courses';
import type { CourseId } from './setup';
import { seaRoom } from './shore';

/** A line between two buoys. It stands at its middle. */
export interface Gate extends Point {
  /** One unit long, pointing the way that the course goes through. */
  ahead: Point;
  /** How far to either side of the middle there is water to float a buoy in. */
  portRoom: number;
  starboardRoom: number;
}

const WIDEST_SIDE = 220;
const BUOY_ROOM = 22;
const laid = new Map<CourseId, readonly Gate[]>();

export function gatesOf(course: CourseId): readonly Gate[] {
  const gates = laid.get(course) ?? layGates(course);
  laid.set(course, gates);
  return gates;
}

/** Gates are counted on through the laps. Number -1 is the start. */
export function gateNumbered(course: CourseId, number: number): Gate {
  const gates = gatesOf(course);
  return gates[wrap(number, gates.length)];
}

function layGates(course: CourseId): Gate[] {
  const middles = COURSES[course].gates.map(([east, south]) => charted(east, south));
  return middles.map((middle, index) => {
    const arriving = unitVector(middles[wrap(index - 1, middles.length)], middle);
    const leaving = unitVector(middle, middles[wrap(index + 1, middles.length)]);
    const [x, y] = [arriving.x + leaving.x, arriving.y + leaving.y];
    const line = { ...middle, ahead: { x: x / magnitude(x, y), y: y / magnitude(x, y) } };
    return { ...line, portRoom: roomBeside(line, -1), starboardRoom: roomBeside(line, 1) };
  });
}

type Line = Pick<Gate, 'x' | 'y' | 'ahead'>;

function roomBeside(line: Line, side: number): number {
  let room = 0;
  while (
    room < WIDEST_SIDE &&
    seaRoom(offGate(line, 0, (room + 5) * side), BUOY_ROOM) === BUOY_ROOM
  )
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
