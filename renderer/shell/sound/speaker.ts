// The app's one audio output. It opens at the first sound, and rests whenever all is quiet.
import { effect, signal } from '@preact/signals';
import { Mixer } from '#stage/sound/mixer';
import type { Speaker, Voicing } from '#stage/sound/speaker';
import type { Sound } from '#stage/sound/synth';
import { settings } from '../state/store';

const REST_AFTER_MS = 4000;
const CAPTION_MS = 1600;
const MAX_CAPTIONS = 3;

export interface Caption {
  text: string;
  side: 'left' | 'right' | null;
}

export const captions = signal<readonly Caption[]>([]);

let output: { audio: AudioContext; mixer: Mixer } | undefined;
let soundedAt: number | null = null;

function openOutput(): NonNullable<typeof output> {
  const audio = new AudioContext();
  const mixer = new Mixer(audio);
  effect(() => {
    const { muted, masterVolume, musicVolume, effectsVolume } = settings.value;
    mixer.setVolumes({
      master: muted ? 0 : masterVolume,
      music: musicVolume,
      effects: effectsVolume,
    });
  });
  return { audio, mixer };
}

/** Null while muted, so that a silent game spends nothing on sound. */
function wake(): Mixer | null {
  if (settings.value.muted) return null;
  output ??= openOutput();
  if (soundedAt === null) {
    void output.audio.resume();
    setTimeout(restIfQuiet, REST_AFTER_MS);
  }
  soundedAt = performance.now();
  return output.mixer;
}

function restIfQuiet(): void {
  const left = (soundedAt ?? 0) + REST_AFTER_MS - performance.now();
  if (left > 0) return void setTimeout(restIfQuiet, left);
  soundedAt = null;
  void output?.audio.suspend();
}

function showCaption({ caption: text }: Sound, { pan = 0 }: Voicing = {}): void {
  if (text === undefined || !settings.value.soundCaptions) return;
  if (captions.value.some((shown) => shown.text === text)) return;
  const side = Math.abs(pan) < 0.25 ? null : pan < 0 ? 'left' : 'right';
  const caption: Caption = { text, side };
  captions.value = [...captions.value, caption].slice(-MAX_CAPTIONS);
  setTimeout(() => {
    captions.value = captions.value.filter((shown) => shown !== caption);
  }, CAPTION_MS);
}

export const speaker: Speaker = {
  play(sound, voicing) {
    showCaption(sound, voicing);
    wake()?.play(sound, voicing);
  },
  sustain(sound, voicing) {
    showCaption(sound, voicing);
    wake()?.sustain(sound, voicing);
  },
  music: (song, intensity) => wake()?.music(song, intensity),
};

export function rewindMusic(): void {
  output?.mixer.rewindMusic();
}
