import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { fillPath, oval, placed, ring, strokePath, strokeWith } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import { nextGate } from '../../rules/progress';
import type { CourseId } from '../../rules/setup';
import type { Boat, World } from '../../rules/world';
import { frameCourse, framed, paintOverview } from '../chart/overview';
import { CAPTAIN_COLOURS, GOLD, NAVY } from '../palette';
import type { Panel } from './panel';
import { paintPlaque } from './panel';

const MAP = { width: 190, height: 140 };
const MIDDLE = { x: -MAP.width / 2 - 20, y: MAP.height / 2 + 20 };
const POINTER = 'M8 0 L-5 -5.5 L-2.5 0 L-5 5.5 Z';

const mapSprite = memoise((course: CourseId): Sprite =>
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
  const framing = frameCourse(world.course, MAP);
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
  panel.blit(mapSprite(world.course), MIDDLE.x, MIDDLE.y);
  panel.vector((context) => {
    context.translate(MIDDLE.x, MIDDLE.y);
    if (ghost) pin(context, ghost, 'rgba(255,255,255,0.6)', 3.6);
    for (const rival of world.boats.slice(world.players))
      pin(context, rival, CAPTAIN_COLOURS[rival.captain], 3.6);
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
