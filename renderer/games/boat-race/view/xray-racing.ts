// The X-ray's view of racecraft and of the hazards.
import { grown, holds } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { angleTo, pointAlong } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import type { Pen } from '#stage/xray';
import { INK, label, sketch } from '#stage/xray';
import { charted } from '../rules/chart';
import { alongRoute, dryness, EYE_SHARE, nextBreach, pointsOf } from '../rules/hazards/places';
import { POT_RADIUS, potsAt, vesselAt, WAVE_SHARE } from '../rules/hazards/places';
import type { Segment } from '../rules/hull';
import { keelOf } from '../rules/hull';
import type { Hazard } from '../rules/knobs/course';
import { lineOf } from '../rules/piloting/line';
import { racecraftOf } from '../rules/piloting/rivals';
import { gatesAhead } from '../rules/route';
import { BUOY_RADIUS } from '../rules/skills/streak';
import { bayClock } from '../rules/weather';
import type { Boat, World } from '../rules/world';
import { captainOf, courseOf, levelOf } from '../rules/world';
import { buoysIn } from './buoys';

export function traceCapsule(pen: Pen, { from, to }: Segment, radius: number): void {
  const abeam = angleTo(from, to) + Math.PI / 2;
  for (const end of [from, to]) pen.circle({ ...end, radius });
  for (const side of [-radius, 0, radius])
    pen.line(pointAlong(from, abeam, side), pointAlong(to, abeam, side));
}

export function drawHazardShapes(painter: Painter, world: World): void {
  for (const hazard of courseOf(world).hazards)
    sketch(painter, INK.foe, (pen) => traceHazard(pen, world, hazard), 2);
  for (const hazard of courseOf(world).hazards) {
    if (hazard.kind !== 'shoal') continue;
    label(
      painter,
      `${Math.round(dryness(world, hazard) * 100)}% dry`,
      pointsOf(hazard.ends)[1],
      INK.foe,
    );
  }
}

function traceHazard(pen: Pen, world: World, hazard: Hazard): void {
  const clock = bayClock(world);
  switch (hazard.kind) {
    case 'shoal': {
      const [from, to] = pointsOf(hazard.ends);
      return traceCapsule(pen, { from, to }, hazard.radius);
    }
    case 'pots':
      return potsAt(hazard, clock).forEach((pot) => pen.circle({ ...pot, radius: POT_RADIUS }));
    case 'vessel':
      return traceCapsule(pen, keelOf(vesselAt(hazard, clock)), hazard.radius);
    case 'whale':
      return [1, WAVE_SHARE].forEach((share) =>
        pen.circle({ ...nextBreach(hazard, clock), radius: hazard.radius * share }),
      );
    case 'whirlpool':
      return [1, EYE_SHARE].forEach((share) =>
        pen.circle({ ...charted(...hazard.at), radius: hazard.radius * share }),
      );
    case 'fog':
      return pen.circle({
        ...alongRoute(hazard.route, clock * hazard.speed),
        radius: hazard.radius,
      });
    case 'swell':
      return traceCrests(pen, world, hazard.spacing, clock * hazard.speed);
  }
}

/** The crest on either side of each player. */
function traceCrests(pen: Pen, world: World, spacing: number, rolled: number): void {
  const { downwind, radians } = world.weather;
  for (const boat of world.boats.slice(0, world.players)) {
    const along = boat.x * downwind.x + boat.y * downwind.y - rolled;
    for (const crest of [Math.floor(along / spacing), Math.ceil(along / spacing)]) {
      const middle = pointAlong(boat, radians, crest * spacing - along);
      pen.line(
        pointAlong(middle, radians + Math.PI / 2, -700),
        pointAlong(middle, radians + Math.PI / 2, 700),
      );
    }
  }
}

/** Each rival's line in her own colour, every slipstream, and how the player's skills stand. */
export function drawRacecraft(painter: Painter, world: World, own: Boat, view: Box): void {
  const [{ slipstream, streak }, level] = [world.content.skills, levelOf(world)];
  for (const rival of level.rivals.kind === 'racing' ? world.boats.slice(world.players) : []) {
    const { marks } = lineOf(
      courseOf(world),
      racecraftOf(world, rival),
      level.gateWidth,
      rival.intent.takesShortcut,
    );
    sketch(painter, captainOf(world, rival).colour, (pen) =>
      marks.forEach((mark, index) => {
        if (holds(grown(view, 20), mark)) pen.line(mark, marks[(index + 1) % marks.length]);
      }),
    );
  }
  for (const boat of slipstream ? world.boats : []) {
    const track = Math.atan2(boat.y - boat.lastY, boat.x - boat.lastX);
    const wake = { from: boat, to: pointAlong(boat, track, -(slipstream?.length ?? 0)) };
    painter.faded(0.3, () =>
      sketch(painter, INK.motion, (pen) => traceCapsule(pen, wake, slipstream?.halfWidth ?? 0)),
    );
  }
  if (!streak) return;
  const buoys = buoysIn(world, gatesAhead(world, own)[0]);
  sketch(
    painter,
    INK.foe,
    (pen) => buoys.forEach((buoy) => pen.circle({ ...buoy, radius: BUOY_RADIUS })),
    2,
  );
  const figures = { drift: own.drift.radians, slipstream: own.draft, heat: own.heat };
  const words = Object.entries(figures).map(([name, figure]) => `${name} ${figure.toFixed(2)}`);
  label(painter, [...words, `streak ${own.streak}`].join(' · '), { x: own.x, y: own.y + 106 });
}
