// A tune for each sector, and two for the end. Each has two strains of eight bars, played A A B A.
import type { Song } from '#stage/sound/song';
import { melody, over } from '#stage/sound/song-writing';
import type { Sound } from '#stage/sound/synth';
import {
  BASS,
  BELL,
  chords,
  drums,
  FLUTE,
  HELD_CHORD,
  HORN,
  LEAD,
  PAD,
  PLUCK,
} from './instruments';

interface Tune {
  beatsPerMinute: number;
  voice: Sound;
  /** A bar of each, over every chord. */
  arpeggio: string;
  bass: string;
  kick: string;
  strains: [a: [chords: string, tune: string], b: [chords: string, tune: string]];
}

function arrange({ beatsPerMinute, voice, arpeggio, bass, kick, strains: [a, b] }: Tune): Song {
  const form = [a, a, b, a];
  const harmony = form.flatMap(([names]) => chords(names));
  const tune = melody(...form.map(([, notes]) => notes));
  return {
    stepsPerMinute: beatsPerMinute * 4,
    tracks: [
      { instrument: PLUCK, notes: over(harmony, arpeggio), volume: 0.16, pan: -0.25 },
      { instrument: BASS, notes: over(harmony, bass), volume: 0.2 },
      { instrument: PAD, notes: over(harmony, HELD_CHORD), volume: 0.05, gated: true },
      {
        instrument: voice,
        notes: tune,
        volume: 0.11,
        pan: 0.2,
        gated: voice !== BELL,
        intensity: [0.45, 1],
      },
      ...drums(kick, 0.15),
    ],
  };
}

// prettier-ignore
export const SECTOR_TUNES = {
  quarry: arrange({ beatsPerMinute: 108, voice: HORN,
    arpeggio: '1 . . 1 . . 2 . 1 . . 1 . 3 2 .', bass: '0 0 . 0 . . 0 . 0 0 . 0 . . 0 0', kick: 'x . . x . . . . x . x . . . . .',
    strains: [
      ['Em Em G Em C C D B', 'E4:6 G4:2 B4:8 A4:3 G4:3 E4:10 D4:6 G4:2 B4:4 D5:4 B4:12 .:4 C5:6 B4:2 G4:8 E4:4 G4:4 C5:8 A4:6 F#4:6 D4:4 F#4:12 .:4'],
      ['Am Am Em Em Am C B B', 'A4:8 C5:4 E5:4 D5:6 C5:6 A4:4 B4:12 G4:4 E4:12 .:4 A4:4 C5:4 E5:8 G5:8 E5:8 D#5:8 B4:8 F#4:12 .:4']] }),
  requiem: arrange({ beatsPerMinute: 96, voice: BELL,
    arpeggio: '1 . 2 . 3 . 4 . . . 3 . 2 . . .', bass: '0 . . . . . 0 . 0 . . . . . . 0', kick: 'x . . . . . x . . . . . . . . .',
    strains: [
      ['Cm Cm Ab Ab Fm Fm G G', 'G5:8 Eb5:4 D5:4 C5:16 C6:8 Ab5:4 G5:4 Eb5:16 F5:6 G5:2 Ab5:8 C6:8 Ab5:8 G5:8 D5:8 B4:16'],
      ['Eb Bb Cm Gm Ab Eb Fm G', 'Bb5:8 G5:8 F5:8 D5:8 Eb5:8 G5:8 D5:16 C5:4 Eb5:4 Ab5:8 G5:8 Bb5:8 Ab5:8 F5:8 G5:16']] }),
  blaze: arrange({ beatsPerMinute: 142, voice: LEAD,
    arpeggio: '1 4 3 4 2 4 3 4 1 4 3 4 2 4 3 2', bass: '0 . 0 . 0 . 0 0 0 . 0 . 0 0 . 0', kick: 'x . . .',
    strains: [
      ['E E F E Dm F E E', 'E5:3 F5:3 G#5:2 B5:8 A5:2 G#5:2 F5:4 E5:8 F5:3 A5:3 C6:10 B5:12 .:4 D6:3 C6:3 A5:10 C6:3 A5:3 F5:10 G#5:4 A5:2 G#5:2 F5:8 E5:12 .:4'],
      ['Am G F E Am G F E', 'E6:6 C6:6 A5:4 D6:6 B5:6 G5:4 C6:6 A5:6 F5:4 B5:12 .:4 A5:4 C6:4 E6:8 G5:4 B5:4 D6:8 F5:4 A5:4 C6:4 D6:4 E6:12 .:4']] }),
  squall: arrange({ beatsPerMinute: 132, voice: FLUTE,
    arpeggio: '1 2 3 4 3 2 1 2 3 4 3 2 1 2 3 4', bass: '0 . . 0 . . 0 . . 0 . . 0 . 0 .', kick: 'x . . x . . x . . . x . . . . .',
    strains: [
      ['Bm Bm G G D D A F#', 'F#5:3 B5:3 D6:10 C#6:3 B5:3 F#5:10 G5:3 B5:3 E6:10 D6:12 .:4 A5:3 D6:3 F#6:10 E6:3 D6:3 A5:10 C#6:8 E6:8 A#5:12 .:4'],
      ['Em Em Bm Bm G A F# F#', 'G5:12 B5:4 E6:8 D6:4 B5:4 F#5:12 B5:4 D6:12 .:4 B5:6 D6:6 G6:4 E6:6 C#6:6 A5:4 A#5:8 C#6:8 F#5:12 .:4']] }),
  drone: arrange({ beatsPerMinute: 138, voice: HORN,
    arpeggio: '1 1 2 1 1 3 1 1 2 1 1 4 1 3 2 1', bass: '0 0 0 . 0 0 0 . 0 0 0 . 0 . 0 0', kick: 'x . . . x . . x x . . . x . x .',
    strains: [
      ['Fm Fm Db Fm Fm Db C C', 'F4:2 G4:2 Ab4:2 G4:2 F4:8 C5:6 B4:2 C5:8 Db5:6 C5:2 Ab4:8 F4:12 .:4 F4:2 G4:2 Ab4:2 C5:2 F5:8 F5:6 Db5:6 Ab4:4 G4:6 C5:6 Db5:4 C5:12 .:4'],
      ['Db Eb Fm Fm Db Eb C C', 'Ab4:8 Db5:8 Bb4:8 Eb5:8 C5:6 F5:6 G5:4 Ab5:12 .:4 F5:8 Db5:8 G5:8 Eb5:8 E5:8 G5:8 C5:12 .:4']] }),
  descent: arrange({ beatsPerMinute: 116, voice: FLUTE,
    arpeggio: '4 3 2 1 4 3 2 1 4 3 2 1 3 2 1 .', bass: '0 . . . 0 . . 0 0 . . . 0 . . .', kick: 'x . . x . . . .',
    strains: [
      ['Gm F Eb D Cm Bb Ab D', 'D6:12 Bb5:4 C6:12 A5:4 Bb5:12 G5:4 A5:12 .:4 G5:12 Eb5:4 F5:12 D5:4 Eb5:8 C5:8 D5:12 .:4'],
      ['Eb Eb Gm Gm Cm Ab D D', 'G5:6 Bb5:6 Eb6:4 G6:16 D6:6 Bb5:6 G5:4 D5:12 .:4 Eb5:6 G5:6 C6:4 Eb6:16 D6:8 A5:8 F#5:12 .:4']] }),
  finale: arrange({ beatsPerMinute: 164, voice: LEAD,
    arpeggio: '1 3 4 3 1 3 4 3 2 3 4 3 2 4 3 2', bass: '0 0 . 0 0 . 0 0 0 0 . 0 0 0 0 0', kick: 'x . . x x . . .',
    strains: [
      ['Am Am Bb Am F Dm E E', 'E5:6 A5:6 B5:4 C6:6 B5:6 A5:4 Bb5:6 D6:6 F6:4 E6:12 .:4 F6:6 C6:6 A5:4 D6:6 A5:6 F5:4 E5:4 G#5:4 B5:4 D6:4 E6:12 .:4'],
      ['F G Am Am Bb C E E', 'C6:12 A5:4 D6:12 B5:4 E6:8 C6:4 E6:4 A6:12 .:4 F6:8 D6:8 G6:8 E6:8 G#6:8 E6:8 B5:12 .:4']] }),
  homecoming: arrange({ beatsPerMinute: 112, voice: HORN,
    arpeggio: '1 2 3 4 . 3 2 . 1 2 3 4 . 4 3 2', bass: '0 . . . 0 . . . 0 . . 0 0 . . .', kick: 'x . . . . . . .',
    strains: [
      ['A A D D F G A A', 'E4:6 A4:6 B4:4 C#5:8 B4:4 E4:4 A4:12 B4:2 C#5:2 D5:12 .:4 C5:6 A4:6 C5:4 D5:6 B4:6 D5:4 E5:28 .:4'],
      ['D E A D Bm D E E', 'F#5:8 D5:8 E5:8 B4:8 C#5:6 E5:6 A5:4 F#5:12 .:4 D5:8 B4:8 A4:4 D5:4 F#5:8 E5:8 G#5:8 B4:12 .:4']] }),
};
