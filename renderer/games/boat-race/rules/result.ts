import { TICKS_PER_SECOND } from '#formats/limits';
import type { Status } from '#engine/rules';
import { placeOf, standings } from './progress';
import type { Boat, World } from './world';
import { isPlayer, raceClock } from './world';

const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** With two players, the one in front: theirs is the run's time. */
export function leadingPlayer(world: World): Boat {
  return standings(world).filter((boat) => isPlayer(world, boat))[0];
}

export function status(world: World): Status {
  const players = world.boats.slice(0, world.players);
  const times = players.map(({ finishTicks }) => finishTicks ?? Infinity);
  const best = Math.min(...times);
  const over = world.hasTimedOut || Math.max(...times) < Infinity;
  if (best === Infinity)
    return { score: Math.max(0, raceClock(world)), rank: null, over, wonAt: null };
  return { score: best, rank: [-best], over, wonAt: null };
}

export function medalTicks({ content, course, difficulty }: World, medal: Medal): number {
  return Math.floor(content.courses[course].referenceTicks[difficulty] * content.medals[medal]);
}

/** The best medal that a time earns, in a mode that gives them. */
export function medalFor(world: World, ticks: number): Medal | undefined {
  if (!world.content.race.medals) return undefined;
  return MEDALS.find((medal) => ticks <= medalTicks(world, medal));
}

/** Like "1:23.45". */
export function formatTime(ticks: number): string {
  const hundredths = Math.round((ticks * 100) / TICKS_PER_SECOND);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

export function formatPlace(place: number): string {
  return ['1st', '2nd', '3rd', '4th'][place - 1];
}

export function verdictFor(world: World, boat: Boat): string {
  if (boat.finishTicks === null) return world.hasTimedOut ? 'Out of time' : 'Back to harbor';
  const medal = medalFor(world, boat.finishTicks);
  if (medal) return { gold: 'Gold medal', silver: 'Silver medal', bronze: 'Bronze medal' }[medal];
  if (world.boats.length === 1) return 'Home safe';
  return `${formatPlace(placeOf(world, boat))} place`;
}
