// From a level to the content of a race.
import { distance } from '#engine/geometry';
import type { Built, Note } from '#games/levels';
import { TICKS_PER_SECOND } from '#formats/limits';
import { COURSES } from '../content/courses';
import { RACE, TIME_TRIAL } from '../content/modes';
import { charted } from '../rules/chart';
import type { Content } from '../rules/content';
import { derived } from '../rules/derived';
import { gateNumbered, gatesOf } from '../rules/gates';
import { pointsOf } from '../rules/hazards/places';
import type { Course, Hazard } from '../rules/knobs/course';
import { blockage, courseProblems } from '../rules/problems';
import { isOnLand } from '../rules/shore';
import type { Level } from './level';

const COURSE_ID = 'own';
const SWELL = COURSES.flatMap(({ hazards }) => hazards)
  .filter(({ kind }) => kind === 'swell')
  .slice(0, 1);
/** A race has no medals, so nothing reads these. */
const REFERENCE_TICKS = { easy: 60, normal: 60, hard: 60 };
/** Twice the longest race, for whoever is slow. */
const LIMIT_SECONDS = 600;
const LONGEST_MINUTES = 5;
const USUAL_SPEED = 3.6;
/** The cosine of half the sharpest turn. Past it, a gate lies almost along its own legs. */
const SHARPEST_TURN = 0.3;
const FLOATING_ROOM = 10;

export const courseOf = derived(({ hasSwell, hazards, ...rest }: Level): Course => ({
  ...rest,
  id: COURSE_ID,
  name: 'Your course',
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

export function nameOfHazard(hazard: Hazard): string {
  if (hazard.kind === 'vessel') return hazard.look.replace('-', ' ');
  const names = { shoal: 'sandbar', pots: 'string of pots', fog: 'fog bank', swell: 'sea' };
  return hazard.kind === 'whale' || hazard.kind === 'whirlpool' ? hazard.kind : names[hazard.kind];
}

/** Fog and sand may lie over the shore. */
const strandings = derived((hazard: Hazard): Note[] => {
  if (hazard.kind === 'fog' || hazard.kind === 'shoal' || hazard.kind === 'swell') return [];
  const points =
    'at' in hazard
      ? [charted(...hazard.at)]
      : pointsOf('ends' in hazard ? hazard.ends : hazard.route);
  const name = nameOfHazard(hazard);
  if (isOnLand(points[0])) return [{ text: `The ${name} is on land.`, at: points[0] }];
  return points
    .flatMap((from, at) =>
      blockage(
        from,
        points[(at + 1) % points.length],
        `The ${name} would cross land.`,
        FLOATING_ROOM,
      ),
    )
    .slice(0, 1);
});

function hairpins(course: Course): Note[] {
  return gatesOf(course).flatMap((gate, at) => {
    const from = gateNumbered(course, at - 1);
    const closing = (gate.x - from.x) * gate.ahead.x + (gate.y - from.y) * gate.ahead.y;
    if (closing >= SHARPEST_TURN * distance(from, gate)) return [];
    const text = `The turn at gate ${at + 1} is too sharp. Round it off with another gate.`;
    return [{ text, at: { x: gate.x, y: gate.y } }];
  });
}

export function problems(level: Level): Note[] {
  const course = courseOf(level);
  const notes = courseProblems(RACE, course, RACE.race.boats).map(({ text, at }) => ({
    text: text[0].toUpperCase() + text.slice(1),
    at,
  }));
  const isTooLong = lapSeconds(level) * level.laps > LONGEST_MINUTES * 60;
  const text = `The race would take over ${LONGEST_MINUTES} minutes. Sail fewer laps, or shorten the course.`;
  return [
    ...notes,
    ...hairpins(course),
    ...level.hazards.flatMap(strandings),
    ...(isTooLong ? [{ text }] : []),
  ];
}
