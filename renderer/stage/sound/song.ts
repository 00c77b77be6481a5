import type { Sound } from './synth';
import { glideAt } from './synth';

export interface Track {
  /** Its first layer's pitch is taken as the note that it plays unchanged. */
  instrument: Sound;
  /**
   * One word a step, looping: a note (`F#3`, `Bb2`), a chord (`C4+E4`), `x` for the instrument
   * as it is, `.` for a rest, `-` to hold the note before. `|` marks bars and is ignored.
   */
  notes: string;
  volume: number;
  pan?: number;
  /** Cuts each note when its steps are up. Otherwise the instrument rings out. */
  gated?: boolean;
  /** The track plays while the game's intensity lies in this range. */
  intensity?: readonly [low: number, high: number];
}

/** Music is sequenced as it plays: a rendered minute of stereo would take 20 MB. */
export interface Song {
  stepsPerMinute: number;
  tracks: readonly Track[];
}

export interface Note {
  /** Playback speed, which sets the pitch. */
  rate: number;
  steps: number;
}

const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

export function hertzOf(note: string): number {
  const parts = /^([A-G])([#b]?)(\d)$/.exec(note);
  if (parts === null) throw new Error(`"${note}" is not a note`);
  const [, letter, accidental, octave] = parts;
  const shift = Number(accidental === '#') - Number(accidental === 'b');
  return 440 * 2 ** (Number(octave) - 4 + (SEMITONES_FROM_A[letter] + shift) / 12);
}

/** The notes that begin on each step of a track. */
export function scoreOf({ notes, instrument }: Track): Note[][] {
  const words = notes.split(/[\s|]+/).filter((word) => word !== '');
  const root = glideAt(instrument.layers[0].hertz ?? 440, 0);
  return words.map((word, step) => {
    if (word === '.' || word === '-') return [];
    let steps = 1;
    while (words[step + steps] === '-') steps++;
    return word
      .split('+')
      .map((note) => ({ rate: note === 'x' ? 1 : hertzOf(note) / root, steps }));
  });
}
