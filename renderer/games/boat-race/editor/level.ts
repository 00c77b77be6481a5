// A level is a course, less what only the game's own courses need.
import { schemaOf } from '#engine/content-checking';
import type { ValueOf } from '#engine/knobs';
import { dial, group, knobsOf, optional, rowOf, table, toggle } from '#engine/knobs';
import type { Hazard } from '../rules/knobs/course';
import { courses } from '../rules/knobs/course';

export const [FEWEST_GATES, MOST_GATES] = [3, 40];
export const MOST_STREAMS = 12;
/** The rules allow one more, which is kept for big seas. */
export const MOST_HAZARDS = 15;
/** Each covers much of a screen, and is slow to draw. */
export const MOST_FOGS = 3;
export const MOST_SKIPS = 6;
export const MOST_ROUTE_POINTS = 12;
export const [LEAST_WIND, MOST_WIND] = [0.5, 1.6];
const LEAST_SAFE_THROTTLE = 0.4;

const { light, tune, laps, windFromDegrees, gates, streams, shortcut, hazards } = knobsOf(
  rowOf(courses),
);

export const HAZARD = rowOf(hazards);
export const SHORTCUT = knobsOf(shortcut);
export const SETTINGS = {
  light,
  laps,
  windFromDegrees,
  wind: dial('Strength of the wind', LEAST_WIND, MOST_WIND, 0.05, 'A strong wind favours sails.'),
  hasSwell: toggle('Big seas', 'They roll downwind. Boats surf them, or ease off to meet them.'),
  tune,
};

const level = group('Course', {
  ...SETTINGS,
  gates,
  streams,
  shortcut: optional(shortcut),
  hazards: table('Hazards', HAZARD, 0, MOST_HAZARDS),
});

export type Level = ValueOf<typeof level>;

export function fogsIn({ hazards }: Level): number {
  return hazards.filter(({ kind }) => kind === 'fog').length;
}

/** Big seas are a setting. Rivals keep to a safe throttle, and with too little would never get home. */
function isFair(hazard: Hazard): boolean {
  return hazard.kind === 'pots'
    ? hazard.safeThrottle >= LEAST_SAFE_THROTTLE
    : hazard.kind !== 'swell';
}

export const schema = schemaOf(level)
  .refine((each) => fogsIn(each) <= MOST_FOGS, `A course has ${MOST_FOGS} fog banks at most.`)
  .refine((each) => each.hazards.every(isFair), 'It has a hazard that the editor does not make.');

/** Once round Bald Porcupine. */
// prettier-ignore
export const BLANK: Level = {
  light: 'noon', tune: 'jig', laps: 3, windFromDegrees: 200, wind: 1, hasSwell: false,
  gates: [[6450, 5050], [7150, 5750], [6600, 6600], [5720, 6350], [5600, 5550]],
  streams: [], hazards: [],
};
