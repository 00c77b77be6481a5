import type { Path, Spot, Tour } from '#games/workshop';
import type { Content } from '../rules/schema/index';
import { byId } from '../rules/schema/index';
import type { SectorRecord, Squad, WavePlan } from '../rules/schema/sectors';

/** A ship that starts further on has about what it would have gathered. */
const MODS_PER_SECTOR = 3;
const MOST_FITTED = 8;

function idOf(
  content: Content,
  [list, key]: Path,
  wanted: 'enemies' | 'bosses' | 'ships' | 'difficulties',
): string | undefined {
  return list === wanted && typeof key === 'number' ? content[wanted][key].id : undefined;
}

function firstWith({ sectors }: Content, near: Spot, enemy: string): Spot {
  const spots = sectors.flatMap(({ id, waves }) =>
    waves.flatMap(({ squads }, step) =>
      squads.some((squad) => squad.enemy === enemy) ? { place: id, wave: step + 1 } : [],
    ),
  );
  const sector = byId(sectors, near.place);
  const isNear = ({ place, wave }: Spot): boolean => place === near.place && wave === near.wave;
  return (
    spots.find(isNear) ?? spots.at(0) ?? { ...near, wave: Math.min(near.wave, sector.waves.length) }
  );
}

function withinSector(
  { id, waves, hazard }: SectorRecord,
  [, , part, row]: Path,
  near: Spot,
): Spot {
  const usual = id === near.place ? near.wave : 1;
  if (part === 'waves' && typeof row === 'number') return { place: id, wave: row + 1 };
  if (part === 'hazard' && hazard)
    return { place: id, wave: Math.min(hazard.fromWave, waves.length) };
  return { place: id, wave: part === 'boss' ? waves.length + 1 : usual };
}

function ledBy(plan: WavePlan, enemy: string): WavePlan {
  const spare: Squad = { enemy, shape: 'line', size: 5, lane: 0.5 };
  const own = plan.squads.find((squad) => squad.enemy === enemy) ?? spare;
  return { ...plan, squads: [own, ...plan.squads.filter((squad) => squad !== own)] };
}

function fittedFor(
  { mods, player, route }: Content,
  sector: SectorRecord,
  [list, key]: Path,
): string[] {
  const mod = list === 'mods' && typeof key === 'number' ? mods[key] : undefined;
  const shown = mod ? [...Object.values(mod.evolves ?? {}), mod.id] : [];
  const plain = mods.slice(0, MODS_PER_SECTOR).map(({ id }) => id);
  const flown = sector.id === route.start ? 0 : sector.earliest - 1;
  const gathered = Array.from({ length: flown }, () => plain).flat();
  return [...shown, ...(player.fitted ?? []), ...gathered].slice(0, MOST_FITTED);
}

/** The hunter's form or the pickup that is wanted comes first, and soon. */
function featuring({ hunters, pickups }: Content, [list, key, row]: Path): Partial<Content> {
  if (typeof row !== 'number') return {};
  if (list === 'hunters' && key === 'forms')
    return { hunters: { ...hunters, forms: [hunters.forms[row]] } };
  const isKind = list === 'pickups' && key === 'kinds';
  return isKind ? { pickups: { ...pickups, chance: 0.4, drops: [pickups.kinds[row].id] } } : {};
}

export const TOUR: Tour<Content> = {
  places: 'sectors',
  wavesAt({ sectors, bosses }, place) {
    const { waves, boss } = byId(sectors, place);
    const names = waves.map(({ name }, step) => `${step + 1}. ${name}`);
    return boss === undefined ? names : [...names, byId(bosses, boss).name];
  },
  opening: ({ route }) => ({ place: route.start, wave: route.startWave }),

  spotOf(content, subject, near) {
    const [list, key] = subject;
    const { sectors, hunters, shots, escorts } = content;
    const [enemy, boss] = [idOf(content, subject, 'enemies'), idOf(content, subject, 'bosses')];
    const lair = sectors.find((sector) => boss !== undefined && sector.boss === boss);
    if (enemy) return firstWith(content, near, enemy);
    if (boss)
      return { place: (lair ?? sectors[0]).id, wave: (lair ?? sectors[0]).waves.length + 1 };
    if (list === 'sectors' && typeof key === 'number')
      return withinSector(sectors[key], subject, near);
    const [first] = sectors;
    const dues: Partial<Record<string, number>> = {
      hunters: hunters.firstWave,
      shots: shots.fromWave,
      escorts: escorts.fromWave,
    };
    const due = dues[list];
    return due === undefined ? near : { place: first.id, wave: Math.min(due, first.waves.length) };
  },

  stage(content, { place, wave }, subject) {
    const [enemy, boss, ship, difficulty] = (
      ['enemies', 'bosses', 'ships', 'difficulties'] as const
    ).map((list) => idOf(content, subject, list));
    const sector = byId(content.sectors, place);
    const waves = sector.waves.map((plan, step) =>
      enemy && step === wave - 1 ? ledBy(plan, enemy) : plan,
    );
    const fitted = fittedFor(content, sector, subject);
    return {
      content: {
        ...content,
        ...featuring(content, subject),
        player: { ...content.player, ...(fitted.length > 0 && { fitted }) },
        route: { ...content.route, start: place, startWave: wave },
        sectors: content.sectors.map((each) =>
          each === sector ? { ...sector, waves, ...(boss && { boss }) } : each,
        ),
      },
      picks: difficulty ? { difficulty } : undefined,
      playerPicks: ship ? { ship } : undefined,
    };
  },
};
