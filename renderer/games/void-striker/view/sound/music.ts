// Two tunes on one set of instruments. A bar is sixteen steps.
import type { Song, Track } from '#stage/sound/song';
import { melody, over } from '#stage/sound/song-writing';
import type { Speaker } from '#stage/sound/speaker';
import type { Sound } from '#stage/sound/synth';
import type { World } from '../../rules/world';

const PLUCK: Sound = {
  layers: [
    { wave: 'saw', hertz: 440, seconds: 0.2, volume: 0.5, lowpass: [4200, 500], resonance: 0.6 },
    { wave: 'square', hertz: 442, seconds: 0.14, volume: 0.2, lowpass: 2200 },
  ],
  echo: { seconds: 0.18, volume: 0.3 },
};
const BASS: Sound = {
  layers: [
    { wave: 'saw', hertz: 55, seconds: 0.24, volume: 0.45, lowpass: [900, 160], decay: 1 },
    { wave: 'sine', hertz: 55, seconds: 0.24, volume: 0.45, decay: 1 },
  ],
};
const PAD: Sound = {
  layers: [220, 221.4, 218.7].map((hertz) => ({
    wave: 'saw',
    hertz,
    seconds: 3,
    volume: 0.25,
    attackSeconds: 0.5,
    decay: 0.6,
    lowpass: [700, 1400],
  })),
};
const LEAD: Sound = {
  layers: [
    {
      wave: 'square',
      hertz: 660,
      seconds: 1.8,
      volume: 0.4,
      decay: 0.9,
      lowpass: 2600,
      vibrato: { hertz: 5.5, depth: 0.005 },
    },
    { wave: 'saw', hertz: 663, seconds: 1.8, volume: 0.28, decay: 0.9, lowpass: 3200 },
  ],
};
const KICK: Sound = { layers: [{ wave: 'sine', hertz: [150, 38], seconds: 0.2, volume: 0.85 }] };
const SNARE: Sound = {
  layers: [
    { wave: 'noise', seconds: 0.19, volume: 0.5, highpass: 1100, lowpass: 8000 },
    { wave: 'triangle', hertz: [230, 150], seconds: 0.1, volume: 0.3 },
  ],
};
const HAT: Sound = { layers: [{ wave: 'noise', seconds: 0.05, volume: 0.6, highpass: 7000 }] };

/** Each chord's bass note, and then four notes for the arpeggio to climb. */
const CHORDS: Record<string, string> = {
  Am: 'A1 A3 C4 E4 A4',
  F: 'F1 A3 C4 F4 A4',
  C: 'C2 G3 C4 E4 G4',
  G: 'G1 G3 B3 D4 G4',
  Em: 'E1 G3 B3 E4 G4',
  Dm: 'D2 A3 D4 F4 A4',
  E: 'E1 G#3 B3 E4 G#4',
  Eb: 'Eb2 Bb3 Eb4 G4 Bb4',
  Bb: 'Bb1 Bb3 D4 F4 Bb4',
  Gm: 'G1 G3 Bb3 D4 G4',
  A: 'A1 A3 C#4 E4 A4',
};

function chords(names: string): string[][] {
  return names.split(' ').map((name) => CHORDS[name].split(' '));
}

const HELD_CHORD = melody('1+2+3:16');

function drums(kick: string, kickFrom: number): Track[] {
  const backbeat = '. . . . x . . . . . . . x . . . ';
  const fill = '. . . . x . . . . . x . x . x x';
  return [
    { instrument: KICK, notes: kick, volume: 0.24, intensity: [kickFrom, 1] },
    { instrument: SNARE, notes: backbeat.repeat(7) + fill, volume: 0.13, intensity: [0.35, 1] },
    { instrument: HAT, notes: '. . x . . . x . . . x . . x x .', volume: 0.06, pan: 0.3 },
  ];
}

const VERSE = chords('Am Am F F C C G Em');
const LIFT = chords('F G Am C Dm F E E');
const BRIDGE = chords('Dm Dm Am Am F G C E');
const CRUISE_CHORDS = [VERSE, VERSE, LIFT, BRIDGE].flat();

const CRUISE: Song = {
  stepsPerMinute: 124 * 4,
  tracks: [
    {
      instrument: PLUCK,
      notes: [
        over(VERSE, '1 . 3 2 . 4 3 . 1 . 3 2 . 4 3 2'),
        over(VERSE, '1 2 3 4 3 2 1 2 3 4 3 2 4 3 2 3'),
        over(LIFT, '4 3 1 4 3 1 4 2 4 3 1 4 3 1 2 3'),
        over(BRIDGE, '1 3 2 4 . 3 2 4 1 3 2 4 . 4 3 2'),
      ].join(' '),
      volume: 0.17,
      pan: -0.25,
    },
    {
      instrument: BASS,
      notes: over(CRUISE_CHORDS, '0 . 0 0 . . 0 . 0 . 0 0 . . 0 .'),
      volume: 0.2,
    },
    { instrument: PAD, notes: over(CRUISE_CHORDS, HELD_CHORD), volume: 0.045, gated: true },
    {
      instrument: LEAD,
      notes: melody(
        'E5:6 A5:6 B5:4 C6:8 B5:4 E5:4 A5:12 G5:2 F5:2 C5:12 .:4',
        'E5:6 G5:6 C6:4 D6:8 C6:4 G5:4 B5:10 A5:2 G5:4 E5:12 .:4',
        '.:8 A4:2 C5:2 E5:4 D5:3 C5:3 E5:10 .:8 A4:2 C5:2 F5:4 E5:3 C5:3 A5:10',
        'G5:6 E5:6 C5:4 E5:3 G5:3 C6:10 B5:6 G5:6 D5:4 E5:12 .:4',
        'A5:6 C6:6 A5:4 B5:6 D6:6 B5:4 E6:10 D6:2 C6:4 G5:12 E5:4',
        'F5:6 A5:6 D6:4 C6:6 A5:6 F5:4 G#5:8 B5:8 E6:12 .:4',
        'D5:12 F5:4 A5:12 .:4 C5:12 E5:4 A5:12 .:4 A5:8 F5:8 B5:8 G5:8 C6:8 E5:8 G#5:12 .:4',
      ),
      volume: 0.1,
      pan: 0.2,
      gated: true,
      intensity: [0.5, 1],
    },
    ...drums('x . . .', 0.15),
  ],
};

const STALK = chords('Dm Dm Eb Dm Dm Dm Bb A');
const STRIKE = chords('Gm Gm Dm Dm Eb Eb A A');
const BOSS_CHORDS = [STALK, STALK, STRIKE, STALK, STRIKE].flat();
const STALK_TUNE =
  'D5:3 D5:3 A5:6 G#5:4 A5:3 F5:3 D5:10 Eb5:3 G5:3 Bb5:6 G5:4 A5:12 .:4 ' +
  'D6:3 A5:3 F5:6 G#5:4 A5:3 F5:3 D5:10 F5:6 Bb5:6 D6:4 C#6:12 .:4';
const STRIKE_TUNE =
  'G5:6 Bb5:6 D6:4 Eb6:4 D6:12 F5:6 A5:6 D6:4 E6:4 F6:12 ' +
  'G6:6 Eb6:6 Bb5:4 G5:8 Bb5:8 A5:6 C#6:6 E6:4 A5:12 .:4';

/** The arpeggio turns upside down, in a darker key and at a run. */
const BOSS: Song = {
  stepsPerMinute: 152 * 4,
  tracks: [
    {
      instrument: PLUCK,
      notes: over(BOSS_CHORDS, '4 3 2 4 3 1 4 3 2 4 3 1 4 2 3 1'),
      volume: 0.17,
      pan: 0.25,
    },
    { instrument: BASS, notes: over(BOSS_CHORDS, '0 0 . 0 0 . 0 0 0 0 . 0 0 . 0 0'), volume: 0.19 },
    { instrument: PAD, notes: over(BOSS_CHORDS, HELD_CHORD), volume: 0.045, gated: true },
    {
      instrument: LEAD,
      notes: melody(STALK_TUNE, STALK_TUNE, STRIKE_TUNE, STALK_TUNE, STRIKE_TUNE),
      volume: 0.1,
      pan: -0.2,
      gated: true,
      intensity: [0.6, 1],
    },
    ...drums('x . . x . . x . x . . x . . x .', 0),
  ],
};

const PHRASE_STEPS = 8 * 16;

/** The same loop, entered at each of its phrases. */
function entriesTo(song: Song, phrases: number): Song[] {
  return Array.from({ length: phrases }, (_, phrase) => ({
    ...song,
    tracks: song.tracks.map((track) => {
      const steps = track.notes.split(' ');
      const cut = (phrase * PHRASE_STEPS) % steps.length;
      return { ...track, notes: [...steps.slice(cut), ...steps.slice(0, cut)].join(' ') };
    }),
  }));
}

export const SONGS = { cruise: CRUISE, boss: BOSS };

// The tunes take turns of well under a minute, so each turn starts a phrase further in.
const CRUISE_ENTRIES = entriesTo(CRUISE, 4);
const BOSS_ENTRIES = entriesTo(BOSS, 5);

/** The band grows with the waves, and with the harm done to a boss. */
export function playMusic(speaker: Speaker, { boss, bossesBeaten, wave, content }: World): void {
  const entry = (songs: Song[]): Song => songs[bossesBeaten % songs.length];
  const bossIntensity = boss ? 1 - (0.55 * boss.health) / boss.fullHealth : 0.2;
  if (content.boss.wavesBetween === 1) speaker.music(BOSS, bossIntensity);
  else if (boss) speaker.music(entry(BOSS_ENTRIES), bossIntensity);
  else speaker.music(entry(CRUISE_ENTRIES), Math.min(1, wave.number * 0.25));
}
