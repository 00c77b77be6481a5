// Stored races depend on every number here, so none of it is shared with today's content.
import type { Format1 } from '#games/game';
import type { Content, Level } from '../rules/content';
import { COURSES } from './courses';
import tunings from './tunings.json' with { type: 'json' };

type Tuning = (typeof tunings)['race'];

const BOATS = [
  {
    id: 'starfish',
    name: 'Starfish Enterprise',
    look: 'dive-boat',
    hull: { halfKeel: 23, radius: 14 },
  },
  { id: 'friendship', name: 'Friendship V', look: 'catamaran', hull: { halfKeel: 27, radius: 18 } },
  {
    id: 'margaret-todd',
    name: 'Margaret Todd',
    look: 'schooner',
    hull: { halfKeel: 38, radius: 13 },
  },
] as const;

const CAPTAINS = [
  { id: 'adam', name: 'Adam', look: 'boy', colour: '#ffd23f' },
  { id: 'marisol', name: 'Marisol', look: 'pirate', colour: '#ff6f91' },
  { id: 'ezra', name: 'Ezra', look: 'old-salt', colour: '#7be08a' },
  { id: 'biscuit', name: 'Biscuit', look: 'dog', colour: '#c9a0ff' },
] as const;

function levelFrom(old: Tuning['difficulties']['easy']): Level {
  const { rivalThrottle, rivalWobbleRadians, rivalsWait, ...kept } = old;
  return {
    ...kept,
    rivals: {
      kind: 'cruising',
      wobbleRadians: rivalWobbleRadians,
      throttle: rivalThrottle,
      throttleStep: 0.02,
      waiting: rivalsWait ? 0.4 : 0,
    },
  };
}

function contentFrom(tuning: Tuning): Content {
  const { rivals, medals, ...race } = tuning.race;
  const { easy, normal, hard } = tuning.difficulties;
  return {
    weather: {
      ...tuning.weather,
      shiftRadians: 0.22,
      gustRadius: 270,
      streamRadius: 290,
      tideSeconds: 40,
    },
    boats: BOATS.map((boat) => ({ ...boat, ...tuning.boats[boat.id] })),
    sailPulls: [0.35, 0.7, 1.05, 1.2, 1.2, 1.05, 0.85],
    water: { ...tuning.water, burstFade: 0.025 },
    helm: tuning.helm,
    skills: {},
    race: { ...race, boats: rivals ? 4 : 1 },
    captains: CAPTAINS.map((captain) => ({ ...captain, perks: tuning.captains[captain.id] })),
    rivals: CAPTAINS.map(({ id, name }) => ({ id, name, captain: id })),
    difficulties: { easy: levelFrom(easy), normal: levelFrom(normal), hard: levelFrom(hard) },
    courses: COURSES.map((course) => {
      const { laps, referenceTicks } = tuning.courses[course.id as keyof Tuning['courses']];
      return { ...course, laps, referenceTicks, wind: 1, tune: 'jig', hazards: [] };
    }),
    ...(medals && { medals: tuning.medals }),
  };
}

export const format1: Format1<Content> = {
  tunings,
  content: (tuning) => contentFrom(tuning as Tuning),
};
