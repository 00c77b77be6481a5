import { inTurn } from '#stage/sound/layers';
import type { Layer, Sound } from '#stage/sound/synth';

const CHIME: Layer = { wave: 'triangle', seconds: 0.16, volume: 0.16, decay: 3 };

function twoNotes(first: number, second: number): Layer[] {
  return [
    { ...CHIME, hertz: first, seconds: 0.08 },
    { ...CHIME, hertz: second, delaySeconds: 0.045 },
  ];
}

export const MENU_SOUNDS = {
  move: { layers: [{ wave: 'sine', hertz: [1500, 1100], seconds: 0.04, volume: 0.12 }] },
  choose: { layers: twoNotes(660, 990) },
  back: { layers: twoNotes(590, 392) },
  count: { layers: [{ ...CHIME, hertz: 784, seconds: 0.25 }] },
  timeUp: { layers: inTurn({ ...CHIME, seconds: 0.6 }, [1047, 784, 523], 0.12) },
  feat: { layers: inTurn({ ...CHIME, seconds: 0.35, volume: 0.12 }, [988, 1319, 1976], 0.07) },
  passed: { layers: inTurn({ ...CHIME, seconds: 0.3, volume: 0.2 }, [784, 1175, 1568], 0.07) },
  record: {
    layers: inTurn({ ...CHIME, seconds: 0.5 }, [523, 659, 784, 1047, 1319], 0.08),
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
