import type { SectorRecord } from '../../rules/schema/sectors';
import { EARNS_MOD, wave } from './wave';

// prettier-ignore
export const OUTER_REACH: SectorRecord = {
  id: 'reach', name: 'Outer Reach', blurb: 'Comets, and the first of the swarm.',
  look: { landmark: 'scene', colour: '#8c6eff', tune: 'cruise' },
  earliest: 1, latest: 1, boss: 'gatekeeper',
  hazard: { fromWave: 4, force: { kind: 'comets', everyTicks: 480 } },
  waves: [
    wave('First Contact', 'Gather gold shards to raise your multiplier', [
      [5, 'drifter', 'vee', 0.5], [4, 'drifter', 'slant', 0.2], [4, 'drifter', 'slant', 0.8], [7, 'drifter', 'line', 0.5]]),
    wave('The Hunt', 'Red arrows follow you, and never tire', [
      [6, 'drifter', 'ring', 0.3], [6, 'drifter', 'ring', 0.7], [4, 'drifter', 'column', 0.15], [9, 'drifter', 'vee', 0.55]], EARNS_MOD),
    wave('Heavy Time', 'A hunter slows everything but you', [
      [8, 'drifter', 'gate', 0.5], [5, 'drifter', 'vee', 0.2], [5, 'drifter', 'vee', 0.8]], EARNS_MOD),
    wave('Serpents', 'A comet burns all in its lane, friend or foe', [
      [7, 'weaver', 'column', 0.5], [6, 'weaver', 'column', 0.2], [6, 'weaver', 'column', 0.8],
      [50, 'mite', 'cloud', 0.5], [8, 'chaser', 'line', 0.5], [9, 'drifter', 'vee', 0.5], [8, 'weaver', 'ring', 0.4]]),
    wave('Return Fire', 'A gun glows before it shoots', [
      [2, 'gunner', 'gate', 0.5], [9, 'drifter', 'line', 0.3], [3, 'gunner', 'vee', 0.7],
      [7, 'weaver', 'column', 0.25], [3, 'gunner', 'slant', 0.2], [12, 'chaser', 'vee', 0.5], [75, 'mite', 'cloud', 0.5]], EARNS_MOD),
  ],
};
