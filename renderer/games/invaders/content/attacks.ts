import type { Attack } from '../rules/content';

// prettier-ignore
export const ATTACKS: Attack[] = [
  { id: 'drop', name: 'Drop', move: { kind: 'drop' } },
  { id: 'aimed', name: 'Aimed bomb', move: { kind: 'throw', count: 1, gap: 0, paces: [1.4] } },
  { id: 'pincer', name: 'Pincer', move: { kind: 'throw', count: 2, gap: 44, paces: [0.8, 1, 1.2] } },
  { id: 'fan', name: 'Fan', move: { kind: 'throw', count: 5, gap: 34, paces: [1] } },
  { id: 'salvo', name: 'Salvo', move: { kind: 'throw', count: 1, gap: 0, paces: [1, 1.2, 1.4, 1.6] } },
  { id: 'fork', name: 'Fork', move: { kind: 'spray', count: 3, slant: 0.25 } },
  { id: 'bloom', name: 'Bloom', move: { kind: 'spray', count: 9, slant: 0.26 } },
  { id: 'curtain', name: 'Curtain', move: { kind: 'curtain', reach: 6, gap: 19, pace: 0.7 } },
  { id: 'shell', name: 'Shell', move: { kind: 'shell', count: 3, slant: 0.4, altitude: 85 } },
  { id: 'flak', name: 'Flak', move: { kind: 'shell', count: 5, slant: 0.42, altitude: 95 } },
  { id: 'ember', name: 'Ember', move: { kind: 'ember', width: 22, ticks: 100 } },
  { id: 'seeker', name: 'Seeker', move: { kind: 'seeker', steering: 0.04, pace: 0.7 } },
  { id: 'beam', name: 'Beam', move: { kind: 'beam', count: 1, gap: 0, width: 5, warningTicks: 55, ticks: 30 } },
  { id: 'pillar', name: 'Pillar', move: { kind: 'beam', count: 1, gap: 0, width: 28, warningTicks: 70, ticks: 45 } },
  { id: 'cage', name: 'Cage', move: { kind: 'beam', count: 4, gap: 64, width: 7, warningTicks: 70, ticks: 60 } },
  { id: 'brood', name: 'Brood', move: { kind: 'hatch', breed: 'mite', count: 3, most: 9, perches: 9, rise: 25 } },
  { id: 'swarm', name: 'Swarm', move: { kind: 'hatch', breed: 'swift', count: 2, most: 4, perches: 4, rise: 0 } },
];
