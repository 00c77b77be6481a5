import type { Card } from '../../rules/content';
import { fanOf, ringOf } from './volleys';

const colour = '#ff5a82';

export const BLOOD: Card[] = [
  {
    id: 'bloodrush',
    name: 'Bloodrush',
    blurb: 'Every 15th kill doubles your fire for four seconds.',
    rarity: 'common',
    look: { motifs: ['skull', 'rounds'], colour },
    most: 2,
    tricks: [{ when: 'kill', every: 15, does: { kind: 'frenzy', rate: 2, ticks: 240 } }],
  },
  {
    id: 'spite',
    name: 'Spite',
    blurb: 'When you are hurt, all around you explodes, and you rage.',
    rarity: 'common',
    look: { motifs: ['heart', 'blast'], colour },
    most: 1,
    tricks: [
      { when: 'hurt', every: 1, does: { kind: 'blast', radius: 280, damage: 25, knock: 14 } },
      { when: 'hurt', every: 1, does: { kind: 'frenzy', rate: 2, ticks: 600 } },
    ],
  },
  {
    id: 'second-wind',
    name: 'Second wind',
    blurb: 'Every 1,500th kill gives you a life.',
    rarity: 'epic',
    look: { motifs: ['skull', 'heart'], colour },
    most: 1,
    tricks: [{ when: 'kill', every: 1500, does: { kind: 'life' } }],
  },
  {
    id: 'bone-shrapnel',
    name: 'Bone shrapnel',
    blurb: 'Each kill sprays splinters at those behind.',
    rarity: 'rare',
    look: { motifs: ['skull', 'shards'], colour },
    most: 1,
    needs: ['bloodrush', 'spite'],
    tricks: [{ when: 'kill', every: 1, does: fanOf('pistol', 2, 1) }],
  },
  {
    id: 'reaper',
    name: 'Reaper',
    blurb: 'Every ninth kill bursts into a ring of rifle rounds.',
    rarity: 'epic',
    look: { motifs: ['skull', 'saw'], colour },
    most: 1,
    needs: ['bone-shrapnel'],
    tricks: [{ when: 'kill', every: 9, does: ringOf('rifle', 5) }],
  },
];
