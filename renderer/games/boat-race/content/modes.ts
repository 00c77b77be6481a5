import type { Content } from '../rules/content';
import { BOATS } from './boats';
import { CAPTAINS } from './captains';
import { COURSES } from './courses';
import { REFITS } from './refits';
import { RIVALS } from './rivals';
import { SIGNALS } from './signals';

const FIXED_WEATHER: Content['weather'] = {
  wind: 1,
  windTurnDegrees: 0,
  shiftRadians: 0.22,
  gusts: 0.35,
  gustRadius: 270,
  tide: 1,
  streamRadius: 290,
  tideSeconds: 40,
};

export const RACE: Content = {
  weather: { ...FIXED_WEATHER, luck: { windDegrees: 60, wind: 0.04, ebbChance: 0.4 } },
  boats: BOATS,
  sailPulls: [0.45, 0.75, 1.05, 1.2, 1.2, 1.05, 0.9],
  water: {
    surge: 0.3,
    carry: 0.5,
    leeway: 0.1,
    bounce: 0.25,
    scrape: 0.02,
    bump: 0.4,
    burstFade: 0.025,
  },
  helm: { rudderTicks: 12, throttleTicks: 30 },
  skills: {
    drift: {
      grip: 0.05,
      carve: 0.45,
      steering: 0.7,
      chargeRadiansPerTick: 0.022,
      stages: [
        { radians: 0.4, burst: 0.9 },
        { radians: 0.85, burst: 1.5 },
        { radians: 1.35, burst: 2.2 },
      ],
    },
    slipstream: { length: 300, halfWidth: 38, speed: 0.1, buildTicks: 35, fadeTicks: 70 },
    streak: { most: 5, speed: 0.012, slowing: 0.15 },
    engine: {
      redline: 0.8,
      cruise: 0.95,
      heatSeconds: 12,
      coolSeconds: 1,
      stallSeconds: 2.5,
      stallPower: 0.55,
    },
    trim: { upwind: 1, downwind: 0.5, leeway: 0.12, loss: 0.35, gustBurst: 0.7 },
  },
  race: { boats: 6, countdownSeconds: 3, towTicks: 240, idleSeconds: 40, limitSeconds: 300 },
  captains: CAPTAINS,
  rivals: RIVALS,
  difficulties: {
    easy: {
      pace: 0.8,
      gateWidth: 400,
      autoThrottle: true,
      guidance: 0.7,
      hasTimeLimit: false,
      rivals: {
        kind: 'cruising',
        wobbleRadians: 0.25,
        throttle: 0.92,
        throttleStep: 0.025,
        waiting: 0.2,
        leash: 380,
      },
    },
    normal: {
      pace: 1,
      gateWidth: 240,
      autoThrottle: false,
      hasTimeLimit: true,
      rivals: {
        kind: 'racing',
        wobbleRadians: 0.15,
        throttle: 0.85,
        boldness: 0.45,
        reactionTicks: 14,
        mistakes: 1.5,
      },
    },
    hard: {
      pace: 1.1,
      gateWidth: 200,
      autoThrottle: false,
      hasTimeLimit: true,
      rivals: {
        kind: 'racing',
        wobbleRadians: 0.1,
        throttle: 1,
        boldness: 0.9,
        reactionTicks: 10,
        mistakes: 0.6,
      },
    },
  },
  courses: COURSES,
};

export const REGATTA: Content = {
  ...RACE,
  regatta: {
    races: 5,
    finale: 'lanterns',
    extraLaps: { easy: 0, normal: 1, hard: 1 },
    points: [10, 7, 5, 3, 2, 1],
    finalePoints: 2,
    refitsOffered: 3,
    refits: REFITS,
    signals: SIGNALS,
  },
};

export const TIME_TRIAL: Content = {
  ...RACE,
  weather: FIXED_WEATHER,
  race: { ...RACE.race, boats: 1 },
  rivals: [],
  medals: { gold: 1.03, silver: 1.14, bronze: 1.7 },
};
