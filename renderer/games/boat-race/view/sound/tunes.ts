import type { Song } from '#stage/sound/song';
import type { Course } from '../../rules/knobs/course';
import type { Dance, Strain } from './band';
import { arrange } from './band';

const JIG = [
  {
    tune: 'D4 - F#4 A4 - A4 | B4 A4 F#4 A4 - - | G4 - B4 D5 - B4 | A4 F#4 D4 E4 - - | D4 - F#4 A4 - D5 | E5 D5 B4 G4 - B4 | A4 - F#4 E4 F#4 E4 | D4 - - D4 - .',
    chords: 'D D G A D G A D',
  },
  {
    tune: 'F#5 - E5 D5 - A4 | B4 - D5 G5 - - | F#5 E5 D5 A4 - D5 | C#5 D5 E5 A4 - - | B4 C#5 D5 F#5 - D5 | G5 F#5 E5 B4 - D5 | C#5 - A4 E5 - C#5 | D5 - - D5 - .',
    chords: 'D G D A Bm Em A D',
  },
  {
    tune: 'B4 - - F#4 - B4 | D5 - C#5 B4 - - | G4 - - D4 - G4 | B4 - A4 F#4 - - | E4 G4 B4 E5 - D5 | C5 - G4 E4 G4 C5 | C#5 - A4 E4 - G4 | A4 - - A4 G4 E4',
    chords: 'Bm Bm G D Em C A A',
  },
];

const REEL = [
  {
    tune: 'G4 B4 D5 B4 G5 - D5 B4 | C5 E5 G5 E5 C5 - E5 C5 | B4 D5 G5 D5 B4 G4 B4 D5 | A4 F#4 A4 D5 F#5 - D5 - | G4 B4 D5 B4 G5 - F#5 G5 | E5 C5 E5 G5 E5 D5 C5 B4 | A4 B4 C5 A4 F#4 A4 D5 F#4 | G4 - B4 - G4 - . .',
    chords: 'G C G D G C D G',
  },
  {
    tune: 'E5 - B4 E5 G5 - E5 B4 | D5 - A4 D5 F#5 - D5 A4 | C5 - G4 C5 E5 G5 E5 C5 | B4 D5 B4 G4 D4 - G4 B4 | E5 F#5 G5 E5 B4 - E5 G5 | A5 G5 E5 C5 A4 - C5 E5 | D5 F#5 A5 F#5 D5 C5 B4 A4 | G4 - D5 - G5 - . .',
    chords: 'Em D C G Em Am D G',
  },
  {
    tune: 'E4 - G4 - C5 - - B4 | D4 - G4 - B4 - - A4 | C4 E4 A4 C5 E5 - C5 A4 | F#4 - A4 - D5 - - - | E5 - C5 - G4 - C5 E5 | D5 - B4 - G4 - B4 D5 | C5 B4 A4 G4 E4 G4 A4 C5 | D5 - C5 - A4 - F#4 -',
    chords: 'C G Am D C G Am D',
  },
];

const WALTZ = [
  {
    tune: 'C5 - - - A4 - | F4 - A4 - C5 - | D5 - - - Bb4 - | A4 - - - - - | G4 - - - Bb4 - | E5 - D5 - C5 - | A4 - - G4 F4 - | G4 - - - - .',
    chords: 'F F Bb F Gm C F C',
  },
  {
    tune: 'F5 - - - E5 - | D5 - A4 - D5 - | D5 - - C5 Bb4 - | C5 - - - A4 - | Bb4 - D5 - G5 - | E5 - - D5 C5 - | Bb4 - G4 - E4 - | F4 - - - - .',
    chords: 'Dm Dm Bb F Gm C C F',
  },
  {
    tune: 'A4 - D5 - F5 - | E5 - - - C5 - | D5 - Bb4 - F4 - | A4 - - - C5 - | G4 - Bb4 - D5 - | F5 - - E5 D5 - | E5 - C5 - G4 - | Bb4 - A4 - G4 -',
    chords: 'Dm Am Bb F Gm Dm C C',
  },
];

const HORNPIPE = [
  {
    tune: 'E4 - - G4 B4 - B4 - | E5 - B4 G4 E4 - . E4 | D4 - - F#4 A4 - A4 - | D5 - A4 F#4 D4 - . D4 | E4 - G4 C5 E5 - D5 C5 | B4 - G4 B4 E5 - G5 - | F#5 - D#5 B4 A4 - F#4 - | E4 - E4 - E4 - . .',
    chords: 'Em Em D D C Em B Em',
  },
  {
    tune: 'G5 - - F#5 E5 - B4 - | C5 - E5 - A5 - E5 - | F#5 - - E5 D5 - A4 - | B4 - D5 - G5 - D5 - | E5 - C5 E5 G5 - E5 - | C5 - A4 C5 E5 - C5 - | B4 - D#5 - F#5 - D#5 - | E5 - B4 - E4 - . .',
    chords: 'Em Am D G C Am B Em',
  },
  {
    tune: 'A4 - - - E4 - A4 B4 | C5 - - - B4 - A4 - | G4 - - - E4 - G4 A4 | B4 - - - - - . . | C5 - - - G4 - C5 D5 | E5 - - - C5 - A4 - | B4 A4 B4 F#4 B4 A4 B4 D#5 | F#5 - - - B4 - . .',
    chords: 'Am Am Em Em C Am B B',
  },
];

/** Three strains, played A A B B A C C B. */
function song(dance: Dance, [a, b, c]: readonly Strain[]): Song {
  return arrange(dance, [a, a, b, b, a, c, c, b]);
}

export const TUNES: Record<Course['tune'], Song> = {
  jig: song(
    {
      stepsPerMinute: 348,
      bass: '0 . . 1 . .',
      strum: '. . 2 . . 2',
      drum: 'x . . x . x | x . . x . .',
      spoons: '. . x x . x | . x x x . x',
    },
    JIG,
  ),
  reel: song(
    {
      stepsPerMinute: 440,
      bass: '0 . . . 1 . . .',
      strum: '. . 2 . . . 2 .',
      drum: 'x . . . x . . x',
      spoons: '. . x x . . x . | . x x x . . x x',
    },
    REEL,
  ),
  waltz: song(
    {
      stepsPerMinute: 320,
      bass: '0 . . . . .',
      strum: '. . 2 . 2 .',
      drum: 'x . . . . . | x . . . . x',
      spoons: '. . x . x x',
    },
    WALTZ,
  ),
  hornpipe: song(
    {
      stepsPerMinute: 384,
      bass: '0 . . 0 1 . 0 .',
      strum: '. . 2 . . . 2 2',
      drum: 'x . . x x . x . | x . . x x . x x',
      spoons: '. . x . . x x .',
    },
    HORNPIPE,
  ),
};
