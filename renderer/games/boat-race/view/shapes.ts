import type { Box, Point } from '../../../engine/geometry';
import { TAU } from '../../../engine/trig';

import type { Context, Sprite } from '../../../stage/sprite';

export function trace(context: Context, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
}

export function fillShape(context: Context, points: readonly Point[], colour: string): void {
  context.beginPath();
  trace(context, points);
  context.fillStyle = colour;
  context.fill();
}

export function strokeLine(
  context: Context,
  points: readonly Point[],
  colour: string,
  width: number,
): void {
  context.beginPath();
  trace(context, points);
  strokeWith(context, colour, width);
}

export function strokeWith(context: Context, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

export function fillOval(
  context: Context,
  colour: string,
  x: number,
  y: number,
  across: number,
  down = across,
): void {
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, TAU);
  context.fillStyle = colour;
  context.fill();
}

/** `path` is SVG path data. */
export function fillPath(context: Context, colour: string | CanvasGradient, path: string): void {
  context.fillStyle = colour;
  context.fill(new Path2D(path));
}

export function strokePath(context: Context, colour: string, width: number, path: string): void {
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

export function fade(
  context: Context,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** Paints with the origin moved to (x, y), and scaled. */
export function placed(
  context: Context,
  x: number,
  y: number,
  scale: number,
  paint: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  paint();
  context.restore();
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Visits every cell of a square lattice that a box touches, row by row. */
export function forEachCell(
  box: Box,
  size: number,
  visit: (column: number, row: number) => void,
): void {
  for (let row = Math.floor(box.y / size); row * size < box.y + box.height; row++) {
    for (let column = Math.floor(box.x / size); column * size < box.x + box.width; column++)
      visit(column, row);
  }
}

export function sprite(
  width: number,
  height: number,
  paint: Sprite['paint'],
  rotations?: number,
): Sprite {
  return { width, height, paint, rotations };
}
