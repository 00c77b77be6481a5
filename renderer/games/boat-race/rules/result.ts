import type { Status } from '#engine/rules';
import type { Stats } from '#formats/run';
import { leaderboard, pointsOf } from './regatta';
import { lapOf, placeOf, shareSailed, standings } from './route';
import type { Boat, Regatta, World } from './world';
import { captainOf, courseOf, isPlayer, kindOf, lapsOf, playersOf, raceClock } from './world';

const MEDALS = ['author', 'gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** With two players, the one in front: theirs is the run's time. */
export function leadingPlayer(world: World): Boat {
  if (world.players === 1) return world.boats[0];
  const order = world.regatta ? leaderboard(world) : standings(world);
  return order.filter((boat) => isPlayer(world, boat))[0];
}

export function status(world: World): Status {
  if (world.regatta) return regattaStatus(world, world.regatta);
  const over = world.hasTimedOut || playersOf(world).every((boat) => boat.finishTicks !== null);
  const boat = leadingPlayer(world);
  const ticks = boat.finishTicks;
  if (ticks === null)
    return { score: Math.max(0, raceClock(world)), rank: null, over, wonAt: null };
  const wonAt = hasWon(world, boat, ticks) ? world.gunTick + ticks : null;
  return { score: ticks, rank: [-ticks], over, wonAt };
}

/** Against rivals, first place. Against the clock, gold. */
function hasWon(world: World, boat: Boat, ticks: number): boolean {
  if (world.boats.length > world.players) return placeOf(world, boat) === 1;
  return ticks <= medalTicks(world, 'gold');
}

/** The score is the time spent racing. Courses differ in length, so on a board it only breaks a tie. */
function regattaStatus(world: World, { stage, stageTick, results }: Regatta): Status {
  const boat = leadingPlayer(world);
  const thisRace = stage === 'racing' ? (boat.finishTicks ?? Math.max(0, raceClock(world))) : 0;
  const score = results.reduce((sum, { ticks }) => sum + ticks[boat.seat], thisRace);
  if (stage !== 'podium') return { score, rank: null, over: world.hasTimedOut, wonAt: null };
  const place = leaderboard(world).indexOf(boat) + 1;
  const rank = [-place, pointsOf(world, boat.seat), -score];
  return { score, rank, over: true, wonAt: place === 1 ? stageTick : null };
}

/** 0 for a medal that is not to be had. */
export function medalTicks(world: World, medal: Medal): number {
  const [{ medals }, course] = [world.content, courseOf(world)];
  if (!medals) return 0;
  if (medal === 'author') return course.authorTicks?.[world.difficulty] ?? 0;
  return Math.floor(course.referenceTicks[world.difficulty] * medals[medal]);
}

/** The best medal that a time earns. */
export function medalFor(world: World, ticks: number): Medal | undefined {
  return MEDALS.find((medal) => Math.max(1, ticks) <= medalTicks(world, medal));
}

/** How a player's race, or regatta, has gone. */
export function outcomeOf(world: World, boat: Boat): Stats {
  const { regatta, hasTimedOut } = world;
  const isHome = regatta ? regatta.stage === 'podium' : boat.finishTicks !== null;
  const order = regatta ? leaderboard(world) : standings(world);
  const medal = boat.finishTicks === null ? undefined : medalFor(world, boat.finishTicks);
  return {
    ending: isHome ? 'finished' : hasTimedOut ? 'timed-out' : 'unfinished',
    place: order.indexOf(boat) + 1,
    boats: world.boats.length,
    ...(medal && { medal }),
    ...(regatta && {
      races: world.content.regatta?.races ?? 0,
      racesRun: regatta.results.length,
      racesWon: regatta.results.filter(({ places }) => places[boat.seat] === 1).length,
      points: pointsOf(world, boat.seat),
    }),
  };
}

/** Of the race, or of all of a regatta's races. */
function sailedBy(world: World, boat: Boat): number {
  const { regatta, content } = world;
  if (!regatta) return shareSailed(world, boat);
  const thisRace = regatta.stage === 'racing' ? shareSailed(world, boat) : 0;
  return (regatta.results.length + thisRace) / (content.regatta?.races ?? 1);
}

export function stats(world: World): Stats {
  const boat = leadingPlayer(world);
  return {
    ...outcomeOf(world, boat),
    course: courseOf(world).id,
    boat: kindOf(world, boat).id,
    captain: captainOf(world, boat).id,
    lap: Math.min(lapsOf(world), lapOf(world, boat) + 1),
    laps: lapsOf(world),
    sailed: Math.floor(sailedBy(world, boat) * 10_000) / 10_000,
    ...world.logbooks[boat.seat],
  };
}

export function checkpoint(world: World): number[] {
  const sum = (boats: readonly Boat[], read: (boat: Boat) => number): number =>
    Math.round(boats.reduce((total, boat) => total + read(boat), 0));
  return [playersOf(world), world.boats.slice(world.players)]
    .flatMap((boats) => [
      sum(boats, ({ x }) => x),
      sum(boats, ({ y }) => y),
      sum(boats, ({ splits }) => splits.length),
      sum(boats, ({ streak }) => streak),
    ])
    .concat(world.course);
}
