// The few strokes from which all of this game's art is made.
import type { Box } from '../../../engine/geometry';
import type { Random } from '../../../engine/random';
import { between } from '../../../engine/random';
import { TAU } from '../../../engine/trig';
import { paintGlow } from '../../../stage/particles';
import type { Context } from '../../../stage/sprite';

type Paint = string | CanvasGradient;

export const OUTLINE = '#0a0d12';

function finish(context: Context, paint: Paint, rim: number): void {
  context.fillStyle = paint;
  context.fill();
  if (rim === 0) return;
  context.strokeStyle = OUTLINE;
  context.lineWidth = rim;
  context.lineJoin = 'round';
  context.stroke();
}

export function oval(
  context: Context,
  paint: Paint,
  [x, y, across, down = across, tilt = 0]: number[],
  rim = 0,
): void {
  context.beginPath();
  context.ellipse(x, y, across, down, tilt, 0, TAU);
  finish(context, paint, rim);
}

export function slab(
  context: Context,
  paint: Paint,
  [x, y, width, height, corner = 0]: number[],
  rim = 0,
): void {
  context.beginPath();
  context.roundRect(x, y, width, height, corner);
  finish(context, paint, rim);
}

function trace(context: Context, points: number[]): void {
  context.beginPath();
  for (let at = 0; at < points.length; at += 2) context.lineTo(points[at], points[at + 1]);
}

/** `points` is x, y, x, y… */
export function shape(context: Context, paint: Paint, points: number[], rim = 0): void {
  trace(context, points);
  context.closePath();
  finish(context, paint, rim);
}

export function line(
  context: Context,
  paint: Paint,
  width: number,
  points: number[],
  rim = 0,
): void {
  if (rim > 0) line(context, OUTLINE, width + rim * 2, points);
  trace(context, points);
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = 'round';
  context.stroke();
}

/** `share` of the way round, clockwise from the top. */
export function ring(
  context: Context,
  paint: Paint,
  width: number,
  [x, y, radius, share = 1]: number[],
): void {
  context.beginPath();
  context.arc(x, y, radius, -TAU / 4, TAU * (share - 0.25));
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.stroke();
}

export function glow(context: Context, rgb: string, [x, y, radius, opacity = 1]: number[]): void {
  placed(context, [x, y], () => paintGlow(context, radius, rgb, opacity));
}

export function fade(
  context: Context,
  [x, y, toX, toY]: number[],
  colours: string[],
): CanvasGradient {
  const gradient = context.createLinearGradient(x, y, toX, toY);
  colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour));
  return gradient;
}

/** Paints around (x, y), scaled and turned, and leaves the context as it was. */
export function placed(
  context: Context,
  [x, y, scale = 1, radians = 0]: number[],
  paint: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.rotate(radians);
  paint();
  context.restore();
}

export function scatter(
  random: Random,
  over: Box,
  count: number,
  paint: (x: number, y: number) => void,
): void {
  for (let made = 0; made < count; made++) {
    paint(over.x + between(random, 0, over.width), over.y + between(random, 0, over.height));
  }
}

/** A lumpy outline around (x, y), for `shape`. */
export function lump(
  random: Random,
  [x, y, radius]: number[],
  corners: number,
  roughness = 0.25,
): number[] {
  const turn = between(random, 0, TAU);
  return Array.from({ length: corners }, (_, corner) => {
    const reach = radius * (1 - between(random, 0, roughness));
    const radians = turn + (corner * TAU) / corners;
    return [x + Math.cos(radians) * reach, y + Math.sin(radians) * reach];
  }).flat();
}
