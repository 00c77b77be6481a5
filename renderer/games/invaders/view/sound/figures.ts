import { crack, inTurn, thump } from '#stage/sound/layers';
import type { Layer } from '#stage/sound/synth';

/** Short notes, and a longer one to end on. */
export function jingle(
  hertzes: number[],
  gapSeconds: number,
  wave: Layer['wave'] = 'square',
): Layer[] {
  const volume = wave === 'square' ? 0.15 : 0.28;
  const notes = inTurn(
    { wave, seconds: gapSeconds * 1.6, volume, lowpass: 4200 },
    hertzes,
    gapSeconds,
  );
  notes[notes.length - 1].seconds = gapSeconds * 4;
  return notes;
}

export function blast(seconds: number, volume: number): Layer[] {
  return [
    { ...crack(seconds, volume, 3600, 120), decay: 2 },
    thump(seconds * 0.7, volume * 0.8, 130, 30),
  ];
}

export const ECHO = { seconds: 0.11, volume: 0.3 };
