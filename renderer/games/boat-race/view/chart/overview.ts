// A whole course at a glance, for the minimap and the menus.
import { forEachCell } from '#engine/boxes';
import type { Point, Size } from '#engine/geometry';
import { luckAt } from '#engine/noise';
import { fillWith, oval, polyline, strokeWith, trace } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { gateNumbered, gatesOf, shortcutOf } from '../../rules/gates';
import type { Course } from '../../rules/knobs/course';
import type { Light } from '../palette';
import { CREAM, LIGHTS, NAVY, RED, SHORTCUT_ORANGE } from '../palette';
import { rockIn } from './rocks';
import { paintShade } from './water';

/** The middle of a course, and the scale at which it fits a frame. */
export interface Framing extends Point {
  scale: number;
}

export function frameCourse(course: Course, { width, height }: Size): Framing {
  const [xs, ys] = [gatesOf(course).map(({ x }) => x), gatesOf(course).map(({ y }) => y)];
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  const scale = Math.min(width / (right - left), height / (bottom - top)) * 0.82;
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

export function framed(framing: Framing, { x, y }: Point): Point {
  return { x: (x - framing.x) * framing.scale, y: (y - framing.y) * framing.scale };
}

/** Paints around (0, 0). */
export function paintOverview(context: Context, course: Course, size: Size): void {
  const framing = frameCourse(course, size);
  paintCoast(context, course, size);
  paintShortcut(context, course, framing, size.height / 110);
  paintRoute(
    context,
    gatesOf(course).map((gate) => framed(framing, gate)),
    size.height / 110,
  );
}

export function paintCoast(context: Context, course: Course, size: Size): void {
  paintDistantChart(context, frameCourse(course, size), LIGHTS[course.light], size);
}

export function paintDistantChart(
  context: Context,
  framing: Framing,
  light: Light,
  size: Size,
): void {
  const { scale } = framing;
  const [width, height] = [size.width / scale + 600, size.height / scale + 600];
  const { water } = light;
  context.fillStyle = `rgb(${water[5].join()})`;
  context.fillRect(-size.width / 2, -size.height / 2, size.width, size.height);
  context.lineJoin = 'round';
  context.beginPath();
  for (const { ring } of rockIn({
    x: framing.x - width / 2,
    y: framing.y - height / 2,
    width,
    height,
  })) {
    trace(
      context,
      ring.filter((_, index) => index % 4 === 0).map((point) => framed(framing, point)),
    );
    context.closePath();
  }
  [110, 230, 380, 560]
    .map((reach, band) => ({ reach, band }))
    .reverse()
    .forEach(({ reach, band }) =>
      strokeWith(context, `rgb(${water[band + 1].join()})`, reach * scale),
    );
  fillWith(context, '#2f7a4a');
  strokeWith(context, '#f0c0a6', 24 * scale);
  context.save();
  context.clip();
  paintWoods(context, size);
  context.restore();
  paintShade(context, { x: -size.width / 2, y: -size.height / 2, ...size }, light);
}

function paintShortcut(context: Context, course: Course, framing: Framing, weight: number): void {
  const shortcut = shortcutOf(course);
  if (!shortcut) return;
  const way = [
    gateNumbered(course, shortcut.first - 1),
    shortcut,
    gateNumbered(course, shortcut.rejoin),
  ];
  context.setLineDash([weight * 3, weight * 2]);
  polyline(
    context,
    SHORTCUT_ORANGE,
    weight * 1.6,
    way.map((gate) => framed(framing, gate)),
  );
  context.setLineDash([]);
}

function paintWoods(context: Context, { width, height }: Size): void {
  forEachCell({ x: -width / 2, y: -height / 2, width, height }, 7, (column, row) => {
    const [x, y] = [(column + luckAt(column, row, 1)) * 7, (row + luckAt(column, row, 2)) * 7];
    context.fillStyle = (column + row) % 2 ? '#1f6046' : '#4f9a50';
    context.fillRect(x - 0.6, y - 3, 1.2, 3);
    context.fillRect(x - 1.6, y - 1, 3.2, 2);
  });
}

function paintRoute(context: Context, gates: readonly Point[], weight: number): void {
  context.beginPath();
  trace(context, gates);
  context.closePath();
  strokeWith(context, 'rgba(16,41,74,0.45)', weight * 3);
  strokeWith(context, CREAM, weight * 1.3);
  for (const { x, y } of gates) oval(context, RED, [x, y, weight * 1.8]);
  const { x, y } = gates[gates.length - 1];
  for (let square = 0; square < 9; square++) {
    context.fillStyle = square % 2 ? NAVY : '#ffffff';
    context.fillRect(
      x + ((square % 3) - 1.5) * weight * 2.4,
      y + (Math.floor(square / 3) - 1.5) * weight * 2.4,
      weight * 2.4,
      weight * 2.4,
    );
  }
}
