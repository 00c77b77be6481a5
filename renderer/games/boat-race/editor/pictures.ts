// The pictures on the editor's tools and choices. A hazard's is drawn by the race's own view.
import { paintArrow } from '#stage/editor-marks';
import { Painter } from '#stage/painter';
import { oval, slab, strokePath } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { contextOf, memoise } from '#stage/sprite';
import { sprite, stamp } from '#stage/sprite-making';
import { charted } from '../rules/chart';
import type { Hazard } from '../rules/knobs/course';
import { BUOYS } from '../view/buoys';
import { paintCoast } from '../view/chart/overview';
import { drawFloatingHazards, drawFogBanks, drawWaterHazards } from '../view/hazards/index';
import { CREAM, LIGHTS, NAVY, RED, SHORTCUT_ORANGE } from '../view/palette';
import { STAKE } from '../view/shortcut';
import { courseOf } from './build';
import { withPlaces } from './grips';
import type { Level } from './level';
import { BLANK } from './level';
import { previewOf } from './preview';

const SIDE = 80;
const [EAST, SOUTH] = [8000, 8000];
/** At this moment the tide is out, and a whale is in the air. */
const CLOCK = 1788;

function onWater(paint: Sprite['paint']): Sprite {
  return sprite(SIDE, SIDE, (context, pixelsPerUnit) => {
    slab(context, `rgb(${LIGHTS.noon.water[3].join()})`, [-SIDE / 2, -SIDE / 2, SIDE, SIDE, 14]);
    context.clip();
    paint(context, pixelsPerUnit, 0);
  });
}

/** `span` is how much of the chart it shows, and `metres` half the hazard's length. */
export function hazardPicture(hazard: Hazard, span: number, metres = 0): Sprite {
  const placed = withPlaces(hazard, [
    [EAST - metres, SOUTH + metres],
    [EAST + metres, SOUTH - metres],
  ]);
  return onWater((context, pixelsPerUnit) => {
    const world = previewOf({ ...BLANK, hazards: [placed] });
    world.tick = world.gunTick + CLOCK;
    const side = Math.ceil(SIDE * pixelsPerUnit);
    const canvas = new OffscreenCanvas(side, side);
    const painter = new Painter(
      contextOf(canvas, false),
      { width: side, height: side },
      side / span,
    );
    const { x, y } = charted(EAST, SOUTH);
    const view = { x: x - span / 2, y: y - span / 2, width: span, height: span };
    painter.setCamera(view.x, view.y);
    for (const draw of [drawWaterHazards, drawFloatingHazards, drawFogBanks])
      draw({ painter, world, view, clock: CLOCK });
    context.drawImage(canvas, -SIDE / 2, -SIDE / 2, SIDE, SIDE);
    painter.dispose();
  });
}

function paintArrows(context: Context, colour: string): void {
  for (const y of [-20, 0, 20])
    paintArrow(context, colour, 4, { x: y ? -28 : -18, y }, { x: y ? 14 : 29, y });
}

export const PICTURES = {
  gate: onWater((context) =>
    BUOYS.forEach((buoy, side) => stamp(context, buoy, [side * 36 - 20, 18, 1.15])),
  ),
  course: onWater((context) => {
    strokePath(context, CREAM, 4, 'M-24 20 C-42 -20 -8 -36 2 -16 S40 -22 26 8 S-6 10 -24 20');
    for (const place of [
      [-24, 20],
      [-14, -25],
      [26, 8],
    ])
      oval(context, RED, [...place, 5.5], { colour: NAVY, width: 1.2 });
  }),
  start: onWater((context) => {
    strokePath(context, CREAM, 4, 'M-23 30 V-28');
    for (let square = 0; square < 12; square++) {
      const [column, row] = [square % 4, square >> 2];
      slab(context, (column + row) % 2 ? NAVY : '#ffffff', [
        column * 12 - 21,
        row * 12 - 27 + (column % 2) * 2,
        12,
        12,
      ]);
    }
  }),
  shortcut: onWater((context) => {
    for (const x of [-22, 20]) stamp(context, STAKE, [x, 22, 1.1]);
    strokePath(context, SHORTCUT_ORANGE, 4, 'M-8 24 l7 -7 l7 7 M-8 10 l7 -7 l7 7');
  }),
  stream: onWater((context) => paintArrows(context, '#9dffe6')),
  wind: onWater((context) =>
    strokePath(
      context,
      '#ffffff',
      4,
      'M-28 -10 H6 a9 9 0 1 0 -9 -10 M-30 2 H20 a8 8 0 1 0 -7 -11 M-24 14 H8 a7 7 0 1 1 -7 8',
    ),
  ),
};

export const lightPicture = memoise((light: Level['light']) =>
  onWater((context) =>
    paintCoast(context, courseOf({ ...BLANK, light }), { width: SIDE, height: SIDE }),
  ),
);
