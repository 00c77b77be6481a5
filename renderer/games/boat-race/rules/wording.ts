// Results in words, for the menus and the view alike.
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Stats } from '#formats/run';
import type { Entry, World } from './world';
import { captainOf, isPlayer } from './world';

const MEDAL_NAMES: Record<string, string> = {
  author: 'Author’s medal',
  gold: 'Gold medal',
  silver: 'Silver medal',
  bronze: 'Bronze medal',
};

/** Like "1:23.45". */
export function formatTime(ticks: number): string {
  const hundredths = Math.round((ticks * 100) / TICKS_PER_SECOND);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

export function formatPlace(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}

export function outcomeInWords(outcome: Stats): string {
  const { ending, medal, boats } = outcome;
  const place = formatPlace(Number(outcome.place));
  if (ending !== 'finished') return ending === 'timed-out' ? 'Out of time' : 'Back to harbor';
  if ('points' in outcome)
    return outcome.place === 1 ? 'Regatta champion' : `${place} in the Regatta`;
  if (Object.hasOwn(MEDAL_NAMES, medal)) return MEDAL_NAMES[medal];
  return boats === 1 ? 'Home safe' : `${place} place`;
}

export function nameOf(world: World, entry: Entry): string {
  return isPlayer(world, entry) ? `Player ${entry.seat + 1}` : captainOf(world, entry).name;
}
