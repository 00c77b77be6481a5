// The strokes that all art is made of. Each takes the context, a paint, and then where it goes.
import type { Point } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { paintGlow } from './particles';
import type { Context } from './sprite';

export type Paint = string | CanvasGradient;
/** Points that were worked out, or x, y, x, y… written by hand. */
type Corners = readonly Point[] | readonly number[];
/** A `Path2D`, or the SVG path data for one. */
type Path = Path2D | string;

export interface Rim {
  colour: string;
  width: number;
}

/** Fills the current path, which each shape leaves behind it. */
export function fillWith(context: Context, paint: Paint, rim?: Rim): void {
  context.fillStyle = paint;
  context.fill();
  if (!rim?.width) return;
  context.lineJoin = 'round';
  strokeWith(context, rim.colour, rim.width);
}

export function strokeWith(context: Context, paint: Paint, width: number): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.stroke();
}

/** Adds a run of straight lines to the current path. */
export function trace(context: Context, corners: Corners): void {
  for (let at = 0; at < corners.length; at++) {
    const isFirst = at === 0;
    const corner = corners[at];
    const x = typeof corner === 'number' ? corner : corner.x;
    const y = typeof corner === 'number' ? (corners[++at] as number) : corner.y;
    if (isFirst) context.moveTo(x, y);
    else context.lineTo(x, y);
  }
}

export function oval(
  context: Context,
  paint: Paint,
  [x, y, across, down = across, tilt = 0]: readonly number[],
  rim?: Rim,
): void {
  context.beginPath();
  context.ellipse(x, y, across, down, tilt, 0, TAU);
  fillWith(context, paint, rim);
}

export function slab(
  context: Context,
  paint: Paint,
  [x, y, width, height, corner = 0]: readonly number[],
  rim?: Rim,
): void {
  context.beginPath();
  context.roundRect(x, y, width, height, corner);
  fillWith(context, paint, rim);
}

export function shape(context: Context, paint: Paint, corners: Corners, rim?: Rim): void {
  context.beginPath();
  trace(context, corners);
  if (rim) context.closePath();
  fillWith(context, paint, rim);
}

/** With whatever ends and joins the context has. */
export function polyline(context: Context, paint: Paint, width: number, corners: Corners): void {
  context.beginPath();
  trace(context, corners);
  strokeWith(context, paint, width);
}

/** With round ends and joins. */
export function line(
  context: Context,
  paint: Paint,
  width: number,
  corners: Corners,
  rim?: Rim,
): void {
  context.lineCap = context.lineJoin = 'round';
  if (rim?.width) polyline(context, rim.colour, width + rim.width * 2, corners);
  polyline(context, paint, width, corners);
}

/** `share` of the way round, clockwise from the top. */
export function ring(
  context: Context,
  paint: Paint,
  width: number,
  [x, y, radius, share = 1]: readonly number[],
): void {
  context.beginPath();
  context.arc(x, y, radius, -TAU / 4, TAU * (share - 0.25));
  strokeWith(context, paint, width);
}

export function fillPath(context: Context, paint: Paint, path: Path): void {
  context.fillStyle = paint;
  context.fill(typeof path === 'string' ? new Path2D(path) : path);
}

/** With round ends and joins. */
export function strokePath(context: Context, paint: Paint, width: number, path: Path): void {
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.stroke(typeof path === 'string' ? new Path2D(path) : path);
}

/** In the context's font and alignment. Half of the rim lies under the letters. */
export function rimmedText(
  context: Context,
  paint: Paint,
  text: string,
  [x, y]: readonly number[],
  rim: Rim,
): void {
  context.lineJoin = 'round';
  context.lineWidth = rim.width;
  context.strokeStyle = rim.colour;
  context.strokeText(text, x, y);
  context.fillStyle = paint;
  context.fillText(text, x, y);
}

/** `rgb` is written like `'0,200,255'`. */
export function glow(
  context: Context,
  rgb: string,
  [x, y, radius, opacity = 1]: readonly number[],
): void {
  placed(context, [x, y], () => paintGlow(context, radius, rgb, opacity));
}

/** Evenly spaced colours, along a line. */
export function fade(
  context: Context,
  [x, y, toX, toY]: readonly number[],
  colours: readonly string[],
): CanvasGradient {
  const gradient = context.createLinearGradient(x, y, toX, toY);
  colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour));
  return gradient;
}

/** Paints around (x, y), scaled and turned, and leaves the context as it was. */
export function placed(
  context: Context,
  [x, y, scale = 1, radians = 0]: readonly number[],
  paint: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.rotate(radians);
  paint();
  context.restore();
}
