// How to get to the next gate from anywhere. Easy's rivals and the steering assist steer by it,
// and so does a racer who has been knocked off the racing line.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { clamp, magnitude } from '#engine/maths';
import { cos, sin, wrapAngle } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import type { Gate } from '../gates';
import { betweenBuoys, buoyOffsets, offGate, pastGate, starboardOfGate } from '../gates';
import { currentOn } from '../motion';
import { gatesAhead } from '../route';
import { seaRoom } from '../shore';
import type { Boat, World } from '../world';
import { kindOf, levelOf } from '../world';

const BUOY_MARGIN = 45;
const LANE_WIDTH = 32;
const PASSING_RANGE = 140;
const PASSING_ROOM = 44;
const LOOKOUT_STEP = 34;
const LOOKOUT_REACH = 270;
const SHORE_MARGIN = 14;
/** Tried in turn, to one side and then the other, until the way is clear. */
const DODGES = [0, 0.12, 0.25, 0.4, 0.6, 0.85, 1.15, 1.5, 2];

/** The way to go: through the next gate on the inside of the bend, and round anything between. */
export function chooseBearing(world: World, boat: Boat): number {
  const [gate, after] = gatesAhead(world, boat);
  const mark = markInGate(world, boat, gate, after);
  const range = distance(boat, mark);
  const isAsGoodAsThrough =
    range < boat.speed * lagTicks(world, boat) * 0.7 && isLinedUp(world, boat, gate);
  const target = isAsGoodAsThrough ? after : mark;
  const straight = angleTo(boat, target);
  const direct = range > PASSING_RANGE ? pullOut(world, boat, straight) : straight;
  return clearBearing(boat, direct, Math.min(LOOKOUT_REACH, distance(boat, target) + LOOKOUT_STEP));
}

/** Steers to pass a boat that is close ahead, and not to sit on its stern. */
function pullOut(world: World, boat: Boat, bearing: number): number {
  for (const other of world.boats) {
    const [east, south] = [other.x - boat.x, other.y - boat.y];
    const ahead = east * cos(bearing) + south * sin(bearing);
    const abeam = south * cos(bearing) - east * sin(bearing);
    if (ahead > 30 && ahead < PASSING_RANGE && Math.abs(abeam) < PASSING_ROOM) {
      return bearing + (abeam - (abeam < 0 ? -PASSING_ROOM : PASSING_ROOM)) / PASSING_RANGE;
    }
  }
  return bearing;
}

/** About how long a boat takes to start going where it is steered. */
export function lagTicks(world: World, boat: Boat): number {
  const { grip, swing } = kindOf(world, boat);
  return Math.min(45, 1 / grip + 1 / swing);
}

/** Where the straight line to the gate after next meets this one, kept inside the buoys. */
function markInGate(world: World, boat: Boat, gate: Gate, after: Gate): Point {
  const wanted = offsetOnLine(gate, boat, after);
  // Each rival keeps a lane of its own, or the whole fleet would make for one spot.
  const margin = BUOY_MARGIN + Math.max(0, boat.seat - world.players) * LANE_WIDTH;
  return offGate(gate, 0, betweenBuoys(gate, levelOf(world).gateWidth, margin, wanted));
}

/** How far to starboard of a gate's middle the straight line between two points meets it. */
function offsetOnLine(gate: Gate, from: Point, to: Point): number {
  const [near, far] = [from, to].map(({ x, y }) => Math.abs(pastGate(gate, x, y)));
  const [start, end] = [from, to].map(({ x, y }) => starboardOfGate(gate, x, y));
  return start + ((end - start) * near) / (near + far + 1);
}

function isLinedUp(world: World, boat: Boat, gate: Gate): boolean {
  const [east, south] = [boat.x - boat.lastX, boat.y - boat.lastY];
  const closing = east * gate.ahead.x + south * gate.ahead.y;
  const past = pastGate(gate, boat.x, boat.y);
  if (past > 0 || closing < 0.5) return false;
  const ticks = -past / closing;
  const offset = starboardOfGate(gate, boat.x + east * ticks, boat.y + south * ticks);
  const [port, starboard] = buoyOffsets(gate, levelOf(world).gateWidth);
  return offset > port + BUOY_MARGIN / 3 && offset < starboard - BUOY_MARGIN / 3;
}

/** The nearest bearing to `direct` that has no shore within `reach`. */
export function clearBearing(boat: Boat, direct: number, reach: number): number {
  // Trying the side that the bow is already on keeps it from dithering in front of an island.
  const side = wrapAngle(boat.heading - direct) < 0 ? -1 : 1;
  for (const dodge of DODGES) {
    if (isClear(boat, direct + dodge * side, reach)) return direct + dodge * side;
    if (dodge > 0 && isClear(boat, direct - dodge * side, reach)) return direct - dodge * side;
  }
  return direct;
}

export function isClear(boat: Boat, bearing: number, reach: number): boolean {
  const room = boat.hull.radius + SHORE_MARGIN;
  const [east, south] = [cos(bearing), sin(bearing)];
  for (let along = LOOKOUT_STEP; along <= reach; along += LOOKOUT_STEP) {
    if (seaRoom({ x: boat.x + east * along, y: boat.y + south * along }, room) < room) return false;
  }
  return true;
}

/** Points the bow past the bearing to cancel slip and current, and eases off before it gets there. */
export function rudderFor(world: World, boat: Boat, bearing: number): number {
  const current = currentOn(world, boat);
  const sideways = boat.slip * 0.6 + current.y * cos(bearing) - current.x * sin(bearing);
  const allowance = sideways / Math.max(2, magnitude(boat.speed, boat.slip));
  const stillToSwing = boat.spin / kindOf(world, boat).swing;
  return clamp((wrapAngle(bearing - allowance - boat.heading) - stillToSwing) * 4, -1, 1);
}
