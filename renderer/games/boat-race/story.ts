// What the menus say about a run.
import type { Stats } from '#formats/run';
import type { Game } from '#games/game';
import { BOATS } from './content/boats';
import { CAPTAINS } from './content/captains';
import type { RaceEvent } from './rules/events';
import { leadingPlayer, outcomeOf } from './rules/result';
import { formatPlace, outcomeInWords } from './rules/wording';
import type { World } from './rules/world';

export function describe(stats: Stats): string {
  const nameIn = (records: readonly { id: string; name: string }[], key: string): string =>
    records.find(({ id }) => id === stats[key])?.name ?? String(stats[key]);
  return [
    stats.ending === 'unfinished' ? progressInWords(stats) : outcomeInWords(stats),
    ...('points' in stats ? [`${stats.points} points`] : []),
    nameIn(BOATS, 'boat'),
    nameIn(CAPTAINS, 'captain'),
  ].join(' · ');
}

export function measure({ place, points }: Stats): { value: number; words: string } | null {
  const value = Number(points);
  return Number.isNaN(value)
    ? null
    : { value, words: `${formatPlace(Number(place))}, ${value} pts` };
}

function progressInWords(stats: Stats): string {
  if ('points' in stats) return `${stats.racesRun} of ${stats.races} races run`;
  const place = stats.boats === 1 ? '' : ` · ${formatPlace(Number(stats.place))}`;
  return `Lap ${stats.lap} of ${stats.laps}${place}`;
}

export function verdict(world: World): string {
  const boat = leadingPlayer(world);
  const outcome = outcomeOf(world, boat);
  const isRace = world.boats.length > world.players && !world.regatta;
  const words =
    isRace && outcome.ending === 'finished' && outcome.place === 1
      ? 'Victory! 1st place'
      : outcomeInWords(outcome);
  if (world.players === 1 || outcome.ending !== 'finished') return words;
  return `Player ${boat.seat + 1}: ${words}`;
}

export function milestone(event: RaceEvent): ReturnType<Game['milestone']> {
  if (event.type === 'courseChanged') return { label: `Race ${event.race}`, kind: 'progress' };
  if (!('isPlayer' in event) || !event.isPlayer) return null;
  switch (event.type) {
    case 'gateMissed':
      return { label: 'Missed a buoy', kind: 'setback' };
    case 'towed':
      return { label: 'Towed off', kind: 'setback' };
    case 'overheated':
      return { label: 'Overheated', kind: 'setback' };
    case 'shortcutTaken':
      return { label: 'Shortcut', kind: 'progress' };
    case 'gatePassed':
      return event.lapEnded === null
        ? null
        : { label: `Lap ${event.lapEnded} done`, kind: 'progress' };
    default:
      return null;
  }
}
