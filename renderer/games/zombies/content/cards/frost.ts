import type { Card } from '../../rules/content';
import { fanOf, ringOf } from './volleys';

const colour = '#8cdcff';

export const FROST: Card[] = [
  {
    id: 'cold-iron',
    name: 'Cold iron',
    blurb: 'Hits chill a zombie and its neighbours, so they are slow and brittle.',
    rarity: 'common',
    look: { motifs: ['round', 'snow'], colour },
    most: 1,
    tricks: [{ when: 'hit', every: 1, does: { kind: 'chill', radius: 25, ticks: 110 } }],
  },
  {
    id: 'cold-snap',
    name: 'Cold snap',
    blurb: 'Every five seconds, all near you are chilled: slow, and brittle.',
    rarity: 'common',
    look: { motifs: ['clock', 'snow'], colour },
    most: 2,
    tricks: [{ when: 'tick', every: 300, does: { kind: 'chill', radius: 260, ticks: 150 } }],
  },
  {
    id: 'black-ice',
    name: 'Black ice',
    blurb: 'Your roll chills all near you, so they are slow and brittle.',
    rarity: 'common',
    look: { motifs: ['boot', 'snow'], colour },
    most: 1,
    tricks: [{ when: 'roll', every: 1, does: { kind: 'chill', radius: 240, ticks: 190 } }],
  },
  {
    id: 'shatter',
    name: 'Shatter',
    blurb: 'Chilled zombies burst into flying ice.',
    rarity: 'rare',
    look: { motifs: ['snow', 'shards'], colour },
    most: 1,
    needs: ['cold-iron', 'cold-snap', 'black-ice', 'moonbeam'],
    tricks: [{ when: 'chilledKill', every: 1, does: ringOf('pistol', 6) }],
  },
  {
    id: 'icicles',
    name: 'Icicles',
    blurb: 'Every second chilled zombie sends a spear of ice onwards.',
    rarity: 'rare',
    look: { motifs: ['snow', 'round'], colour },
    most: 2,
    needs: ['cold-iron', 'cold-snap', 'black-ice'],
    tricks: [{ when: 'chilledKill', every: 2, does: fanOf('rifle', 1, 0) }],
  },
  {
    id: 'avalanche',
    name: 'Avalanche',
    blurb: 'Every second chilled zombie bursts, and chills the rest.',
    rarity: 'epic',
    look: { motifs: ['snow', 'blast'], colour },
    most: 1,
    needs: ['shatter', 'icicles'],
    tricks: [
      { when: 'chilledKill', every: 2, does: { kind: 'blast', radius: 75, damage: 4, knock: 4 } },
      { when: 'chilledKill', every: 2, does: { kind: 'chill', radius: 60, ticks: 120 } },
    ],
  },
];
