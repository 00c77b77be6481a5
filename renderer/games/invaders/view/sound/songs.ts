import type { Song, Track } from '#stage/sound/song';
import { over, slowed } from '#stage/sound/song-writing';
import type { SongName } from '../../rules/schema/looks';
import { BELL, HAT, KICK, PAD, PLUCK, SNARE, THEREMIN } from './instruments';
import { SOUNDS } from './sounds';
import { STEPS_PER_MINUTE, ZONE_SONGS } from './zone-songs';

/** The four notes that the invaders march to, in both modes. */
export const MARCH = ['D2', 'F2', 'C2', 'A1'];

const CHORDS: Record<string, string[]> = {
  Dm: ['D3', 'F3', 'A3'],
  Bb: ['D3', 'F3', 'Bb3'],
  F: ['C3', 'F3', 'A3'],
  Gm: ['D3', 'G3', 'Bb3'],
  Am: ['C3', 'E3', 'A3'],
  C: ['C3', 'E3', 'G3'],
};
/** Sixteen chords of two bars each. */
const CHANGES = 'Dm Dm Bb Am Dm F Gm Am Bb F Gm Dm Bb C Am Am'
  .split(' ')
  .map((name) => CHORDS[name]);
const CHORD_STEPS = 32;

/** Eight quarter notes for each chord. */
const TUNE = `
  . . . . . . . .         | A4 - D5 - E5 F5 - -    | D5 - - - F5 - Bb4 -   | C5 - A4 - - - . .
  A4 - D5 - F5 A5 - -     | G5 F5 - C5 - - A4 -    | Bb4 - D5 - G5 - F5 -  | E5 - - - - - . .
  F5 - - G5 F5 - D5 -     | C5 - - F5 A5 - - -     | Bb5 - A5 G5 - D5 - -  | F5 - E5 D5 - - . .
  D5 F5 Bb5 - A5 - F5 -   | G5 - E5 - C5 - G5 -    | A5 - - - E5 - C5 -    | A4 - - - - - . .`;

/** Plays each chord's notes two octaves up, in an order such as `'0 1 2 .'`. */
function arpeggio(order: string): string {
  const raised = CHANGES.map((chord) => chord.map((note) => note.replace('3', '5')));
  return over(raised, `${order} `.repeat(CHORD_STEPS / order.split(' ').length).trim());
}

function marchAt(steps: number, intensity: Track['intensity']): Track {
  return {
    instrument: SOUNDS.footfall,
    notes: slowed(MARCH.join(' '), steps),
    volume: 0.42,
    intensity,
  };
}

const PADS: Track = {
  instrument: PAD,
  notes: slowed(CHANGES.map((chord) => chord.join('+')).join(' '), CHORD_STEPS),
  volume: 0.16,
  gated: true,
};

/** The march is its bass line, and doubles in speed as the ranks thin. */
const NIGHT_WATCH: Song = {
  stepsPerMinute: STEPS_PER_MINUTE,
  tracks: [
    PADS,
    marchAt(4, [0, 0.45]),
    marchAt(2, [0.4501, 0.85]),
    marchAt(1, [0.8501, 1]),
    { instrument: THEREMIN, notes: slowed(TUNE, 4), volume: 0.15, gated: true, pan: 0.15 },
    {
      instrument: PLUCK,
      notes: arpeggio('0 . 2 1 . 2 0 .'),
      volume: 0.09,
      pan: -0.35,
      intensity: [0.25, 1],
    },
    { instrument: HAT, notes: '. . x . . . x x', volume: 0.1, pan: 0.3, intensity: [0.1, 1] },
    {
      instrument: KICK,
      notes: 'x . . . . . . . x . x . . . . .',
      volume: 0.22,
      intensity: [0.2, 1],
    },
    {
      instrument: SNARE,
      notes: '. . . . x . . . . . . . x . . x',
      volume: 0.13,
      intensity: [0.55, 1],
    },
  ],
};

/** It has no beat of its own, so that the invaders' own footfalls keep the time. */
const EARTHRISE: Song = {
  stepsPerMinute: 400,
  tracks: [
    { ...PADS, volume: 0.2 },
    {
      instrument: BELL,
      notes: arpeggio(`2${' .'.repeat(12)} 0${' .'.repeat(8)} 1${' .'.repeat(9)}`),
      volume: 0.12,
      pan: -0.3,
    },
    {
      instrument: THEREMIN,
      notes: slowed(TUNE, 4),
      volume: 0.1,
      gated: true,
      pan: 0.2,
      intensity: [0.5, 1],
    },
  ],
};

export const SONGS = {
  nightWatch: NIGHT_WATCH,
  earthrise: EARTHRISE,
  ...ZONE_SONGS,
} satisfies Record<SongName, Song>;
