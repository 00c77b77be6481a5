import type { Song } from './song';
import type { Sound } from './synth';

export interface Voicing {
  volume?: number;
  /** From -1 (left) to 1 (right). */
  pan?: number;
  /** Playback speed: 2 is an octave up. */
  pitch?: number;
  /** Lets two things hold the same sound at once, such as two players' engines. */
  holder?: number;
  /** Waits for the music's next step, so that it plays in time. */
  onBeat?: boolean;
}

/** Held sounds and music last only while they are renewed, so pausing needs no code to stop them. */
export interface Speaker {
  play(sound: Sound, voicing?: Voicing): void;
  /** Call every tick for as long as a looping sound should go on. */
  sustain(sound: Sound, voicing?: Voicing): void;
  /** Call every tick. Another song starts from its beginning. `intensity` is from 0 to 1. */
  music(song: Song, intensity: number): void;
}

function staySilent(): void {
  // Demos, fast replays and tests are seen and not heard.
}

export const SILENCE: Speaker = { play: staySilent, sustain: staySilent, music: staySilent };

/** The pan for something at `x` on a field, never so hard that one ear loses it. */
export function panAt(x: number, fieldWidth: number): number {
  return Math.max(-0.8, Math.min(0.8, (x / fieldWidth - 0.5) * 1.6));
}
