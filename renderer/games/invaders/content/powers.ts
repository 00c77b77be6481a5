import type { Family, Power } from '../rules/content';

const GUN = { kind: 'weapon', ways: 1, drift: 0, damage: 1, reloadShare: 1 } as const;

// prettier-ignore
export const POWERS: Power[] = [
  { id: 'spread', name: 'Spread', sign: 'spread', colour: '#c8ff6e', effect: { ...GUN, ways: 3, drift: 1.3 } },
  { id: 'lance', name: 'Lance', sign: 'lance', colour: '#9dd0ff', effect: { ...GUN, damage: 2, pierces: true } },
  { id: 'burst', name: 'Burst', sign: 'burst', colour: '#7dffe0', effect: { ...GUN, reloadShare: 2.5, blastRadius: 23 } },
  { id: 'seeker', name: 'Seeker', sign: 'seeker', colour: '#e8ffb0', effect: { ...GUN, ways: 2, drift: 1.6, reloadShare: 1.5, steering: 0.35 } },
  { id: 'coolant', name: 'Rapid', sign: 'bolt', colour: '#54e0ff', effect: { ...GUN, reloadShare: 0.5, isCool: true } },
  { id: 'blaze', name: 'Blaze', sign: 'flame', colour: '#fff6c8', effect: { ...GUN, ways: 3, drift: 0.9, reloadShare: 0.75, isCool: true } },
  { id: 'barrier', name: 'Barrier', sign: 'barrier', colour: '#6dff8f', effect: { kind: 'barrier' } },
  { id: 'nova', name: 'Nova', sign: 'nova', colour: '#f0f6ff', effect: { kind: 'nova', damage: 4 } },
];

export const FAMILIES: Family[] = [
  { id: 'bells', name: 'Bells', sign: 'ring', colour: '#38d0ff', power: 'burst' },
  { id: 'wings', name: 'Wings', sign: 'triangle', colour: '#a678ff', power: 'spread' },
  { id: 'horns', name: 'Horns', sign: 'square', colour: '#ff54b0', power: 'lance' },
  { id: 'stars', name: 'Stars', sign: 'star', colour: '#ffb830', power: 'seeker' },
];
