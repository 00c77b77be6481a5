import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { fillPath, oval, placed, ring, strokePath, strokeWith } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import { nextGate } from '../../rules/route';
import { derived } from '../../rules/derived';
import { vesselAt } from '../../rules/hazards/places';
import type { Course } from '../../rules/knobs/course';
import { bayClock } from '../../rules/weather';
import type { Boat, World } from '../../rules/world';
import { captainOf, courseOf } from '../../rules/world';
import { frameCourse, framed, paintOverview } from '../chart/overview';
import { GOLD, NAVY } from '../palette';
import type { Panel } from './panel';
import { paintPlaque } from './panel';

const MAP = { width: 190, height: 140 };
const MIDDLE = { x: -MAP.width / 2 - 20, y: MAP.height / 2 + 20 };
const POINTER = 'M8 0 L-5 -5.5 L-2.5 0 L-5 5.5 Z';

const mapSprite = derived((course: Course): Sprite =>
  sprite(MAP.width + 18, MAP.height + 22, (context) => {
    paintPlaque(context, MAP.width + 9, MAP.height + 9);
    context.beginPath();
    context.roundRect(-MAP.width / 2, -MAP.height / 2, MAP.width, MAP.height, 8);
    context.clip();
    paintOverview(context, course, MAP);
  }),
);

/** The panel's origin is the map's top right corner. */
export function drawMinimap(panel: Panel, world: World, ghost: Boat | null): void {
  const framing = frameCourse(courseOf(world), MAP);
  const onMap = (point: Point): [number, number] => {
    const { x, y } = framed(framing, point);
    return [
      clamp(x, 4 - MAP.width / 2, MAP.width / 2 - 4),
      clamp(y, 4 - MAP.height / 2, MAP.height / 2 - 4),
    ];
  };
  const pin = (context: Context, point: Point, colour: string, radius: number): void => {
    oval(context, colour, [...onMap(point), radius]);
    strokeWith(context, NAVY, 1.2);
  };
  panel.blit(mapSprite(courseOf(world)), MIDDLE.x, MIDDLE.y);
  panel.vector((context) => {
    context.translate(MIDDLE.x, MIDDLE.y);
    for (const hazard of courseOf(world).hazards) {
      if (hazard.kind !== 'vessel') continue;
      const vessel = vesselAt(hazard, bayClock(world));
      oval(context, '#ffffff', [...onMap(vessel), 2 + hazard.halfKeel / 12, 2, vessel.heading]);
    }
    if (ghost) pin(context, ghost, 'rgba(255,255,255,0.6)', 3.6);
    for (const rival of world.boats.slice(world.players))
      pin(context, rival, captainOf(world, rival).colour, 3.6);
    for (const boat of world.boats.slice(0, world.players)) {
      ring(context, GOLD, 2.2, [...onMap(nextGate(world, boat)), 6]);
      placed(context, [...onMap(boat)], () => {
        context.rotate(boat.heading);
        strokePath(context, NAVY, 3, POINTER);
        fillPath(context, boat.seat === 0 ? '#ffffff' : GOLD, POINTER);
      });
    }
  });
}
