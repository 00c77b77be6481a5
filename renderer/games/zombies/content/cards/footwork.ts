import type { Card } from '../../rules/content';
import { ringOf } from './volleys';

const colour = '#5ad2ff';

export const FOOTWORK: Card[] = [
  {
    id: 'cannonball',
    name: 'Cannonball',
    blurb: 'Your roll begins with an explosion.',
    rarity: 'common',
    look: { motifs: ['boot', 'blast'], colour },
    most: 1,
    tricks: [
      { when: 'roll', every: 1, does: { kind: 'blast', radius: 160, damage: 11, knock: 10 } },
    ],
  },
  {
    id: 'gun-dance',
    name: 'Gun dance',
    blurb: 'Your roll fires a ring of rifle rounds, and returns sooner.',
    rarity: 'common',
    look: { motifs: ['boot', 'rounds'], colour },
    most: 1,
    boosts: [{ stat: 'rollRate', amount: 0.3 }],
    tricks: [{ when: 'roll', every: 1, does: ringOf('rifle', 14) }],
  },
  {
    id: 'caltrops',
    name: 'Loose pockets',
    blurb: 'Your roll scatters three mines.',
    rarity: 'common',
    look: { motifs: ['swerve', 'mine'], colour },
    most: 1,
    tricks: [
      { when: 'rolling', every: 6, does: { kind: 'mine', radius: 80, damage: 8, knock: 5 } },
    ],
  },
  {
    id: 'hockey-mask',
    name: 'Hockey mask',
    blurb: 'Every fourth wave, it is ready to take a hit for you.',
    rarity: 'epic',
    look: { motifs: ['mask'], colour },
    most: 1,
    tricks: [{ when: 'wave', every: 4, does: { kind: 'guard' } }],
  },
  {
    id: 'second-nature',
    name: 'Second nature',
    blurb: 'Your roll returns much sooner, and you run faster.',
    rarity: 'rare',
    look: { motifs: ['boot', 'clock'], colour },
    most: 1,
    needs: ['cannonball', 'gun-dance', 'caltrops'],
    boosts: [
      { stat: 'rollRate', amount: 0.7 },
      { stat: 'speed', amount: 0.06 },
    ],
  },
  {
    id: 'whirlwind',
    name: 'Whirlwind',
    blurb: 'As you roll, rifle rounds fly off all round.',
    rarity: 'epic',
    look: { motifs: ['swerve', 'rounds'], colour },
    most: 1,
    needs: ['second-nature'],
    tricks: [{ when: 'rolling', every: 3, does: ringOf('rifle', 7) }],
  },
];
