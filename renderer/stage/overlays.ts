// Flat colour laid over a frame.
import type { Box } from '#engine/geometry';
import type { Painter } from './painter';

/** Covers the whole canvas, wherever the camera is. */
export function veil({ context, pixels }: Painter, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(0, 0, pixels.width, pixels.height);
}

export function fillBox(painter: Painter, { x, y, width, height }: Box, colour: string): void {
  painter.vector((context) => {
    context.fillStyle = colour;
    context.fillRect(x, y, width, height);
  });
}

/** A track, filled from the left by `share` of its length. */
export function drawBar(
  painter: Painter,
  { x, y, width, height }: Box,
  share: number,
  colour: string,
  trackColour: string,
): void {
  painter.vector((context) => {
    context.fillStyle = trackColour;
    context.fillRect(x, y, width, height);
    context.fillStyle = colour;
    context.fillRect(x, y, width * Math.max(0, share), height);
  });
}
