// From the state to the records that it names.
import type { Breed, Content, Formation, Route, WavePlan, Weapon, Zone, ZoneRule } from './content';
import type { Invader, World } from './world';

export function placeOf(list: readonly { id: string }[], id: string): number {
  return list.findIndex((record) => record.id === id);
}

/** Content is checked before a run begins, so every id in it names a record. */
export function recordOf<Item extends { id: string }>(list: readonly Item[], id: string): Item {
  return list[placeOf(list, id)];
}

export function breedOf({ content }: World, invader: Invader): Breed {
  return content.breeds[invader.breed];
}

export function zoneOf({ content, journey }: World): Zone {
  return content.zones[journey.zones[journey.zones.length - 1]];
}

export function planOf(world: World): WavePlan {
  const { content, bonusRound, wave } = world;
  return bonusRound && content.sets ? content.sets.bonusWave : zoneOf(world).waves[wave.plan];
}

export function formationOf({ content, wave }: World): Formation {
  return content.formations[wave.formation];
}

export function branchOf({ content, journey }: World): Route['branches'][number] | undefined {
  return content.route?.branches[journey.branch];
}

/** The zone's rule, if it is of this kind. None holds in a bonus round or at a fork. */
export function ruleOf<Kind extends ZoneRule['kind']>(
  world: World,
  kind: Kind,
): Extract<ZoneRule, { kind: Kind }> | undefined {
  const { rule } = zoneOf(world);
  if (rule?.kind !== kind || world.bonusRound || world.fork) return undefined;
  return rule as Extract<ZoneRule, { kind: Kind }>;
}

/** One of the systems that a plain wave leaves out. */
export function extraOf<Key extends 'overdrive' | 'sets' | 'lines'>(
  world: World,
  key: Key,
): Content[Key] | undefined {
  return planOf(world).isPlain ? undefined : world.content[key];
}

const PLAIN_GUN: Weapon = { kind: 'weapon', ways: 1, drift: 0, damage: 1, reloadShare: 1 };

export function weaponOf({ content }: World, power: string | null): Weapon {
  if (power === null) return PLAIN_GUN;
  const { effect } = recordOf(content.powers, power);
  return effect.kind === 'weapon' ? effect : PLAIN_GUN;
}
