import { grown, holds } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { distance, nearestShare } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { pointBetween } from '#engine/vectors';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { lifeFrames } from '#stage/particles';
import { oval, polyline, shape, strokePath, strokeWith } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { Sprite } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { Gate } from '../rules/gates';
import { buoyOffsets, buoysOf, gateNumbered, gatesOf } from '../rules/gates';
import { keelOf } from '../rules/hull';
import { gatesToFinish, nextGate } from '../rules/route';
import type { Boat, World } from '../rules/world';
import { courseOf, levelOf } from '../rules/world';
import { modelSprite } from './chart/props';
import { buoy } from './models/harbor';
import { CREAM, GOLD, GREEN, NAVY, PARTY_COLOURS, RED } from './palette';

/** Green cans to port and red cones to starboard, as in American waters: shape and colour agree. */
export const BUOYS = [buoy(GREEN, false), buoy(RED, true)].map((model) =>
  modelSprite(model, 0, 54, 66),
);

const RINGS = lifeFrames(12, (age) =>
  sprite(28 + age * 44, 28 + age * 44, (context) => {
    context.beginPath();
    context.arc(0, 0, 12 + age * 22, 0, TAU);
    strokeWith(context, `rgba(255,255,255,${0.7 * (1 - age)})`, 2);
  }),
);
const PEARL = sprite(16, 16, (context) => {
  oval(context, 'rgba(16,41,74,0.55)', [0.5, 1, 6.2]);
  oval(context, GOLD, [0, 0, 5]);
  oval(context, CREAM, [-1.4, -1.6, 1.8]);
});
const DOT = sprite(6, 6, (context) => oval(context, 'rgba(255,240,170,0.6)', [0, 0, 2.2]));
const DOT_SPACING = 26;
const ARROW = chevron(GOLD, 1, 72);

/** Points the way, on the water. */
export function chevron(colour: string, scale: number, headings: number): Sprite {
  return sprite(
    30 * scale,
    46 * scale,
    (context) => {
      context.scale(scale, scale);
      strokePath(context, 'rgba(16,41,74,0.55)', 11, 'M-7 -16 L8 0 L-7 16');
      strokePath(context, colour, 7, 'M-7 -16 L8 0 L-7 16');
    },
    headings,
  );
}

export function buoysIn(world: World, gate: Gate): Point[] {
  return buoysOf(gate, levelOf(world).gateWidth);
}

/** Those in view of a row of evenly spaced marks, which has crept `crept` towards `to`. */
export function trail(from: Point, to: Point, spacing: number, crept: number, view: Box): Point[] {
  const length = distance(from, to);
  const marks: Point[] = [];
  for (let along = crept % spacing; along < length; along += spacing)
    marks.push(pointBetween(from, to, along / length));
  return marks.filter((mark) => holds(view, mark));
}

/** What lies flat on the water: the course's dotted line, the start line and the next gate's floats. */
export function drawCourse(
  painter: Painter,
  world: World,
  boat: Boat,
  view: Box,
  ticks: number,
): void {
  const line = gateNumbered(courseOf(world), -1);
  if (holds(grown(view, 220), line))
    painter.vector((context) => paintChequers(context, world, line));
  if (boat.finishTicks !== null) return;
  const number = boat.splits.length;
  for (let leg = number; leg < Math.min(number + 2, gatesToFinish(world)); leg++) {
    const [from, to] = [gateNumbered(courseOf(world), leg - 1), gateNumbered(courseOf(world), leg)];
    for (const { x, y } of trail(from, to, DOT_SPACING, ticks * 0.4, view)) painter.blit(DOT, x, y);
  }
  drawNextGate(painter, world, nextGate(world, boat), ticks);
}

function drawNextGate(painter: Painter, world: World, gate: Gate, ticks: number): void {
  const [port, starboard] = buoysIn(world, gate);
  painter.vector((context) => polyline(context, 'rgba(255,216,77,0.28)', 22, [port, starboard]));
  const pearls = Math.round(distance(port, starboard) / 20);
  for (let pearl = 1; pearl < pearls; pearl++) {
    const { x, y } = pointBetween(port, starboard, pearl / pearls);
    painter.blit(PEARL, x, y + Math.sin(ticks * 0.1 + pearl) * 1.5);
  }
  const middle = pointBetween(port, starboard, 0.5);
  for (const past of [-62, -36]) {
    const along = past + Math.sin(ticks * 0.1) * 4;
    painter.blit(
      ARROW,
      middle.x + gate.ahead.x * along,
      middle.y + gate.ahead.y * along,
      Math.atan2(gate.ahead.y, gate.ahead.x),
    );
  }
}

function paintChequers(context: Context, world: World, line: Gate): void {
  const [port, starboard] = buoyOffsets(line, levelOf(world).gateWidth);
  const squares = Math.round((starboard - port) / 11);
  const size = (starboard - port) / squares;
  context.transform(line.ahead.x, line.ahead.y, -line.ahead.y, line.ahead.x, line.x, line.y);
  for (let square = 0; square < squares * 2; square++) {
    const [row, column] = [square >> 1, square & 1];
    context.fillStyle = (row + column) % 2 ? 'rgba(255,255,255,0.6)' : 'rgba(16,41,74,0.45)';
    context.fillRect((column - 1) * size, port + row * size, size, size);
  }
}

export function drawBuoys(
  painter: Painter,
  world: World,
  boat: Boat,
  view: Box,
  ticks: number,
): void {
  const next = boat.finishTicks === null ? nextGate(world, boat) : null;
  gatesOf(courseOf(world)).forEach((gate, index, gates) => {
    if (!holds(grown(view, 260), gate)) return;
    const buoys = buoysIn(world, gate).map((home) => shouldered(world, home));
    const isInPlay = [-1, 0, 1].some(
      (step) => gate === gateNumbered(courseOf(world), boat.splits.length + step),
    );
    painter.faded(isInPlay || index === gates.length - 1 ? 1 : 0.5, () => {
      buoys.forEach(({ x, y }, side) => {
        painter.blit(RINGS[Math.floor(ticks / 7 + side * 6) % RINGS.length], x, y);
        painter.blit(BUOYS[side], x, y + Math.sin(ticks * 0.06 + index + side * 2) * 1.6);
        if (gate === next && y <= buoys[1 - side].y)
          painter.text(String(index + 1), x, y - 44, {
            font: FONTS.chartBold,
            size: 22,
            colour: GOLD,
            align: 'center',
            outline: NAVY,
          });
      });
    });
  });
}

/** Buoys ride on chains, and a hull that touches one pushes it aside. */
export function shouldered(world: World, home: Point): Point {
  return world.boats.reduce((at, boat) => {
    if (distance(at, boat) > 80) return at;
    const { from, to } = keelOf(boat);
    const keel = pointBetween(from, to, nearestShare(from, to, at));
    const [gap, room] = [Math.max(1, distance(at, keel)), boat.hull.radius + 10];
    return gap > room ? at : pointBetween(keel, at, room / gap);
  }, home);
}

/** Flags strung over the start line, high enough for the boats to pass beneath. */
export function drawStartBunting(painter: Painter, world: World, view: Box, ticks: number): void {
  const line = gateNumbered(courseOf(world), -1);
  if (!holds(grown(view, 260), line)) return;
  const [port, starboard] = buoysIn(world, line).map((home) => shouldered(world, home));
  const flags = Math.round(distance(port, starboard) / 13);
  const knots = Array.from({ length: flags + 1 }, (_, knot) => {
    const { x, y } = pointBetween(port, starboard, knot / flags);
    const sag = Math.sin((knot / flags) * Math.PI);
    return { x: x + sag * 12, y: y - 30 + sag * 8 };
  });
  painter.vector((context) => {
    knots.slice(1).forEach((knot, index) => {
      const middle = pointBetween(knots[index], knot, 0.5);
      const tip = { x: middle.x + 10 + Math.sin(ticks * 0.2 + index) * 2, y: middle.y + 9 };
      shape(context, PARTY_COLOURS[index % PARTY_COLOURS.length], [knots[index], knot, tip]);
    });
    polyline(context, CREAM, 1, knots);
  });
}
