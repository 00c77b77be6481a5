import type { Sound } from '#stage/sound/synth';

export const MUSIC_BOX: Sound = {
  layers: [
    { wave: 'sine', hertz: 440, seconds: 1.3, volume: 0.55, decay: 4 },
    { wave: 'sine', hertz: 1765, seconds: 0.35, volume: 0.12, decay: 4 },
  ],
  echo: { seconds: 0.43, volume: 0.3 },
};
export const ORGAN: Sound = {
  layers: [220, 221.3].map((hertz) => ({
    wave: 'saw',
    hertz,
    seconds: 5.5,
    volume: 0.22,
    lowpass: 620,
    attackSeconds: 0.7,
    decay: 0.4,
  })),
};
export const BASS: Sound = {
  layers: [
    {
      wave: 'saw',
      hertz: 73.4,
      seconds: 0.3,
      volume: 0.45,
      lowpass: [900, 140],
      resonance: 0.55,
      decay: 1.2,
    },
    { wave: 'sine', hertz: 73.4, seconds: 0.3, volume: 0.3, decay: 1 },
  ],
};
export const WAIL: Sound = {
  layers: [
    {
      wave: 'triangle',
      hertz: 440,
      seconds: 2.6,
      volume: 0.7,
      attackSeconds: 0.12,
      decay: 0.5,
      vibrato: { hertz: 5.8, depth: 0.014 },
    },
  ],
};
export const DRUM: Sound = {
  layers: [{ wave: 'sine', hertz: [125, 38], seconds: 0.26, volume: 0.85 }],
};
export const BONES: Sound = {
  layers: [{ wave: 'noise', seconds: 0.045, volume: 0.5, highpass: 4200 }],
};
export const SPADE: Sound = {
  layers: [
    { wave: 'noise', seconds: 0.2, volume: 0.55, lowpass: [5200, 900], decay: 3 },
    { wave: 'triangle', hertz: [230, 150], seconds: 0.1, volume: 0.3 },
  ],
};
export const PIANO: Sound = {
  layers: [
    {
      wave: 'triangle',
      hertz: 440,
      seconds: 1.1,
      volume: 0.6,
      decay: 2.5,
      tremolo: { hertz: 5, depth: 0.35 },
      vibrato: { hertz: 1.3, depth: 0.008 },
    },
    { wave: 'sine', hertz: 1320, seconds: 0.2, volume: 0.12, decay: 3 },
  ],
  echo: { seconds: 0.25, volume: 0.25 },
};
export const HARMONICA: Sound = {
  layers: [440, 442].map((hertz) => ({
    wave: 'square',
    hertz,
    seconds: 2.4,
    volume: 0.15,
    lowpass: 1700,
    attackSeconds: 0.04,
    decay: 0.6,
    vibrato: { hertz: 6, depth: 0.007 },
  })),
};
export const GLASS: Sound = {
  layers: [880, 883, 2390].map((hertz, partial) => ({
    wave: 'sine',
    hertz,
    seconds: 2.2 - partial * 0.8,
    volume: 0.3 - partial * 0.12,
    decay: 3,
  })),
  echo: { seconds: 0.49, volume: 0.4 },
};
