// A tune for each map, one for bosses and one for the morning. Each chord lasts two bars of eight steps.
import type { Song, Track } from '#stage/sound/song';
import { melody, over } from '#stage/sound/song-writing';
import type { Sound } from '#stage/sound/synth';
import {
  BASS,
  BONES,
  DRUM,
  GLASS,
  HARMONICA,
  MUSIC_BOX,
  ORGAN,
  PIANO,
  SPADE,
  WAIL,
} from './instruments';
import { LONG_NIGHT } from './long-night';

/** Each is its notes, its bass, the bass's neighbour, and a high note for a second voice. */
const CHORDS: Record<string, string[]> = {
  Am: ['E3+A3+C4', 'A1', 'E2', 'E4'],
  Am9: ['G3+B3+C4', 'A1', 'E2', 'E4'],
  B: ['D#3+F#3+B3', 'B1', 'F#2', 'F#4'],
  Bm: ['D3+F#3+B3', 'B1', 'F#2', 'F#4'],
  Bb: ['D3+F3+Bb3', 'Bb1', 'F2', 'F4'],
  C: ['E3+G3+C4', 'C2', 'G2', 'G4'],
  D: ['D3+F#3+A3', 'D2', 'A2', 'A4'],
  Dm: ['D3+F3+A3', 'D2', 'Eb2', 'A4'],
  Dm7: ['F3+A3+C4', 'D2', 'A2', 'F4'],
  E7: ['D3+G#3+B3', 'E2', 'B1', 'G#4'],
  Eb: ['Eb3+G3+Bb3', 'Eb2', 'D2', 'Bb4'],
  Em: ['E3+G3+B3', 'E2', 'G2', 'B4'],
  F7: ['E3+A3+C4', 'F2', 'C2', 'A4'],
  Fsm: ['C#3+F#3+A3', 'F#2', 'C#2', 'A4'],
  G: ['D3+G3+B3', 'G1', 'D2', 'B4'],
  A: ['C#3+E3+A3', 'A1', 'E2', 'E4'],
};

interface Score {
  stepsPerMinute: number;
  changes: string;
  lead: Sound;
  tune: string[];
  bass: string;
  /** The drum, the snare and the ticking above them. */
  beats: [string, string, string];
}

/** The tune and its chords always play. The rest join in as the intensity rises. */
function arrange({ stepsPerMinute, changes, lead, tune, bass, beats }: Score): Song {
  const chords = changes.split(' ').map((name) => CHORDS[name]);
  const tracks: Track[] = [
    {
      instrument: lead,
      notes: melody(...tune),
      volume: 0.19,
      pan: 0.25,
      gated: lead === HARMONICA,
    },
    { instrument: ORGAN, notes: over(chords, melody('0:16')), volume: 0.12, gated: true },
    { instrument: BASS, notes: over(chords, bass), volume: 0.24, intensity: [0.2, 1] },
    { instrument: DRUM, notes: beats[0], volume: 0.22, intensity: [0.35, 1] },
    { instrument: BONES, notes: beats[2], volume: 0.08, pan: -0.3, intensity: [0.5, 1] },
    { instrument: SPADE, notes: beats[1], volume: 0.13, intensity: [0.62, 1] },
    {
      instrument: WAIL,
      notes: over(chords, melody('.:2 3:10 .:4')),
      volume: 0.11,
      pan: -0.2,
      gated: true,
      intensity: [0.75, 1],
    },
  ];
  return { stepsPerMinute, tracks };
}

export const SONGS = {
  cemetery: LONG_NIGHT,
  /** Shop music that nobody has switched off. */
  mall: arrange({
    stepsPerMinute: 236,
    changes: 'Am9 Dm7 F7 E7 Am9 Dm7 Bb E7 F7 Em Dm7 Am9 F7 Bb E7 E7',
    lead: PIANO,
    tune: [
      'E5:3 B4:3 C5:4 .:2 E5 G5 B5:2 A5:3 F5:3 C5:6 D5:2 E5:2 E5:3 C5:3 A4:4 C5:2 E5:2 F5:2 D5:3 B4:3 G#4:6 .:4',
      'E5:3 B4:3 C5:4 .:2 E5 G5 B5:2 C6:3 A5:3 F5:6 E5:2 D5:2 F5:3 D5:3 A5:4 F5:2 D5:2 Bb4:2 B4:3 D5:3 F5:2 E5:8',
      'A5:2 G5 A5:3 E5:4 C5:2 E5:4 G5:2 F#5 G5:3 D5:4 B4:6 F5:2 E5 F5:3 C5:4 A4:2 C5:4 B4:3 C5:3 E5:10',
      'A5:2 G5 A5:3 C6:4 A5:2 E5:4 F5:3 A5:3 F5:2 D5:8 G#5:3 F5:3 E5:2 D5:3 B4:3 G#4:2 E4:8 .:8',
    ],
    bass: '1 . . 2 2 . . 1 1 . . 2 2 . 1 .',
    beats: ['x . . x x . . x', 'x . . x . . x . | . . x . . x . .', 'x x x x x x x x'],
  }),
  /** A freight-train blues. */
  railyard: arrange({
    stepsPerMinute: 250,
    changes: 'Em Em Am Em C B Em B Am Am Em Em C Am B B',
    lead: HARMONICA,
    tune: [
      '.:2 E4 G4 A4 Bb4 B4:6 .:4 D5:2 B4 A4:3 G4:2 E4:4 .:4 .:2 A4 C5 D5 Eb5 E5:6 D5:2 C5:2 B4:6 G4:2 E4:4 .:4',
      'G4:2 C5:4 E5:4 D5:2 C5:4 B4:4 A4:2 F#4:2 D#4:4 .:4 E4:2 G4 E4 A4:2 G4:2 E4:6 .:2 F#4:8 .:8',
      'E5:6 D5 E5 G5:4 E5:4 D5:2 C5:2 A4:8 .:4 B4:6 A4 B4 D5:4 B4:4 Bb4 A4 G4:2 E4:8 .:4',
      'E5:4 G5:4 E5:2 D5:2 C5:4 C5:4 E5:4 C5:2 B4:2 A4:4 B4:6 D#5:2 F#5:8 A4:2 G4:2 F#4:4 .:8',
    ],
    bass: '1 . 1 2 1 . 1 2 1 . 1 2 1 . 2 2',
    beats: ['x . . . x . . .', '. . x . . . x x', 'x x . x x x . x'],
  }),
  /** Slow and wide, like a signal that nobody answers. */
  outpost: arrange({
    stepsPerMinute: 184,
    changes: 'Bm G Em Fsm Bm G C Fsm Em Bm G Fsm',
    lead: GLASS,
    tune: [
      'F#5:4 B5:4 C#6:6 F#5:2 D6:6 B5:2 F#5:8 G5:4 B5:4 F#5:6 E5:2 C#5:12 .:4',
      'F#5:4 B5:4 C#6:4 D6:4 F#6:6 D6:2 B5:8 E6:4 B5:4 G5:6 F#5:2 A5:8 F#5:8',
      'B5 B5 B5:2 G5:4 E5:8 B5 B5 B5:2 F#5:4 D5:8 D5:4 F#5:4 B5:4 A5:4 C#5:8 .:8',
    ],
    bass: '1 1 . . 1 1 . . 1 1 . . 2 . 2 .',
    beats: ['x x . . . . . .', '. . . . . . . . | . . . . x . . .', '. . x . . . x x'],
  }),
  boss: arrange({
    stepsPerMinute: 310,
    changes: 'Dm Eb Dm Eb Bb A Dm A',
    lead: HARMONICA,
    tune: [
      'D4:2 D4 A4:3 G#4:2 A4:2 F4:2 D4:4 Eb4:2 Eb4 Bb4:3 A4:2 Bb4:2 G4:2 Eb4:4 D5:2 D5 A4:3 F5:2 E5:2 D5:2 A4:4 Eb5:3 D5:3 Bb4:2 G4:8',
      'F5:3 D5:3 Bb4:2 F5:3 G5:3 F5:2 E5:3 C#5:3 A4:2 E5:3 F5:3 E5:2 D5:2 A4:2 F4:2 A4:2 D5:2 F5:2 A5:4 G5:2 F5:2 E5:2 C#5:2 A4:6 .:2',
    ],
    bass: '1 1 . 1 1 . 2 . 1 1 . 1 1 2 1 2',
    beats: ['x . . x . . x .', '. . . . x . . . | . . . . x . x x', 'x . x x x . x x'],
  }),
  /** The graveyard's lullaby, at last in a major key. */
  morning: arrange({
    stepsPerMinute: 226,
    changes: 'D G Em A D Bm G A',
    lead: MUSIC_BOX,
    tune: [
      'A4:3 D5 F#5:2 E5:2 D5:3 A4:5 B4:3 D5 G5:2 A5:2 G5:3 D5:5 G5:3 F#5 E5:2 B4:2 G4:3 B4 E5:4 C#5:3 E5 B5:2 A5:2 E5:8',
      'A4:3 D5 F#5:2 A5:2 D6:6 A5:2 B5:3 A5 F#5:2 D5:2 F#5:8 G5:3 A5 B5:2 G5:2 D5:4 B4:4 C#5:2 E5:2 A5:2 G5:2 F#5:2 E5:6',
    ],
    bass: '1 . . 1 2 . 1 . 1 . . 1 2 . 1 2',
    beats: ['x . . . x . . .', '. . x . . . x .', '. x . x . x . x'],
  }),
};
