// Places are written as the coastline's are: in metres east and south of the chart's north-west corner.
import * as z from 'zod';
import type { ValueOf } from '#engine/knobs';
import { count, dial, drawn, either, group, oneOf, optional, records } from '#engine/knobs';
import { table, words } from '#engine/knobs';
import { CHART_METRES } from '../chart';

export type Metres = [east: number, south: number];

const east = (): z.ZodNumber => z.number().min(0).max(CHART_METRES.width);
const south = (): z.ZodNumber => z.number().min(0).max(CHART_METRES.height);
const metres = (): z.ZodType<Metres> => z.tuple([east(), south()]);

const at = drawn('Place', metres);
const ends = drawn('Ends', () => z.tuple([metres(), metres()]));
const route = drawn('Route', () => z.array(metres()).min(2).max(12));
const speed = dial('Speed', 0, 4, 0.05);
const safeThrottle = dial('Safe throttle', 0, 1, 0.05, 'At this or less it does no harm.');

const hazard = either('Hazard', {
  shoal: {
    ends,
    radius: dial('Half its breadth', 15, 150, 5),
    driesBelow: dial('Height of tide that covers it', 0, 1.2, 0.05, 'The tide runs from 0 to 1.'),
    drag: dial('Drag when dry', 0, 0.2, 0.005),
  },
  pots: {
    ends,
    pots: count('Pots on the string', 2, 12),
    sway: dial('How far they swing', 0, 80, 2),
    slowing: dial('Share of speed lost', 0, 0.9, 0.05),
    safeThrottle,
  },
  vessel: {
    look: oneOf('Look', ['ferry', 'lobster-boat', 'tender']),
    route,
    speed,
    halfKeel: dial('Half its keel', 10, 90, 1),
    radius: dial('Half its breadth', 9, 40, 1),
  },
  whale: {
    route,
    speed,
    breachSeconds: count('Seconds between breaches', 3, 30),
    radius: dial('Reach of its splash', 40, 200, 5),
    slowing: dial('Share of speed lost', 0, 0.9, 0.05),
    burst: dial('Burst from its wave', 0, 4, 0.1, 'For boats just outside the splash.'),
  },
  whirlpool: {
    at,
    radius: dial('Reach', 60, 320, 5),
    swirl: dial('Swirl', -4, 4, 0.1, 'Clockwise above 0.'),
    slowing: dial('Share of speed lost in its eye', 0, 0.9, 0.05),
  },
  fog: { route, speed, radius: dial('Reach', 150, 700, 10) },
  swell: {
    spacing: dial('Distance between crests', 300, 1500, 20),
    speed,
    slowing: dial('Share of speed lost meeting one', 0, 0.9, 0.05),
    burst: dial('Burst from surfing one', 0, 4, 0.1),
    safeThrottle,
  },
});

const shortcut = group(
  'Shortcut',
  {
    name: words('Name', 24),
    at,
    width: dial('Gap between its stakes', 70, 300, 10),
    firstGate: count('First gate that it skips', 1, 39),
    skips: count('Gates that it skips', 1, 6),
  },
  'A narrow gate that counts for several others.',
);

const times = {
  easy: count('Easy', 60, 60_000),
  normal: count('Normal', 60, 60_000),
  hard: count('Hard', 60, 60_000),
};

export const courses = records(
  'Courses',
  {
    blurb: optional(words('Description', 80)),
    light: oneOf('Light', ['noon', 'morning', 'sunset', 'mist', 'storm', 'night']),
    tune: oneOf('Tune', ['jig', 'reel', 'waltz', 'hornpipe']),
    laps: count('Laps', 1, 9),
    windFromDegrees: dial('Where the wind comes from', 0, 360, 5, 'A compass bearing.'),
    wind: dial('Share of the usual wind', 0, 2, 0.05),
    /** In order, with open water from each to the next. The last is the start and finish. */
    gates: drawn('Gates', () => z.array(metres()).min(3).max(40)),
    /** Where the tide runs hard, and the compass bearing that it runs towards. */
    streams: drawn('Tidal streams', () =>
      z.array(z.tuple([east(), south(), z.number().min(0).max(360)])).max(12),
    ),
    shortcut: optional(shortcut),
    hazards: table('Hazards', hazard, 0, 16),
    referenceTicks: group('Reference run, in ticks', times, 'The medals are multiples of it.'),
    authorTicks: optional(group('Author’s run, in ticks', times, 'Match it for the top medal.')),
  },
  1,
  16,
);

export type Course = ValueOf<typeof courses>[number];
export type Hazard = ValueOf<typeof hazard>;
export type HazardOf<Kind extends Hazard['kind']> = Extract<Hazard, { kind: Kind }>;
