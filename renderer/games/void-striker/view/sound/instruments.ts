import type { Track } from '#stage/sound/song';
import { melody } from '#stage/sound/song-writing';
import type { Sound } from '#stage/sound/synth';

export const PLUCK: Sound = {
  layers: [
    { wave: 'saw', hertz: 440, seconds: 0.2, volume: 0.5, lowpass: [4200, 500], resonance: 0.6 },
    { wave: 'square', hertz: 442, seconds: 0.14, volume: 0.2, lowpass: 2200 },
  ],
  echo: { seconds: 0.18, volume: 0.3 },
};
export const BASS: Sound = {
  layers: [
    { wave: 'saw', hertz: 55, seconds: 0.24, volume: 0.45, lowpass: [900, 160], decay: 1 },
    { wave: 'sine', hertz: 55, seconds: 0.24, volume: 0.45, decay: 1 },
  ],
};
export const PAD: Sound = {
  layers: [220, 221.4, 218.7].map((hertz) => ({
    wave: 'saw',
    hertz,
    seconds: 3,
    volume: 0.25,
    attackSeconds: 0.5,
    decay: 0.6,
    lowpass: [700, 1400],
  })),
};
export const LEAD: Sound = {
  layers: [
    {
      wave: 'square',
      hertz: 660,
      seconds: 1.8,
      volume: 0.4,
      decay: 0.9,
      lowpass: 2600,
      vibrato: { hertz: 5.5, depth: 0.005 },
    },
    { wave: 'saw', hertz: 663, seconds: 1.8, volume: 0.28, decay: 0.9, lowpass: 3200 },
  ],
};
export const BELL: Sound = {
  layers: [
    { wave: 'sine', hertz: 660, seconds: 1.2, volume: 0.6, decay: 3 },
    { wave: 'sine', hertz: 1826, seconds: 0.5, volume: 0.16, decay: 4 },
  ],
  echo: { seconds: 0.28, volume: 0.3 },
};
export const FLUTE: Sound = {
  layers: [
    {
      wave: 'triangle',
      hertz: 660,
      seconds: 2,
      volume: 0.85,
      attackSeconds: 0.06,
      decay: 0.8,
      vibrato: { hertz: 5, depth: 0.007 },
    },
  ],
};
export const HORN: Sound = {
  layers: [330, 332].map((hertz) => ({
    wave: 'saw',
    hertz,
    seconds: 1.8,
    volume: 0.4,
    attackSeconds: 0.04,
    decay: 0.7,
    lowpass: [900, 2200],
  })),
};
const KICK: Sound = { layers: [{ wave: 'sine', hertz: [150, 38], seconds: 0.2, volume: 0.85 }] };
const SNARE: Sound = {
  layers: [
    { wave: 'noise', seconds: 0.19, volume: 0.5, highpass: 1100, lowpass: 8000 },
    { wave: 'triangle', hertz: [230, 150], seconds: 0.1, volume: 0.3 },
  ],
};
const HAT: Sound = { layers: [{ wave: 'noise', seconds: 0.05, volume: 0.6, highpass: 7000 }] };

/** Each chord's bass note, and then four notes for the arpeggio to climb. */
const CHORDS: Record<string, string> = {
  Am: 'A1 A3 C4 E4 A4',
  F: 'F1 A3 C4 F4 A4',
  C: 'C2 G3 C4 E4 G4',
  G: 'G1 G3 B3 D4 G4',
  Em: 'E1 G3 B3 E4 G4',
  Dm: 'D2 A3 D4 F4 A4',
  E: 'E1 G#3 B3 E4 G#4',
  Eb: 'Eb2 Bb3 Eb4 G4 Bb4',
  Bb: 'Bb1 Bb3 D4 F4 Bb4',
  Gm: 'G1 G3 Bb3 D4 G4',
  Cm: 'C2 G3 C4 Eb4 G4',
  Ab: 'Ab1 Ab3 C4 Eb4 Ab4',
  Fm: 'F1 Ab3 C4 F4 Ab4',
  Db: 'Db2 Ab3 Db4 F4 Ab4',
  D: 'D2 A3 D4 F#4 A4',
  B: 'B1 B3 D#4 F#4 B4',
  Bm: 'B1 B3 D4 F#4 B4',
  'F#': 'F#1 A#3 C#4 F#4 A#4',
  A: 'A1 A3 C#4 E4 A4',
};

export function chords(names: string): string[][] {
  return names.split(' ').map((name) => CHORDS[name].split(' '));
}

export const HELD_CHORD = melody('1+2+3:16');

export function drums(kick: string, kickFrom: number): Track[] {
  const backbeat = '. . . . x . . . . . . . x . . . ';
  const fill = '. . . . x . . . . . x . x . x x';
  return [
    { instrument: KICK, notes: kick, volume: 0.24, intensity: [kickFrom, 1] },
    { instrument: SNARE, notes: backbeat.repeat(7) + fill, volume: 0.13, intensity: [0.35, 1] },
    { instrument: HAT, notes: '. . x . . . x . . . x . . x x .', volume: 0.06, pan: 0.3 },
  ];
}
