import type { Mode } from '#engine/rules';
import type { Content } from '../rules/schema/index';
import { BOSSES, HUNTERS } from './bosses';
import { ENEMIES } from './enemies';
import { MODS } from './mods';
import { FINALES } from './sectors/finales';
import { MIDDLE_SECTORS } from './sectors/middle';
import { OUTER_REACH } from './sectors/opening';
import { SHIPS } from './ships';

// prettier-ignore
const PICKUPS: Content['pickups']['kinds'] = [
  { id: 'shield', name: 'Shield', look: { art: 'shield', colour: '#5ac8ff' }, effect: { kind: 'shield' } },
  { id: 'rapid', name: 'Rapid fire', look: { art: 'rapid', colour: '#ffe15a' }, effect: { kind: 'rapid', ticks: 480, reload: 0.6 } },
  { id: 'pierce', name: 'Pierce', look: { art: 'pierce', colour: '#c8a0ff' }, effect: { kind: 'pierce', ticks: 480 } },
  { id: 'pulse', name: 'Pulse', look: { art: 'pulse', colour: '#ebf5ff' }, effect: { kind: 'pulse', damage: 10 } },
  { id: 'life', name: 'Extra life', look: { art: 'life', colour: '#5affa0' }, effect: { kind: 'life' } },
];

const BOUNTY = { worth: 0.02, pace: 0.015, most: 20, lostOnHit: 4 };

export const ARCADE: Content = {
  volley: { bullets: 3, spreadRadians: 0.2, speed: 8, radius: 4 },
  player: {
    lives: 3,
    maxLives: 4,
    graceTicks: 120,
    radius: 7,
    cards: 3,
    rerolls: 3,
    deck: { pairs: 4, singles: 5 },
  },
  ships: SHIPS,
  mods: MODS,
  pickups: {
    chance: 0.009,
    fallSpeed: 1.1,
    points: 100,
    drops: ['rapid', 'rapid', 'rapid', 'pierce', 'pierce', 'pierce', 'pulse', 'pulse', 'shield'],
    kinds: PICKUPS,
  },
  multiplier: {
    kind: 'shards',
    perStep: 4,
    max: 50,
    fadeTicks: 190,
    reach: 50,
    leakPerSecond: 0.034,
    specialCharge: 0.03,
    keptOnHit: 0.66,
  },
  route: {
    start: 'reach',
    startWave: 1,
    startMods: 0,
    length: 4,
    toughness: 1.87,
    ghostTicks: 17,
    lifeBonus: 100_000,
    overtimePace: 0.4,
    overtimeSpite: 0.6,
  },
  sectors: [OUTER_REACH, ...MIDDLE_SECTORS, ...FINALES],
  waves: {
    base: 0,
    perWave: 15,
    speedPerWave: 0.033,
    steepest: 24,
    squadTicks: 165,
    crowd: 110,
    breakTicks: 70,
    sweepBonus: 1000,
  },
  escorts: {
    enemy: 'chaser',
    fromWave: 2,
    sharePerWave: 0.05,
    maxShare: 0.2,
    edges: ['top', 'top', 'left', 'right', 'top', 'bottom'],
  },
  enemies: ENEMIES,
  shots: { fromWave: 5, speed: 2.6, radius: 4.5 },
  asteroids: {
    gravity: 0.05,
    gravityPerWave: 0.001,
    terminalSpeed: 3.2,
    terminalSpeedPerWave: 0.03,
    base: 2,
    perWave: 0.2,
    pieces: 2,
    kick: 2.4,
    armour: 3,
    sizes: [
      { radius: 10, points: 30 },
      { radius: 18, points: 50 },
      { radius: 30, points: 80 },
    ],
  },
  hunters: HUNTERS,
  bosses: BOSSES,
  difficulties: [
    { id: 'easy', name: 'Easy', pace: 0.7, bossHealth: 0.65, extraLives: 2 },
    { id: 'normal', name: 'Normal', pace: 1, bossHealth: 1, extraLives: 0, bounty: BOUNTY },
    { id: 'hard', name: 'Hard', pace: 1.3, bossHealth: 1.25, extraLives: 0, bounty: BOUNTY },
  ],
};

/** Places on the route of seven, by a sector's earliest place on the route of four. */
const RUSH_PLACES: Record<number, { earliest: number; latest: number }> = {
  1: { earliest: 1, latest: 1 },
  2: { earliest: 2, latest: 5 },
  4: { earliest: 6, latest: 7 },
};

/** Every sector, cut down to a hunter with two squads, and its boss. */
export const BOSS_RUSH: Content = {
  ...ARCADE,
  route: { ...ARCADE.route, startMods: 1, length: 7, toughness: 1.27 },
  sectors: ARCADE.sectors.map((sector) => ({
    ...sector,
    ...RUSH_PLACES[sector.earliest],
    waves: [
      {
        name: 'Honour Guard',
        advice: '',
        extraAsteroids: 0,
        earnsMod: true,
        squads: sector.waves[1].squads.slice(0, 2),
      },
    ],
  })),
  waves: { ...ARCADE.waves, base: 12, perWave: 1, speedPerWave: 0.025 },
  pickups: { ...ARCADE.pickups, chance: 0.04 },
  shots: { ...ARCADE.shots, fromWave: 1 },
  hunters: { ...HUNTERS, firstWave: 1, wavesBetween: 2, rareEvery: 7 },
};

export const MODES: Record<string, Mode<Content>> = {
  arcade: {
    name: 'Arcade',
    blurb: 'Build your ship across four sectors, and break the heart of the swarm.',
    edition: 2,
    maxPlayers: 2,
    content: ARCADE,
  },
  'boss-rush': {
    name: 'Boss Rush',
    blurb: 'All seven bosses and their hunters, with a mod for each that falls.',
    edition: 2,
    maxPlayers: 2,
    content: BOSS_RUSH,
  },
};
