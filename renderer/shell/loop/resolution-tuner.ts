import type { Surface } from '#stage/surface';

type Canvas = Pick<Surface, 'divisor' | 'mayCoarsen' | 'setDivisor'>;

const SAMPLE_FRAMES = 30;
/** One slow sample may only be the first baking of the sprites. */
const SAMPLES_TO_JUDGE = 3;
const REST_FRAMES = 5;
const TICK_MS = 1000 / 60;
const LATE_FACTOR = 1.25;
/** A step that shortens frames by less than this is not worth its blur. */
const WORTHWHILE_GAIN = 0.97;

/** Lowers a huge window's resolution while that makes it quicker, and no further. */
export class ResolutionTuner {
  /** How often the display itself shows a frame. No faster than a tick is asked for. */
  private displayMs = TICK_MS;
  private gaps: number[] = [];
  private restingGaps: number[] | null = null;
  /** The quickest that it has been at any resolution tried, while a trial is on. */
  private best: { divisor: number; meanMs: number } | null = null;
  private hasGivenUp = false;

  /** While true nothing should be drawn: only empty frames tell a slow display from slow drawing. */
  get isResting(): boolean {
    return this.restingGaps !== null;
  }

  note(gapMs: number, canvas: Canvas): void {
    if (this.restingGaps) return this.rest(this.restingGaps, gapMs, canvas);
    this.gaps.push(gapMs);
    if (this.gaps.length < SAMPLE_FRAMES * SAMPLES_TO_JUDGE) return;
    if (this.best) return this.judge(this.best, canvas);
    if (!this.hasGivenUp && canvas.mayCoarsen && this.isSlow()) this.restingGaps = [];
    else this.gaps.splice(0, SAMPLE_FRAMES);
  }

  private rest(restingGaps: number[], gapMs: number, canvas: Canvas): void {
    if (restingGaps.push(gapMs) < REST_FRAMES) return;
    this.restingGaps = null;
    this.displayMs = Math.max(TICK_MS, Math.min(...restingGaps));
    if (this.isSlow()) {
      this.best = { divisor: canvas.divisor, meanMs: this.meanMs() };
      canvas.setDivisor(canvas.divisor + 1);
    }
    this.gaps = [];
  }

  /** A step that did not help may still lead to one that does, so all are tried before any is undone. */
  private judge(best: { divisor: number; meanMs: number }, canvas: Canvas): void {
    const meanMs = this.meanMs();
    const hasHelped = !this.isSlow() || meanMs < best.meanMs * WORTHWHILE_GAIN;
    if (hasHelped) {
      this.best = null;
    } else if (canvas.mayCoarsen) {
      canvas.setDivisor(canvas.divisor + 1);
    } else {
      canvas.setDivisor(best.divisor);
      this.best = null;
      this.hasGivenUp = true;
    }
    this.gaps = [];
  }

  /** Whether a tenth of the frames were late in every sample. */
  private isSlow(): boolean {
    const isLate = (gap: number): boolean => gap > this.displayMs * LATE_FACTOR;
    return Array.from({ length: SAMPLES_TO_JUDGE }, (_, sample) =>
      this.gaps.slice(sample * SAMPLE_FRAMES, (sample + 1) * SAMPLE_FRAMES),
    ).every((sample) => sample.filter(isLate).length >= SAMPLE_FRAMES / 10);
  }

  /** Without the first sample, in which a new resolution's sprites are baked. */
  private meanMs(): number {
    const settled = this.gaps.slice(SAMPLE_FRAMES);
    return settled.reduce((sum, gap) => sum + gap, 0) / settled.length;
  }
}
