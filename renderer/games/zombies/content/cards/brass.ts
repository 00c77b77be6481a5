import type { Card } from '../../rules/content';
import { fanOf } from './volleys';

const colour = '#ffc850';

export const BRASS: Card[] = [
  {
    id: 'steel-tips',
    name: 'Steel tips',
    blurb: 'Bullets pass through one more zombie.',
    rarity: 'common',
    look: { motifs: ['zombie', 'round'], colour },
    most: 2,
    pierce: 1,
  },
  {
    id: 'rear-view',
    name: 'Rear view',
    blurb: 'Each shot also sends three bullets behind you.',
    rarity: 'common',
    look: { motifs: ['eye', 'pistol'], colour },
    most: 1,
    tricks: [
      {
        when: 'shot',
        every: 1,
        does: { kind: 'volley', weapon: 'pistol', count: 3, spreadRadians: 1.2, turnRadians: 3.14 },
      },
    ],
  },
  {
    id: 'trident',
    name: 'Trident',
    blurb: 'Every second shot has a bullet to each side.',
    rarity: 'rare',
    look: { motifs: ['rounds'], colour },
    most: 2,
    tricks: [{ when: 'shot', every: 2, does: fanOf('pistol', 2, 0.36) }],
  },
  {
    id: 'ricochet',
    name: 'Ricochet',
    blurb: 'Bullets bounce off walls, and towards zombies.',
    rarity: 'rare',
    look: { motifs: ['wall'], colour },
    most: 1,
    needs: ['steel-tips', 'trident', 'rear-view'],
    bounces: 1,
  },
  {
    id: 'dum-dums',
    name: 'Dum-dums',
    blurb: 'Every fourth hit splits into three bullets.',
    rarity: 'rare',
    look: { motifs: ['zombie', 'rounds'], colour },
    most: 1,
    needs: ['steel-tips', 'trident', 'ricochet'],
    tricks: [{ when: 'hit', every: 4, does: fanOf('pistol', 3, 1.6) }],
  },
  {
    id: 'bloodhound',
    name: 'Bloodhound',
    blurb: 'Your shots curve towards zombies, and pass through one more.',
    rarity: 'epic',
    look: { motifs: ['swerve', 'zombie'], colour },
    most: 1,
    needs: ['dum-dums', 'ricochet'],
    homingRadians: 0.12,
    pierce: 1,
  },
];
