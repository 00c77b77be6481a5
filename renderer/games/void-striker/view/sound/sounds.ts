import type { Layer, Sound } from '#stage/sound/synth';
import { HAZARD_SOUNDS } from './hazard-sounds';
import { MOD_SOUNDS } from './mod-sounds';
import { blast, chime, ECHO, laser, windUp } from './parts';

export const SOUNDS = {
  ...MOD_SOUNDS,
  ...HAZARD_SOUNDS,
  striker: laser('square', [1500, 340], 0.1),
  shadow: laser('triangle', [2400, 500], 0.11),
  inferno: laser('saw', [620, 110], 0.18),
  nova: laser('square', [2100, 900], 0.06),
  kill: {
    layers: [
      ...blast(0.26, 0.3),
      { wave: 'square', hertz: [760, 140], seconds: 0.1, volume: 0.07 },
    ],
  },
  heavyKill: { layers: blast(0.6, 0.42) },
  asteroidShattered: {
    layers: [
      {
        wave: 'noise',
        seconds: 0.34,
        volume: 0.5,
        lowpass: [1500, 200],
        tremolo: { hertz: 34, depth: 0.7 },
      },
      { wave: 'sine', hertz: [95, 45], seconds: 0.2, volume: 0.25 },
    ],
  },
  armourStruck: {
    layers: [
      { wave: 'triangle', hertz: 1870, seconds: 0.08, volume: 0.1, decay: 3 },
      { wave: 'square', hertz: 1240, seconds: 0.04, volume: 0.04 },
    ],
  },
  bossStruck: {
    layers: [{ wave: 'square', hertz: [300, 170], seconds: 0.06, volume: 0.09, lowpass: 1800 }],
  },
  fanFired: {
    caption: 'Enemy fire',
    layers: [
      {
        wave: 'saw',
        hertz: [280, 720],
        seconds: 0.16,
        volume: 0.18,
        lowpass: 1700,
        resonance: 0.7,
      },
    ],
  },
  dartsSighted: { caption: 'Darts from the side', layers: chime('E6 E6 E6', 0.1, 0.13) },
  shipHit: {
    caption: 'Ship hit',
    layers: [...blast(0.7, 0.38), { wave: 'saw', hertz: [700, 70], seconds: 0.5, volume: 0.15 }],
  },
  shipLost: {
    caption: 'Ship lost',
    layers: [...blast(1.7, 0.42), ...chime('A3 F3 D3 A2', 0.26, 0.16)],
    echo: { seconds: 0.26, volume: 0.25 },
  },
  shieldBroken: {
    caption: 'Shield broken',
    layers: [
      { wave: 'noise', seconds: 0.4, volume: 0.25, highpass: 3000 },
      ...chime('E6 B5 F5', 0.05),
    ],
  },
  shipChanged: { layers: chime('A4 E5 A5', 0.05), echo: ECHO },
  shipRevived: { caption: 'Partner is back', layers: chime('A4 C5 E5 A5', 0.07), echo: ECHO },
  pickup: { caption: 'Power up', layers: chime('E5 A5 C6 E6', 0.045), echo: ECHO },
  life: { caption: 'Extra life', layers: chime('C5 E5 G5 C6 G5 C6 E6', 0.07), echo: ECHO },
  pulse: {
    caption: 'Pulse',
    layers: [
      ...blast(1, 0.3),
      { wave: 'saw', hertz: [90, 1800], seconds: 0.6, volume: 0.14, lowpass: 3000 },
    ],
  },
  multiplierRaised: { caption: 'Multiplier up', layers: chime('A5 E6', 0.06, 0.13) },
  multiplierLapsed: { caption: 'Multiplier lost', layers: chime('E4 C4', 0.09, 0.16) },
  sceneChanged: {
    layers: [
      {
        wave: 'noise',
        seconds: 0.5,
        volume: 0.3,
        attackSeconds: 0.12,
        lowpass: [300, 5000],
        resonance: 0.8,
      },
    ],
  },
  waveBegan: { caption: 'New wave', layers: chime('A3 E4 A4', 0.11), echo: ECHO },
  waveCleared: { caption: 'Wave cleared', layers: chime('C5 E5 G5 B5', 0.07), echo: ECHO },
  hunterArrived: {
    caption: 'Hunter siren',
    layers: [0, 0.6, 1.2].flatMap((delaySeconds): Layer[] => [
      {
        wave: 'saw',
        hertz: [147, 220],
        seconds: 0.55,
        volume: 0.26,
        decay: 0.5,
        lowpass: 1300,
        delaySeconds,
      },
      { wave: 'sine', hertz: 55, seconds: 0.55, volume: 0.3, decay: 1, delaySeconds },
    ]),
  },
  chargeWarning: { caption: 'Hunter revs to charge', layers: windUp('saw', [55, 190], 22) },
  ringsWarning: { caption: 'Hunter winds up rings', layers: windUp('triangle', [330, 880], 11) },
  beamWarning: { caption: 'Hunter charges its beam', layers: windUp('sine', [400, 2200], 30) },
  charge: {
    layers: [
      { wave: 'noise', seconds: 0.8, volume: 0.45, lowpass: [2600, 260], decay: 1.2 },
      { wave: 'saw', hertz: [190, 60], seconds: 0.7, volume: 0.2, lowpass: 900 },
    ],
  },
  rings: {
    layers: [
      { wave: 'square', hertz: [520, 130], seconds: 0.3, volume: 0.18, lowpass: 2000 },
      { wave: 'sine', hertz: [130, 55], seconds: 0.3, volume: 0.35 },
    ],
  },
  beam: {
    layers: [110, 111.7, 221].map((hertz): Layer => ({
      wave: 'saw',
      hertz,
      seconds: 1.3,
      volume: 0.14,
      decay: 0.35,
      lowpass: [3600, 1100],
      resonance: 0.6,
    })),
  },
  hunterDestroyed: {
    caption: 'Hunter destroyed',
    layers: [
      ...blast(0.4, 0.35),
      ...blast(0.3, 0.25, 0.3),
      ...blast(0.3, 0.25, 0.6),
      ...blast(2, 0.45, 0.9),
    ],
  },
} satisfies Record<string, Sound>;
