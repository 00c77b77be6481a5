import { timesInWords } from '#games/edits';
import type { LevelKit, NamedLevel, TrialRules } from '#games/levels';
import { TICKS_PER_SECOND } from '#formats/limits';
import { COURSES } from '../content/courses';
import type { Content } from '../rules/content';
import type { RaceEvent } from '../rules/events';
import type { Course } from '../rules/knobs/course';
import { placeOf } from '../rules/route';
import { formatPlace, formatTime } from '../rules/wording';
import type { World } from '../rules/world';
import { build } from './build';
import type { Level } from './level';
import { BLANK, schema } from './level';
import { problems } from './problems';
import { SHIPPED } from './shipped';

function starterOf(course: Course): NamedLevel<Level> {
  const {
    name,
    blurb = '',
    light,
    tune,
    laps,
    windFromDegrees,
    wind,
    gates,
    streams,
    shortcut,
  } = course;
  const hazards = course.hazards.filter(({ kind }) => kind !== 'swell');
  const hasSwell = hazards.length < course.hazards.length;
  const level = { light, tune, laps, windFromDegrees, wind, hasSwell, gates, streams, hazards };
  return { name, blurb, level: { ...level, ...(shortcut && { shortcut }) } };
}

const MISHAPS: Partial<Record<RaceEvent['type'], string>> = {
  ranAground: 'Ran aground',
  towed: 'Stuck, and towed off',
  gateMissed: 'Missed a gate',
};

const trial: TrialRules<Level, World, RaceEvent> = {
  mostTicks: 420 * TICKS_PER_SECOND,
  placeOf: ({ boats: [{ x, y }] }) => ({ at: { x, y } }),
  mishapOf: (event) =>
    'isPlayer' in event && event.isPlayer ? (MISHAPS[event.type] ?? null) : null,
  verdict(world, mishaps) {
    const [boat] = world.boats;
    const trouble = mishaps === 0 ? 'had no trouble' : `was in trouble ${timesInWords(mishaps)}`;
    if (boat.finishTicks === null) return `The bot did not finish, and ${trouble}.`;
    return `The bot came ${formatPlace(placeOf(world, boat))} in ${formatTime(boat.finishTicks)}, and ${trouble}.`;
  },
};

export const levels: LevelKit<Level, Content, World, RaceEvent> = {
  noun: 'course',
  schema,
  blank: BLANK,
  starters: COURSES.map(starterOf),
  shipped: SHIPPED,
  build,
  problems,
  trial,
};
