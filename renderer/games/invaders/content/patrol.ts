// Patrol's second edition. What wave 1 can feel of these numbers is as it was in the first.
import type { Content } from '../rules/content';
import { ATTACKS } from './attacks';
import { BONUS_FORMATIONS } from './bonus-rounds';
import { wave } from './drafting';
import { ENTRANCES } from './entrances';
import { GIANT_FORMATIONS, GIANTS, PARTS } from './giants';
import { INVADERS } from './invaders';
import { FAMILIES, POWERS } from './powers';
import { DEEP_FORMATIONS, DEEP_ZONES } from './zones/deep';
import { FAR_FORMATIONS, FAR_ZONES } from './zones/far';
import { MOON_FORMATIONS, MOON_ZONES } from './zones/moon';
import { NEAR_FORMATIONS, NEAR_ZONES } from './zones/near';

// prettier-ignore
const FIELDS: Content['fields'] = [
  { id: 'square', name: 'In the cabinet', width: 300, height: 300, isOpen: false, margin: 4, ceiling: 2,
    saucerTop: 9, firstRow: 30, shieldTop: 236, cannonTop: 270, ground: 284,
    cannonArt: 'tank', cannonWidth: 13, cannonHeight: 12, cannonPace: 1 },
  { id: 'open', name: 'The open sky', width: 480, height: 270, isOpen: true, margin: 4, ceiling: 18,
    saucerTop: 22, firstRow: 42, shieldTop: 206, cannonTop: 236, ground: 250,
    cannonArt: 'tank', cannonWidth: 13, cannonHeight: 12, cannonPace: 1.25 },
];

const ROUTE: Content['route'] = {
  meritPerSet: 2,
  meritPerLine: 2,
  meritPerBreak: 2,
  meritPerLoss: 2,
  grades: [
    { id: 'c', name: 'C', merit: 0, points: 1000, lives: 0 },
    { id: 'b', name: 'B', merit: 3, points: 3000, lives: 0 },
    { id: 'a', name: 'A', merit: 7, points: 6000, lives: 0 },
    { id: 's', name: 'S', merit: 22, points: 12_000, lives: 1 },
  ],
  branches: [
    { id: 'calm', name: 'Calm', grade: 'c', fury: 1, pace: 1, worth: 1 },
    { id: 'fierce', name: 'Fierce', grade: 'b', fury: 1.35, pace: 1.15, worth: 2 },
    { id: 'dire', name: 'Dire', grade: 'a', fury: 2.3, pace: 1.4, worth: 5 },
  ],
  choosingTicks: 900,
  pointsPerLife: 20_000,
};

export const PATROL: Content = {
  gun: {
    streams: true,
    reloadTicks: 8,
    maxShots: 60,
    shotSpeed: 7,
    shotWidth: 3,
    shotHeight: 3,
    heatPerShot: 0.055,
    coolingPerTick: 0.016,
    jamCoolingPerTick: 0.01,
  },
  overdrive: {
    coolingPerTick: 0.006,
    hotFrom: 0.5,
    hotDamage: 2,
    hotWorth: 2,
    lure: 3,
    ventFrom: 0.7,
    ventWidth: 36,
    ventDamage: 12,
    ventRestTicks: 24,
  },
  cannon: {
    speed: 2,
    lives: 3,
    firstBonusScore: 150_000,
    nextBonusScore: 300_000,
    lastBonusScore: 750_000,
    mostSpares: 1,
    respawnTicks: 80,
    graceTicks: 120,
  },
  powers: POWERS,
  pickups: {
    holds: ['spread', 'lance', 'coolant', 'barrier', 'nova'],
    dropChance: 0,
    ticks: 480,
    fallSpeed: 1.2,
    points: 50,
  },
  bombs: {
    release: 'chance',
    look: 'bold',
    speed: 2,
    lateSpeed: 2,
    lateInvaders: 8,
    drift: 0.5,
    warningTicks: 36,
    ceasefireTicks: 70,
    readingTicks: 110,
    reloads: [{ fromScore: 0, steps: 16 }],
  },
  march: {
    stepPixels: 2,
    lastStepRight: 3,
    dropPixels: 8,
    haltTicks: 0,
    patienceTicks: 3000,
    impatientSink: 0.06,
    swayPixels: 10,
    swayRadiansPerTick: 0.03,
    diveSpeed: 1.9,
    diveSteering: 0.05,
    retreatPixels: 80,
  },
  saucer: { everyTicks: 660, minInvaders: 8, speed: 1, carriesPickup: true, points: [200] },
  scoring: { chainTicks: 100, killsPerLevel: 10, maxMultiplier: 4, flawlessBonus: 250 },
  sets: {
    size: 4,
    points: 100,
    weaponTicks: 160,
    capsuleTicks: 240,
    boost: 3,
    maxBoost: 24,
    furyPerBoost: 0.01,
    lamps: 4,
    saucerSpeed: 0.9,
    bonusWave: wave('purse rings ladder', {
      motion: 'orbit',
      speed: 1.3,
      reach: 260,
      sink: 0,
      fireChance: 0,
      startsLower: 10,
    }),
    bonusTicks: 660,
    feverTicks: 360,
    feverPower: 'blaze',
    feverWorth: 3,
  },
  lines: { shortest: 4, rowPoints: 40, columnPoints: 15 },
  campaign: {
    firstZone: 'moon',
    firstWave: 1,
    shieldsStopShots: false,
    landingEndsGame: false,
    restTicks: 110,
  },
  route: ROUTE,
  zones: [...MOON_ZONES, ...NEAR_ZONES, ...FAR_ZONES, ...DEEP_ZONES],
  formations: [
    ...MOON_FORMATIONS,
    ...NEAR_FORMATIONS,
    ...FAR_FORMATIONS,
    ...DEEP_FORMATIONS,
    ...GIANT_FORMATIONS,
    ...BONUS_FORMATIONS,
  ],
  entrances: ENTRANCES,
  breeds: [...INVADERS, ...PARTS, ...GIANTS],
  families: FAMILIES,
  attacks: ATTACKS,
  fields: FIELDS,
  difficulties: {
    easy: { extraLives: 2, pace: 0.7, fury: 0.55, furyPerStage: -0.06 },
    normal: { extraLives: 0, pace: 1, fury: 1, furyPerStage: 0 },
    hard: { extraLives: 0, pace: 1.25, fury: 1.5, furyPerStage: -0.02 },
  },
};
