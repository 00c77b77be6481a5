// A run ends in one of these two.
import type { SectorRecord } from '../../rules/schema/sectors';
import { EARNS_MOD, wave } from './wave';

const LAST = { earliest: 4, latest: 4 };

// prettier-ignore
export const FINALES: SectorRecord[] = [
  { ...LAST, id: 'hive', name: 'The Hive', blurb: 'Where the swarms are born. End it at its source.',
    look: { landmark: 'hive', colour: '#6e9628', tune: 'drone' }, boss: 'queen',
    hazard: { fromWave: 1, force: { kind: 'spores', everyTicks: 380, enemy: 'pod' } },
    waves: [
      wave('Nursery', 'Burst a pod before it hatches', [
        [70, 'mite', 'cloud', 0.3], [4, 'pod', 'line', 0.5], [14, 'weaver', 'ring', 0.6], [5, 'gunner', 'vee', 0.5], [14, 'drifter', 'line', 0.5]]),
      wave('Brood', 'Open a carrier from far away', [
        [2, 'carrier', 'gate', 0.5], [14, 'weaver', 'vee', 0.5], [3, 'carrier', 'vee', 0.45], [5, 'wasp', 'vee', 0.5], [80, 'mite', 'cloud', 0.7]]),
      wave('Royal Guard', 'The hive knows that you are here', [
        [4, 'carrier', 'line', 0.5], [6, 'wasp', 'column', 0.4], [16, 'drifter', 'ring', 0.5], [4, 'bulwark', 'gate', 0.5]], EARNS_MOD),
      wave('Matrons', 'A matron launches wasps until she dies', [
        [2, 'matron', 'gate', 0.5], [14, 'weaver', 'column', 0.5], [75, 'mite', 'curtain', 0.5], [2, 'matron', 'line', 0.3], [6, 'gunner', 'line', 0.6]]),
      wave('The Swarming', 'All of them', [
        [120, 'mite', 'cloud', 0.3], [3, 'matron', 'vee', 0.5], [100, 'mite', 'curtain', 0.5], [4, 'carrier', 'gate', 0.5]], EARNS_MOD),
    ] },
  { ...LAST, id: 'horizon', name: 'Event Horizon', blurb: 'A black hole that bends every shot. Something lives at its edge.',
    look: { landmark: 'disc', colour: '#46288c', tune: 'descent' }, boss: 'eclipse',
    hazard: { fromWave: 1, force: { kind: 'well', radius: 24, pull: 1 } },
    waves: [
      wave('Curved Space', 'The hole pulls you, and bends every shot', [
        [14, 'drifter', 'line', 0.5], [5, 'gunner', 'vee', 0.3], [70, 'mite', 'cloud', 0.5], [14, 'weaver', 'ring', 0.7], [4, 'gunner', 'gate', 0.5]]),
      wave('Wraiths', 'They dodge. Herd them against an edge', [
        [6, 'wraith', 'vee', 0.5], [14, 'drifter', 'ring', 0.3], [8, 'wraith', 'line', 0.5], [3, 'pinwheel', 'line', 0.5], [14, 'weaver', 'vee', 0.6]]),
      wave('Tidal Force', 'Keep your distance from the dark', [
        [8, 'wraith', 'ring', 0.5], [4, 'bulwark', 'line', 0.5], [16, 'drifter', 'vee', 0.5], [6, 'dart', 'vee', 0.5]], EARNS_MOD),
      wave('Wardens', 'Nothing near a warden can be hurt, but the warden', [
        [2, 'warden', 'gate', 0.5], [6, 'gunner', 'gate', 0.5], [14, 'drifter', 'line', 0.5], [1, 'warden', 'line', 0.5], [8, 'wraith', 'vee', 0.4]]),
      wave('Last Light', 'Everything falls in', [
        [120, 'mite', 'cloud', 0.5], [2, 'warden', 'gate', 0.5], [4, 'pinwheel', 'gate', 0.5], [10, 'wraith', 'ring', 0.5]], EARNS_MOD),
    ] },
];
