import { mixBits } from '#engine/random';
import { TAU } from '#engine/trig';

export const SAMPLE_RATE = 44_100;

/** A steady value, or a glide from the first to the second over the layer's life. */
type Glide = number | readonly [from: number, to: number];

export interface Layer {
  wave: 'sine' | 'triangle' | 'square' | 'saw' | 'noise';
  /** Noise has no pitch: shape it with the filters. */
  hertz?: Glide;
  seconds: number;
  volume: number;
  delaySeconds?: number;
  attackSeconds?: number;
  /** How it dies away: 0 holds to the end, 1 is a straight line, 2 (the default) or more a pluck. */
  decay?: number;
  lowpass?: Glide;
  highpass?: Glide;
  /** From 0 to 0.95: how much the lowpass rings. */
  resonance?: number;
  /** `depth` is a share of the pitch, or of the volume. */
  vibrato?: { hertz: number; depth: number };
  tremolo?: { hertz: number; depth: number };
}

/** An effect or an instrument: a few layers added together, and rendered to a buffer once. */
export interface Sound {
  layers: readonly Layer[];
  /** Shown to players who ask to see sounds. Give one to each sound that tells of something. */
  caption?: string;
  echo?: { seconds: number; volume: number };
  /** Renders without attack or decay, and with its ends joined, for `Speaker.sustain`. */
  loops?: boolean;
}

/** A wave that starts or stops faster than this clicks. */
const EDGE_SECONDS = 0.003;
const SEAM_SECONDS = 0.05;
const ECHOES = 3;

export function renderSound(sound: Sound): Float32Array<ArrayBuffer> {
  const seconds = Math.max(
    ...sound.layers.map((layer) => (layer.delaySeconds ?? 0) + layer.seconds),
  );
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  sound.layers.forEach((layer, index) => addLayer(samples, layer, index, sound.loops ?? false));
  if (sound.loops) return joinEnds(samples);
  return sound.echo ? withEcho(samples, sound.echo) : samples;
}

export function glideAt(glide: Glide, progress: number): number {
  return typeof glide === 'number' ? glide : glide[0] * (glide[1] / glide[0]) ** progress;
}

/** Pitch, filters and envelope move slowly, so they are worked out once for this many samples. */
const BLOCK = 16;

function addLayer(samples: Float32Array, layer: Layer, seed: number, steady: boolean): void {
  const first = Math.floor((layer.delaySeconds ?? 0) * SAMPLE_RATE);
  const length = Math.floor(layer.seconds * SAMPLE_RATE);
  const damping = 2 * (1 - (layer.resonance ?? 0.3));
  let [phase, band, low, rumble] = [0, 0, 0, 0];
  for (let start = 0; start < length; start += BLOCK) {
    const end = Math.min(length, start + BLOCK);
    const progress = start / length;
    const waver = layer.vibrato
      ? layer.vibrato.depth * Math.sin((TAU * layer.vibrato.hertz * start) / SAMPLE_RATE)
      : 0;
    const stride = (glideAt(layer.hertz ?? 0, progress) * (1 + waver)) / SAMPLE_RATE;
    const openness = layer.lowpass
      ? Math.tan(Math.PI * Math.min(0.45, glideAt(layer.lowpass, progress) / SAMPLE_RATE))
      : 0;
    const follow = layer.highpass
      ? 1 - Math.exp((-TAU * glideAt(layer.highpass, progress)) / SAMPLE_RATE)
      : 0;
    const gain = gainAt(layer, start / SAMPLE_RATE, steady);
    const gainStep = (gainAt(layer, end / SAMPLE_RATE, steady) - gain) / (end - start);
    for (let at = start; at < end; at++) {
      phase = fractionOf(phase + stride);
      let value = layer.wave === 'noise' ? noiseAt(at, seed) : waveAt(layer.wave, phase, stride);
      if (openness > 0) {
        // A state-variable filter, in the form that stays stable while its cutoff moves.
        const nextBand = (band + openness * (value - low)) / (1 + openness * (openness + damping));
        value = low + openness * nextBand;
        band = 2 * nextBand - band;
        low = 2 * value - low;
      }
      rumble += follow * (value - rumble);
      samples[first + at] += (value - rumble) * (gain + gainStep * (at - start));
    }
  }
}

/** As `% 1`, and several times quicker. */
function fractionOf(turns: number): number {
  return turns - Math.floor(turns);
}

function noiseAt(sample: number, seed: number): number {
  return mixBits(sample + (seed << 24)) / 2 ** 31;
}

function gainAt(layer: Layer, seconds: number, steady: boolean): number {
  const { tremolo, attackSeconds = 0, decay = 2 } = layer;
  const flutter = tremolo
    ? 1 - tremolo.depth * (0.5 - 0.5 * Math.cos(TAU * tremolo.hertz * seconds))
    : 1;
  if (steady) return layer.volume * flutter;
  const left = Math.max(0, layer.seconds - seconds);
  const edges = Math.min(1, seconds / Math.max(EDGE_SECONDS, attackSeconds), left / EDGE_SECONDS);
  return layer.volume * flutter * edges * (left / layer.seconds) ** decay;
}

function waveAt(wave: Exclude<Layer['wave'], 'noise'>, phase: number, stride: number): number {
  switch (wave) {
    case 'sine':
      return Math.sin(TAU * phase);
    case 'triangle':
      return 4 * Math.abs(fractionOf(phase + 0.75) - 0.5) - 1;
    case 'saw':
      return 2 * phase - 1 - cornerAt(phase, stride);
    case 'square':
      return (
        (phase < 0.5 ? 1 : -1) + cornerAt(phase, stride) - cornerAt(fractionOf(phase + 0.5), stride)
      );
  }
}

/** Rounds a wave's jump over two samples. A true jump folds back as harsh, tuneless whistles. */
function cornerAt(phase: number, stride: number): number {
  if (phase < stride) return -((1 - phase / stride) ** 2);
  return phase > 1 - stride ? (1 + (phase - 1) / stride) ** 2 : 0;
}

function withEcho(dry: Float32Array, echo: NonNullable<Sound['echo']>): Float32Array<ArrayBuffer> {
  const gap = Math.round(echo.seconds * SAMPLE_RATE);
  const wet = new Float32Array(dry.length + gap * ECHOES);
  for (let repeat = 0; repeat <= ECHOES; repeat++) {
    const volume = echo.volume ** repeat;
    for (let at = 0; at < dry.length; at++) wet[at + gap * repeat] += dry[at] * volume;
  }
  return wet;
}

function joinEnds(samples: Float32Array): Float32Array<ArrayBuffer> {
  const seam = Math.min(Math.floor(SEAM_SECONDS * SAMPLE_RATE), samples.length >> 1);
  const loop = samples.slice(0, samples.length - seam);
  for (let at = 0; at < seam; at++) {
    loop[at] = (samples[at] * at + samples[loop.length + at] * (seam - at)) / seam;
  }
  return loop;
}
