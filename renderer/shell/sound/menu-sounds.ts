import type { Layer, Sound } from '../../stage/sound/synth';

function chime(hertz: number, delaySeconds: number, seconds = 0.16): Layer {
  return { wave: 'triangle', hertz, delaySeconds, seconds, volume: 0.16, decay: 3 };
}

export const MENU_SOUNDS = {
  move: { layers: [{ wave: 'sine', hertz: [1500, 1100], seconds: 0.04, volume: 0.12 }] },
  choose: { layers: [chime(660, 0, 0.08), chime(990, 0.045)] },
  back: { layers: [chime(590, 0, 0.08), chime(392, 0.045)] },
  count: { layers: [chime(784, 0, 0.25)] },
  record: {
    layers: [523, 659, 784, 1047, 1319].map((hertz, place) => chime(hertz, place * 0.08, 0.5)),
    echo: { seconds: 0.18, volume: 0.3 },
  },
  hum: {
    loops: true,
    layers: [
      { wave: 'sine', hertz: 60, seconds: 2.05, volume: 0.05 },
      { wave: 'triangle', hertz: 120, seconds: 2.05, volume: 0.018 },
      { wave: 'noise', seconds: 2.05, volume: 0.05, lowpass: 260 },
    ],
  },
} satisfies Record<string, Sound>;
