import type { Song } from '#stage/sound/song';
import { melody, over } from '#stage/sound/song-writing';
import { BASS, BONES, DRUM, MUSIC_BOX, ORGAN, SPADE, WAIL } from './instruments';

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
