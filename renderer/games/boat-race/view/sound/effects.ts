import type { Layer, Sound } from '#stage/sound/synth';

/** A bell's overtones are not whole multiples of its note, which is what makes it a bell. */
export function bell(hertz: number, volume: number, delaySeconds = 0): Layer[] {
  return [
    [1, 1, 1.3],
    [2, 0.5, 0.9],
    [2.4, 0.35, 0.7],
    [4.2, 0.2, 0.3],
  ].map(([ratio, share, seconds]) => ({
    wave: 'sine',
    hertz: hertz * ratio,
    seconds,
    volume: volume * share,
    decay: 3,
    delaySeconds,
  }));
}

export function brass(hertz: number, delaySeconds: number, seconds: number, volume = 0.2): Layer {
  return {
    wave: 'saw',
    hertz,
    delaySeconds,
    seconds,
    volume,
    lowpass: [2600, 1400],
    attackSeconds: 0.025,
    decay: 0.5,
  };
}

function cry(delaySeconds: number, hertz: number): Layer {
  return {
    wave: 'saw',
    hertz: [hertz, hertz * 0.68],
    seconds: 0.24,
    delaySeconds,
    volume: 0.1,
    lowpass: 2600,
    highpass: 900,
    resonance: 0.7,
    attackSeconds: 0.04,
    decay: 1,
  };
}

export const SOUNDS = {
  count: { caption: 'Countdown', layers: bell(587, 0.25) },
  gun: {
    caption: 'Starting gun',
    layers: [
      { wave: 'noise', seconds: 0.7, volume: 0.5, lowpass: [3000, 120], decay: 3 },
      { wave: 'sine', hertz: [130, 40], seconds: 0.5, volume: 0.35 },
    ],
    echo: { seconds: 0.32, volume: 0.25 },
  },
  buoy: {
    caption: 'Buoy bell',
    layers: [
      ...bell(587, 0.24),
      { wave: 'noise', seconds: 0.5, volume: 0.12, lowpass: [900, 4000], attackSeconds: 0.1 },
    ],
  },
  lap: {
    caption: 'Lap bell',
    layers: [...bell(880, 0.2), ...bell(880, 0.18, 0.18), ...bell(1175, 0.18, 0.42)],
  },
  missed: {
    caption: 'Missed a buoy',
    layers: [brass(233, 0, 0.22, 0.35), brass(175, 0.26, 0.45, 0.35)],
  },
  rocks: {
    caption: 'Hull on rock',
    layers: [
      { wave: 'sine', hertz: [120, 48], seconds: 0.3, volume: 0.42 },
      {
        wave: 'noise',
        seconds: 0.45,
        volume: 0.36,
        lowpass: [2200, 300],
        tremolo: { hertz: 32, depth: 0.6 },
      },
    ],
  },
  bump: {
    caption: 'Boats bump',
    layers: [
      { wave: 'triangle', hertz: [190, 90], seconds: 0.16, volume: 0.45 },
      {
        wave: 'noise',
        seconds: 0.3,
        volume: 0.14,
        lowpass: 3200,
        highpass: 700,
        attackSeconds: 0.03,
      },
    ],
  },
  horn: {
    caption: 'Horn',
    layers: [brass(294, 0, 0.55, 0.22), brass(370, 0, 0.55, 0.18), brass(147, 0, 0.55, 0.14)],
    echo: { seconds: 0.35, volume: 0.18 },
  },
  tow: { caption: 'Towed off', layers: [brass(440, 0, 0.14), brass(440, 0.2, 0.3)] },
  timeOut: {
    caption: 'Foghorn: out of time',
    layers: [brass(110, 0, 0.9, 0.35), brass(82, 0.9, 1.1, 0.35)],
  },
  fanfare: {
    caption: 'Fanfare and cheers',
    layers: [
      ...[440, 587, 740, 659, 740].map((hertz, note) => brass(hertz, note * 0.16, 0.15)),
      ...[587, 740, 880].map((hertz) => brass(hertz, 0.82, 1.1, 0.13)),
      {
        wave: 'noise',
        seconds: 3,
        volume: 0.18,
        lowpass: 2400,
        highpass: 600,
        attackSeconds: 0.5,
        decay: 1.2,
        tremolo: { hertz: 7, depth: 0.25 },
      },
    ],
  },
  gulls: { layers: [cry(0, 1750), cry(0.3, 1650), cry(0.54, 1560)] },
  diesel: {
    loops: true,
    layers: [
      {
        wave: 'saw',
        hertz: 60,
        seconds: 1.05,
        volume: 0.3,
        lowpass: 380,
        tremolo: { hertz: 15, depth: 0.65 },
      },
      { wave: 'sine', hertz: 120, seconds: 1.05, volume: 0.08 },
    ],
  },
  jets: {
    loops: true,
    layers: [
      { wave: 'saw', hertz: 100, seconds: 1.05, volume: 0.16, lowpass: 600 },
      { wave: 'sine', hertz: 700, seconds: 1.05, volume: 0.015 },
      { wave: 'noise', seconds: 1.05, volume: 0.14, lowpass: 1500, highpass: 400 },
    ],
  },
  wind: {
    loops: true,
    layers: [
      {
        wave: 'noise',
        seconds: 2.05,
        volume: 0.42,
        lowpass: 620,
        resonance: 0.8,
        highpass: 250,
        tremolo: { hertz: 0.5, depth: 0.3 },
      },
    ],
  },
  wash: {
    loops: true,
    layers: [
      {
        wave: 'noise',
        seconds: 2.05,
        volume: 0.14,
        lowpass: 2800,
        highpass: 700,
        tremolo: { hertz: 1.5, depth: 0.3 },
      },
    ],
  },
  scrape: {
    loops: true,
    caption: 'Scraping',
    layers: [
      {
        wave: 'noise',
        seconds: 1.05,
        volume: 0.5,
        lowpass: 700,
        resonance: 0.6,
        tremolo: { hertz: 23, depth: 0.8 },
      },
    ],
  },
} satisfies Record<string, Sound>;
