// Which tune plays when, and the two that every run hears. A bar is sixteen steps.
import type { Song } from '#stage/sound/song';
import { melody, over } from '#stage/sound/song-writing';
import type { Speaker } from '#stage/sound/speaker';
import { memoise } from '#stage/sprite';
import { sectorOf } from '../../rules/route';
import { isOver } from '../../rules/step';
import type { World } from '../../rules/world';
import { BASS, chords, drums, HELD_CHORD, LEAD, PAD, PLUCK } from './instruments';
import { SECTOR_TUNES } from './sector-tunes';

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

const PHRASES = 4;
const PHRASE_STEPS = 8 * 16;

/** The same loop, entered at each of its phrases. */
const entriesTo = memoise((song: Song): Song[] =>
  Array.from({ length: PHRASES }, (_, phrase) => ({
    ...song,
    tracks: song.tracks.map((track) => {
      const steps = track.notes.split(' ');
      const cut = (phrase * PHRASE_STEPS) % steps.length;
      return { ...track, notes: [...steps.slice(cut), ...steps.slice(0, cut)].join(' ') };
    }),
  })),
);

export const SONGS = { cruise: CRUISE, boss: BOSS, ...SECTOR_TUNES };

/** The band grows with a sector's waves, and with the harm done to a boss. */
export function playMusic(speaker: Speaker, world: World): void {
  const { hunter, boss, huntersBeaten, wave, route, wonAt, content } = world;
  // Fights cut a tune short, so each turn starts a phrase further in.
  const entry = (song: Song): Song => entriesTo(song)[huntersBeaten % PHRASES];
  const foe = hunter ?? boss;
  const fury = foe ? 1 - (0.55 * foe.health) / foe.fullHealth : 0.2;
  if (wonAt !== null && (route.state !== 'flying' || isOver(world)))
    speaker.music(SONGS.homecoming, 1);
  else if (isOver(world)) return;
  else if (boss) speaker.music(route.stage >= content.route.length ? SONGS.finale : BOSS, fury);
  else if (content.hunters.wavesBetween === 1) speaker.music(BOSS, fury);
  else if (hunter) speaker.music(entry(BOSS), fury);
  else {
    const swell = route.state === 'cleared' ? 0 : (wave.step + Math.min(2, route.stage)) * 0.25;
    speaker.music(entry(SONGS[sectorOf(world).look.tune]), Math.min(1, swell));
  }
}
