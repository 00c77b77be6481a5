// The sounds of sets, overdrive, hazards and the route.
import { crack, thump } from '#stage/sound/layers';
import type { Sound } from '#stage/sound/synth';
import { blast, ECHO, jingle } from './figures';

export const PATROL_SOUNDS = {
  /** These two are pitched to D, and played on the beat. */
  shotNote: {
    layers: [{ wave: 'square', hertz: 293.66, seconds: 0.08, volume: 0.09, lowpass: [2600, 700] }],
  },
  killNote: {
    layers: [
      { wave: 'triangle', hertz: 587.33, seconds: 0.26, volume: 0.24, decay: 3 },
      { wave: 'sine', hertz: 1174.66, seconds: 0.12, volume: 0.07 },
    ],
  },
  hotShot: {
    layers: [
      { wave: 'saw', hertz: [900, 160], seconds: 0.11, volume: 0.13, lowpass: 2600 },
      crack(0.05, 0.08, 5000, 1500),
    ],
  },
  brink: { caption: 'The gun can vent', layers: jingle([1568, 1568], 0.05, 'triangle') },
  vent: {
    caption: 'The gun vents',
    layers: [
      thump(0.35, 0.35, 160, 40),
      {
        wave: 'noise',
        seconds: 0.55,
        volume: 0.3,
        lowpass: [900, 7000],
        resonance: 0.5,
        decay: 1.5,
      },
    ],
  },
  set: { caption: 'A set', layers: jingle([587, 880, 1175, 1397, 1760], 0.045), echo: ECHO },
  setBroken: { caption: 'The set breaks', layers: jingle([415, 294], 0.07, 'triangle') },
  bonus: { caption: 'Bonus', layers: jingle([1175, 1760, 2349], 0.05, 'triangle'), echo: ECHO },
  goldenSaucer: {
    caption: 'The golden saucer',
    layers: jingle([880, 1109, 1319, 1760, 1319, 1760], 0.07, 'triangle'),
    echo: ECHO,
  },
  escape: { caption: 'The saucer escapes', layers: jingle([880, 698, 587, 440], 0.08, 'triangle') },
  fever: {
    caption: 'Fever',
    layers: [...jingle([587, 740, 880, 1175, 1480, 1760, 2349], 0.055), thump(0.5, 0.3, 60, 240)],
    echo: ECHO,
  },
  glance: { layers: [{ wave: 'sine', hertz: [2600, 1900], seconds: 0.05, volume: 0.08 }] },
  guarded: {
    layers: [
      {
        wave: 'square',
        hertz: 220,
        seconds: 0.08,
        volume: 0.1,
        lowpass: 1400,
        tremolo: { hertz: 70, depth: 0.8 },
      },
    ],
  },
  mirror: {
    layers: [
      { wave: 'sine', hertz: 2349, seconds: 0.2, volume: 0.1, decay: 4 },
      { wave: 'sine', hertz: 3520, seconds: 0.1, volume: 0.05 },
    ],
  },
  reflect: {
    caption: 'A shot comes back',
    layers: [{ wave: 'triangle', hertz: [500, 1900], seconds: 0.12, volume: 0.2 }],
  },
  dodge: { layers: [{ wave: 'noise', seconds: 0.12, volume: 0.14, highpass: [1500, 6000] }] },
  bounce: { layers: [{ wave: 'sine', hertz: [140, 420], seconds: 0.13, volume: 0.16 }] },
  explosion: { layers: blast(0.35, 0.24) },
  whistle: {
    caption: 'A shell is coming',
    layers: [{ wave: 'sine', hertz: [2200, 1100], seconds: 0.6, volume: 0.1, decay: 0.7 }],
  },
  shellBurst: { layers: [crack(0.16, 0.26, 6000, 900)] },
  kindling: {
    caption: 'Fire is coming',
    layers: [
      {
        wave: 'noise',
        seconds: 0.5,
        volume: 0.17,
        lowpass: 2400,
        tremolo: { hertz: 24, depth: 0.9 },
      },
    ],
  },
  sonar: {
    caption: 'A seeker is coming',
    layers: [{ wave: 'sine', hertz: 1320, seconds: 0.16, volume: 0.14 }],
    echo: { seconds: 0.17, volume: 0.5 },
  },
  chitter: {
    caption: 'Something hatches',
    layers: [
      {
        wave: 'square',
        hertz: [900, 1400],
        seconds: 0.45,
        volume: 0.08,
        lowpass: 3000,
        tremolo: { hertz: 28, depth: 1 },
      },
    ],
  },
  beamCharge: {
    caption: 'A beam is charging',
    layers: [
      {
        wave: 'sine',
        hertz: [300, 1800],
        seconds: 0.9,
        volume: 0.14,
        attackSeconds: 0.5,
        decay: 0.3,
        tremolo: { hertz: 16, depth: 0.5 },
      },
    ],
  },
  beam: {
    layers: [
      {
        wave: 'saw',
        hertz: 110,
        seconds: 0.55,
        volume: 0.22,
        lowpass: [4000, 900],
        decay: 0.8,
        vibrato: { hertz: 50, depth: 0.1 },
      },
    ],
  },
  crackle: {
    caption: 'Lightning gathers',
    layers: [
      {
        wave: 'noise',
        seconds: 1,
        volume: 0.12,
        highpass: 4000,
        attackSeconds: 0.7,
        decay: 0.3,
        tremolo: { hertz: 31, depth: 1 },
      },
    ],
  },
  thunder: { layers: [crack(0.12, 0.3, 9000, 3000), ...blast(1, 0.28)] },
  meteor: {
    caption: 'A meteor',
    layers: [
      { wave: 'noise', seconds: 0.8, volume: 0.24, lowpass: [1400, 250], resonance: 0.6, decay: 1 },
    ],
  },
  roar: {
    caption: 'The giant rages',
    layers: [
      ...blast(0.6, 0.25),
      {
        wave: 'saw',
        hertz: [70, 150],
        seconds: 1,
        volume: 0.26,
        lowpass: 900,
        decay: 0.8,
        vibrato: { hertz: 22, depth: 0.12 },
      },
    ],
  },
  zoneCleared: {
    caption: 'Zone clear',
    layers: jingle([587, 740, 880, 1175, 880, 1175, 1480], 0.11),
    echo: ECHO,
  },
  gate: {
    caption: 'The way opens',
    layers: [
      {
        wave: 'noise',
        seconds: 1.5,
        volume: 0.24,
        lowpass: [200, 3000],
        attackSeconds: 0.5,
        decay: 1,
      },
      thump(1.4, 0.25, 45, 110),
    ],
  },
} satisfies Record<string, Sound>;
