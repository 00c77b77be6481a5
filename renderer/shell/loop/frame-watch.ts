import type { Surface } from '#stage/surface';
import { ResolutionTuner } from './resolution-tuner';

const SAMPLE_FRAMES = 30;

/** Times the frames, for the X-ray's readout and to trade resolution for speed in a huge window. */
export class FrameWatch {
  frames = 0;
  /** Medians of the last sample: the time between frames, and our own work within one. */
  gapMs = 0;
  workMs = 0;
  readonly tuner = new ResolutionTuner();
  private readonly gaps: number[] = [];
  private readonly works: number[] = [];

  note(gapMs: number, workMs: number, surface: Surface): void {
    this.frames++;
    this.tuner.note(gapMs, surface);
    this.gaps.push(gapMs);
    this.works.push(workMs);
    if (this.gaps.length < SAMPLE_FRAMES) return;
    this.gapMs = median(this.gaps.splice(0));
    this.workMs = median(this.works.splice(0));
  }
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}
