// Distances are chart units: the screen is 1,280 of them across.
import type { ValueOf } from '#engine/knobs';
import { count, dial, group, toggle } from '#engine/knobs';
import { BOAT_NAMES } from './setup';

const handling = {
  topSpeed: dial('Top speed', 1, 9, 0.05),
  pickup: dial('Pick-up', 0.004, 0.1, 0.001),
  turnRadiansPerTick: dial('Turning', 0.01, 0.08, 0.001),
  swing: dial('How soon it answers the rudder', 0.02, 0.5, 0.01),
  grip: dial('Grip on the water', 0.005, 0.4, 0.005),
  sailShare: dial('Share of its power from sails', 0, 1, 0.05),
};

const knack = {
  surge: dial('Surge from a buoy', 0, 4, 0.05),
  turning: dial('Turning', 0.5, 2, 0.01),
  weather: dial('Help from gusts and a fair tide', 0, 3, 0.05),
  knocks: dial('Speed lost to knocks', 0, 2, 0.05),
};

const level = {
  pace: dial('Speed of every boat', 0.5, 1.5, 0.01),
  gateWidth: dial('Gap between buoys', 100, 440, 10),
  rivalThrottle: dial('Rivals’ throttle', 0.3, 1, 0.01),
  rivalWobbleRadians: dial('Rivals’ wobble', 0, 0.6, 0.01),
  rivalsWait: toggle('Rivals wait for you'),
  autoThrottle: toggle('Automatic throttle'),
  hasTimeLimit: toggle('Time limit'),
};

const courseContent = {
  laps: count('Laps', 1, 9),
  referenceTicks: group('Reference run, in ticks', {
    easy: count('Easy', 60, 60_000),
    normal: count('Normal', 60, 60_000),
    hard: count('Hard', 60, 60_000),
  }),
};

export const contentSchema = group('Boat race', {
  weather: group('Wind and tide', {
    wind: dial('Wind strength', 0, 3, 0.05),
    windTurnDegrees: dial('Turn the wind, in degrees', -180, 180, 5),
    gusts: dial('Gusts', 0, 1.5, 0.05),
    tide: dial('Tide', 0, 4, 0.05),
  }),
  boats: group('Boats', {
    starfish: group(BOAT_NAMES.starfish, handling),
    friendship: group(BOAT_NAMES.friendship, handling),
    'margaret-todd': group(BOAT_NAMES['margaret-todd'], handling),
  }),
  water: group('Hulls in the water', {
    surge: dial('Surge from a buoy', 0, 3, 0.05),
    carry: dial('Share of a slide that becomes speed', 0, 1, 0.05),
    leeway: dial('Drift in the wind', 0, 1, 0.01),
    bounce: dial('Bounce off rocks', 0, 1, 0.05),
    scrape: dial('Drag along rocks', 0, 0.1, 0.002),
    bump: dial('Shove between boats', 0, 1, 0.05),
  }),
  helm: group('Helm', {
    rudderTicks: count('Ticks to full lock', 1, 60),
    throttleTicks: count('Ticks to full throttle', 1, 120),
  }),
  race: group('Race', {
    rivals: toggle('Rivals'),
    medals: toggle('Medals'),
    countdownSeconds: count('Countdown, in seconds', 1, 5),
    towTicks: count('Ticks aground before a tow', 60, 900),
    idleSeconds: count('Seconds unsteered before a time-out', 10, 120),
    limitSeconds: count('Time limit, in seconds', 30, 840),
  }),
  captains: group('Captains', {
    adam: group('Adam', knack),
    marisol: group('Marisol', knack),
    ezra: group('Ezra', knack),
    biscuit: group('Biscuit', knack),
  }),
  difficulties: group('Difficulties', {
    easy: group('Easy', level),
    normal: group('Normal', level),
    hard: group('Hard', level),
  }),
  courses: group('Courses', {
    harbor: group('Harbor Loop', courseContent),
    porcupines: group('The Porcupines', courseContent),
    ironbound: group('Round Ironbound', courseContent),
    'egg-rock': group('Egg Rock Light', courseContent),
    turtle: group('Turtle Ledges', courseContent),
  }),
  medals: group('Medals, as multiples of the reference run', {
    gold: dial('Gold', 0.5, 3, 0.01),
    silver: dial('Silver', 0.5, 3, 0.01),
    bronze: dial('Bronze', 0.5, 3, 0.01),
  }),
});

export type Content = ValueOf<typeof contentSchema>;
export type Handling = Content['boats']['starfish'];
export type Knack = Content['captains']['adam'];
export type Level = Content['difficulties']['easy'];
