import type { Box } from '#engine/geometry';
import { clamp, lerp } from '#engine/maths';
import { noiseAt, smoothStep } from '#engine/noise';
import { TAU } from '#engine/trig';
import type { Context } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { Light } from '../palette';
import type { Soundings } from './soundings';
import { SOUNDING_STEP } from './soundings';

const DEPTHS = 1024;
/** The depths at which one band of colour gives way to the next. */
const CONTOURS = [62, 150, 280, 460, 700];
const GLINTS = 16;
const WEAVE = 256;
const TEXELS_PER_UNIT = 1.25;

/** The sea bed: it falls away from the shore, steeply in some places and gently in others. */
export function depthAt(x: number, y: number, fromShore: number): number {
  const slope = 1.5 + noiseAt(x / 230, y / 230, 21) * 1.7 + noiseAt(x / 60, y / 60, 22) * 0.4;
  return Math.min(DEPTHS - 2, fromShore * slope);
}

/** Every colour that water can be, by glint and depth, packed as an `ImageData` holds it. */
const coloursOf = memoise(({ water, glint: sun }: Light): Uint32Array => {
  const bytes = new Uint8ClampedArray(GLINTS * DEPTHS * 4).fill(255);
  for (let depth = 0; depth < DEPTHS; depth++) {
    const band = bandAt(depth);
    const [near, far] = [water[Math.floor(band)], water[Math.ceil(band)]];
    const contour = Math.max(...CONTOURS.map((at) => 1 - Math.abs(depth - at + 2) / 3), 0);
    const sparkle = 0.05 + 0.3 * Math.exp(-depth / 170);
    for (let glint = 0; glint < GLINTS; glint++) {
      const light = (glint / GLINTS) * sparkle + contour * 0.1;
      for (let channel = 0; channel < 3; channel++) {
        bytes[(glint * DEPTHS + depth) * 4 + channel] = lerp(
          lerp(near[channel], far[channel], band % 1),
          sun[channel],
          light,
        );
      }
    }
  }
  return new Uint32Array(bytes.buffer);
});

/** Partly steps, as on a chart, and partly a smooth slope, as in the sea. */
function bandAt(depth: number): number {
  return CONTOURS.reduce((band, contour, index) => {
    const before = CONTOURS[index - 1] ?? 0;
    const step = smoothStep(clamp((depth - contour) / 5 + 0.5, 0, 1));
    return band + 0.45 * step + 0.55 * clamp((depth - before) / (contour - before), 0, 1);
  }, 0);
}

/** The net of light that ripples throw on the bottom. It repeats without a seam. */
const causticsOf = memoise((size: number): Uint16Array => {
  const sines = Float32Array.from({ length: size }, (_, at) => Math.sin((at * TAU) / size));
  const wave = (at: number): number => sines[at & (size - 1)];
  return new Uint16Array(size * size).map((_, index) => {
    const [column, row] = [index % size, Math.floor(index / size)];
    const x = column + 7 * wave(3 * row + column) + 3 * wave(7 * row - 2 * column);
    const y = row + 6 * wave(2 * column - row) + 3 * wave(5 * column + 3 * row);
    const swell = wave(5 * x + 2 * y) + wave(7 * y - 3 * x + 40) + wave(x + 8 * y + 90) * 0.8;
    const ridge = Math.max(0, 1 - Math.abs(swell) * 1.5);
    return Math.floor(ridge * ridge * (GLINTS - 0.01)) * DEPTHS;
  });
});

/** Darkens all that has been painted in a box, for night and foul weather. */
export function paintShade(context: Context, { x, y, width, height }: Box, { shade }: Light): void {
  if (!shade) return;
  context.save();
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = shade;
  context.fillRect(x - 1, y - 1, width + 2, height + 2);
  context.restore();
}

const scratchImage = memoise((size: number) => new ImageData(size, size));

/** Fills a whole square canvas, which shows `box`, a pixel at a time. */
export function paintWater(context: Context, box: Box, soundings: Soundings, light: Light): void {
  const { width } = context.canvas;
  const image = scratchImage(width);
  const pixels = new Uint32Array(image.data.buffer);
  const [colours, caustics] = [coloursOf(light), causticsOf(WEAVE)];
  const { columns, left, top } = soundings;
  const depths = soundings.distances.map((fromShore, index) => {
    const { x, y } = soundings.pointOf(index);
    return depthAt(x, y, fromShore);
  });
  const unitsPerPixel = box.width / width;
  const xs = Array.from({ length: width }, (_, column) => box.x + column * unitsPerPixel);
  const cells = Int32Array.from(xs, (x) => (x - left) / SOUNDING_STEP);
  const shares = Float32Array.from(xs, (x) => ((x - left) / SOUNDING_STEP) % 1);
  const weaves = Int32Array.from(xs, (x) => (x * TEXELS_PER_UNIT) & (WEAVE - 1));
  const line = new Float32Array(columns);
  for (let row = 0; row < width; row++) {
    const y = box.y + row * unitsPerPixel;
    const down = (y - top) / SOUNDING_STEP;
    const above = Math.floor(down) * columns;
    for (let at = 0; at < columns; at++)
      line[at] = lerp(depths[above + at], depths[above + columns + at], down % 1);
    const weaveRow = ((y * TEXELS_PER_UNIT) & (WEAVE - 1)) * WEAVE;
    for (let column = 0, pixel = row * width; column < width; column++, pixel++) {
      const cell = cells[column];
      const depth = (line[cell] + (line[cell + 1] - line[cell]) * shares[column]) | 0;
      pixels[pixel] = colours[caustics[weaveRow + weaves[column]] + depth];
    }
  }
  context.putImageData(image, 0, 0);
}
