import type { Size } from '#engine/geometry';

export type Attack = 'drop' | 'aimed' | 'fork' | 'fan' | 'salvo' | 'curtain' | 'brood';

/** What a kind of invader is and does. What it is worth, and how tough, is in the content. */
export interface Breed extends Size {
  /** Stands for it in a formation's map. */
  letter: string;
  /** Used in turn. All but a plain drop are signalled first. */
  attacks: readonly Attack[];
  trait?: 'dives' | 'splits' | 'carries' | 'boss';
}

const SMALL = { width: 15, height: 15 };
const BOSS = { width: 48, height: 28, trait: 'boss' } as const;

const TABLE = {
  plodder: { letter: '1', width: 12, height: 8, attacks: ['drop'] },
  flapper: { letter: '2', width: 10, height: 8, attacks: ['drop'] },
  peeper: { letter: '3', width: 8, height: 8, attacks: ['drop'] },
  jelly: { letter: 'j', ...SMALL, attacks: ['drop'] },
  moth: { letter: 'm', ...SMALL, attacks: ['drop'] },
  imp: { letter: 'i', ...SMALL, attacks: ['drop'] },
  beetle: { letter: 'B', ...SMALL, attacks: ['drop'] },
  swift: { letter: 'V', ...SMALL, attacks: ['drop'], trait: 'dives' },
  gazer: { letter: 'G', ...SMALL, attacks: ['aimed'] },
  urchin: { letter: 'U', ...SMALL, attacks: ['fork'] },
  pod: { letter: 'P', ...SMALL, attacks: ['drop'], trait: 'splits' },
  mule: { letter: '$', ...SMALL, attacks: ['drop'], trait: 'carries' },
  mite: { letter: ',', width: 9, height: 9, attacks: [], trait: 'dives' },
  warden: { letter: 'W', ...BOSS, attacks: ['fan', 'aimed', 'fork'] },
  queen: { letter: 'Q', ...BOSS, attacks: ['brood', 'fork', 'fan'] },
  overmind: { letter: 'O', ...BOSS, attacks: ['salvo', 'fan', 'curtain', 'fork'] },
} satisfies Record<string, Breed>;

export type BreedId = keyof typeof TABLE;
export const BREEDS: Record<BreedId, Breed> = TABLE;
export const BREED_IDS = Object.keys(BREEDS) as BreedId[];

export function breedOf(letter: string): BreedId | undefined {
  return BREED_IDS.find((id) => BREEDS[id].letter === letter);
}

export function isBoss(breed: BreedId): boolean {
  return BREEDS[breed].trait === 'boss';
}
