import { crack, thump } from '#stage/sound/layers';
import type { Sound } from '#stage/sound/synth';

export const EDIT_SOUNDS = {
  pop: { layers: [thump(0.09, 0.26, 420, 760), crack(0.03, 0.08, 5000, 2000)] },
  erase: { layers: [crack(0.12, 0.2, 900, 5200), thump(0.08, 0.12, 500, 240)] },
  undo: { layers: [{ wave: 'triangle', hertz: [880, 380], seconds: 0.14, volume: 0.2 }] },
  redo: { layers: [{ wave: 'triangle', hertz: [380, 880], seconds: 0.14, volume: 0.2 }] },
  refuse: {
    layers: [0, 0.1].map((delaySeconds) => ({
      wave: 'square' as const,
      hertz: 150,
      seconds: 0.07,
      volume: 0.1,
      lowpass: 900,
      delaySeconds,
    })),
  },
} satisfies Record<string, Sound>;

/** Up and down a pentatonic scale, in semitones. */
const TUNE = [0, 2, 4, 7, 9, 12, 9, 7, 4, 2];

/** The pitch of a stroke's nth sound, so that a long stroke plays a little tune. */
export function noteOf(count: number): number {
  return 2 ** (TUNE[count % TUNE.length] / 12);
}
