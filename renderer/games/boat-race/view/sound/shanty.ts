// A jig in D, six steps to the bar: three strains of eight bars, played A A B B A C C B.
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
};

const A = {
  tune: 'D4 - F#4 A4 - A4 | B4 A4 F#4 A4 - - | G4 - B4 D5 - B4 | A4 F#4 D4 E4 - - | D4 - F#4 A4 - D5 | E5 D5 B4 G4 - B4 | A4 - F#4 E4 F#4 E4 | D4 - - D4 - .',
  chords: 'D D G A D G A D',
};
const B = {
  tune: 'F#5 - E5 D5 - A4 | B4 - D5 G5 - - | F#5 E5 D5 A4 - D5 | C#5 D5 E5 A4 - - | B4 C#5 D5 F#5 - D5 | G5 F#5 E5 B4 - D5 | C#5 - A4 E5 - C#5 | D5 - - D5 - .',
  chords: 'D G D A Bm Em A D',
};
const C = {
  tune: 'B4 - - F#4 - B4 | D5 - C#5 B4 - - | G4 - - D4 - G4 | B4 - A4 F#4 - - | E4 G4 B4 E5 - D5 | C5 - G4 E4 G4 C5 | C#5 - A4 E4 - G4 | A4 - - A4 G4 E4',
  chords: 'Bm Bm G D Em C A A',
};
const FORM = [A, A, B, B, A, C, C, B];

const TUNE = FORM.map(({ tune }) => tune).join(' | ');
const BARS = FORM.flatMap(({ chords }) => chords.split(' ')).map((name) => CHORDS[name]);

/** The band grows as the race goes on. */
export const SHANTY: Song = {
  stepsPerMinute: 348,
  tracks: [
    {
      instrument: BASS,
      notes: over(BARS, '0 . . 1 . .'),
      volume: 0.26,
    },
    {
      instrument: GUITAR,
      notes: over(BARS, '. . 2 . . 2'),
      volume: 0.1,
      pan: -0.35,
    },
    {
      instrument: SQUEEZEBOX,
      notes: TUNE,
      volume: 0.24,
      pan: 0.15,
      gated: true,
      intensity: [0.2, 1],
    },
    { instrument: DRUM, notes: 'x . . x . x | x . . x . .', volume: 0.2, intensity: [0.45, 1] },
    {
      instrument: SPOONS,
      notes: '. . x x . x | . x x x . x',
      volume: 0.08,
      pan: 0.4,
      intensity: [0.65, 1],
    },
    { instrument: WHISTLE, notes: TUNE, volume: 0.1, pan: -0.2, gated: true, intensity: [0.8, 1] },
  ],
};
