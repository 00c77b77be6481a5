// The first edition's zombies, weapons and cards, in the order that its draws relied on.
import type { Card, Stat, Survivor } from '../rules/content';
import type tunings from './tunings.json';

export const ZOMBIE_FACES = [
  {
    id: 'walker',
    name: 'Walker',
    advice: 'They come through the red gates',
    skin: '#9ccb72',
    eyes: '#fff078',
  },
  { id: 'runner', name: 'Runner', advice: 'Quick, but frail', skin: '#f4ecd6', eyes: '#ff503c' },
  {
    id: 'spitter',
    name: 'Spitter',
    advice: 'Step aside when it swells',
    skin: '#c4cf4e',
    eyes: '#c8ff5a',
  },
  { id: 'brute', name: 'Brute', advice: 'Bring something heavy', skin: '#a98fc4', eyes: '#ff9632' },
] as const;

export const WEAPON_NAMES = [
  ['pistol', 'Pistol'],
  ['shotgun', 'Shotgun'],
  ['rifle', 'Rifle'],
  ['flamethrower', 'Flamethrower'],
  ['launcher', 'Launcher'],
] as const;

/** Nobody had a kit. All four are here so that a variant saved then plays with any pick. */
export const SURVIVORS: Survivor[] = [
  { id: 'jo', name: 'Jo', blurb: '', look: 'courier' },
  { id: 'hank', name: 'Hank', blurb: '', look: 'firefighter' },
  { id: 'pia', name: 'Pia', blurb: '', look: 'mechanic' },
  { id: 'walt', name: 'Walt', blurb: '', look: 'keeper' },
];

type Gains = typeof tunings.survival.upgrades;

export function cardsOf(gains: Gains): Card[] {
  const rarity = 'common';
  const boost = (id: keyof Gains, stat: Stat): Pick<Card, 'id' | 'rarity' | 'boosts'> => ({
    id,
    rarity,
    boosts: [{ stat, amount: gains[id] }],
  });
  return [
    {
      ...boost('trigger', 'fireRate'),
      name: 'Quick hands',
      blurb: 'Every weapon fires faster.',
      look: { motifs: ['pistol', 'rounds'], colour: '#ffc850' },
    },
    {
      ...boost('boots', 'speed'),
      name: 'Running shoes',
      blurb: 'You run faster.',
      look: { motifs: ['boot'], colour: '#5ad2ff' },
    },
    {
      ...boost('powder', 'heavyDamage'),
      name: 'Hot loads',
      blurb: 'Every weapon but the pistol does more damage.',
      look: { motifs: ['round', 'flame'], colour: '#ff6e32' },
    },
    {
      ...boost('pockets', 'ammo'),
      name: 'Deep pockets',
      blurb: 'Crates give more, and you carry more.',
      look: { motifs: ['crate', 'rounds'], colour: '#bedc6e' },
    },
    {
      ...boost('scavenger', 'luck'),
      name: 'Scavenger',
      blurb: 'More crates drop, and you reach them from further.',
      look: { motifs: ['crate'], colour: '#6ef0c8' },
    },
    {
      ...boost('punch', 'knock'),
      name: 'Heavy slugs',
      blurb: 'Hits throw zombies further back.',
      look: { motifs: ['anvil', 'zombie'], colour: '#ffaa6e' },
    },
    {
      ...boost('blast', 'blastRadius'),
      name: 'Big bangs',
      blurb: 'Rockets and barrels blast wider.',
      look: { motifs: ['barrel', 'blast'], colour: '#ff8228' },
    },
    {
      ...boost('dazzle', 'dazzle'),
      name: 'Dazzling torch',
      blurb: 'Zombies slow down in your beam.',
      look: { motifs: ['torch', 'zombie'], colour: '#8296ff' },
    },
    {
      id: 'drill',
      rarity,
      pierce: 1,
      name: 'Steel tips',
      blurb: 'Bullets pass through one more zombie.',
      look: { motifs: ['zombie', 'round'], colour: '#78dcff' },
    },
    {
      id: 'medkit',
      rarity,
      lives: 1,
      name: 'First aid',
      blurb: 'One more life.',
      look: { motifs: ['medkit'], colour: '#ff5a82' },
    },
  ];
}
