import type { Path, Tour } from '#games/workshop';
import type { Content, Survivor, WaveRow } from '../rules/content';

const SHORTEST_WAIT_TICKS = 30;
/** Fire and the crowd's manners show only once there is a crowd. */
const CROWDED_WAVE = 3;

function firstWaveOf({ zombies, weapons, events, waves }: Content, subject: Path): number {
  const [list, key, row] = subject;
  const place = typeof key === 'number' ? key : 0;
  if (list === 'waves' && key === 'dawn') return waves.dawn?.wave ?? 1;
  if (list === 'waves' && key === 'list') return typeof row === 'number' ? row + 1 : 1;
  if (list === 'zombies') return zombies.at(place)?.fromWave ?? 1;
  if (list === 'weapons') return weapons.at(place)?.fromWave ?? 1;
  if (list === 'events') return events.at(place)?.fromWave ?? 1;
  return ['cards', 'crowd', 'fire', 'barrels', 'crates'].includes(String(list)) ? CROWDED_WAVE : 1;
}

/** The wave's own newcomer or boss gives way to the one that is to be seen. */
function billed({ zombies, events }: Content, [list, key]: Path, row: WaveRow): WaveRow {
  if (typeof key !== 'number') return row;
  if (list === 'zombies') return { size: row.size, leader: zombies[key].id };
  return list === 'events' ? { size: row.size, event: events[key].id } : row;
}

function equipped({ cards }: Content, [list, key]: Path, survivor: Survivor): Survivor {
  if (list !== 'cards' || typeof key !== 'number') return survivor;
  const { id, needs = [] } = cards[key];
  return { ...survivor, cards: [...needs.slice(0, 1), id] };
}

/** A weapon is seen at once, and all the time, if it is the sidearm. */
function armed({ weapons }: Content, [list, key]: Path): Content['weapons'] {
  const burner = weapons.findIndex(({ burnTicks }) => burnTicks > 0);
  const wanted = list === 'fire' ? burner : list === 'weapons' ? Number(key) : -1;
  if (!(wanted > 0)) return weapons;
  return weapons.map((weapon) => ({ ...weapons[wanted], id: weapon.id }));
}

export const TOUR: Tour<Content> = {
  places: 'maps',
  wavesAt: ({ waves }) => waves.list.map((_, row) => `Wave ${row + 1}`),
  opening: ({ waves }, { map }) => ({ place: map, wave: waves.first }),

  spotOf(content, subject, near) {
    const [list, key] = subject;
    const { maps, events, waves } = content;
    const event = list === 'events' && typeof key === 'number' ? events[key].id : undefined;
    const map = maps.find((each, place) =>
      list === 'maps' ? place === key : event && each.event === event,
    );
    const first = Math.min(firstWaveOf(content, subject), waves.list.length);
    const isExact = list === 'waves' && subject.length > 2;
    return { place: map?.id ?? near.place, wave: isExact ? first : Math.max(near.wave, first) };
  },

  stage(content, { place, wave }, subject) {
    const [list, key] = subject;
    const { waves, survivors } = content;
    const hurried = list !== 'waves' && {
      openingTicks: SHORTEST_WAIT_TICKS,
      ...(list === 'events' && { eventDelayTicks: SHORTEST_WAIT_TICKS }),
    };
    return {
      content: {
        ...content,
        weapons: armed(content, subject),
        survivors: survivors.map((survivor) => equipped(content, subject, survivor)),
        waves: {
          ...waves,
          ...hurried,
          first: wave,
          list: waves.list.map((row, at) =>
            at === wave - 1 ? billed(content, subject, row) : row,
          ),
        },
      },
      picks: { map: place, ...(list === 'difficulties' && key && { difficulty: String(key) }) },
      playerPicks:
        list === 'survivors' && typeof key === 'number'
          ? { survivor: survivors[key].id }
          : undefined,
    };
  },
};
