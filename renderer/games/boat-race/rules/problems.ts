// What makes a course impossible, in the words of someone who has just drawn one.
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { Problem } from '#engine/rules';
import { atan2 } from '#engine/trig';
import { pointBetween } from '#engine/vectors';
import { CHART } from './chart';
import type { Content } from './content';
import { placeOfId } from './entries';
import { gateNumbered, gatesOf, shortcutOf } from './gates';
import { gridPlace } from './grid';
import { shoreContact } from './grounding';
import type { Course } from './knobs/course';
import type { Setup } from './setup';
import { isOnLand, seaRoom } from './shore';

const SHORTEST_LEG = 150;
/** The broadest hull passes with room to spare. */
const CHANNEL_ROOM = 30;
/** A boat is put down at a gate after a tow, so the longest must float there on any heading. */
const BERTH_ROOM = 61;

export function problems(content: Content, setup: Setup): Problem[] {
  const missing = (what: string, records: readonly { id: string }[], id: string): Problem[] =>
    placeOfId(records, id) < 0 ? [{ text: `There is no ${what} called “${id}”.` }] : [];
  return [
    ...(content.regatta ? [] : missing('course', content.courses, setup.course)),
    ...setup.players.flatMap(({ boat }) => missing('boat', content.boats, boat)),
    ...setup.players.flatMap(({ captain }) => missing('captain', content.captains, captain)),
    ...content.courses.flatMap((course) =>
      courseProblems(content, course, Math.max(content.race.boats, setup.players.length)).map(
        ({ text, at }) => ({ text: `${course.name}: ${text}`, at }),
      ),
    ),
  ];
}

export function courseProblems(content: Content, course: Course, boats: number): Problem[] {
  const found = gatesOf(course).flatMap((gate, index): Problem[] => {
    const [from, name] = [gateNumbered(course, index - 1), `gate ${index + 1}`];
    const at = { x: gate.x, y: gate.y };
    if (!isOpen(gate, BERTH_ROOM)) return [{ text: `${name} is on land, or too near it.`, at }];
    if (distance(from, gate) < SHORTEST_LEG)
      return [{ text: `${name} is too near the gate before it.`, at }];
    return blockage(from, gate, `the way to ${name} crosses land.`);
  });
  const { ahead } = gateNumbered(course, -1);
  const heading = atan2(ahead.y, ahead.x);
  const aground = Array.from({ length: boats }, (_, place) => gridPlace(course, place)).find(
    (berth) =>
      !isOpen(berth, 1) ||
      content.boats.some(({ hull }) => shoreContact({ ...berth, heading, hull })),
  );
  if (aground)
    found.push({ text: 'there is no room behind the start for the boats.', at: aground });
  return [...found, ...shortcutProblems(course)];
}

function shortcutProblems(course: Course): Problem[] {
  const shortcut = shortcutOf(course);
  if (!shortcut) return [];
  const at = { x: shortcut.x, y: shortcut.y };
  if (shortcut.rejoin >= course.gates.length)
    return [{ text: 'the shortcut skips the finishing line.', at }];
  if (!isOpen(shortcut, CHANNEL_ROOM)) return [{ text: 'the shortcut is on land.', at }];
  return [shortcut.first - 1, shortcut.rejoin].flatMap((number) =>
    blockage(gateNumbered(course, number), shortcut, 'the way through the shortcut crosses land.'),
  );
}

function isOpen(point: Point, room: number): boolean {
  const toBorder = Math.min(point.x, point.y, CHART.width - point.x, CHART.height - point.y);
  return toBorder >= room && seaRoom(point, room) === room && !isOnLand(point);
}

/** Where a straight way first comes within `room` of a shore. */
export function blockage(from: Point, to: Point, text: string, room = CHANNEL_ROOM): Problem[] {
  const length = distance(from, to);
  for (let along = 0; along < length; along += room) {
    const at = pointBetween(from, to, along / length);
    if (seaRoom(at, room) < room) return [{ text, at }];
  }
  return [];
}
