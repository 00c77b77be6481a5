// What the editor draws over a course: legs, numbers, routes, grips and the wind.
import type { Box, Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { angleTo, pointAlong, pointBetween } from '#engine/vectors';
import { drawBrackets, paintArrow } from '#stage/editor-marks';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { cssFont } from '#stage/painter';
import { line, oval, polyline, ring, slab, strokeWith, trace } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import { RACE } from '../content/modes';
import { derived } from '../rules/derived';
import { buoysOf, gateNumbered, gatesOf } from '../rules/gates';
import type { Course } from '../rules/knobs/course';
import { blockage } from '../rules/problems';
import { isOnLand } from '../rules/shore';
import { fromCompass } from '../rules/weather';
import { BRASS, CREAM, GOLD, NAVY, RED, SHORTCUT_ORANGE } from '../view/palette';
import { lapSeconds } from './build';
import type { Grip } from './grips';
import { nameOf, STREAM_ARROW } from './grips';
import type { Level } from './level';

const [PENS_DOWN, LEAST_PEN_PIXELS] = [700, 0.8];
const STREAM_INK = '#9dffe6';
const COMPASS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
];

/** How many of the chart's units make a mark's thinnest line, so that marks keep their size at any zoom. */
export function penFor({ pixels, pixelsPerUnit }: Painter): number {
  return Math.max(pixels.height / PENS_DOWN, LEAST_PEN_PIXELS) / pixelsPerUnit;
}

export interface Sheet {
  painter: Painter;
  view: Box;
  pen: number;
}

const legsOf = derived((course: Course) =>
  gatesOf(course).map((to, at) => {
    const from = gateNumbered(course, at - 1);
    return { from, to, isBlocked: blockage(from, to, '').length > 0 || isOnLand(to) };
  }),
);

/** A hairline is several times quicker to draw than any wider line, and a baked sprite quicker still. */
const stampsFor = derived((painter: Painter) => {
  const pen = penFor(painter);
  const disc = (ink: string, radius: number, label = ''): Sprite =>
    sprite(pen * (radius + 2) * 2, pen * (radius + 2) * 2, (context) => {
      oval(context, ink, [0, 0, pen * radius], { colour: NAVY, width: pen * 1.5 });
      Object.assign(context, { font: cssFont(FONTS.uiBold, pen * 14), fillStyle: NAVY });
      Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
      context.fillText(label, 0, pen);
    });
  const chevron = [-5, -6, 4, 0, -5, 6].map((each) => each * pen);
  return {
    number: memoise((ink: string) => memoise((number: number) => disc(ink, 11, String(number)))),
    handle: memoise((ink: string) => disc(ink, 6.5)),
    dot: disc(CREAM, 3.5),
    chevron: sprite(pen * 16, pen * 16, (context) => line(context, CREAM, pen * 3, chevron), 48),
    stream: memoise((ink: string) =>
      sprite(
        2 * STREAM_ARROW + pen * 8,
        pen * 24,
        (context) =>
          paintArrow(context, ink, pen * 4, { x: -STREAM_ARROW, y: 0 }, { x: STREAM_ARROW, y: 0 }),
        72,
      ),
    ),
  };
});

export function drawLegs({ painter, pen }: Sheet, course: Course): void {
  const legs = legsOf(course);
  painter.vector((context) => {
    context.beginPath();
    for (const { to } of legs) trace(context, buoysOf(to, RACE.difficulties.normal.gateWidth));
    strokeWith(context, GOLD, 1 / painter.pixelsPerUnit);
    for (const { from, to, isBlocked } of legs) {
      context.setLineDash(isBlocked ? [pen * 9, pen * 7] : []);
      polyline(context, isBlocked ? RED : 'rgba(255,246,223,0.8)', pen * (isBlocked ? 4.5 : 2.2), [
        from,
        to,
      ]);
    }
  });
  for (const { from, to, isBlocked } of legs) {
    const { x, y } = pointBetween(from, to, 0.5);
    if (!isBlocked && distance(from, to) > pen * 50)
      painter.blit(stampsFor(painter).chevron, x, y, angleTo(from, to));
  }
}

export function drawDetour({ painter, pen }: Sheet, way: readonly Point[]): void {
  painter.vector((context) => {
    context.setLineDash([pen * 5, pen * 5]);
    polyline(context, 'rgba(255,246,223,0.65)', pen * 1.6, way);
  });
}

/** Streams' arrows, and the lines that hazards lie along or follow. */
export function drawLines(
  { painter, pen }: Sheet,
  grips: readonly Grip[],
  selected: string | null,
): void {
  for (const grip of grips) {
    if (!grip.to) continue;
    const { at, to } = grip;
    const isSelected = nameOf(grip) === selected;
    const { x, y } = pointBetween(at, to, 0.5);
    if (grip.sort === 'stream')
      painter.blit(
        stampsFor(painter).stream(isSelected ? GOLD : STREAM_INK),
        x,
        y,
        angleTo(at, to),
      );
    else {
      const width = isSelected ? pen * 2 : 1 / painter.pixelsPerUnit;
      painter.vector((context) =>
        polyline(context, isSelected ? GOLD : 'rgba(255,255,255,0.55)', width, [at, to]),
      );
    }
  }
}

export function drawGrips(
  { painter, pen }: Sheet,
  grips: readonly Grip[],
  selected: string | null,
  hovered?: Grip,
): void {
  const { number, handle, dot } = stampsFor(painter);
  for (const grip of grips) {
    if (grip.to) continue;
    const [{ sort, index }, { x, y }] = [grip, grip.at];
    const isSelected = nameOf(grip) === selected;
    const isLit = isSelected || (hovered !== undefined && nameOf(hovered) === nameOf(grip));
    if (sort === 'gate') painter.blit(number(isLit ? GOLD : CREAM)(index + 1), x, y);
    else if (isLit || sort === 'shortcut')
      painter.blit(handle(isLit ? GOLD : SHORTCUT_ORANGE), x, y);
    else if (sort === 'hazard') painter.blit(dot, x, y);
    if (isSelected && sort === 'gate')
      drawBrackets(
        painter,
        { x: x - pen * 17, y: y - pen * 17, width: pen * 34, height: pen * 34 },
        pen * 2,
      );
  }
}

/** In the top left corner: the wind, and how long a lap takes. */
export function drawPlaque({ painter, view, pen }: Sheet, level: Level): void {
  const dial = { x: view.x + pen * 46, y: view.y + pen * 44 };
  const radians = fromCompass(level.windFromDegrees + 180);
  const [tail, tip] = [-1, 1].map((way) =>
    pointAlong(dial, radians, way * pen * (9 + 8 * level.wind)),
  );
  painter.vector((context) => {
    slab(
      context,
      'rgba(16,41,74,0.88)',
      [dial.x - pen * 34, dial.y - pen * 32, pen * 270, pen * 64, pen * 12],
      { colour: BRASS, width: pen * 1.5 },
    );
    ring(context, BRASS, pen * 1.5, [dial.x, dial.y, pen * 26]);
    paintArrow(context, '#ffffff', pen * 3.5, tail, tip);
  });
  const style = { font: FONTS.chartBold, size: pen * 16, colour: CREAM, maxWidth: pen * 190 };
  const from = COMPASS[Math.round(level.windFromDegrees / 45) % COMPASS.length];
  painter.text(`Wind from the ${from}`, dial.x + pen * 36, dial.y - pen * 11, style);
  const laps = `${level.laps} ${level.laps === 1 ? 'lap' : 'laps'} of about ${Math.round(lapSeconds(level))} seconds`;
  painter.text(laps, dial.x + pen * 36, dial.y + pen * 12, { ...style, colour: GOLD });
}
