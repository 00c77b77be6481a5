// Where and in what order: fields, formations and their entrances, waves and zones.
import * as z from 'zod';
import {
  count,
  dial,
  drawn,
  either,
  group,
  oneOf,
  optional,
  records,
  reference,
  table,
  toggle,
  words,
} from '#engine/knobs';
import { CANNON_ARTS, SKIES, SONG_NAMES } from './looks';

const MAX_COLUMNS = 21;
const MAX_ROWS = 8;

/** One unit is one pixel of the art. */
export const fields = records(
  'Playfields',
  {
    width: count('Width', 200, 480),
    height: count('Height', 240, 320),
    isOpen: toggle('It takes the whole screen', 'Otherwise it stands in the cabinet.'),
    margin: count('Margin', 0, 20, 'How near to a side the cannon and the march may come.'),
    ceiling: count('Ceiling', 0, 30, 'Shots burst here.'),
    saucerTop: count('Height of the saucer', 0, 60),
    firstRow: count('Height of the top row', 30, 80),
    shieldTop: count('Height of the shields', 150, 260),
    cannonTop: count('Height of the cannon', 200, 290),
    ground: count('Height of the ground', 210, 310),
    cannonArt: oneOf('Cannon', CANNON_ARTS),
    cannonWidth: count('Cannon’s width', 7, 21),
    cannonHeight: count('Cannon’s height', 6, 16),
    cannonPace: dial('The cannon is this much faster here', 0.5, 2, 0.05),
  },
  1,
  4,
);

export const entrances = records(
  'Entrances',
  {
    path: table(
      'Path',
      group('Point', { x: dial('Across', -2, 3, 0.05), y: dial('Down', -1, 1.5, 0.05) }),
      1,
      6,
      'In shares of the field. The flight starts at the first and bends towards each of the rest.',
    ),
    keepsLane: optional(toggle('Across is measured from each invader’s own place')),
    mirror: oneOf('Who flies it mirrored', ['none', 'right half', 'odd rows', 'odd columns']),
    order: oneOf('Who goes first', ['one by one', 'by row', 'by column', 'from the middle']),
    flightTicks: count('Ticks of each flight', 10, 240),
    spreadTicks: count('Ticks from the first to the last', 0, 240),
  },
  0,
  16,
);

export const formations = records(
  'Formations',
  {
    pitch: count('Pitch', 12, 40, 'From the middle of one place to the middle of the next.'),
    entrance: optional(reference('Entrance', 'entrances')),
    rows: drawn('Places', () => z.array(z.string().min(1).max(MAX_COLUMNS)).min(1).max(MAX_ROWS)),
  },
  1,
  96,
);

export const wave = group('Wave', {
  formations: table(
    'Formations',
    reference('Formation', 'formations'),
    1,
    4,
    'The seed picks one.',
  ),
  motion: oneOf('Motion', [
    'patrol',
    'weave',
    'shear',
    'breathe',
    'wheel',
    'orbit',
    'hover',
    'ripple',
  ]),
  speed: dial('Patrol speed', 0, 3, 0.05),
  reach: count('Patrol distance', 0, 300),
  hurry: dial('Extra speed by the last invader', 0, 4, 0.1),
  sink: dial('Sinking speed', 0, 0.3, 0.005),
  fireChance: dial(
    'Chance of firing a tick',
    0,
    0.05,
    0.0005,
    'For each invader with none below it.',
  ),
  diveEveryTicks: count('Ticks between dives', 20, 900),
  shields: count('Shields', 0, 5),
  startsLower: count('Starts this much lower', 0, 64),
  isPlain: optional(toggle('It is plain', 'There are no sets, line bonuses or overdrive in it.')),
});

const rule = either('Rule', {
  wind: {
    strength: dial('Strongest gust', 0, 3, 0.05),
    everyTicks: count('Ticks from gust to gust', 120, 3000),
  },
  mirrors: { count: count('Mirrors', 1, 6), speed: dial('Speed', 0, 2, 0.05) },
  conveyor: { speed: dial('Speed of the shields', -2, 2, 0.05, 'They also stop your own shots.') },
  ice: { grip: dial('Grip', 0.05, 1, 0.01) },
  lowGravity: {
    pace: dial('Bombs fall this much slower', 0.3, 1, 0.05),
    bounce: dial('Speed of their bounce', 0.5, 4, 0.1),
  },
  storm: {
    everyTicks: count('Ticks between bolts', 60, 1200),
    warningTicks: count('Ticks of warning', 20, 180),
    width: count('Width', 4, 60),
    damage: count('Damage to invaders', 1, 20),
  },
  sun: { heat: dial('The gun never cools below', 0, 0.9, 0.05) },
  well: { pull: dial('Pull towards the middle', 0, 3, 0.05) },
  meteors: {
    everyTicks: count('Ticks between meteors', 30, 1200),
    points: count('Points', 0, 1000),
  },
});

export const zones = records(
  'Zones',
  {
    hint: words('What to know', 40),
    stage: count(
      'Stage',
      1,
      9,
      'After its last wave, the route offers the zones of the next stage.',
    ),
    field: reference('Playfield', 'fields'),
    sky: oneOf('Sky', SKIES),
    song: oneOf('Music', SONG_NAMES),
    rule: optional(rule),
    waves: table('Waves', wave, 1, 20),
    repeats: optional(
      group('It never ends', {
        from: count('After the last wave, repeat from', 1, 20),
        growth: dial('Each repeated wave is this much harder', 0, 0.5, 0.01),
      }),
    ),
  },
  1,
  16,
);
