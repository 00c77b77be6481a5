import type { Knack, Content } from './content';

const NO_KNACK: Knack = { surge: 1, turning: 1, weather: 1, knocks: 1 };

export const RACE: Content = {
  weather: { wind: 1, windTurnDegrees: 0, gusts: 0.35, tide: 1 },
  boats: {
    starfish: {
      topSpeed: 3.98,
      pickup: 0.028,
      turnRadiansPerTick: 0.036,
      swing: 0.2,
      grip: 0.1,
      sailShare: 0,
    },
    friendship: {
      topSpeed: 4.17,
      pickup: 0.014,
      turnRadiansPerTick: 0.029,
      swing: 0.15,
      grip: 0.04,
      sailShare: 0,
    },
    'margaret-todd': {
      topSpeed: 3.85,
      pickup: 0.014,
      turnRadiansPerTick: 0.027,
      swing: 0.14,
      grip: 0.1,
      sailShare: 0.6,
    },
  },
  water: { surge: 0.35, carry: 0.35, leeway: 0.1, bounce: 0.25, scrape: 0.02, bump: 0.4 },
  helm: { rudderTicks: 12, throttleTicks: 30 },
  race: {
    rivals: true,
    medals: false,
    countdownSeconds: 3,
    towTicks: 240,
    idleSeconds: 40,
    limitSeconds: 300,
  },
  captains: {
    adam: { ...NO_KNACK, surge: 1.4 },
    marisol: { ...NO_KNACK, turning: 1.22 },
    ezra: { ...NO_KNACK, weather: 1.5 },
    biscuit: { ...NO_KNACK, knocks: 0.25 },
  },
  difficulties: {
    easy: {
      pace: 0.8,
      gateWidth: 400,
      rivalThrottle: 0.78,
      rivalWobbleRadians: 0.25,
      rivalsWait: true,
      autoThrottle: true,
      hasTimeLimit: false,
    },
    normal: {
      pace: 1,
      gateWidth: 240,
      rivalThrottle: 0.85,
      rivalWobbleRadians: 0.18,
      rivalsWait: false,
      autoThrottle: false,
      hasTimeLimit: true,
    },
    hard: {
      pace: 1.12,
      gateWidth: 190,
      rivalThrottle: 0.92,
      rivalWobbleRadians: 0.1,
      rivalsWait: false,
      autoThrottle: false,
      hasTimeLimit: true,
    },
  },
  // A reference run is the expert bot's, with Captain Adam, in whichever boat comes second of three.
  courses: {
    harbor: { laps: 3, referenceTicks: { easy: 5259, normal: 4634, hard: 4415 } },
    porcupines: { laps: 3, referenceTicks: { easy: 6664, normal: 5765, hard: 5405 } },
    ironbound: { laps: 4, referenceTicks: { easy: 6081, normal: 5181, hard: 4831 } },
    'egg-rock': { laps: 3, referenceTicks: { easy: 7231, normal: 6006, hard: 5483 } },
    turtle: { laps: 4, referenceTicks: { easy: 5468, normal: 5296, hard: 5223 } },
  },
  medals: { gold: 1.06, silver: 1.2, bronze: 1.5 },
};

export const TIME_TRIAL: Content = { ...RACE, race: { ...RACE.race, rivals: false, medals: true } };
