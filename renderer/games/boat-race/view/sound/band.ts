// The harbor's band, which can play any tune that is written as strains of melody and chords.
import type { Song } from '#stage/sound/song';
import { over } from '#stage/sound/song-writing';
import type { Sound } from '#stage/sound/synth';

const SQUEEZEBOX: Sound = {
  layers: [
    {
      wave: 'saw',
      hertz: 440,
      seconds: 1.4,
      volume: 0.45,
      lowpass: 2100,
      attackSeconds: 0.03,
      decay: 0.4,
    },
    {
      wave: 'square',
      hertz: 442.5,
      seconds: 1.4,
      volume: 0.3,
      lowpass: 1700,
      attackSeconds: 0.03,
      decay: 0.4,
    },
  ],
};
const WHISTLE: Sound = {
  // Its root is given an octave low, so that it plays the tune an octave high.
  layers: [
    { wave: 'sine', hertz: 440, seconds: 1.4, volume: 0.1, decay: 0.5 },
    {
      wave: 'sine',
      hertz: 880,
      seconds: 1.4,
      volume: 0.7,
      attackSeconds: 0.03,
      decay: 0.5,
      vibrato: { hertz: 5.5, depth: 0.006 },
    },
  ],
};
const BASS: Sound = {
  layers: [
    { wave: 'triangle', hertz: 110, seconds: 0.5, volume: 0.7 },
    { wave: 'saw', hertz: 110, seconds: 0.2, volume: 0.15, lowpass: 700 },
  ],
};
const GUITAR: Sound = {
  layers: [{ wave: 'saw', hertz: 262, seconds: 0.3, volume: 0.6, lowpass: [3000, 600], decay: 3 }],
};
const DRUM: Sound = {
  layers: [
    { wave: 'sine', hertz: [130, 58], seconds: 0.18, volume: 0.7 },
    { wave: 'noise', seconds: 0.04, volume: 0.15, lowpass: 1200 },
  ],
};
const SPOONS: Sound = {
  layers: [{ wave: 'noise', seconds: 0.06, volume: 0.6, highpass: 4500, decay: 3 }],
};

const CHORDS: Record<string, readonly [root: string, fifth: string, strum: string]> = {
  D: ['D2', 'A2', 'A3+D4+F#4'],
  G: ['G2', 'D2', 'B3+D4+G4'],
  A: ['A2', 'E2', 'A3+C#4+E4'],
  Bm: ['B2', 'F#2', 'B3+D4+F#4'],
  Em: ['E2', 'B2', 'B3+E4+G4'],
  C: ['C3', 'G2', 'G3+C4+E4'],
  Am: ['A2', 'E2', 'A3+C4+E4'],
  B: ['B2', 'F#2', 'B3+D#4+F#4'],
  F: ['F2', 'C3', 'A3+C4+F4'],
  Bb: ['Bb2', 'F2', 'Bb3+D4+F4'],
  Dm: ['D2', 'A2', 'A3+D4+F4'],
  Gm: ['G2', 'D2', 'Bb3+D4+G4'],
};

/** Eight bars: a melody, and the name of one chord for each bar. */
export interface Strain {
  tune: string;
  chords: string;
}

/** What the rhythm section plays in each bar. Its digits pick from the bar's chord. */
export interface Dance {
  stepsPerMinute: number;
  bass: string;
  strum: string;
  drum: string;
  spoons: string;
}

/** The band grows as the race goes on. */
export function arrange(dance: Dance, form: readonly Strain[]): Song {
  const notes = form.map(({ tune }) => tune).join(' | ');
  const bars = form.flatMap(({ chords }) => chords.split(' ')).map((name) => CHORDS[name]);
  return {
    stepsPerMinute: dance.stepsPerMinute,
    tracks: [
      { instrument: BASS, notes: over(bars, dance.bass), volume: 0.26 },
      { instrument: GUITAR, notes: over(bars, dance.strum), volume: 0.1, pan: -0.35 },
      { instrument: SQUEEZEBOX, notes, volume: 0.24, pan: 0.15, gated: true, intensity: [0.2, 1] },
      { instrument: DRUM, notes: dance.drum, volume: 0.2, intensity: [0.45, 1] },
      { instrument: SPOONS, notes: dance.spoons, volume: 0.08, pan: 0.4, intensity: [0.65, 1] },
      { instrument: WHISTLE, notes, volume: 0.1, pan: -0.2, gated: true, intensity: [0.8, 1] },
    ],
  };
}
