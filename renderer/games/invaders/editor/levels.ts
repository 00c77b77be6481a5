import { middleOf } from '#engine/boxes';
import { distance } from '#engine/geometry';
import { timesInWords } from '#games/edits';
import type { LevelKit, Note, TrialRules } from '#games/levels';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Content } from '../rules/content';
import type { Event } from '../rules/events';
import type { World } from '../rules/world';
import { build, extentOf } from './build';
import { filledCells, GIANT_CELL, MIDDLE_COLUMN, middleOfCell } from './grid';
import type { Level, Wave } from './level';
import { BLANK, FIELD, schema } from './level';
import { SHIPPED } from './shipped';
import { STARTERS } from './starters';

/** A wheel must clear the cannon by this much, to leave time for shooting as it sinks. */
const WHEEL_CLEARANCE = 30;

function waveProblems(wave: Wave, page: number): Note[] {
  if (wave.giant) return [];
  const places = filledCells(wave).map(middleOfCell);
  if (places.length === 0) {
    const text = `Wave ${page + 1} is empty. Paint some invaders, or remove it.`;
    return [{ text, page, at: middleOfCell(GIANT_CELL) }];
  }
  if (wave.motion !== 'wheel') return [];
  const { top, bottom } = extentOf(wave);
  const hub = middleOfCell({ column: MIDDLE_COLUMN, row: (top + bottom) / 2 });
  const [at] = places.sort((a, b) => distance(b, hub) - distance(a, hub));
  if (hub.y + distance(at, hub) <= FIELD.cannonTop - WHEEL_CLEARANCE) return [];
  const text = `As wave ${page + 1} wheels, this invader would hit the ground. Keep nearer to the middle.`;
  return [{ text, page, at }];
}

const HARMS: Record<string, string> = {
  landing: 'They landed',
  storm: 'Struck by lightning',
  meteors: 'Hit by a meteor',
};

function mishapOf(event: Event, { content }: World): string | null {
  if (event.type !== 'cannonDestroyed') return null;
  const breed = content.breeds.find(({ id }) => id === event.cause);
  if (!breed) return HARMS[event.cause] ?? 'Hit';
  if (breed.giant) return `Hit by ${breed.name}`;
  return `Hit by ${/^[AEIOU]/.test(breed.name) ? 'an' : 'a'} ${breed.name.toLowerCase()}`;
}

const trial: TrialRules<Level, World, Event> = {
  mostTicks: 480 * TICKS_PER_SECOND,
  placeOf: ({ wave, cannons }) => ({ page: wave.numberInZone - 1, at: middleOf(cannons[0]) }),
  mishapOf,
  verdict({ ending, tick, wave }, mishaps) {
    const hits = mishaps === 0 ? 'was never hit' : `was hit ${timesInWords(mishaps)}`;
    if (ending !== 'won')
      return `The bot was still in wave ${wave.number} after eight minutes, and ${hits}.`;
    return `The bot won in ${Math.round(tick / TICKS_PER_SECOND)} seconds, and ${hits}.`;
  },
};

export const levels: LevelKit<Level, Content, World, Event> = {
  noun: 'zone',
  schema,
  blank: BLANK,
  starters: STARTERS,
  shipped: SHIPPED,
  build,
  problems: ({ waves }) => waves.flatMap(waveProblems),
  trial,
};
