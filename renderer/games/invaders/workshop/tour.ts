import type { Path, Spot, Tour } from '#games/workshop';
import type { Breed, Content, Formation, WavePlan } from '../rules/content';
import { recordOf } from '../rules/lookups';

/** What a plain wave leaves out. */
const EXTRAS = ['overdrive', 'sets', 'lines', 'families'];

function attacksOf({ attacks, giant }: Breed): string[] {
  return [...attacks, ...(giant?.phases.flatMap((phase) => phase.attacks) ?? [])];
}

function breedsShowing({ breeds, attacks }: Content, [list, key]: Path): Breed[] {
  if (typeof key !== 'number') return [];
  if (list === 'breeds') return [breeds[key]];
  return list === 'attacks'
    ? breeds.filter((breed) => attacksOf(breed).includes(attacks[key].id))
    : [];
}

/** The formations in which the subject is seen. One is made up for an invader that is in none. */
function formationsShowing(content: Content, subject: Path): Formation[] {
  const { formations, entrances, breeds } = content;
  const [list, key] = subject;
  if (typeof key !== 'number') return [];
  if (list === 'formations') return [formations[key]];
  if (list === 'entrances') {
    const { id } = entrances[key];
    const own = formations.filter(({ entrance }) => entrance === id);
    return own.length > 0 ? own : [{ ...formations[0], entrance: id }];
  }
  const wanted = breedsShowing(content, subject);
  const isWanted = ({ breed }: { breed: string }): boolean => wanted.some(({ id }) => id === breed);
  const shown = [...wanted, ...breeds.filter(({ giant }) => giant?.parts.some(isWanted))];
  const own = formations.filter(({ rows }) =>
    shown.some(({ letter }) => rows.join('').includes(letter)),
  );
  if (own.length > 0 || wanted.length === 0) return own;
  return [{ ...formations[0], rows: [wanted[0].letter.repeat(wanted[0].boss ? 1 : 7)] }];
}

function spotWhere(
  { zones }: Content,
  near: Spot,
  suits: (plan: WavePlan, field: string) => boolean,
): Spot {
  const spots = zones.flatMap(({ id, waves, field }) =>
    waves.flatMap((plan, step) => (suits(plan, field) ? { place: id, wave: step + 1 } : [])),
  );
  return (
    spots.find(({ place, wave }) => place === near.place && wave === near.wave) ??
    spots.at(0) ??
    near
  );
}

export const TOUR: Tour<Content> = {
  places: 'zones',
  wavesAt: ({ zones, formations }, place) =>
    recordOf(zones, place).waves.map(
      (plan, step) => `${step + 1}. ${recordOf(formations, plan.formations[0]).name}`,
    ),
  opening: ({ campaign }) => ({ place: campaign.firstZone, wave: campaign.firstWave }),

  spotOf(content, subject, near) {
    const [list, key, part, row] = subject;
    if (list === 'zones' && typeof key === 'number') {
      const place = content.zones[key].id;
      const usual = place === near.place ? near.wave : 1;
      return { place, wave: part === 'waves' && typeof row === 'number' ? row + 1 : usual };
    }
    if (list === 'fields' && typeof key === 'number')
      return spotWhere(content, near, (_, field) => field === content.fields[key].id);
    if (EXTRAS.includes(String(list))) return spotWhere(content, near, ({ isPlain }) => !isPlain);
    const isDive = list === 'march' && String(key).startsWith('dive');
    const diver = [
      'breeds',
      Math.max(
        0,
        content.breeds.findIndex(({ dives }) => dives),
      ),
    ];
    const shown = formationsShowing(content, isDive ? diver : subject).map(({ id }) => id);
    return spotWhere(content, near, ({ formations }) =>
      formations.some((id) => shown.includes(id)),
    );
  },

  stage(content, { place, wave }, subject) {
    const [list, key] = subject;
    const { zones, formations, campaign, pickups, powers } = content;
    const shown = formationsShowing(content, subject);
    const showing = (plan: WavePlan): Formation | undefined =>
      shown.find(({ id }) => plan.formations.includes(id)) ?? shown.at(0);
    const zone = recordOf(zones, place);
    const plan = zone.waves.at(wave - 1);
    const formation = plan && showing(plan);
    const waves = zone.waves.map((each) =>
      each === plan && formation ? { ...plan, formations: [formation.id] } : each,
    );
    const isPower = list === 'powers' && typeof key === 'number';
    return {
      content: {
        ...content,
        campaign: { ...campaign, firstZone: place, firstWave: wave },
        zones: zones.map((each) => (each === zone ? { ...zone, waves } : each)),
        formations: formations.map((each) => (each.id === formation?.id ? formation : each)),
        pickups: isPower ? { ...pickups, dropChance: 0.5, holds: [powers[key].id] } : pickups,
      },
      picks: list === 'difficulties' && key ? { difficulty: String(key) } : undefined,
    };
  },
};
