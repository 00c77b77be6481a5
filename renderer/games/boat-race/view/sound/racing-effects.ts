// The sounds of skill, of tricks, and of the living bay.
import type { Layer, Sound } from '#stage/sound/synth';
import { bell, brass } from './effects';

function whoosh(seconds: number, volume: number, lowpass: [number, number]): Layer {
  return {
    wave: 'noise',
    seconds,
    volume,
    lowpass,
    resonance: 0.6,
    attackSeconds: 0.04,
    decay: 1.5,
  };
}

function chime(hertz: number, delaySeconds: number, volume = 0.16): Layer {
  return { wave: 'triangle', hertz, delaySeconds, seconds: 0.22, volume, decay: 2 };
}

function woof(delaySeconds: number): Layer {
  return {
    wave: 'saw',
    hertz: [330, 130],
    delaySeconds,
    seconds: 0.17,
    volume: 0.4,
    lowpass: [1500, 400],
    resonance: 0.7,
  };
}

function hiss(highpass: number, lowpass: number, volume: number, tremoloHertz: number): Sound {
  const tremolo = { hertz: tremoloHertz, depth: 0.5 };
  return {
    loops: true,
    layers: [{ wave: 'noise', seconds: 1.05, volume, highpass, lowpass, tremolo }],
  };
}

export const RACING_SOUNDS = {
  carving: hiss(1800, 6000, 0.16, 18),
  slipstream: {
    loops: true,
    caption: 'Slipstream',
    layers: [
      { wave: 'noise', seconds: 1.05, volume: 0.2, lowpass: 1500, highpass: 1100, resonance: 0.9 },
    ],
  },
  flogging: { ...hiss(200, 1100, 0.3, 9), caption: 'Sails flap' },
  simmer: { ...hiss(3000, 7000, 0.14, 5), caption: 'Engine simmers' },
  charged: { caption: 'Drift charges', layers: [chime(880, 0), chime(1175, 0.06)] },
  burst: {
    caption: 'Burst',
    layers: [
      whoosh(0.6, 0.35, [700, 5000]),
      { wave: 'saw', hertz: [140, 420], seconds: 0.35, volume: 0.12, lowpass: 1500 },
    ],
  },
  gust: {
    caption: 'Sails fill',
    layers: [
      { wave: 'sine', hertz: [110, 60], seconds: 0.2, volume: 0.4 },
      whoosh(0.7, 0.25, [400, 1800]),
    ],
  },
  surf: {
    caption: 'Surfing',
    layers: [whoosh(0.9, 0.3, [3500, 900]), chime(587, 0.05, 0.1), chime(880, 0.15, 0.1)],
  },
  clang: {
    caption: 'Touched a buoy',
    layers: [
      ...bell(196, 0.22),
      ...bell(208, 0.16),
      { wave: 'noise', seconds: 0.08, volume: 0.25, lowpass: 2500 },
    ],
  },
  boil: {
    caption: 'Engine boils over',
    layers: [
      { wave: 'noise', seconds: 1.6, volume: 0.25, highpass: 2500, attackSeconds: 0.05, decay: 1 },
      { wave: 'sine', hertz: [1900, 900], seconds: 1.2, volume: 0.08, attackSeconds: 0.1 },
    ],
  },
  shortcut: {
    caption: 'Shortcut',
    layers: [587, 740, 880, 1175].map((hertz, note) => chime(hertz, note * 0.07)),
  },
  signal: {
    caption: 'A signal is hoisted',
    layers: [784, 1047, 784, 1047, 1319].map((hertz, note) => chime(hertz, note * 0.13)),
  },
  ready: { caption: 'Trick ready', layers: [chime(1319, 0, 0.1), chime(1760, 0.09, 0.1)] },
  rocket: {
    caption: 'Rocket',
    layers: [
      { wave: 'sine', hertz: [700, 2400], seconds: 0.8, volume: 0.1, attackSeconds: 0.05 },
      { ...whoosh(1.4, 0.35, [900, 4000]), tremolo: { hertz: 28, depth: 0.6 } },
    ],
  },
  whirl: {
    caption: 'Twirl',
    layers: [440, 554, 659, 880, 1109, 1319].map((hertz, note) => chime(hertz, note * 0.05)),
  },
  breeze: {
    caption: 'Whistling up a wind',
    layers: [
      {
        wave: 'sine',
        hertz: [1100, 1650],
        seconds: 0.5,
        volume: 0.14,
        attackSeconds: 0.05,
        vibrato: { hertz: 7, depth: 0.02 },
      },
      { ...whoosh(1.5, 0.3, [300, 1400]), attackSeconds: 0.4 },
    ],
  },
  blast: { caption: 'A great woof', layers: [woof(0), woof(0.2), whoosh(0.5, 0.2, [1800, 200])] },
  sand: {
    caption: 'Hull on sand',
    layers: [{ ...whoosh(0.7, 0.45, [1400, 300]), tremolo: { hertz: 40, depth: 0.5 } }],
  },
  fouled: {
    caption: 'Fouled a pot',
    layers: [
      {
        wave: 'saw',
        hertz: [260, 70],
        seconds: 0.45,
        volume: 0.3,
        lowpass: 900,
        tremolo: { hertz: 22, depth: 0.9 },
      },
    ],
  },
  gurgle: {
    caption: 'Whirlpool',
    layers: [
      {
        wave: 'sine',
        hertz: [420, 110],
        seconds: 0.8,
        volume: 0.3,
        vibrato: { hertz: 13, depth: 0.2 },
      },
      whoosh(0.8, 0.2, [1200, 300]),
    ],
  },
  slam: {
    caption: 'A great splash',
    layers: [
      { wave: 'sine', hertz: [95, 40], seconds: 0.4, volume: 0.4 },
      whoosh(1.1, 0.35, [4500, 600]),
    ],
  },
  whale: {
    caption: 'Whale song',
    layers: [
      {
        wave: 'sine',
        hertz: [190, 420],
        seconds: 1.1,
        volume: 0.22,
        attackSeconds: 0.3,
        vibrato: { hertz: 4, depth: 0.03 },
      },
    ],
    echo: { seconds: 0.3, volume: 0.3 },
  },
  hooter: {
    caption: 'A vessel hoots',
    layers: [brass(131, 0, 0.8, 0.25), brass(165, 0, 0.8, 0.18)],
  },
  foghorn: {
    caption: 'Foghorn',
    layers: [brass(98, 0, 1.2, 0.22)],
    echo: { seconds: 0.5, volume: 0.25 },
  },
  hammer: {
    caption: 'Refitted',
    layers: [chime(330, 0, 0.3), chime(330, 0.14, 0.3), ...bell(880, 0.15, 0.3)],
  },
} satisfies Record<string, Sound>;
