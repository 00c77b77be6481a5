import type { Card } from '../../rules/content';

const colour = '#ffe15a';

export const TORCH: Card[] = [
  {
    id: 'burning-glass',
    name: 'Burning glass',
    blurb: 'Your torch sets fire to what it shines on.',
    rarity: 'rare',
    look: { motifs: ['torch', 'flame'], colour },
    most: 2,
    tricks: [{ when: 'inBeam', every: 5, does: { kind: 'ignite', radius: 20, ticks: 100 } }],
  },
  {
    id: 'dazzle',
    name: 'Dazzling torch',
    blurb: 'Your beam is wider, and zombies slow down in it.',
    rarity: 'common',
    look: { motifs: ['torch', 'zombie'], colour },
    most: 2,
    boosts: [
      { stat: 'dazzle', amount: 0.3 },
      { stat: 'torchWidth', amount: 0.3 },
    ],
  },
  {
    id: 'flare',
    name: 'Road flare',
    blurb: 'Your roll drops a flare that lights and lures.',
    rarity: 'rare',
    look: { motifs: ['flare', 'zombie'], colour },
    most: 1,
    tricks: [{ when: 'roll', every: 1, does: { kind: 'flare', radius: 190, ticks: 110 } }],
  },
  {
    id: 'moonbeam',
    name: 'Moonbeam',
    blurb: 'Your torch chills what it shines on.',
    rarity: 'common',
    look: { motifs: ['torch', 'snow'], colour },
    most: 1,
    needs: ['burning-glass', 'dazzle'],
    tricks: [{ when: 'inBeam', every: 2, does: { kind: 'chill', radius: 40, ticks: 120 } }],
  },
  {
    id: 'arc-lamp',
    name: 'Arc lamp',
    blurb: 'Lightning leaps among those in your beam.',
    rarity: 'rare',
    look: { motifs: ['torch', 'bolt'], colour },
    most: 2,
    needs: ['burning-glass', 'dazzle'],
    tricks: [{ when: 'inBeam', every: 6, does: { kind: 'arc', jumps: 5, range: 110, damage: 3 } }],
  },
  {
    id: 'sunspot',
    name: 'Sunspot',
    blurb: 'Whatever your torch dwells on explodes.',
    rarity: 'epic',
    look: { motifs: ['torch', 'blast'], colour },
    most: 1,
    needs: ['arc-lamp', 'moonbeam'],
    tricks: [
      { when: 'inBeam', every: 4, does: { kind: 'blast', radius: 70, damage: 8, knock: 4 } },
    ],
  },
];
