import type { Surface } from '#stage/surface';
import { SHARP_PIXELS } from '#stage/surface';

const SAMPLE_FRAMES = 30;
const LATE_FRAME_MS = 21;
/** A canvas this small is not made coarser still. */
const COARSE_PIXELS = 1280 * 800;

/** Times the frames, for the X-ray's readout and to trade resolution for speed in a huge window. */
export class FrameWatch {
  frames = 0;
  /** Medians of the last sample: the time between frames, and our own work within one. */
  gapMs = 0;
  workMs = 0;
  private gaps: number[] = [];
  private works: number[] = [];
  private slowSamples = 0;

  note(gapMs: number, workMs: number, surface: Surface): void {
    this.frames++;
    this.gaps.push(gapMs);
    this.works.push(workMs);
    if (this.gaps.length < SAMPLE_FRAMES) return;
    const isSlow = this.gaps.filter((gap) => gap > LATE_FRAME_MS).length >= SAMPLE_FRAMES / 10;
    this.gapMs = median(this.gaps.splice(0));
    this.workMs = median(this.works.splice(0));
    // A slow second may only be the first baking of the sprites.
    this.slowSamples = isSlow && mayCoarsen(surface) ? this.slowSamples + 1 : 0;
    if (this.slowSamples < 3) return;
    this.slowSamples = 0;
    surface.lowerResolution();
  }
}

function mayCoarsen({ canvas, divisor }: Surface): boolean {
  const pixels = canvas.width * canvas.height;
  return pixels > COARSE_PIXELS && pixels * divisor * divisor > SHARP_PIXELS;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}
