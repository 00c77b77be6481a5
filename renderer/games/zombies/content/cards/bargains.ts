// Each of these gives more than a card should, and takes something for it.
import type { Card } from '../../rules/content';

const BARGAIN = { rarity: 'rare', hasPrice: true, most: 1 };
const colour = '#e63c50';

export const BARGAIN_CARDS: Card[] = [
  {
    ...BARGAIN,
    id: 'devils-due',
    name: 'Devil’s due',
    blurb: 'Fire 70% faster. It costs a life.',
    look: { motifs: ['horns', 'rounds'], colour },
    lives: -1,
    boosts: [{ stat: 'fireRate', amount: 0.7 }],
  },
  {
    ...BARGAIN,
    id: 'tunnel-vision',
    name: 'Tunnel vision',
    blurb: 'Bullets pierce two more and hit harder. Your beam is half as wide.',
    look: { motifs: ['eye', 'torch'], colour },
    pierce: 2,
    boosts: [
      { stat: 'torchWidth', amount: -0.5 },
      { stat: 'knock', amount: 0.6 },
    ],
  },
  {
    ...BARGAIN,
    id: 'lead-boots',
    name: 'Lead boots',
    blurb: 'Standing still fires rifle rounds. You run slower.',
    look: { motifs: ['anvil', 'boot'], colour },
    boosts: [{ stat: 'speed', amount: -0.1 }],
    tricks: [
      {
        when: 'stillTick',
        every: 24,
        does: { kind: 'volley', weapon: 'rifle', count: 1, spreadRadians: 0, turnRadians: 0 },
      },
    ],
  },
  {
    ...BARGAIN,
    id: 'dinner-bell',
    name: 'Dinner bell',
    blurb: 'Take two more cards now. Later waves are a third larger.',
    look: { motifs: ['bell', 'zombie'], colour },
    morePicks: 2,
    boosts: [{ stat: 'waveSize', amount: 0.33 }],
  },
  {
    ...BARGAIN,
    id: 'hot-loads',
    name: 'Hot loads',
    blurb: 'All but the pistol do double damage. Crates hold less.',
    look: { motifs: ['horns', 'crate'], colour },
    boosts: [
      { stat: 'heavyDamage', amount: 1 },
      { stat: 'ammo', amount: -0.25 },
    ],
  },
];
