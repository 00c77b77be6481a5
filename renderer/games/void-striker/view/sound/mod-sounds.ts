// Mods, specials and shards. What sounds many times a second is kept short and quiet.
import { crack, thump } from '#stage/sound/layers';
import type { Sound } from '#stage/sound/synth';
import { blast, chime, ECHO } from './parts';

// prettier-ignore
export const MOD_SOUNDS = {
  pop: { layers: [crack(0.07, 0.16, 5000, 900), thump(0.07, 0.1, 620, 180)] },
  shardTaken: { layers: [{ wave: 'sine', hertz: 880, seconds: 0.11, volume: 0.09, decay: 3 }, { wave: 'triangle', hertz: 1760, seconds: 0.05, volume: 0.03 }] },
  modTaken: { caption: 'Mod fitted', layers: [thump(0.12, 0.3, 220, 70), ...chime('A4 E5 A5 C#6', 0.06)], echo: ECHO },
  evolution: { caption: 'Mods evolve', echo: ECHO, layers: [
    { wave: 'saw', hertz: [110, 880], seconds: 0.7, volume: 0.16, attackSeconds: 0.3, lowpass: [600, 5000] },
    ...chime('A4 C#5 E5 A5 C#6 E6 A6', 0.09, 0.18)] },
  missile: { layers: [{ wave: 'noise', seconds: 0.3, volume: 0.17, attackSeconds: 0.04, lowpass: [700, 3600], resonance: 0.6 }] },
  mine: { layers: [thump(0.08, 0.12, 330, 160)] },
  star: { layers: [{ wave: 'triangle', hertz: [2600, 1700], seconds: 0.06, volume: 0.07 }] },
  vortex: { layers: [{ wave: 'sine', hertz: [260, 45], seconds: 0.9, volume: 0.26, tremolo: { hertz: 12, depth: 0.6 } }] },
  lanceFired: { layers: [{ wave: 'saw', hertz: [1900, 120], seconds: 0.34, volume: 0.15, lowpass: [6000, 600], resonance: 0.6 }, thump(0.25, 0.2, 140, 50)] },
  pulsed: { layers: [thump(0.4, 0.26, 260, 50), { wave: 'noise', seconds: 0.35, volume: 0.08, highpass: 4000 }] },
  blasted: { layers: [crack(0.14, 0.13, 1800, 160)] },
  arced: { layers: [{ wave: 'noise', seconds: 0.08, volume: 0.09, highpass: 3200, tremolo: { hertz: 90, depth: 0.9 } }] },
  rush: { layers: [{ wave: 'noise', seconds: 0.36, volume: 0.36, attackSeconds: 0.03, lowpass: [4500, 400], resonance: 0.5 }, thump(0.25, 0.2, 110, 330)] },
  decoy: { layers: [{ wave: 'triangle', hertz: [900, 300], seconds: 0.5, volume: 0.22, vibrato: { hertz: 16, depth: 0.08 } }], echo: ECHO },
  specialReady: { caption: 'Special ready', layers: chime('E5 B5', 0.05, 0.11) },
  sectorEntered: { caption: 'Jump to the next sector', layers: [
    { wave: 'saw', hertz: [55, 660], seconds: 1.5, volume: 0.18, attackSeconds: 0.8, decay: 0.3, lowpass: [300, 4000] },
    ...blast(1.2, 0.28, 1.4)] },
  won: { caption: 'Victory', layers: chime('A4 C#5 E5 A5 E5 A5 C#6 E6', 0.13, 0.24), echo: { seconds: 0.26, volume: 0.3 } },
} satisfies Record<string, Sound>;
