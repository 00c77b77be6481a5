import type { Card } from '../../rules/content';
import { fanOf } from './volleys';

const colour = '#6ef0c8';

export const ARSENAL: Card[] = [
  {
    id: 'quick-hands',
    name: 'Quick hands',
    blurb: 'Every weapon fires faster.',
    rarity: 'common',
    look: { motifs: ['pistol', 'rounds'], colour },
    boosts: [{ stat: 'fireRate', amount: 0.3 }],
  },
  {
    id: 'scavenger',
    name: 'Scavenger',
    blurb: 'More crates drop, hold more, and come from further.',
    rarity: 'common',
    look: { motifs: ['crate'], colour },
    most: 2,
    boosts: [
      { stat: 'luck', amount: 0.5 },
      { stat: 'ammo', amount: 0.25 },
    ],
  },
  {
    id: 'sawn-off',
    name: 'Sawn-off',
    blurb: 'Every fifth shot brings a spray of buckshot.',
    rarity: 'common',
    look: { motifs: ['pistol', 'shards'], colour },
    most: 2,
    tricks: [{ when: 'shot', every: 5, does: fanOf('shotgun', 6, 0.7) }],
  },
  {
    id: 'waste-not',
    name: 'Waste not',
    blurb: 'Every twelfth kill tops up all your weapons.',
    rarity: 'common',
    look: { motifs: ['skull', 'crate'], colour },
    most: 2,
    needs: ['scavenger', 'quick-hands', 'sawn-off'],
    tricks: [{ when: 'kill', every: 12, does: { kind: 'refund', crates: 0.13 } }],
  },
  {
    id: 'adrenaline',
    name: 'Adrenaline',
    blurb: 'Each crate doubles your fire for six seconds.',
    rarity: 'rare',
    look: { motifs: ['crate', 'rounds'], colour },
    most: 1,
    needs: ['scavenger', 'quick-hands', 'sawn-off'],
    tricks: [{ when: 'crate', every: 1, does: { kind: 'frenzy', rate: 2, ticks: 360 } }],
  },
  {
    id: 'full-metal',
    name: 'Full metal',
    blurb: 'Every third shot brings two rifle rounds.',
    rarity: 'epic',
    look: { motifs: ['anvil', 'rounds'], colour },
    most: 1,
    needs: ['adrenaline', 'waste-not'],
    tricks: [{ when: 'shot', every: 3, does: fanOf('rifle', 2, 0.3) }],
  },
];
