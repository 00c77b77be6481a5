import { seedRandom } from '#engine/random';
import type { Start } from '#engine/rules';
import { atan2 } from '#engine/trig';
import { gateNumbered, offGate } from './gates';
import type { BoatId, CaptainId, CourseId, Setup } from './setup';
import { BOAT_IDS, CAPTAIN_IDS } from './setup';
import type { Content } from './content';
import type { Boat, World } from './world';

interface Entry {
  boat: BoatId;
  captain: CaptainId;
}

/** Places on the grid, from the front: how far behind the line, and how far to starboard. */
const GRID = [
  [70, -42],
  [70, 42],
  [195, 42],
  [195, -42],
];

export function start({ content, setup, seed }: Start<Content, Setup>): World {
  const entries = [...setup.players, ...(content.race.rivals ? rivalsOf(setup.players) : [])];
  return {
    tick: 0,
    random: seedRandom(seed),
    content,
    course: setup.course,
    difficulty: setup.difficulty,
    players: setup.players.length,
    isEndless: setup.players.some(({ endless }) => endless),
    boats: entries.map((entry, seat) =>
      launch(entry, seat, setup.course, gridPlace(seat, entries.length)),
    ),
    lastSteeredTick: 0,
    hasTimedOut: false,
  };
}

/** The captains whom nobody picked fill the grid, and take the boats that nobody picked first. */
function rivalsOf(players: readonly Entry[]): Entry[] {
  const isTaken = (kind: BoatId): number => Number(players.some(({ boat }) => boat === kind));
  const boats = BOAT_IDS.toSorted((a, b) => isTaken(a) - isTaken(b));
  return CAPTAIN_IDS.filter((id) => players.every(({ captain }) => captain !== id))
    .slice(0, GRID.length - players.length)
    .map((captain, index) => ({ captain, boat: boats[index] }));
}

/** Players start behind any rivals, so that there is someone to follow and to catch. */
function gridPlace(seat: number, boats: number): number {
  return boats === GRID.length ? GRID.length - 1 - seat : seat;
}

function launch({ boat, captain }: Entry, seat: number, course: CourseId, place: number): Boat {
  const line = gateNumbered(course, -1);
  const [behind, starboard] = GRID[place];
  const { x, y } = offGate(line, -behind, starboard);
  const heading = atan2(line.ahead.y, line.ahead.x);
  return {
    seat,
    kind: boat,
    captain,
    x,
    y,
    lastX: x,
    lastY: y,
    heading,
    lastHeading: heading,
    speed: 0,
    slip: 0,
    spin: 0,
    rudder: 0,
    throttle: 0,
    splits: [],
    hasMissedGate: false,
    finishTicks: null,
    isScraping: false,
    stuckTicks: 0,
    bearing: heading,
  };
}
