import { expect, test } from 'vitest';
import { hertzOf, scoreOf } from './song';
import { renderSound, SAMPLE_RATE } from './synth';

const tone = { layers: [{ wave: 'square', hertz: 440, seconds: 1, volume: 0.5, lowpass: 2000 }] };

test('notes have their concert pitch', () => {
  expect(['A4', 'C4', 'F#2', 'Bb5'].map((note) => Math.round(hertzOf(note)))).toEqual([
    440, 262, 92, 932,
  ]);
});

test('a track reads rests, holds and chords', () => {
  expect(scoreOf({ instrument: tone, volume: 1, notes: 'A5 - . | x+A3' })).toEqual([
    [{ rate: 2, steps: 2 }],
    [],
    [],
    [
      { rate: 1, steps: 1 },
      { rate: 0.5, steps: 1 },
    ],
  ]);
});

test('a tone is rendered at its pitch, from silence to silence', () => {
  const samples = renderSound(tone);
  const cycles = samples.filter((value, at) => value > 0 && samples[at - 1] <= 0).length;
  expect(samples).toHaveLength(SAMPLE_RATE);
  expect(cycles).toBe(440);
  expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.001);
});
