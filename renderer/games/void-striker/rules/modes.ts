import type { Mode } from '#engine/rules';
import { CAMPAIGN, ESCORTS } from './campaign';
import type { Content } from './content';

/** Each ship gives something up. Speed and reach are in pixels; a tick is 1/60 of a second. */
const SHIPS: Content['ships'] = {
  striker: { speed: 4.5, damage: 1, reloadTicks: 12, reach: 1100 },
  shadow: { speed: 5.2, damage: 1.1, reloadTicks: 12, reach: 320 },
  inferno: { speed: 4.0, damage: 2, reloadTicks: 16, reach: 520 },
  nova: { speed: 4.8, damage: 0.65, reloadTicks: 9, reach: 460 },
};

export const ARCADE: Content = {
  volley: { bullets: 3, spreadRadians: 0.2, speed: 8, radius: 4 },
  asteroids: {
    gravity: 0.05,
    gravityPerWave: 0.005,
    terminalSpeed: 3.5,
    terminalSpeedPerWave: 0.15,
    base: 1,
    perWave: 1,
    pieces: 2,
    kick: 2.4,
    armour: 3,
  },
  boss: {
    worldSpeed: 0.4,
    firstWave: 3,
    wavesBetween: 2,
    health: 70,
    healthPerTier: 30,
    speed: 2.3,
    speedToGain: 1.65,
    agility: 0.03,
    huntTicks: 150,
    warningTicks: 54,
    chargeSpeed: 11,
    rings: 3,
    ringShots: 13,
    beamTicks: 75,
    beamRadians: 0.85,
    kills: 5,
    points: 2500,
  },
  chasers: {
    fromWave: 2,
    sharePerWave: 0.08,
    maxShare: 0.45,
    gainPerTick: 0.0006,
    topSpeedRatio: 2,
    brood: 4,
  },
  player: { lives: 3, maxLives: 5, graceTicks: 90, radius: 8 },
  ships: SHIPS,
  pickups: { chance: 0.045, powerTicks: 540, rapidReload: 0.55, pulseDamage: 10, bossesPerLife: 3 },
  multiplier: { killsPerStep: 10, max: 8, lapseTicks: 140 },
  shots: { fromWave: 5, speed: 2.6, inMine: 8 },
  enemies: {
    drifter: { speed: 1.15, armour: 0, reloadTicks: 0, points: 100 },
    chaser: { speed: 1.6, armour: 0, reloadTicks: 0, points: 150 },
    weaver: { speed: 1.4, armour: 0, reloadTicks: 0, points: 120 },
    gunner: { speed: 0.85, armour: 0, reloadTicks: 110, points: 200 },
    bulwark: { speed: 0.8, armour: 6, reloadTicks: 200, points: 400 },
    carrier: { speed: 0.75, armour: 10, reloadTicks: 0, points: 500 },
    dart: { speed: 4.5, armour: 0, reloadTicks: 0, points: 250 },
    mine: { speed: 0.9, armour: 0, reloadTicks: 0, points: 200 },
  },
  difficulties: {
    easy: { pace: 0.7, extraLives: 2 },
    normal: { pace: 1, extraLives: 0 },
    hard: { pace: 1.25, extraLives: 0 },
  },
  waves: {
    base: 5,
    perWave: 4,
    speedPerWave: 0.045,
    squadTicks: 170,
    breakTicks: 55,
    sweepBonus: 1000,
    plans: CAMPAIGN,
  },
};

const BOSS_RUSH: Content = {
  ...ARCADE,
  asteroids: { ...ARCADE.asteroids, base: 2, perWave: 0 },
  boss: { ...ARCADE.boss, firstWave: 1, wavesBetween: 1 },
  pickups: { ...ARCADE.pickups, chance: 0.12 },
  waves: { ...ARCADE.waves, base: 2, perWave: 2, speedPerWave: 0.07, plans: ESCORTS },
};

export const MODES: Record<string, Mode<Content>> = {
  arcade: {
    name: 'Arcade',
    blurb: 'Wave after wave, each with a new trick, and a boss in every other one.',
    edition: 1,
    maxPlayers: 2,
    content: ARCADE,
  },
  'boss-rush': {
    name: 'Boss Rush',
    blurb: 'One boss after another, each faster than the last.',
    edition: 1,
    maxPlayers: 2,
    content: BOSS_RUSH,
  },
};
