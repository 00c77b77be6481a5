// From a level to the content of a race.
import { distance } from '#engine/geometry';
import type { Built } from '#games/levels';
import { TICKS_PER_SECOND } from '#formats/limits';
import { COURSES } from '../content/courses';
import { RACE, TIME_TRIAL } from '../content/modes';
import type { Content } from '../rules/content';
import { derived } from '../rules/derived';
import { gateNumbered, gatesOf } from '../rules/gates';
import type { Course } from '../rules/knobs/course';
import type { Level } from './level';

const COURSE_ID = 'own';
const SWELL = COURSES.flatMap(({ hazards }) => hazards)
  .filter(({ kind }) => kind === 'swell')
  .slice(0, 1);
/** A race has no medals, so nothing reads these. */
const REFERENCE_TICKS = { easy: 60, normal: 60, hard: 60 };
/** Twice the longest race, for whoever is slow. */
const LIMIT_SECONDS = 600;
/** Along the straight legs, whose corners a racing line cuts. */
const USUAL_SPEED = 4.5;

export const courseOf = derived(({ hasSwell, hazards, ...rest }: Level): Course => ({
  ...rest,
  id: COURSE_ID,
  name: 'Frenchman Bay',
  hazards: hasSwell ? [...hazards, ...SWELL] : hazards,
  referenceTicks: REFERENCE_TICKS,
}));

/** The wind and the tide are the maker's, so none of the weather is left to the seed. */
export function build(level: Level): Built<Content> {
  const content: Content = {
    ...RACE,
    weather: TIME_TRIAL.weather,
    race: { ...RACE.race, limitSeconds: LIMIT_SECONDS },
    courses: [courseOf(level)],
  };
  return { mode: 'race', content, picks: { course: COURSE_ID } };
}

export function lapSeconds(level: Level): number {
  const course = courseOf(level);
  const length = gatesOf(course).reduce(
    (sum, gate, at) => sum + distance(gateNumbered(course, at - 1), gate),
    0,
  );
  return length / USUAL_SPEED / TICKS_PER_SECOND;
}
