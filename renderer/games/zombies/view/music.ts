import type { Song } from '#stage/sound/song';
import { melody, over } from '#stage/sound/song-writing';
import type { Sound } from '#stage/sound/synth';

const MUSIC_BOX: Sound = {
  layers: [
    { wave: 'sine', hertz: 440, seconds: 1.3, volume: 0.55, decay: 4 },
    { wave: 'sine', hertz: 1765, seconds: 0.35, volume: 0.12, decay: 4 },
  ],
  echo: { seconds: 0.43, volume: 0.3 },
};
const ORGAN: Sound = {
  layers: [220, 221.3].map((hertz) => ({
    wave: 'saw',
    hertz,
    seconds: 5.5,
    volume: 0.22,
    lowpass: 620,
    attackSeconds: 0.7,
    decay: 0.4,
  })),
};
const BASS: Sound = {
  layers: [
    {
      wave: 'saw',
      hertz: 73.4,
      seconds: 0.3,
      volume: 0.45,
      lowpass: [900, 140],
      resonance: 0.55,
      decay: 1.2,
    },
    { wave: 'sine', hertz: 73.4, seconds: 0.3, volume: 0.3, decay: 1 },
  ],
};
const WAIL: Sound = {
  layers: [
    {
      wave: 'triangle',
      hertz: 440,
      seconds: 2.6,
      volume: 0.7,
      attackSeconds: 0.12,
      decay: 0.5,
      vibrato: { hertz: 5.8, depth: 0.014 },
    },
  ],
};
const DRUM: Sound = { layers: [{ wave: 'sine', hertz: [125, 38], seconds: 0.26, volume: 0.85 }] };
const BONES: Sound = { layers: [{ wave: 'noise', seconds: 0.045, volume: 0.5, highpass: 4200 }] };
const SPADE: Sound = {
  layers: [
    { wave: 'noise', seconds: 0.2, volume: 0.55, lowpass: [5200, 900], decay: 3 },
    { wave: 'triangle', hertz: [230, 150], seconds: 0.1, volume: 0.3 },
  ],
};

/** Each chord lasts two bars of eight steps: its notes, its bass, and the bass's neighbour. */
const CHORDS = {
  dMinor: ['D3+F3+A3', 'D2', 'Eb2'],
  bFlat: ['D3+F3+Bb3', 'Bb1', 'C2'],
  gMinor: ['D3+G3+Bb3', 'G1', 'A1'],
  eFlat: ['Eb3+G3+Bb3', 'Eb2', 'D2'],
  aMajor: ['C#3+E3+A3', 'A1', 'Bb1'],
};
const { dMinor, bFlat, gMinor, eFlat, aMajor } = CHORDS;
const CHANGES = [
  ...[dMinor, bFlat, gMinor, aMajor],
  ...[dMinor, bFlat, eFlat, aMajor],
  ...[gMinor, dMinor, eFlat, bFlat],
  ...[gMinor, dMinor, aMajor, aMajor],
];

const LULLABY = `
  A4 . . D5 F5 . E5 . | D5 . . A4 . . . . | Bb4 . . D5 F5 . G5 . | F5 . . D5 . . . . |
  G5 . . F5 D5 . Bb4 . | G4 . . Bb4 D5 . . . | C#5 . . E5 Bb5 . A5 . | E5 . . . C#5 . . . |
  A4 . . D5 F5 . A5 . | G#5 . . A5 . . F5 . | D5 . . F5 Bb5 . A5 . | F5 . . . . . D5 . |
  Eb5 . . G5 Bb5 . G5 . | Eb5 . . Bb4 . . G4 . | A4 . . C#5 E5 . G5 . | F5 . E5 . C#5 . . . |
  D5 . Bb4 . D5 . G5 . | . . A5 . Bb5 . . . | A5 . F5 . D5 . F5 . | . . E5 . D5 . . . |
  G5 . Eb5 . Bb4 . Eb5 . | . . F5 . G5 . . . | F5 . D5 . Bb4 . D5 . | . . C5 . Bb4 . . . |
  G4 . . Bb4 D5 . Eb5 . | D5 . . . Bb4 . . . | A4 . . D5 F5 . E5 . | D5 . . . F4 . . . |
  E4 . . A4 C#5 . E5 . | G5 . . . F5 . . . | E5 . . . Bb4 . . . | A4 . . . . . . .`;

const LAMENT = `
  D4 - - - - - F4 - | A4 - - - - - . . | F4 - - - - - D4 - | Bb3 - - - - - . . |
  D4 - - - G4 - - - | Bb4 - - - - - A4 G4 | A4 - - - - - - - | E4 - - - - - . . |
  F4 - - - - - A4 - | D5 - - - - - . . | D5 - - - C5 - Bb4 - | F4 - - - - - . . |
  G4 - - - Bb4 - - - | Eb5 - - - - - D5 - | C#5 - - - - - - - | A4 - - - - - . . |
  Bb4 - - - - - G4 - | D4 - - - - - . . | F4 - - - - - A4 - | F4 - - - - - . . |
  Eb4 - - - G4 - - - | Bb4 - - - - - . . | Bb4 - - - F4 - - - | D4 - - - - - . . |
  D4 - - - G4 - Bb4 - | D5 - - - - - . . | D5 - - - A4 - F4 - | A4 - - - - - . . |
  C#5 - - - - - - - | E5 - - - - - - - | C#5 - - - A4 - - - | E4 - - - - - . .`;

/** Thirty-two bars, 73 seconds: a music box alone between waves, and a band around it in a fight. */
export const LONG_NIGHT: Song = {
  stepsPerMinute: 210,
  tracks: [
    { instrument: MUSIC_BOX, notes: LULLABY, volume: 0.2, pan: 0.25 },
    {
      instrument: ORGAN,
      notes: over(CHANGES, melody('0:16')),
      volume: 0.13,
      gated: true,
    },
    {
      instrument: BASS,
      notes: over(CHANGES, '1 . 1 1 . 1 1 . 1 . 1 1 . 1 2 2'),
      volume: 0.24,
      intensity: [0.2, 1],
    },
    {
      instrument: DRUM,
      notes: 'x . . x . . . . | x . . x . . x .',
      volume: 0.22,
      intensity: [0.35, 1],
    },
    {
      instrument: BONES,
      notes: '. x x . x x . x | . x x . x x x x',
      volume: 0.08,
      pan: -0.3,
      intensity: [0.5, 1],
    },
    {
      instrument: SPADE,
      notes: '. . . . x . . . | . . . . x . . x',
      volume: 0.13,
      intensity: [0.62, 1],
    },
    { instrument: WAIL, notes: LAMENT, volume: 0.13, pan: -0.2, gated: true, intensity: [0.75, 1] },
  ],
};
