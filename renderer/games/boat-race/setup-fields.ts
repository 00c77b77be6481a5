import type { Option, SetupField } from '#games/game';
import { BOATS } from './content/boats';
import { PLAYABLE } from './content/captains';
import { COURSES } from './content/courses';
import type { BoatKind } from './rules/knobs/crew';

export function optionFor({
  id,
  name,
  blurb = '',
}: {
  id: string;
  name: string;
  blurb?: string;
}): Option {
  return { value: id, name, blurb };
}

/** Sails add to a boat's top speed on most headings. */
function ratingsOf({ topSpeed, sailShare, turnRadiansPerTick, grip }: BoatKind): Option['ratings'] {
  return {
    Speed: Math.min(1, (topSpeed * (1 + sailShare * 0.15) - 3.4) * 1.2),
    Turning: Math.min(1, (turnRadiansPerTick - 0.02) * 62),
    Grip: Math.min(1, grip * 8.5),
  };
}

export const setupFields: readonly SetupField[] = [
  {
    key: 'course',
    label: 'Course',
    scope: 'board',
    initial: 'harbor',
    modes: ['race', 'time-trial'],
    options: COURSES.map(optionFor),
  },
  {
    key: 'difficulty',
    label: 'Difficulty',
    scope: 'board',
    initial: 'normal',
    options: [
      { value: 'easy', name: 'Easy', blurb: 'Just steer. Wide gates, and no hurry.' },
      { value: 'normal', name: 'Normal', blurb: 'The throttle is yours, and the rivals race.' },
      { value: 'hard', name: 'Hard', blurb: 'Faster boats, narrow gates, sharp rivals.' },
    ],
  },
  {
    key: 'boat',
    label: 'Boat',
    scope: 'player',
    initial: 'margaret-todd',
    options: BOATS.map((boat) => ({ ...optionFor(boat), ratings: ratingsOf(boat) })),
  },
  {
    key: 'captain',
    label: 'Captain',
    scope: 'player',
    initial: 'adam',
    options: PLAYABLE.map((captain) => ({
      ...optionFor(captain),
      name: `Captain ${captain.name}`,
    })),
  },
];
