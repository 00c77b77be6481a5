import type { Card } from '../../rules/content';
import { fanOf, ringOf } from './volleys';

const colour = '#ff8228';

export const POWDER: Card[] = [
  {
    id: 'mines',
    name: 'Breadcrumbs',
    blurb: 'You drop a mine every three seconds.',
    rarity: 'common',
    look: { motifs: ['boot', 'mine'], colour },
    most: 2,
    tricks: [{ when: 'tick', every: 180, does: { kind: 'mine', radius: 80, damage: 6, knock: 6 } }],
  },
  {
    id: 'firecrackers',
    name: 'Firecrackers',
    blurb: 'Every eighth hit explodes.',
    rarity: 'common',
    look: { motifs: ['round', 'blast'], colour },
    most: 2,
    tricks: [{ when: 'hit', every: 8, does: { kind: 'blast', radius: 55, damage: 3, knock: 3 } }],
  },
  {
    id: 'powder-monkey',
    name: 'Powder monkey',
    blurb: 'Every 30th kill leaves a barrel. Blasts are wider.',
    rarity: 'rare',
    look: { motifs: ['skull', 'barrel'], colour },
    most: 1,
    boosts: [{ stat: 'blastRadius', amount: 0.15 }],
    tricks: [{ when: 'kill', every: 30, does: { kind: 'barrel' } }],
  },
  {
    id: 'thunderclap',
    name: 'Thunderclap',
    blurb: 'Explosions throw lightning.',
    rarity: 'rare',
    look: { motifs: ['blast', 'bolt'], colour },
    most: 1,
    needs: ['corpse-candle', 'mines', 'cannonball', 'firecrackers', 'powder-monkey'],
    tricks: [{ when: 'blast', every: 1, does: { kind: 'arc', jumps: 2, range: 170, damage: 2 } }],
  },
  {
    id: 'cluster',
    name: 'Cluster bombs',
    blurb: 'Explosions scatter bullets.',
    rarity: 'rare',
    look: { motifs: ['blast', 'rounds'], colour },
    most: 1,
    needs: ['mines', 'firecrackers', 'powder-monkey', 'cannonball', 'corpse-candle'],
    tricks: [{ when: 'blast', every: 1, does: ringOf('pistol', 6) }],
  },
  {
    id: 'party-favour',
    name: 'Party favour',
    blurb: 'Every seventh shot brings a free rocket.',
    rarity: 'epic',
    look: { motifs: ['pistol', 'rocket'], colour },
    most: 1,
    needs: ['thunderclap', 'cluster'],
    tricks: [{ when: 'shot', every: 7, does: fanOf('launcher', 1, 0) }],
  },
];
