// The names by which content chooses among the view's pictures and music.

// prettier-ignore
export const CREATURE_ARTS = [
  'plodder', 'flapper', 'peeper',
  'jelly', 'gazer', 'pod', 'lantern', 'wisp',
  'moth', 'swift', 'flit', 'bat',
  'imp', 'beetle', 'lancer', 'buckler',
  'spark', 'urchin', 'keg', 'thorn',
  'mule', 'herald', 'mite', 'coin',
  'warden', 'queen', 'overmind',
  'core', 'turret', 'emitter', 'hive', 'dynamo',
] as const;
export const HULL_ARTS = [
  'gate',
  'scarab',
  'empress',
  'anvil',
  'kraken',
  'manta',
  'mother',
] as const;
export const FAMILY_SIGNS = ['ring', 'triangle', 'square', 'star'] as const;
// prettier-ignore
export const POWER_SIGNS = ['spread', 'lance', 'bolt', 'burst', 'seeker', 'flame', 'barrier', 'nova'] as const;
export const CANNON_ARTS = ['tank', 'turret'] as const;
// prettier-ignore
export const SKIES = ['moon', 'dunes', 'crystals', 'rings', 'frost', 'reef', 'thunder', 'corona', 'maw', 'belt'] as const;
// prettier-ignore
export const SONG_NAMES = [
  'nightWatch', 'earthrise', 'caravan', 'prisms', 'shiftWork', 'thinIce', 'afloat', 'squall',
  'noon', 'undertow', 'rubble',
] as const;

export type CreatureArt = (typeof CREATURE_ARTS)[number];
export type HullArt = (typeof HULL_ARTS)[number];
export type FamilySign = (typeof FAMILY_SIGNS)[number];
export type PowerSign = (typeof POWER_SIGNS)[number];
export type CannonArt = (typeof CANNON_ARTS)[number];
export type SkyName = (typeof SKIES)[number];
export type SongName = (typeof SONG_NAMES)[number];
