import type { Card } from '../../rules/content';

const colour = '#b9a0ff';

export const STORM: Card[] = [
  {
    id: 'jump-leads',
    name: 'Jump leads',
    blurb: 'Every fourth hit arcs through four zombies.',
    rarity: 'rare',
    look: { motifs: ['round', 'bolt'], colour },
    most: 2,
    tricks: [{ when: 'hit', every: 4, does: { kind: 'arc', jumps: 4, range: 120, damage: 1 } }],
  },
  {
    id: 'storm-jar',
    name: 'Storm in a jar',
    blurb: 'Every three seconds, lightning leaps from you.',
    rarity: 'rare',
    look: { motifs: ['clock', 'bolt'], colour },
    most: 2,
    tricks: [{ when: 'tick', every: 180, does: { kind: 'arc', jumps: 4, range: 190, damage: 3 } }],
  },
  {
    id: 'static',
    name: 'Static',
    blurb: 'Your roll throws lightning through eight zombies.',
    rarity: 'common',
    look: { motifs: ['boot', 'bolt'], colour },
    most: 1,
    tricks: [{ when: 'roll', every: 1, does: { kind: 'arc', jumps: 8, range: 170, damage: 3 } }],
  },
  {
    id: 'capacitor',
    name: 'Capacitor',
    blurb: 'More crates drop, and each sends a bolt through twenty zombies.',
    rarity: 'common',
    look: { motifs: ['crate', 'bolt'], colour },
    most: 1,
    needs: ['jump-leads', 'storm-jar', 'static'],
    boosts: [{ stat: 'luck', amount: 0.5 }],
    tricks: [{ when: 'crate', every: 1, does: { kind: 'arc', jumps: 20, range: 320, damage: 10 } }],
  },
  {
    id: 'dead-short',
    name: 'Dead short',
    blurb: 'Every third kill arcs on to three more.',
    rarity: 'rare',
    look: { motifs: ['skull', 'bolt'], colour },
    most: 1,
    needs: ['jump-leads', 'storm-jar', 'static'],
    tricks: [{ when: 'kill', every: 3, does: { kind: 'arc', jumps: 3, range: 130, damage: 2 } }],
  },
  {
    id: 'tempest',
    name: 'Tempest',
    blurb: 'Lightning leaps from you twice a second.',
    rarity: 'epic',
    look: { motifs: ['bolt', 'bolt'], colour },
    most: 1,
    needs: ['dead-short', 'capacitor'],
    tricks: [{ when: 'tick', every: 30, does: { kind: 'arc', jumps: 6, range: 200, damage: 3 } }],
  },
];
