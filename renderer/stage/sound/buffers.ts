// Each sound is rendered once, and kept as Web Audio wants it.
import type { Sound } from './synth';
import { renderSound, SAMPLE_RATE } from './synth';

const buffers = new WeakMap<Sound, AudioBuffer>();

export function isRendered(sound: Sound): boolean {
  return buffers.has(sound);
}

export function keepRendered(sound: Sound, samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(sound, buffer);
  return buffer;
}

export function bufferOf(sound: Sound): AudioBuffer {
  return buffers.get(sound) ?? keepRendered(sound, renderSound(sound));
}
