import { clamp } from '#engine/maths';
import { crack, inTurn, thump } from '#stage/sound/layers';
import type { Layer, Sound } from '#stage/sound/synth';

const CHIP: Layer = { wave: 'square', seconds: 0.14, volume: 0.1, lowpass: 4000 };

export const SOUNDS = new Map<string, Sound>(
  Object.entries<Sound>({
    shoot: { layers: [{ ...CHIP, hertz: [1100, 280], seconds: 0.1 }] },
    hit: { layers: [crack(0.12, 0.25, 5000, 700), thump(0.1, 0.2, 320, 110)] },
    boom: { layers: [crack(0.6, 0.4, 2600, 120), thump(0.45, 0.35, 130, 38)] },
    coin: { layers: inTurn(CHIP, [880, 1397], 0.06) },
    jump: { layers: [{ ...CHIP, hertz: [240, 760], seconds: 0.18 }] },
    win: { layers: inTurn({ ...CHIP, seconds: 0.25 }, [523, 698, 880, 784, 1047], 0.1) },
    lose: { layers: inTurn({ ...CHIP, seconds: 0.3 }, [392, 349, 277, 196], 0.16) },
  }),
);

const MIDDLE_C: Sound = {
  layers: [
    { wave: 'triangle', hertz: 261.63, seconds: 0.35, volume: 0.22 },
    { ...CHIP, hertz: 261.63, volume: 0.04 },
  ],
};
const MAX_SEMITONES = 36;

/** What to play for one of a frame's sounds. `pitch` is its playback speed. */
export function voiceOf(heard: string | number): { sound: Sound; pitch: number } {
  if (typeof heard === 'string') return { sound: SOUNDS.get(heard) ?? MIDDLE_C, pitch: 1 };
  return { sound: MIDDLE_C, pitch: 2 ** (clamp(heard, -MAX_SEMITONES, MAX_SEMITONES) / 12) };
}
