// Gas clouds from layered noise. The noise repeats from top to bottom, so the clouds tile.
import { clamp, lerp } from '#engine/maths';
import { smoothStep } from '#engine/noise';
import { fraction, seedRandom } from '#engine/random';

type Rgb = readonly [number, number, number];

export interface Gas {
  seed: number;
  /** The thin outskirts, a second gas that mingles with them, and the lit edges. */
  veil: Rgb;
  drift: Rgb;
  edge: Rgb;
  thickness: number;
}

/** Clouds are soft, so they are worked out small and stretched. */
export const CLOUD_SIZE = { width: 416, height: 234 };
const { width: WIDTH, height: HEIGHT } = CLOUD_SIZE;
const LATTICE = 64;

type Noise = (across: number, down: number, cells: number) => number;

/** Smooth hills and hollows. `cells` of them fit between `down` 0 and 1, and then they repeat. */
function createNoise(seed: number): Noise {
  const random = seedRandom(seed);
  const heights = Float32Array.from({ length: LATTICE * LATTICE }, () => fraction(random));
  return (across, down, cells) => {
    const x = (across + 4) * cells;
    const y = (down + 4) * cells;
    const column = x | 0;
    const row = y | 0;
    const upper = (row % cells) * LATTICE;
    const lower = ((row + 1) % cells) * LATTICE;
    const left = (column + cells * 5) % LATTICE;
    const right = (left + 1) % LATTICE;
    const share = smoothStep(x - column);
    const above = lerp(heights[upper + left], heights[upper + right], share);
    return lerp(
      above,
      lerp(heights[lower + left], heights[lower + right], share),
      smoothStep(y - row),
    );
  };
}

/** Big shapes and fine detail added up, and read through a swirl that pulls them into wisps. */
function densityAt(noise: Noise, across: number, down: number): number {
  const x = across + (noise(across + 1.3, down, 5) - 0.5) * 0.16;
  const y = down + (noise(across + 2.9, down + 0.4, 6) - 0.5) * 0.14;
  const broad = noise(x, y, 2) * 0.42 + noise(x, y, 4) * 0.26 + noise(x, y, 9) * 0.16;
  return broad + noise(x, y, 19) * 0.09 + noise(across, y, 37) * 0.045 + noise(x, down, 64) * 0.025;
}

function shadeRow(
  image: ImageData,
  row: number,
  gas: Gas,
  density: Float32Array,
  noise: Noise,
): void {
  const { veil, drift, edge, thickness } = gas;
  for (let at = row * WIDTH; at < (row + 1) * WIDTH; at++) {
    const body = smoothStep(clamp((density[at] - 0.36) * 2.5, 0, 1)) * thickness;
    // Gas shines where there is less of it on the side that the light comes from.
    const lit = clamp((density[at] - density[(at + WIDTH * 3) % density.length]) * 13, -0.55, 1);
    const mix = smoothStep(noise((at % WIDTH) / HEIGHT + 0.7, row / HEIGHT, 3));
    for (let channel = 0; channel < 3; channel++) {
      const colour = lerp(veil[channel], drift[channel], mix) * (1 + lit * 0.45);
      const shine = edge[channel] * body * (0.3 + Math.max(0, lit) * 0.7);
      image.data[at * 4 + channel] = (colour + shine) * body;
    }
    image.data[at * 4 + 3] = 255;
  }
}

/** Plain pixels outlive a reset of the GPU, as no canvas does. */
const finished = new Map<Gas, ImageData>();

/** It takes a few frames' time, so it can be put down after each row. */
export function* workOutClouds(gas: Gas): Generator<void, ImageData> {
  const known = finished.get(gas);
  if (known) return known;
  const noise = createNoise(gas.seed);
  const density = new Float32Array(WIDTH * HEIGHT);
  for (let row = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++)
      density[row * WIDTH + column] = densityAt(noise, column / HEIGHT, row / HEIGHT);
    yield;
  }
  const image = new ImageData(WIDTH, HEIGHT);
  for (let row = 0; row < HEIGHT; row++) {
    shadeRow(image, row, gas, density, noise);
    yield;
  }
  finished.set(gas, image);
  return image;
}

/** Light on black, to be added to a sky. */
export function cloudsOf(gas: Gas): ImageData {
  for (const work = workOutClouds(gas); ;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
