import type { Layer, Sound } from '#stage/sound/synth';
import { blast, ECHO, jingle } from './figures';
import { PATROL_SOUNDS } from './patrol-sounds';

export const SOUNDS = {
  ...PATROL_SOUNDS,
  /** Pitched to D2. The march plays it at four speeds. */
  footfall: {
    layers: [
      { wave: 'square', hertz: 73.42, seconds: 0.16, volume: 0.4, lowpass: [900, 160], decay: 1.2 },
      { wave: 'sine', hertz: 73.42, seconds: 0.2, volume: 0.3 },
    ],
  },
  shot: {
    layers: [
      { wave: 'square', hertz: [1500, 380], seconds: 0.09, volume: 0.11, lowpass: 4000 },
      { wave: 'noise', seconds: 0.04, volume: 0.07, highpass: 2500 },
    ],
  },
  singleShot: {
    layers: [
      {
        wave: 'saw',
        hertz: [1900, 260],
        seconds: 0.26,
        volume: 0.18,
        lowpass: [6000, 900],
        resonance: 0.6,
      },
      { wave: 'noise', seconds: 0.16, volume: 0.08, highpass: 2000 },
    ],
  },
  lanceShot: {
    layers: [
      {
        wave: 'saw',
        hertz: [520, 2400],
        seconds: 0.12,
        volume: 0.14,
        lowpass: 3800,
        resonance: 0.7,
      },
    ],
  },
  pop: {
    layers: [
      {
        wave: 'square',
        hertz: [620, 110],
        seconds: 0.15,
        volume: 0.17,
        vibrato: { hertz: 45, depth: 0.25 },
      },
      { wave: 'noise', seconds: 0.17, volume: 0.26, lowpass: [5200, 500] },
    ],
  },
  clank: {
    layers: [
      { wave: 'triangle', hertz: 1240, seconds: 0.09, volume: 0.17, decay: 3 },
      { wave: 'square', hertz: 1810, seconds: 0.05, volume: 0.06 },
    ],
  },
  bombDrop: { layers: [{ wave: 'sine', hertz: [760, 300], seconds: 0.16, volume: 0.06 }] },
  bombStop: {
    layers: [
      { wave: 'triangle', hertz: [2100, 900], seconds: 0.07, volume: 0.16 },
      { wave: 'noise', seconds: 0.06, volume: 0.1, highpass: 3000 },
    ],
  },
  thud: { layers: [{ wave: 'noise', seconds: 0.14, volume: 0.2, lowpass: [700, 120] }] },
  crumble: {
    layers: [
      {
        wave: 'noise',
        seconds: 0.11,
        volume: 0.2,
        lowpass: 2200,
        tremolo: { hertz: 60, depth: 0.8 },
      },
    ],
  },
  charge: {
    caption: 'An attack is charging',
    layers: [
      {
        wave: 'saw',
        hertz: [180, 820],
        seconds: 0.55,
        volume: 0.13,
        lowpass: 1800,
        attackSeconds: 0.3,
        decay: 0.4,
      },
    ],
  },
  dive: {
    caption: 'A diver shrieks',
    layers: [
      {
        wave: 'triangle',
        hertz: [1700, 420],
        seconds: 0.9,
        volume: 0.17,
        decay: 1,
        vibrato: { hertz: 13, depth: 0.05 },
      },
    ],
  },
  saucerArrives: { caption: 'A saucer warbles', layers: jingle([880, 1175], 0.07, 'triangle') },
  saucerHum: {
    loops: true,
    layers: [
      {
        wave: 'triangle',
        hertz: 700,
        seconds: 1.05,
        volume: 0.11,
        vibrato: { hertz: 6, depth: 0.24 },
      },
    ],
  },
  saucerDown: {
    caption: 'Saucer down',
    layers: [...blast(0.4, 0.25), ...jingle([1397, 1175, 880, 1175, 1760], 0.06)],
    echo: ECHO,
  },
  jam: {
    caption: 'The gun jams',
    layers: [
      { wave: 'noise', seconds: 0.9, volume: 0.18, highpass: 3500, decay: 1.2 },
      { wave: 'square', hertz: [190, 80], seconds: 0.25, volume: 0.22, lowpass: 900 },
    ],
  },
  pickup: { caption: 'Power-up', layers: jingle([587, 880, 1175, 1760], 0.05), echo: ECHO },
  nova: {
    caption: 'A nova bursts',
    layers: [
      ...blast(1.1, 0.35),
      { wave: 'saw', hertz: [110, 1760], seconds: 0.5, volume: 0.13, lowpass: 3000 },
    ],
  },
  barrierBreak: {
    caption: 'The barrier breaks',
    layers: [
      ...jingle([2349, 1760, 1175], 0.04, 'triangle'),
      { wave: 'noise', seconds: 0.3, volume: 0.2, highpass: 4000 },
    ],
  },
  cannonDown: {
    caption: 'Cannon destroyed',
    layers: [
      ...blast(1.2, 0.4),
      {
        wave: 'saw',
        hertz: [330, 40],
        seconds: 0.9,
        volume: 0.13,
        tremolo: { hertz: 18, depth: 0.8 },
      },
    ],
  },
  bossArrives: {
    caption: 'A boss approaches',
    layers: [0, 0.45, 0.9].map((delaySeconds): Layer => ({
      wave: 'saw',
      hertz: [147, 220],
      seconds: 0.4,
      volume: 0.28,
      lowpass: 1300,
      decay: 0.5,
      delaySeconds,
    })),
  },
  bossDown: {
    caption: 'The boss explodes',
    layers: blast(1.5, 0.42),
    echo: { seconds: 0.19, volume: 0.4 },
  },
  waveBegins: {
    caption: 'A wave arrives',
    layers: jingle([294, 349, 440], 0.09, 'triangle'),
    echo: ECHO,
  },
  waveCleared: {
    caption: 'Wave clear',
    layers: jingle([587, 698, 880, 1047, 1175], 0.08),
    echo: ECHO,
  },
  extraLife: {
    caption: 'Extra life',
    layers: jingle([1175, 1480, 1760, 1480, 1760, 2349], 0.08, 'triangle'),
  },
  chainUp: { caption: 'Multiplier up', layers: jingle([880, 1319], 0.05, 'triangle') },
  landing: {
    caption: 'The invaders have landed',
    layers: [
      { wave: 'saw', hertz: [147, 37], seconds: 1.8, volume: 0.35, lowpass: [1500, 200], decay: 1 },
    ],
  },
} satisfies Record<string, Sound>;
