// A run flies two of these four.
import type { SectorRecord } from '../../rules/schema/sectors';
import { EARNS_MOD, wave } from './wave';

const MIDDLE = { earliest: 2, latest: 3 };

// prettier-ignore
export const MIDDLE_SECTORS: SectorRecord[] = [
  { ...MIDDLE, id: 'belt', name: 'Shatter Belt', blurb: 'Walls of falling rock, and armour everywhere. Bring heavy guns.',
    look: { landmark: 'moon', colour: '#b4825a', tune: 'quarry' }, boss: 'grinder',
    hazard: { fromWave: 1, force: { kind: 'showers', everyTicks: 620, rocks: 11 } },
    waves: [
      wave('Rockfall', 'Every wall of rock has a gap', [
        [9, 'drifter', 'slant', 0.3], [2, 'geode', 'gate', 0.5], [9, 'drifter', 'slant', 0.7], [10, 'chip', 'line', 0.5], [3, 'geode', 'vee', 0.4]], EARNS_MOD),
      wave('Borers', 'When a drill stops, step aside', [
        [3, 'borer', 'line', 0.5], [12, 'drifter', 'ring', 0.3], [4, 'borer', 'vee', 0.7], [60, 'mite', 'cloud', 0.5], [3, 'geode', 'line', 0.6]]),
      wave('Prospectors', 'Crack geodes from far away', [
        [4, 'geode', 'gate', 0.5], [11, 'drifter', 'vee', 0.5], [3, 'borer', 'slant', 0.2], [14, 'chip', 'ring', 0.7]], EARNS_MOD),
      wave('Iron Wall', 'Steel takes several hits', [
        [4, 'bulwark', 'line', 0.5], [4, 'gunner', 'line', 0.5], [12, 'drifter', 'ring', 0.2], [4, 'bulwark', 'gate', 0.5], [4, 'borer', 'column', 0.8]]),
      wave('Landslide', 'Here comes the whole mountain', [
        [100, 'mite', 'cloud', 0.5], [3, 'bulwark', 'vee', 0.3], [4, 'geode', 'line', 0.5], [5, 'borer', 'vee', 0.5]], { ...EARNS_MOD, extraAsteroids: 6 }),
    ] },
  { ...MIDDLE, id: 'fleet', name: 'Derelict Fleet', blurb: 'Snipers and mines among drifting hulks, which make good cover.',
    look: { landmark: 'wrecks', colour: '#3c9682', tune: 'requiem' }, boss: 'revenant',
    hazard: { fromWave: 1, force: { kind: 'hulks', everyTicks: 560, radius: 46 } },
    waves: [
      wave('Minefield', 'A mine bursts when it is shot. Hulks stop all fire', [
        [3, 'mine', 'line', 0.5], [10, 'weaver', 'column', 0.2], [3, 'mine', 'slant', 0.7], [12, 'drifter', 'line', 0.5], [10, 'weaver', 'ring', 0.7]], EARNS_MOD),
      wave('Salvage', 'Magpies steal shards, and pay back double', [
        [11, 'drifter', 'vee', 0.5], [4, 'magpie', 'column', 0.4], [60, 'mite', 'cloud', 0.3], [5, 'magpie', 'vee', 0.6], [2, 'mine', 'gate', 0.5]]),
      wave('Ghost Watch', 'Let mines drift by, or shoot them from afar', [
        [4, 'mine', 'ring', 0.35], [4, 'gunner', 'vee', 0.6], [5, 'magpie', 'slant', 0.5], [12, 'weaver', 'vee', 0.5]], EARNS_MOD),
      wave('Crosshairs', 'Get off the red line', [
        [2, 'marksman', 'gate', 0.5], [12, 'drifter', 'ring', 0.7], [3, 'marksman', 'line', 0.3], [10, 'weaver', 'column', 0.5], [4, 'magpie', 'vee', 0.3]]),
      wave('All Hands', 'The wrecks are full of them', [
        [100, 'mite', 'cloud', 0.5], [3, 'marksman', 'vee', 0.5], [6, 'magpie', 'line', 0.5], [3, 'mine', 'vee', 0.5]], EARNS_MOD),
    ] },
  { ...MIDDLE, id: 'forge', name: 'Solar Forge', blurb: 'A star that flares, and guns that punish standing still.',
    look: { landmark: 'sun', colour: '#dc5a1e', tune: 'blaze' }, boss: 'phoenix',
    hazard: { fromWave: 1, force: { kind: 'flares', everyTicks: 520, halfWidth: 52 } },
    waves: [
      wave('Ember Rain', 'Leave the bright band before it burns', [
        [50, 'cinder', 'curtain', 0.5], [4, 'dart', 'column', 0.3], [11, 'drifter', 'vee', 0.5], [5, 'dart', 'vee', 0.7], [36, 'cinder', 'cloud', 0.3]], EARNS_MOD),
      wave('Barrage', 'A shell lands where you were', [
        [2, 'bombard', 'gate', 0.5], [10, 'weaver', 'column', 0.5], [5, 'dart', 'slant', 0.6], [2, 'bombard', 'line', 0.2], [40, 'cinder', 'cloud', 0.7]]),
      wave('Crosswind', 'Keep off the yellow lines', [
        [5, 'dart', 'vee', 0.55], [3, 'gunner', 'line', 0.5], [6, 'dart', 'column', 0.75], [12, 'drifter', 'ring', 0.4]], EARNS_MOD),
      wave('Catherine Wheels', 'Kill a pinwheel before it spins up', [
        [2, 'pinwheel', 'gate', 0.5], [12, 'drifter', 'line', 0.5], [3, 'pinwheel', 'vee', 0.4], [5, 'dart', 'vee', 0.3], [2, 'bombard', 'line', 0.8]]),
      wave('Firefall', 'Cut yourself a hole', [
        [100, 'cinder', 'curtain', 0.5], [3, 'bombard', 'vee', 0.5], [2, 'pinwheel', 'gate', 0.5], [6, 'dart', 'vee', 0.6]], EARNS_MOD),
    ] },
  { ...MIDDLE, id: 'storm', name: 'Ion Storm', blurb: 'Gales that shove you about, and foes that come from every side.',
    look: { landmark: 'storm', colour: '#3c64e6', tune: 'squall' }, boss: 'leviathan',
    hazard: { fromWave: 1, force: { kind: 'gales', everyTicks: 560, push: 1.5 } },
    waves: [
      wave('Static', 'A flicker shows where it will jump', [
        [5, 'flicker', 'line', 0.5], [10, 'weaver', 'column', 0.3], [6, 'flicker', 'vee', 0.6], [12, 'drifter', 'ring', 0.7], [50, 'mite', 'cloud', 0.5]], EARNS_MOD),
      wave('Ring Dance', 'Wasps circle. Aim ahead of them', [
        [3, 'wasp', 'column', 0.3], [11, 'drifter', 'vee', 0.5], [4, 'wasp', 'vee', 0.6], [10, 'weaver', 'ring', 0.5], [6, 'flicker', 'slant', 0.4]]),
      wave('Eye of the Storm', 'The wind carries shots and shards too', [
        [7, 'flicker', 'ring', 0.5], [12, 'weaver', 'vee', 0.5], [4, 'wasp', 'line', 0.5], [10, 'drifter', 'gate', 0.5]], EARNS_MOD),
      wave('Shield Wall', 'Get round behind a paladin', [
        [3, 'paladin', 'line', 0.5], [10, 'weaver', 'column', 0.8], [4, 'paladin', 'gate', 0.5], [4, 'wasp', 'vee', 0.4], [7, 'flicker', 'vee', 0.5]]),
      wave('Cloudburst', 'They ride the wind', [
        [100, 'mite', 'cloud', 0.5], [4, 'paladin', 'vee', 0.5], [5, 'wasp', 'column', 0.5], [8, 'flicker', 'line', 0.5]], EARNS_MOD),
    ] },
];
