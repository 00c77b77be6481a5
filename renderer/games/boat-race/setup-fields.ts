import type { SetupField } from '#games/game';
import { COURSES } from './rules/courses';
import type { BoatId, CaptainId, CourseId } from './rules/setup';
import { BOAT_IDS, BOAT_NAMES, CAPTAIN_IDS, CAPTAIN_NAMES, COURSE_IDS } from './rules/setup';

const COURSE_BLURBS: Record<CourseId, string> = {
  harbor: 'A figure of eight from the town pier.',
  porcupines: 'Out to The Hop, and weave home.',
  ironbound: 'Ride the tide through Halibut Hole.',
  'egg-rock': 'Flat out to the lighthouse at sunset.',
  turtle: 'Tight turns among the rocks.',
};

const BOATS: Record<BoatId, { blurb: string; ratings: Record<string, number> }> = {
  starfish: {
    blurb: 'A dive boat. Nimble, and quick off the mark.',
    ratings: { Speed: 0.6, Turning: 1, Grip: 0.85 },
  },
  friendship: {
    blurb: 'A jet catamaran. Fast, and slides wide.',
    ratings: { Speed: 0.95, Turning: 0.6, Grip: 0.3 },
  },
  'margaret-todd': {
    blurb: 'A schooner. Flies with the wind on her side.',
    ratings: { Speed: 0.8, Turning: 0.5, Grip: 0.85 },
  },
};

const KNACKS: Record<CaptainId, string> = {
  adam: 'Birthday luck: a bigger surge at every gate.',
  marisol: 'Quick hands: turns tighter.',
  ezra: 'Old salt: gets more from gusts and tide.',
  biscuit: 'Well padded: shrugs off bumps and scrapes.',
};

export const setupFields: readonly SetupField[] = [
  {
    key: 'course',
    label: 'Course',
    scope: 'board',
    initial: 'harbor',
    options: COURSE_IDS.map((value) => ({
      value,
      name: COURSES[value].name,
      blurb: COURSE_BLURBS[value],
    })),
  },
  {
    key: 'difficulty',
    label: 'Difficulty',
    scope: 'board',
    initial: 'normal',
    options: [
      { value: 'easy', name: 'Easy', blurb: 'Just steer. Wide gates, and no hurry.' },
      { value: 'normal', name: 'Normal', blurb: 'The throttle is yours, and rivals try.' },
      { value: 'hard', name: 'Hard', blurb: 'Faster boats, narrow gates, keen rivals.' },
    ],
  },
  {
    key: 'boat',
    label: 'Boat',
    scope: 'player',
    initial: 'margaret-todd',
    options: BOAT_IDS.map((value) => ({ value, name: BOAT_NAMES[value], ...BOATS[value] })),
  },
  {
    key: 'captain',
    label: 'Captain',
    scope: 'player',
    initial: 'adam',
    options: CAPTAIN_IDS.map((value) => ({
      value,
      name: `Captain ${CAPTAIN_NAMES[value]}`,
      blurb: KNACKS[value],
    })),
  },
];
