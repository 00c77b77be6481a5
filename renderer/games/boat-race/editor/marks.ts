// What the editor draws over a course: legs, numbers, routes, grips and the wind.
import type { Box, Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { angleTo, pointAlong, pointBetween } from '#engine/vectors';
import { drawBrackets, paintArrow } from '#stage/editor-marks';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { line, oval, polyline, ring, slab } from '#stage/shapes';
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
import { nameOf } from './grips';
import type { Level } from './level';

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

/** `pen` is how many of the chart's units make the thinnest line, so that marks keep their size at any zoom. */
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

export function drawLegs({ painter, pen }: Sheet, course: Course): void {
  painter.vector((context) => {
    for (const { from, to, isBlocked } of legsOf(course)) {
      polyline(
        context,
        'rgba(255,216,77,0.45)',
        pen * 3,
        buoysOf(to, RACE.difficulties.normal.gateWidth),
      );
      context.setLineDash(isBlocked ? [pen * 9, pen * 7] : []);
      polyline(context, isBlocked ? RED : 'rgba(255,246,223,0.8)', pen * (isBlocked ? 4.5 : 2.2), [
        from,
        to,
      ]);
      context.setLineDash([]);
      if (distance(from, to) < pen * 50) continue;
      const tip = pointBetween(from, to, 0.55);
      const [left, right] = [-0.55, 0.55].map((turn) =>
        pointAlong(tip, angleTo(to, from) + turn, pen * 11),
      );
      line(context, isBlocked ? RED : CREAM, pen * 3, [left, tip, right]);
    }
  });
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
  painter.vector((context) => {
    for (const grip of grips) {
      if (!grip.to) continue;
      const isSelected = nameOf(grip) === selected;
      context.setLineDash(grip.sort === 'stream' ? [] : [pen * 3, pen * 4]);
      if (grip.sort === 'stream')
        paintArrow(context, isSelected ? GOLD : STREAM_INK, pen * 4, grip.at, grip.to);
      else
        polyline(context, isSelected ? GOLD : 'rgba(255,255,255,0.55)', pen * 1.6, [
          grip.at,
          grip.to,
        ]);
    }
  });
}

export function drawGrips(
  { painter, pen }: Sheet,
  grips: readonly Grip[],
  selected: string | null,
  hovered?: Grip,
): void {
  for (const grip of grips) {
    if (grip.to) continue;
    const {
      sort,
      index,
      at: { x, y },
    } = grip;
    const isSelected = nameOf(grip) === selected;
    const isLit = isSelected || (hovered && nameOf(hovered) === nameOf(grip));
    if (sort === 'stream' && !isLit) continue;
    const radius = pen * (sort === 'gate' ? 11 : isLit || sort === 'shortcut' ? 6.5 : 3.5);
    const ink = isLit ? GOLD : sort === 'shortcut' ? SHORTCUT_ORANGE : CREAM;
    painter.vector((context) =>
      oval(context, ink, [x, y, radius], { colour: NAVY, width: pen * 1.5 }),
    );
    if (sort !== 'gate') continue;
    painter.text(String(index + 1), x, y + pen, {
      font: FONTS.uiBold,
      size: pen * 14,
      colour: NAVY,
      align: 'center',
    });
    if (isSelected)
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
