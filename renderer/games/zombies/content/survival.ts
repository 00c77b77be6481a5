import type { Content } from '../rules/content';
import { BOSSES } from './bosses';
import { BARGAIN_CARDS } from './cards/bargains';
import { COMPANY_CARDS } from './cards/company';
import { ELEMENT_CARDS } from './cards/elements';
import { GUN_CARDS } from './cards/guns';
import { RARITIES } from './cards/rarities';
import { EVENTS } from './events';
import { LATE_ZOMBIES } from './late-zombies';
import { MAPS } from './maps';
import { SURVIVORS } from './survivors';
import { WEAPONS } from './weapons';
import { ZOMBIES } from './zombies';

export const SURVIVAL: Content = {
  zombies: [...ZOMBIES, ...LATE_ZOMBIES, ...BOSSES],
  weapons: WEAPONS,
  cards: [...ELEMENT_CARDS, ...GUN_CARDS, ...COMPANY_CARDS, ...BARGAIN_CARDS],
  rarities: RARITIES,
  survivors: SURVIVORS,
  maps: MAPS,
  events: EVENTS,
  waves: {
    first: 1,
    list: [
      { size: 8 },
      { size: 20, brings: 'newcomer' },
      { size: 36, brings: 'newcomer' },
      { size: 52, brings: 'event' },
      { size: 48, brings: 'boss' },
      { size: 92, brings: 'newcomer' },
      { size: 124, brings: 'event' },
      { size: 165, brings: 'newcomer' },
      { size: 200, brings: 'local event' },
      { size: 175, brings: 'boss' },
      { size: 305, brings: 'newcomer' },
      { size: 350, brings: 'event' },
      { size: 425, brings: 'newcomer' },
      { size: 475, brings: 'event' },
      { size: 395, brings: 'boss' },
      { size: 600, brings: 'newcomer' },
      { size: 660, brings: 'event' },
      { size: 750, brings: 'newcomer' },
      { size: 800, brings: 'event' },
      { size: 700, brings: 'finale' },
    ],
    growth: 300,
    maxAlive: 200,
    speedGain: 0.065,
    maxSpeedGain: 1,
    openingTicks: 150,
    arrivalTicks: 480,
    arrivalTicksPerWave: 100,
    maxArrivalTicks: 1560,
    gates: 3,
    wavesPerGate: 3,
    safeDistance: 190,
    restTicks: 210,
    partnerCrowd: 1.6,
    newcomerShare: 2,
    eventDelayTicks: 360,
    mercy: 3,
    dawn: { wave: 20, restTicks: 420, speedGain: 0.5 },
  },
  player: {
    speed: 3.5,
    lives: 3,
    spareLives: 1,
    radius: 14,
    graceTicks: 110,
    shove: 13,
    shoveRadius: 150,
    reviveTicks: 90,
    reviveReach: 60,
    roll: { speed: 7.5, ticks: 18, restTicks: 130, graceTicks: 14 },
  },
  torch: { range: 470, halfRadians: 0.5 },
  offers: { cards: 3, gainLimit: 4, rerolls: 2, rerollsPerBoss: 1 },
  crowd: {
    separation: 0.6,
    detour: 2,
    agility: 0.2,
    paceSpread: 0.14,
    emergeTicks: 30,
    chilledPace: 0.6,
    ralliedPace: 1.4,
    dazedDamage: 2,
    enragedRest: 0.6,
  },
  barrels: { radius: 13, fuseTicks: 7, blastRadius: 135, damage: 14, knock: 12 },
  fire: { damagePerTick: 0.035, pace: 0.55, floorTicks: 200, radius: 20, catchTicks: 70 },
  crates: {
    dropChance: 0.025,
    emptyLuck: 3,
    ticks: 900,
    most: 8,
    reach: 36,
    held: 3,
    lifeEveryWaves: 10,
  },
  difficulties: {
    easy: { speed: 0.75, crowd: 0.75, bossHealth: 0.7, extraLives: 2, darkness: 0.4 },
    normal: { speed: 1, crowd: 1, bossHealth: 1, extraLives: 0, darkness: 1 },
    hard: { speed: 1.06, crowd: 1.2, bossHealth: 1.25, extraLives: 0, darkness: 1 },
  },
};
