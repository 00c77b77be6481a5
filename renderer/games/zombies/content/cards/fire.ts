import type { Card } from '../../rules/content';
import { ringOf } from './volleys';

const colour = '#ff7a32';

export const FIRE: Card[] = [
  {
    id: 'dragon-rounds',
    name: 'Dragon rounds',
    blurb: 'Every second hit sets a zombie alight, and any that touch it.',
    rarity: 'common',
    look: { motifs: ['round', 'flame'], colour },
    most: 2,
    tricks: [{ when: 'hit', every: 2, does: { kind: 'ignite', radius: 20, ticks: 110 } }],
  },
  {
    id: 'hot-heels',
    name: 'Hot heels',
    blurb: 'Your roll leaves a trail of fire.',
    rarity: 'common',
    look: { motifs: ['boot', 'flame'], colour },
    most: 1,
    tricks: [{ when: 'rolling', every: 4, does: { kind: 'floorFire' } }],
  },
  {
    id: 'napalm',
    name: 'Napalm',
    blurb: 'Every explosion spreads fire. So does every tenth kill.',
    rarity: 'common',
    look: { motifs: ['barrel', 'flame'], colour },
    most: 1,
    tricks: [
      { when: 'blast', every: 1, does: { kind: 'ignite', radius: 95, ticks: 110 } },
      { when: 'kill', every: 10, does: { kind: 'ignite', radius: 95, ticks: 110 } },
    ],
  },
  {
    id: 'wildfire',
    name: 'Wildfire',
    blurb: 'Where a burning zombie falls, the ground catches.',
    rarity: 'common',
    look: { motifs: ['skull', 'flame'], colour },
    most: 1,
    needs: ['dragon-rounds', 'burning-glass', 'hot-heels', 'napalm'],
    tricks: [{ when: 'burningKill', every: 1, does: { kind: 'floorFire' } }],
  },
  {
    id: 'corpse-candle',
    name: 'Corpse candle',
    blurb: 'Burning zombies explode when they fall.',
    rarity: 'rare',
    look: { motifs: ['flame', 'blast'], colour },
    most: 1,
    needs: ['dragon-rounds', 'burning-glass', 'hot-heels', 'napalm'],
    tricks: [
      { when: 'burningKill', every: 1, does: { kind: 'blast', radius: 55, damage: 2, knock: 4 } },
    ],
  },
  {
    id: 'firestorm',
    name: 'Firestorm',
    blurb: 'Every fifth burning zombie falls in a ring of flame.',
    rarity: 'epic',
    look: { motifs: ['flame', 'flame'], colour },
    most: 1,
    needs: ['wildfire', 'corpse-candle'],
    tricks: [{ when: 'burningKill', every: 5, does: ringOf('flamethrower', 5) }],
  },
];
