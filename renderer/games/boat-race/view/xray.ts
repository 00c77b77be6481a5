import { forEachCell, grown, holds } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { pointAlong } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import type { Pen } from '#stage/xray';
import { INK, label, sketch } from '#stage/xray';
import { offGate } from '../rules/gates';
import { shoreContact } from '../rules/grounding';
import { keelOf } from '../rules/hull';
import { fullSpeed } from '../rules/motion';
import { gatesAhead } from '../rules/route';
import { edgesNear, shore } from '../rules/shore';
import { powerOf } from '../rules/skills/power';
import { streamsOf, tideAt, windAt } from '../rules/weather';
import type { Boat, World } from '../rules/world';
import { courseOf, isPlayer } from '../rules/world';
import { buoysIn } from './buoys';
import { drawHazardShapes, drawRacecraft, traceCapsule } from './xray-racing';

/** Velocities are drawn as the distance that they cover in this many ticks. */
const ARROW_TICKS = 36;

export function drawMachinery(painter: Painter, world: World, own: Boat, view: Box): void {
  drawShores(painter, view);
  drawCurrents(painter, world, view);
  drawHazardShapes(painter, world);
  drawRacecraft(painter, world, own, view);
  const [gate] = gatesAhead(world, own);
  const [port, starboard] = buoysIn(world, gate);
  sketch(painter, INK.friend, (pen) => pen.line(port, starboard), 3);
  label(painter, 'cross this line', offGate(gate, 24, 0), INK.friend);
  for (const boat of world.boats) {
    const { halfKeel, radius } = boat.hull;
    sketch(
      painter,
      INK.label,
      (pen) => edgesNear(boat, halfKeel + radius).forEach(({ from, to }) => pen.line(from, to)),
      5,
    );
    sketch(
      painter,
      isPlayer(world, boat) ? INK.friend : INK.foe,
      (pen) => {
        traceCapsule(pen, keelOf(boat), boat.hull.radius);
        if (!isPlayer(world, boat)) arrowAlong(pen, boat, boat.intent.bearing, 120);
      },
      2,
    );
  }
  drawForces(painter, world, own);
  const tested = edgesNear(own, own.hull.halfKeel + own.hull.radius).length;
  label(painter, `${tested} of ${shore().edges.length} shore edges under test`, {
    x: own.x,
    y: own.y + 86,
  });
}

function drawShores(painter: Painter, view: Box): void {
  const { edges, grid } = shore();
  painter.faded(0.2, () =>
    sketch(
      painter,
      INK.structure,
      (pen) => {
        const size = grid.cellSize;
        for (let x = Math.ceil(view.x / size) * size; x < view.x + view.width; x += size)
          pen.line({ x, y: view.y }, { x, y: view.y + view.height });
        for (let y = Math.ceil(view.y / size) * size; y < view.y + view.height; y += size)
          pen.line({ x: view.x, y }, { x: view.x + view.width, y });
      },
      0.6,
    ),
  );
  const area = grown(view, 20);
  sketch(
    painter,
    INK.structure,
    (pen) => {
      for (const edge of edges) if (holds(area, edge)) pen.line(edge.from, edge.to);
    },
    2,
  );
}

function drawCurrents(painter: Painter, world: World, view: Box): void {
  painter.faded(0.55, () =>
    sketch(painter, INK.structure, (pen) => {
      for (const stream of streamsOf(courseOf(world)))
        pen.circle({ ...stream, radius: world.content.weather.streamRadius });
      forEachCell(view, 64, (column, row) => {
        const at = { x: (column + 0.5) * 64, y: (row + 0.5) * 64 };
        const tide = tideAt(world, at);
        if (tide.x !== 0 || tide.y !== 0) pen.arrow(at, tide.x * ARROW_TICKS, tide.y * ARROW_TICKS);
      });
    }),
  );
}

function arrowAlong(pen: Pen, from: Point, radians: number, length: number): void {
  pen.arrow(from, Math.cos(radians) * length, Math.sin(radians) * length);
}

/** `write` names each arrow: a lesson needs larger letters than the X-ray does. */
export function drawForces(painter: Painter, world: World, boat: Boat, write = label): void {
  const { from: stern, to: bow } = keelOf(boat);
  const [wind, tide] = [windAt(world, boat), tideAt(world, boat)];
  const abeam = boat.heading + Math.PI / 2;
  const show = (name: string, ink: string, from: Point, radians: number, length: number): void => {
    if (Math.abs(length) < 8) return;
    sketch(painter, ink, (pen) => arrowAlong(pen, from, radians, length), 2.5);
    const reach = length + Math.sign(length) * 26;
    write(painter, name, pointAlong(from, radians, reach), ink);
  };
  show(
    'drive',
    INK.motion,
    bow,
    boat.heading,
    powerOf(world, boat) * fullSpeed(world, boat) * ARROW_TICKS,
  );
  show('drag', INK.foe, stern, boat.heading, -boat.speed * ARROW_TICKS);
  show('burst', INK.friend, bow, boat.heading, boat.burst * ARROW_TICKS);
  show('slip', INK.motion, bow, abeam, boat.slip * ARROW_TICKS * 2);
  show('rudder', INK.friend, stern, abeam, -boat.rudder * 50);
  show('wind', INK.label, boat, wind.radians, wind.strength * 60);
  show(
    'tide',
    INK.structure,
    boat,
    Math.atan2(tide.y, tide.x),
    Math.hypot(tide.x, tide.y) * ARROW_TICKS * 2,
  );
  const contact = shoreContact({ ...boat, x: boat.x * 2 - boat.lastX, y: boat.y * 2 - boat.lastY });
  if (contact) show('shore', INK.foe, contact, Math.atan2(contact.away.y, contact.away.x), 60);
}
