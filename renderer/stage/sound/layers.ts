// The parts that most effects are built from.
import type { Layer } from './synth';

/** Noise whose brightness slides from one pitch to another: a shot, or the front of a blast. */
export function crack(
  seconds: number,
  volume: number,
  from: number,
  to: number,
  delaySeconds = 0,
): Layer {
  return { wave: 'noise', seconds, volume, lowpass: [from, to], decay: 3, delaySeconds };
}

/** A pure tone that slides from one pitch to another: the weight behind a blow. */
export function thump(
  seconds: number,
  volume: number,
  from: number,
  to: number,
  delaySeconds = 0,
): Layer {
  return { wave: 'sine', hertz: [from, to], seconds, volume, delaySeconds };
}

/** One voice playing each pitch in turn. */
export function inTurn(voice: Layer, hertzes: readonly number[], gapSeconds: number): Layer[] {
  return hertzes.map((hertz, place) => ({ ...voice, hertz, delaySeconds: place * gapSeconds }));
}
