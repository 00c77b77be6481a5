// What stops a course being raced: the rules' own problems, and what would spoil the race.
import { distance } from '#engine/geometry';
import { unitVector } from '#engine/vectors';
import type { Note } from '#games/levels';
import { RACE } from '../content/modes';
import { derived } from '../rules/derived';
import { gateNumbered, gatesOf } from '../rules/gates';
import { pointsOf } from '../rules/hazards/places';
import type { Course, Hazard } from '../rules/knobs/course';
import { blockage, courseProblems } from '../rules/problems';
import { isOnLand } from '../rules/shore';
import { courseOf, lapSeconds } from './build';
import { placesOf } from './grips';
import type { Level } from './level';

const LONGEST_MINUTES = 5;
/** On tighter bends than this, rivals miss gate after gate. The game's own keep to 180 or more. */
const LEAST_TURNING_RADIUS = 145;
/** The tangent of half the sharpest turn, 145 degrees. Past it, a gate lies almost along its own legs. */
const SHARPEST_CORNER = 3.2;
const FLOATING_ROOM = 10;

export function nameOfHazard(hazard: Hazard): string {
  if (hazard.kind === 'vessel') return hazard.look.replace('-', ' ');
  const names = { shoal: 'sandbar', pots: 'string of pots', fog: 'fog bank', swell: 'sea' };
  return hazard.kind === 'whale' || hazard.kind === 'whirlpool' ? hazard.kind : names[hazard.kind];
}

/** Fog and sand may lie over the shore. */
const strandings = derived((hazard: Hazard): Note[] => {
  if (hazard.kind === 'fog' || hazard.kind === 'shoal' || hazard.kind === 'swell') return [];
  const [points, name] = [pointsOf(placesOf(hazard)), nameOfHazard(hazard)];
  if (isOnLand(points[0])) return [{ text: `The ${name} is on land.`, at: points[0] }];
  const text = `The ${name} needs open water all the way.`;
  return points
    .flatMap((from, at) => blockage(from, points[(at + 1) % points.length], text, FLOATING_ROOM))
    .slice(0, 1);
});

/** How much of each leg a bend of radius 1 takes up at a gate, which faces halfway round it. */
function cornerAt(course: Course, number: number): number {
  const gate = gateNumbered(course, number);
  const { x, y } = unitVector(gateNumbered(course, number - 1), gate);
  const closing = x * gate.ahead.x + y * gate.ahead.y;
  const isReversal =
    distance(gateNumbered(course, number - 1), gateNumbered(course, number + 1)) < 1;
  return isReversal ? Infinity : Math.abs(x * gate.ahead.y - y * gate.ahead.x) / closing;
}

/** A leg must be long enough for the bends at both its ends. The sharper one is blamed. */
function tightTurns(course: Course): Note[] {
  return gatesOf(course).flatMap((gate, number) => {
    const corner = cornerAt(course, number);
    const isCramped = [number - 1, number + 1].some((next) => {
      const other = cornerAt(course, next);
      const length = distance(gate, gateNumbered(course, next));
      return corner >= other && length < (corner + other) * LEAST_TURNING_RADIUS;
    });
    if (corner <= SHARPEST_CORNER && !isCramped) return [];
    const text = `The turn at gate ${number + 1} is too tight for a boat. Widen the bend.`;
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
  const isUnmarked = ({ at }: Note): boolean =>
    !notes.some((note) => at && note.at && distance(at, note.at) < 1);
  return [
    ...notes,
    ...tightTurns(course).filter(isUnmarked),
    ...level.hazards.flatMap(strandings),
    ...(isTooLong ? [{ text }] : []),
  ];
}
