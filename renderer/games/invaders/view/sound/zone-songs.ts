// Every song is in D at one tempo, so that the notes of shots and kills fit them all.
import type { Song, Track } from '#stage/sound/song';
import { over, slowed } from '#stage/sound/song-writing';
import type { Sound } from '#stage/sound/synth';
import {
  BELL,
  CHIP,
  HAT,
  KICK,
  MARIMBA,
  PAD,
  PLUCK,
  REED,
  SNARE,
  THEREMIN,
  TOM,
} from './instruments';
import { SOUNDS } from './sounds';

/** A step is eight ticks, which is also the time between a stream's shots. */
export const STEPS_PER_MINUTE = 450;
const CHORD_STEPS = 32;

// prettier-ignore
const CHORDS: Record<string, string> = {
  Dm: 'D F A', D: 'D F# A', Eb: 'Eb G Bb', Em: 'E G B', F: 'F A C', G: 'G B D', Gm: 'G Bb D',
  A: 'A C# E', Am: 'A C E', Bb: 'Bb D F', Bm: 'B D F#', C: 'C E G', Cm: 'C Eb G',
};

interface Sketch {
  /** Eight chords of two bars each. They are played twice, with the tune on another voice. */
  changes: string;
  /** Eight quarter notes for each chord. */
  tune: string;
  voices: [Sound, Sound];
  /** Figures whose digits pick a chord's notes. */
  bass: string;
  ripple: string;
  drums: [kick: string, snare: string, hat: string];
  backbeat?: Sound;
}

function arrange({ changes, tune, voices, bass, ripple, drums, backbeat = SNARE }: Sketch): Song {
  const chordsIn = (octave: number): string[][] =>
    changes.split(' ').map((name) => CHORDS[name].split(' ').map((note) => `${note}${octave}`));
  const figure = (octave: number, steps: string): string =>
    over(chordsIn(octave), `${steps.split('').join(' ')} `.repeat(CHORD_STEPS / steps.length));
  const [played, resting] = [slowed(tune, 4), slowed('.', 8 * CHORD_STEPS)];
  const drum = (instrument: Sound, steps: string, volume: number, from: number): Track => ({
    instrument,
    notes: steps.split('').join(' '),
    volume,
    intensity: [from, 1],
  });
  const pads = slowed(
    chordsIn(3)
      .map((chord) => chord.join('+'))
      .join(' '),
    CHORD_STEPS,
  );
  return {
    stepsPerMinute: STEPS_PER_MINUTE,
    tracks: [
      { instrument: PAD, notes: pads, volume: 0.14, gated: true },
      { instrument: SOUNDS.footfall, notes: figure(2, bass), volume: 0.38 },
      {
        instrument: voices[0],
        notes: `${played} ${resting}`,
        volume: 0.16,
        gated: true,
        pan: 0.15,
      },
      {
        instrument: voices[1],
        notes: `${resting} ${played}`,
        volume: 0.16,
        gated: true,
        pan: -0.15,
      },
      {
        instrument: PLUCK,
        notes: figure(5, ripple),
        volume: 0.08,
        pan: -0.35,
        intensity: [0.3, 1],
      },
      drum(KICK, drums[0], 0.24, 0),
      drum(backbeat, drums[1], 0.14, 0.45),
      drum(HAT, drums[2], 0.1, 0.15),
    ],
  };
}

// prettier-ignore
export const ZONE_SONGS = {
  caravan: arrange({ changes: 'Dm Eb Dm Cm Gm Eb Cm Dm', voices: [REED, THEREMIN], backbeat: TOM,
    tune: `D5 - Eb5 D5 A4 - - . | Bb4 - G4 Bb4 Eb5 - D5 - | A4 Bb4 A4 G4 F4 - A4 - | G4 - - - C5 - Eb5 -
           D5 - G5 - F5 Eb5 D5 - | Eb5 - Bb4 - G5 - - - | G5 F5 Eb5 D5 C5 - Eb5 - | D5 - - - - - . .`,
    bass: '0..0..2.', ripple: '0.10.2.1', drums: ['x..x..x.', '....x..x..x.x...', '.xx.'] }),
  prisms: arrange({ changes: 'Dm F C G Bb F Am C', voices: [BELL, MARIMBA],
    tune: `A5 F5 D5 E5 F5 - A5 - | C6 - A5 - F5 G5 A5 - | G5 E5 C5 D5 E5 - G5 - | B5 - G5 - D5 - . .
           D6 - Bb5 F5 D5 - F5 - | C6 - A5 F5 C5 - F5 - | E5 A5 C6 - B5 A5 E5 - | G5 - - - E5 - . .`,
    bass: '0.....2.', ripple: '01221021', drums: ['x.......', '........x.......', '..x.'] }),
  shiftWork: arrange({ changes: 'Dm Dm F G Dm Dm Bb C', voices: [CHIP, REED],
    tune: `D4 . D4 F4 . G4 A4 . | C5 A4 . G4 F4 D4 - . | F4 . F4 A4 . C5 D5 . | D5 B4 . G4 B4 - - .
           D5 . D5 C5 . A4 C5 . | D5 F5 . D5 C5 A4 - . | Bb4 . D5 . F5 - D5 - | E5 - C5 - G4 - C5 -`,
    bass: '0.00.0.2', ripple: '..0...2.', drums: ['x...', '....x..x', 'x.xx'] }),
  thinIce: arrange({ changes: 'Dm Am Bb F Gm Dm Bb A', voices: [THEREMIN, BELL],
    tune: `A5 - - - - G5 F5 - | E5 - - - C5 - E5 - | F5 - - - D5 - Bb5 - | A5 - - - - - . .
           Bb5 - - A5 G5 - D5 - | F5 - - E5 D5 - A4 - | D5 - F5 - Bb5 - D6 - | C#6 - - - A5 - . .`,
    bass: '0.......2...0...', ripple: '2..1..0.', drums: ['x.........x.....', '........x.......', '...x..x.'] }),
  afloat: arrange({ changes: 'Dm G Dm G F C Am G', voices: [MARIMBA, THEREMIN], backbeat: TOM,
    tune: `. A4 D5 F5 . E5 D5 . | B4 - D5 - G5 - - . | . A5 F5 D5 . E5 F5 . | G5 - B5 - G5 - - .
           A5 C6 A5 F5 . G5 A5 . | G5 E5 C5 - . D5 E5 . | C5 E5 A5 - G5 E5 C5 - | D5 - B4 - G4 - . .`,
    bass: '0..2..1.', ripple: '.0.1.2.1', drums: ['x.....x.', '...x......x..x..', '..x.'] }),
  squall: arrange({ changes: 'Dm Bb Gm A Dm C Bb A', voices: [REED, CHIP],
    tune: `D5 - - A4 D5 E5 F5 - | F5 - - D5 F5 G5 Bb5 - | Bb5 A5 G5 - D5 - G5 - | A5 - E5 - C#5 - A4 -
           A5 - - F5 A5 - D6 - | C6 - G5 - E5 - G5 - | F5 - D5 F5 Bb5 - F5 - | E5 - - - A5 - - -`,
    bass: '0.000.00', ripple: '0120', drums: ['x..x..x.', '....x.......x.xx', 'x.'] }),
  noon: arrange({ changes: 'Dm C Bb A Gm Dm Eb A', voices: [CHIP, REED],
    tune: `A5 A5 . A5 G5 F5 G5 A5 | G5 G5 . G5 F5 E5 F5 G5 | F5 F5 . F5 E5 D5 E5 F5 | E5 - - - A4 - C#5 -
           D5 - G5 - Bb5 - A5 G5 | A5 - F5 - D5 - F5 - | G5 - Bb5 - G5 - Eb5 - | E5 - C#5 - A5 - - -`,
    bass: '0.2.0.20', ripple: '2102', drums: ['x...', '....x...', '.xxx'] }),
  undertow: arrange({ changes: 'Dm Dm Eb Dm Bb Gm Eb A', voices: [THEREMIN, REED], backbeat: TOM,
    tune: `D5 - - - - - A4 - | F4 - - - E4 - D4 - | G4 - - - Bb4 - Eb5 - | D5 - - - - - . .
           F5 - - - D5 - Bb4 - | D5 - - - Bb4 - G4 - | Bb4 - - - G4 - Eb4 - | E4 - - - A4 - - -`,
    bass: '00......', ripple: '210.', drums: ['xx......', '......x.....x.x.', '....x...'] }),
  rubble: arrange({ changes: 'Dm F Gm Bb Dm F C Am', voices: [REED, MARIMBA],
    tune: `D5 . F5 D5 . A4 C5 D5 | . F5 . A5 G5 F5 C5 - | D5 . G5 D5 . Bb4 D5 G5 | F5 - D5 - Bb4 - . .
           A5 . F5 A5 . D6 C6 A5 | . C6 . A5 F5 G5 A5 - | G5 . E5 G5 . C6 G5 E5 | A5 - E5 - C5 - A4 -`,
    bass: '0..0.02.', ripple: '0.2.12.0', drums: ['x..x.x....x.....', '....x..x', 'x.x.xx.x'] }),
  /** For a giant, for fever and its bonus round, and for the victory. */
  colossus: arrange({ changes: 'Dm Eb Dm A Dm Bb Gm A', voices: [REED, CHIP],
    tune: `D4 D4 . D4 F4 - A4 - | Bb4 - G4 - Eb4 - - - | D5 D5 . D5 A4 - F4 - | E4 - A4 - C#5 - E5 -
           F5 - E5 D5 A5 - - - | Bb5 - F5 - D5 - F5 - | G5 - D5 - Bb4 - D5 - | C#5 - E5 - A5 A5 A5 .`,
    bass: '0.000.20', ripple: '0102', drums: ['x.x.x..x', '....x.......xxxx', 'xx.x'] }),
  jackpot: arrange({ changes: 'Dm G F C Dm G Bb C', voices: [CHIP, BELL],
    tune: `D5 F5 A5 D6 A5 F5 A5 D6 | B5 G5 D5 G5 B5 D6 B5 G5 | A5 F5 C5 F5 A5 C6 A5 F5 | G5 C6 G5 E5 G5 C6 - -
           D6 A5 F5 A5 D6 A5 F5 A5 | D6 B5 G5 B5 D6 B5 G5 B5 | D6 Bb5 F5 Bb5 D6 - Bb5 - | C6 - G5 - E5 G5 C6 -`,
    bass: '0.2.', ripple: '0121', drums: ['x...', '....x...', '..xx'] }),
  homecoming: arrange({ changes: 'D G D A Bm G A D', voices: [REED, BELL],
    tune: `A4 - D5 - E5 F#5 - - | G5 - - - B5 - G5 - | F#5 - A5 - D6 - A5 - | E5 - - - - - . .
           F#5 - - G5 F#5 - D5 - | B4 - D5 G5 B5 - - - | A5 - G5 - E5 - C#5 - | D5 - - - - - . .`,
    bass: '0...2...', ripple: '0.1.2.1.', drums: ['x.......', '....x...', '..x.'] }),
};
