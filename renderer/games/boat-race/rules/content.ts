// Everything that a race is made of. Distances are chart units: the screen is 1,280 of them across.
import type { ValueOf } from '#engine/knobs';
import { count, dial, either, group, optional, reference, table, toggle } from '#engine/knobs';
import { courses } from './knobs/course';
import { boats, captains, refits, rivals, sailPulls, signals } from './knobs/crew';
import { skills } from './knobs/skills';

const weather = group('Wind and tide', {
  wind: dial('Wind strength', 0, 3, 0.05),
  windTurnDegrees: dial('Turn the wind, in degrees', -180, 180, 5),
  shiftRadians: dial('How far the wind wanders', 0, 1, 0.02),
  gusts: dial('Gusts', 0, 1.5, 0.05),
  gustRadius: dial('Size of a gust', 100, 380, 10),
  tide: dial('Tide', 0, 4, 0.05, 'How hard the tidal streams run.'),
  streamRadius: dial('Size of a tidal stream', 100, 500, 10),
  tideSeconds: count('Seconds from high tide to high tide', 10, 300),
  luck: optional(
    group(
      'Left to the seed',
      {
        windDegrees: dial('Most that the wind turns', 0, 180, 5),
        wind: dial('Most that its strength changes, as a share', 0, 0.9, 0.01),
        ebbChance: dial('Chance that the streams run backwards', 0, 1, 0.05),
      },
      'The seed also sets the height of the tide, and where everything afloat has got to.',
    ),
  ),
});

const water = group('Hulls in the water', {
  surge: dial('Surge from a gate', 0, 3, 0.05),
  carry: dial('Share of a slide that becomes speed', 0, 1, 0.05),
  leeway: dial('Drift in the wind', 0, 1, 0.01),
  bounce: dial('Bounce off rocks', 0, 1, 0.05),
  scrape: dial('Drag along rocks', 0, 0.1, 0.002),
  bump: dial('Shove between boats', 0, 1, 0.05),
  burstFade: dial('Share of a burst lost each tick', 0.005, 0.2, 0.001),
});

const wobbleRadians = dial('Wobble', 0, 0.6, 0.01);

const level = {
  pace: dial('Speed of every boat', 0.5, 1.5, 0.01),
  gateWidth: dial('Gap between buoys', 100, 440, 10),
  autoThrottle: toggle('Automatic throttle', 'It also minds the engine and trims the sails.'),
  guidance: optional(
    dial(
      'Guiding hand',
      0,
      1,
      0.05,
      'It softens a turn that has gone far enough, and fends off rocks.',
    ),
  ),
  hasTimeLimit: toggle('Time limit'),
  rivals: either('Rivals', {
    cruising: {
      wobbleRadians,
      throttle: dial('Throttle', 0.3, 1, 0.01),
      throttleStep: dial('Less for each one after the first', 0, 0.05, 0.005),
      waiting: dial('Slowing for each gate of lead', 0, 2, 0.05),
      leash: optional(
        dial('Greatest lead', 100, 2000, 20, 'They idle rather than get so far ahead.'),
      ),
    },
    racing: {
      wobbleRadians,
      throttle: dial('Throttle, as a share of the best', 0.3, 1, 0.01),
      boldness: dial('Boldness', 0.1, 1, 0.05, 'Below 1 they pass up some drifts and shortcuts.'),
      reactionTicks: count('Ticks between looks', 2, 40),
      mistakes: dial('Mistakes, times the usual', 0, 4, 0.1),
    },
  }),
};

const regatta = group('Regatta', {
  races: count('Races', 2, 8),
  finale: reference('Last course', 'courses'),
  extraLaps: group('Extra laps in each race', {
    easy: count('Easy', 0, 3),
    normal: count('Normal', 0, 3),
    hard: count('Hard', 0, 3),
  }),
  points: table('Points, from first place down', count('Points', 0, 50), 1, 6),
  finalePoints: count('Points in the last race, times the usual', 1, 3),
  refitsOffered: count('Refits to pick from', 1, 4),
  refits,
  signals: optional(signals),
});

export const contentKnobs = group('Boat race', {
  weather,
  boats,
  sailPulls,
  water,
  helm: group('Helm', {
    rudderTicks: count('Ticks to full lock', 1, 60),
    throttleTicks: count('Ticks to full throttle', 1, 120),
  }),
  skills,
  race: group('Race', {
    boats: count('Boats on the grid', 1, 6, 'Rivals take the places that players leave.'),
    countdownSeconds: count('Countdown, in seconds', 1, 5),
    towTicks: count('Ticks aground before a tow', 60, 900),
    idleSeconds: count('Seconds unsteered before a time-out', 10, 120),
    limitSeconds: count('Time limit, in seconds', 30, 840),
  }),
  captains,
  rivals,
  difficulties: group('Difficulties', {
    easy: group('Easy', level),
    normal: group('Normal', level),
    hard: group('Hard', level),
  }),
  courses,
  medals: optional(
    group('Medals, as multiples of the reference run', {
      gold: dial('Gold', 0.5, 3, 0.01),
      silver: dial('Silver', 0.5, 3, 0.01),
      bronze: dial('Bronze', 0.5, 3, 0.01),
    }),
  ),
  regatta: optional(regatta),
});

export type Content = ValueOf<typeof contentKnobs>;
export type Level = Content['difficulties']['easy'];
export type RegattaRules = ValueOf<typeof regatta>;
