import { fillWith } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';

/**
 * Pixel art, one letter a pixel: `#` the body, `+` its lit side, `-` its shade, `x` the accent,
 * `o` white, `k` black and `.` nothing. `=` and `y` are the deepest body and accent, and `m` and `n`
 * are light and dark metal.
 */
export type Pixels = readonly string[];

/** Both are written like `'0,200,255'`. */
export interface Tint {
  body: string;
  accent: string;
}

const GLOW_PIXELS = 5;
/** Below this many device pixels to one of ours, there is no room for a scan line. */
const SCAN_LINE_SCALE = 3;

export function tint(body: string, accent = body): Tint {
  return { body, accent };
}

function mix(rgb: string, towards: number, share: number): string {
  const parts = rgb.split(',').map((part) => Number(part) + (towards - Number(part)) * share);
  return `rgb(${parts.join(',')})`;
}

function inksOf({ body, accent }: Tint): Record<string, string> {
  return {
    '#': `rgb(${body})`,
    '+': mix(body, 255, 0.55),
    '-': mix(body, 12, 0.45),
    '=': mix(body, 12, 0.68),
    x: `rgb(${accent})`,
    y: mix(accent, 12, 0.4),
    m: '#a4aed0',
    n: '#565c88',
    o: '#fff',
    k: '#0a0618',
  };
}

/** Each line holds the left half of every frame, side by side. An odd width shares its middle. */
export function mirrored(width: number, lines: Pixels): Pixels[] {
  const halves = lines.map((line) => line.split(' '));
  return halves[0].map((_, frame) =>
    halves.map((line) => {
      const half = line[frame];
      return (
        half +
        Array.from(half.slice(0, width - half.length))
          .reverse()
          .join('')
      );
    }),
  );
}

/** Adds the pixels of one letter, or all of them, to a new path around (0, 0). */
export function tracePixels(context: Context, pixels: Pixels, letter?: string): void {
  const [left, top] = [-pixels[0].length / 2, -pixels.length / 2];
  context.beginPath();
  pixels.forEach((row, y) => {
    for (let from = 0; from < row.length; from++) {
      let to = from;
      while (to < row.length && (letter ? row[to] === letter : row[to] !== '.')) to++;
      if (to > from) context.rect(left + from, top + y, to - from, 1);
      from = to;
    }
  });
}

/** Pixel art as a picture tube shows it: in a halo of its own light, and ruled with scan lines. */
export function phosphor(pixels: Pixels, colours: Tint, glow = 0.85): Sprite {
  return {
    width: pixels[0].length + 2 * GLOW_PIXELS,
    height: pixels.length + 2 * GLOW_PIXELS,
    paint(context, scale) {
      context.save();
      tracePixels(context, pixels);
      context.fillStyle = `rgb(${colours.body})`;
      context.shadowColor = `rgba(${colours.body},${glow})`;
      context.shadowBlur = GLOW_PIXELS * 0.8 * scale;
      context.fill();
      context.restore();
      for (const [letter, ink] of Object.entries(inksOf(colours))) {
        tracePixels(context, pixels, letter);
        fillWith(context, ink);
      }
      if (scale >= SCAN_LINE_SCALE) ruleScanLines(context, pixels, scale);
    },
  };
}

function ruleScanLines(context: Context, pixels: Pixels, scale: number): void {
  const [width, height] = [pixels[0].length, pixels.length];
  const thickness = Math.max(1, Math.floor(scale / 5)) / scale;
  context.save();
  tracePixels(context, pixels);
  context.clip();
  context.fillStyle = 'rgba(0,0,0,0.16)';
  for (let row = 1; row <= height; row++)
    context.fillRect(-width / 2, row - height / 2 - thickness, width, thickness);
  context.restore();
}
