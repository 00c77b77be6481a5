// The cries and tells of what the night brings, and the sounds of cards at work.
import { crack, thump } from '#stage/sound/layers';
import type { Layer, Sound } from '#stage/sound/synth';
import { chime, throat } from './sounds';

function glide(
  wave: Layer['wave'],
  seconds: number,
  volume: number,
  from: number,
  to: number,
  more: Partial<Layer> = {},
): Layer {
  return { wave, hertz: [from, to], seconds, volume, decay: 1, ...more };
}

function hiss(
  seconds: number,
  volume: number,
  from: number,
  to: number,
  more: Partial<Layer> = {},
): Layer {
  return {
    wave: 'noise',
    seconds,
    volume,
    lowpass: [from, to],
    attackSeconds: seconds / 3,
    decay: 1,
    ...more,
  };
}

function metal(hertz: number, seconds: number, volume: number): Layer[] {
  return [1, 2.76, 5.4].map((partial) => ({
    wave: 'sine',
    hertz: hertz * partial,
    seconds: seconds / Math.sqrt(partial),
    volume: volume / partial,
    decay: 3,
  }));
}

const flutter = (hertz: number): Partial<Layer> => ({ tremolo: { hertz, depth: 0.9 } });
const warble = (hertz: number, depth: number): Partial<Layer> => ({ vibrato: { hertz, depth } });

export const NIGHT_SOUNDS = {
  belch: {
    caption: 'A bloater wheezes',
    layers: [glide('saw', 0.7, 0.22, 95, 58, { lowpass: 500, ...flutter(17) })],
  },
  croak: {
    caption: 'A leaper croaks',
    layers: [0, 0.18].map((delaySeconds) =>
      glide('square', 0.13, 0.13, 170, 260, { lowpass: 900, delaySeconds, ...flutter(45) }),
    ),
  },
  clank: {
    caption: 'A shield rattles',
    layers: [...metal(310, 0.4, 0.16), thump(0.1, 0.2, 140, 70)],
  },
  sob: {
    caption: 'A screamer sobs',
    layers: [glide('triangle', 0.9, 0.14, 720, 480, { ...warble(7, 0.06), ...flutter(5) })],
  },
  whisper: {
    caption: 'Something whispers',
    layers: [hiss(1.1, 0.2, 6000, 2500, { highpass: 2200, ...flutter(7) })],
  },
  scrape: { caption: 'Earth shifts', layers: [hiss(1.1, 0.5, 260, 900, flutter(12))] },
  howl: {
    caption: 'A hound howls',
    layers: [glide('triangle', 1, 0.17, 330, 520, { attackSeconds: 0.2, ...warble(5, 0.03) })],
  },
  slurp: {
    caption: 'Something oozes',
    layers: [hiss(0.6, 0.3, 300, 1500, { resonance: 0.85, ...flutter(9) })],
  },
  chatter: {
    caption: 'Teeth chatter',
    layers: [hiss(0.6, 0.2, 3400, 2200, { highpass: 1200, ...flutter(24) })],
  },
  grunt: {
    caption: 'Something is thrown',
    layers: [...throat(0.3, 0.2, 130, 190), hiss(0.5, 0.14, 700, 2600)],
  },
  huff: {
    caption: 'A tackler huffs',
    layers: [0, 0.25].map((delaySeconds) => hiss(0.18, 0.26, 1400, 500, { delaySeconds })),
  },
  drumroll: {
    caption: 'A drum drives them on',
    layers: [0, 0.22, 0.33, 0.44].flatMap((delaySeconds) => [
      glide('sine', 0.14, 0.22, 190, 90, { delaySeconds }),
      crack(0.09, 0.1, 5000, 1800, delaySeconds),
    ]),
  },
  wings: { caption: 'Wings flutter', layers: [hiss(0.8, 0.3, 900, 1500, flutter(19))] },
  gong: {
    caption: 'The gong hurries the wave',
    layers: [...metal(98, 2.2, 0.26), hiss(1.6, 0.1, 3000, 1200, { highpass: 900 })],
  },
  bossRoar: {
    caption: 'A boss has come',
    layers: [...throat(1.9, 0.32, 58, 36), ...metal(73, 2, 0.2)],
    echo: { seconds: 0.25, volume: 0.25 },
  },
  bossFall: {
    caption: 'The boss falls',
    layers: [thump(1.3, 0.36, 110, 24), ...chime([294, 440, 587, 740, 880], 0.11, 0.18)],
  },
  snort: {
    caption: 'It is about to charge',
    layers: [
      hiss(0.8, 0.34, 500, 1900, flutter(4)),
      glide('saw', 0.85, 0.14, 60, 130, { lowpass: 500 }),
    ],
  },
  crouch: {
    caption: 'It crouches to leap',
    layers: [glide('triangle', 0.5, 0.2, 180, 760, { decay: 0.3 })],
  },
  heave: { caption: 'It rears up', layers: throat(0.85, 0.26, 60, 130) },
  scream: {
    caption: 'A scream calls others',
    layers: [
      ...throat(1.1, 0.13, 620, 1040),
      glide('sine', 1.1, 0.07, 1240, 2080, warble(9, 0.03)),
    ],
  },
  peal: { caption: 'A bell drives them on', layers: metal(196, 1.8, 0.3) },
  snuff: {
    caption: 'Your torch is failing',
    layers: [glide('saw', 1, 0.14, 880, 55, { lowpass: 1400, ...flutter(14) })],
  },
  whoosh: { layers: [hiss(0.26, 0.26, 500, 2800)] },
  step: {
    layers: [crack(0.07, 0.2, 900, 250), hiss(0.16, 0.07, 1500, 700, { delaySeconds: 0.06 })],
  },
  ping: { layers: metal(1150, 0.16, 0.09) },
  crash: {
    caption: 'Something breaks',
    layers: [crack(0.6, 0.4, 3600, 240), thump(0.35, 0.34, 120, 36)],
  },
  quake: { layers: [thump(0.4, 0.42, 95, 30), crack(0.25, 0.2, 900, 150)] },
  thunder: {
    caption: 'Lightning',
    layers: [crack(0.15, 0.3, 11_000, 3000), crack(1.1, 0.36, 1300, 90, 0.05)],
  },
  incoming: {
    caption: 'A shell is coming',
    layers: [glide('sine', 1.5, 0.08, 2100, 700, { attackSeconds: 0.5, decay: 0.3 })],
  },
  puff: { layers: [thump(0.18, 0.3, 210, 60), hiss(0.5, 0.18, 3000, 700)] },
  arc: { layers: [glide('saw', 0.13, 0.08, 1700, 500, warble(70, 0.4))] },
  frost: { layers: chime([2093, 2637, 3136], 0.04, 0.05) },
  bark: { layers: throat(0.12, 0.2, 420, 260) },
  buzz: { layers: [glide('saw', 0.12, 0.07, 900, 620, { highpass: 700 })] },
  pop: { layers: [crack(0.07, 0.16, 6000, 1400), thump(0.05, 0.1, 420, 160)] },
  alarm: {
    caption: 'Something is happening',
    layers: [0, 0.32, 0.64].map((delaySeconds) =>
      glide('square', 0.26, 0.1, 520, 780, { lowpass: 1900, delaySeconds }),
    ),
  },
  missed: { caption: 'Too late', layers: chime([392, 370, 294], 0.16, 0.18) },
  shuffle: { layers: [0, 0.05, 0.1, 0.15].map((delay) => crack(0.04, 0.16, 5000, 2000, delay)) },
  sunrise: {
    caption: 'The sun rises',
    layers: chime([294, 370, 440, 587, 740, 880, 1175], 0.13, 0.2),
    echo: { seconds: 0.3, volume: 0.35 },
  },
} satisfies Record<string, Sound>;
