import { crack, inTurn, thump } from '#stage/sound/layers';
import type { Layer, Sound } from '#stage/sound/synth';

export function chime(notes: number[], gapSeconds: number, volume: number): Layer[] {
  return inTurn({ wave: 'triangle', seconds: 0.35, volume, decay: 3 }, notes, gapSeconds);
}

/** A buzzing throat behind a mouth that closes. */
export function throat(seconds: number, volume: number, from: number, to: number): Layer[] {
  const voice = {
    wave: 'saw',
    seconds,
    attackSeconds: seconds / 4,
    decay: 0.8,
    resonance: 0.75,
  } as const;
  return [
    {
      ...voice,
      hertz: [from, to],
      volume,
      lowpass: [820, 320],
      vibrato: { hertz: 5.5, depth: 0.04 },
      tremolo: { hertz: 27, depth: 0.5 },
    },
    {
      ...voice,
      hertz: [from * 1.02, to * 0.97],
      volume: volume / 3,
      lowpass: [1500, 900],
      highpass: 600,
    },
  ];
}

export const SOUNDS = {
  pistol: {
    layers: [crack(0.13, 0.36, 7000, 900), thump(0.09, 0.3, 260, 70)],
    echo: { seconds: 0.09, volume: 0.14 },
  },
  shotgun: {
    layers: [
      crack(0.38, 0.46, 5200, 300),
      thump(0.22, 0.38, 140, 38),
      crack(0.04, 0.16, 5000, 2500, 0.3),
      crack(0.05, 0.2, 3600, 1500, 0.4),
    ],
  },
  rifle: {
    layers: [
      crack(0.2, 0.34, 12_000, 1400),
      { wave: 'saw', hertz: [1300, 110], seconds: 0.1, volume: 0.16 },
      thump(0.12, 0.24, 190, 55),
    ],
    echo: { seconds: 0.13, volume: 0.22 },
  },
  flamethrower: {
    loops: true,
    layers: [
      { wave: 'noise', seconds: 1, volume: 0.55, lowpass: 700, tremolo: { hertz: 13, depth: 0.3 } },
      { wave: 'noise', seconds: 1, volume: 0.06, highpass: 3200 },
    ],
  },
  launcher: {
    layers: [
      thump(0.16, 0.42, 170, 48),
      {
        wave: 'noise',
        seconds: 0.5,
        volume: 0.3,
        lowpass: [500, 3600],
        attackSeconds: 0.04,
        resonance: 0.55,
      },
    ],
  },
  explosion: {
    caption: 'Explosion',
    layers: [crack(1, 0.5, 2800, 70), thump(0.6, 0.42, 105, 26)],
    echo: { seconds: 0.17, volume: 0.18 },
  },
  hit: { layers: [crack(0.06, 0.26, 1600, 400), thump(0.06, 0.2, 190, 90)] },
  ricochet: {
    layers: [
      { wave: 'sine', hertz: [2900, 1500], seconds: 0.09, volume: 0.045 },
      crack(0.03, 0.08, 7000, 3000),
    ],
  },
  crumble: { layers: [crack(0.24, 0.3, 1300, 200), ...throat(0.22, 0.12, 150, 62)] },
  groan: { caption: 'Groaning', layers: throat(1.3, 0.2, 108, 74) },
  shriek: { caption: 'A runner shrieks', layers: throat(0.5, 0.14, 380, 560) },
  roar: {
    caption: 'Something big roars',
    layers: [...throat(1.2, 0.3, 72, 44), crack(0.9, 0.2, 700, 150)],
  },
  gurgle: {
    caption: 'It swells to spit',
    layers: [
      {
        wave: 'triangle',
        hertz: [140, 480],
        seconds: 0.7,
        volume: 0.26,
        decay: 0.4,
        vibrato: { hertz: 19, depth: 0.25 },
      },
    ],
  },
  spit: {
    caption: 'Acid flies',
    layers: [crack(0.16, 0.26, 1800, 6000), thump(0.1, 0.2, 620, 180)],
  },
  sizzle: { layers: [{ wave: 'noise', seconds: 0.3, volume: 0.1, highpass: 3600 }] },
  hurt: {
    caption: 'You are hurt',
    layers: [
      crack(0.2, 0.3, 3000, 300),
      thump(0.4, 0.32, 130, 40),
      { wave: 'square', hertz: [440, 140], seconds: 0.35, volume: 0.16, lowpass: 1800 },
    ],
  },
  down: {
    caption: 'A survivor falls',
    layers: [thump(1.6, 0.3, 90, 30), ...chime([294, 277, 220, 147], 0.24, 0.26)],
    echo: { seconds: 0.3, volume: 0.3 },
  },
  revived: { caption: 'Back up', layers: chime([294, 440, 587, 880], 0.07, 0.22) },
  heartbeat: {
    caption: 'Heart pounding',
    layers: [thump(0.14, 0.5, 78, 42), thump(0.16, 0.36, 68, 38, 0.17)],
  },
  change: { layers: [crack(0.03, 0.22, 6000, 2500), crack(0.05, 0.26, 3200, 1200, 0.06)] },
  empty: {
    caption: 'Out of ammunition',
    layers: [0, 0.09].map((delaySeconds): Layer => ({
      wave: 'square',
      hertz: [900, 500],
      seconds: 0.03,
      volume: 0.16,
      delaySeconds,
    })),
  },
  drop: {
    caption: 'A crate drops',
    layers: [thump(0.1, 0.22, 210, 100), ...chime([1175], 0, 0.07)],
  },
  ammo: {
    caption: 'Ammunition',
    layers: [crack(0.05, 0.2, 4000, 1500), ...chime([587, 880], 0.06, 0.2)],
  },
  life: { caption: 'Bonus life', layers: chime([587, 740, 880, 1175, 1480], 0.07, 0.2) },
  upgrade: {
    caption: 'Upgraded',
    layers: chime([440, 587, 659, 880], 0.05, 0.2),
    echo: { seconds: 0.14, volume: 0.25 },
  },
  toll: {
    caption: 'A wave begins',
    layers: [
      [147, 0.26],
      [294, 0.16],
      [350, 0.12],
      [441, 0.08],
      [790, 0.05],
    ].map(([hertz, volume]): Layer => ({ wave: 'sine', hertz, volume, seconds: 2.6, decay: 3 })),
  },
  survived: {
    caption: 'Wave survived',
    layers: chime([294, 370, 440, 587], 0.1, 0.24),
    echo: { seconds: 0.2, volume: 0.3 },
  },
  whistle: {
    caption: 'A train is coming',
    layers: [311, 370, 466].map((hertz): Layer => ({
      wave: 'saw',
      hertz: [hertz, hertz * 0.98],
      seconds: 1.5,
      volume: 0.13,
      lowpass: 1500,
      attackSeconds: 0.1,
      decay: 0.5,
    })),
  },
  train: {
    caption: 'The train thunders by',
    layers: [
      {
        wave: 'noise',
        seconds: 2,
        volume: 0.95,
        lowpass: [900, 250],
        attackSeconds: 0.2,
        decay: 0.8,
        tremolo: { hertz: 9, depth: 0.7 },
      },
    ],
  },
  hum: {
    caption: 'The wires hum',
    layers: [
      {
        wave: 'saw',
        hertz: [60, 150],
        seconds: 2.1,
        volume: 0.22,
        lowpass: [300, 2200],
        attackSeconds: 1,
        decay: 0.2,
      },
    ],
  },
  zap: {
    caption: 'The water is live',
    layers: [
      {
        wave: 'square',
        hertz: 100,
        seconds: 1.1,
        volume: 0.14,
        decay: 0.5,
        vibrato: { hertz: 41, depth: 0.4 },
      },
      {
        wave: 'noise',
        seconds: 1.1,
        volume: 0.16,
        highpass: 2500,
        decay: 0.5,
        tremolo: { hertz: 23, depth: 0.9 },
      },
    ],
  },
} satisfies Record<string, Sound>;
