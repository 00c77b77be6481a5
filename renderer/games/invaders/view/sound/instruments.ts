import type { Sound } from '#stage/sound/synth';

export const PAD: Sound = {
  layers: [
    {
      wave: 'saw',
      hertz: 220,
      seconds: 5,
      volume: 0.22,
      lowpass: [500, 1100],
      attackSeconds: 1,
      decay: 0.7,
    },
    { wave: 'triangle', hertz: 221.2, seconds: 5, volume: 0.25, attackSeconds: 1.3, decay: 0.7 },
  ],
};
export const PLUCK: Sound = {
  layers: [
    {
      wave: 'square',
      hertz: 440,
      seconds: 0.16,
      volume: 0.4,
      lowpass: [3200, 600],
      resonance: 0.5,
    },
  ],
  echo: { seconds: 0.2, volume: 0.3 },
};
export const THEREMIN: Sound = {
  layers: [
    {
      wave: 'triangle',
      hertz: 587.33,
      seconds: 2.4,
      volume: 0.6,
      attackSeconds: 0.07,
      decay: 0.6,
      vibrato: { hertz: 5.5, depth: 0.012 },
    },
  ],
};
export const BELL: Sound = {
  layers: [
    { wave: 'sine', hertz: 880, seconds: 1.4, volume: 0.5, decay: 4 },
    { wave: 'sine', hertz: 2640, seconds: 0.4, volume: 0.1, decay: 4 },
  ],
  echo: { seconds: 0.4, volume: 0.35 },
};
export const KICK: Sound = {
  layers: [{ wave: 'sine', hertz: [140, 42], seconds: 0.17, volume: 0.8 }],
};
export const SNARE: Sound = {
  layers: [{ wave: 'noise', seconds: 0.14, volume: 0.5, highpass: 900, lowpass: 7000 }],
};
export const HAT: Sound = {
  layers: [{ wave: 'noise', seconds: 0.035, volume: 0.35, highpass: 7000 }],
};

export const REED: Sound = {
  layers: [
    {
      wave: 'saw',
      hertz: 440,
      seconds: 1.6,
      volume: 0.4,
      lowpass: [2400, 1200],
      attackSeconds: 0.03,
      decay: 0.7,
      vibrato: { hertz: 6, depth: 0.008 },
    },
  ],
};
export const CHIP: Sound = {
  layers: [{ wave: 'square', hertz: 440, seconds: 1.2, volume: 0.3, lowpass: 3400, decay: 1 }],
  echo: { seconds: 0.267, volume: 0.25 },
};
export const MARIMBA: Sound = {
  layers: [
    { wave: 'sine', hertz: 440, seconds: 0.45, volume: 0.65, decay: 3 },
    { wave: 'triangle', hertz: 1760, seconds: 0.06, volume: 0.14 },
  ],
};
export const TOM: Sound = {
  layers: [{ wave: 'triangle', hertz: [210, 90], seconds: 0.2, volume: 0.7 }],
};
