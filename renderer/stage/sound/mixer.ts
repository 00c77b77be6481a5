import { memoise } from '../sprite';
import { bufferOf } from './buffers';
import type { Song } from './song';
import { scoreOf } from './song';
import type { Speaker, Voicing } from './speaker';
import type { Sound } from './synth';

export interface Volumes {
  master: number;
  music: number;
  effects: number;
}

interface Voice {
  source: AudioBufferSourceNode;
  gain: AudioParam;
  pan: AudioParam;
}

/** Notes are booked this far ahead, so that a slow frame does not make the music stumble. */
const LOOKAHEAD_SECONDS = 0.15;
/** The same sound twice within this time would only be louder. */
const RETRIGGER_SECONDS = 0.035;
const MAX_EFFECT_VOICES = 24;
const SUSTAIN_GRACE_SECONDS = 0.15;
const SMOOTHING_SECONDS = 0.03;
/** The soft clipper's curve covers signals up to this loud. */
const HEADROOM = 4;
const MAKE_UP_GAIN = 1.5;

/** Plays sounds and songs through Web Audio, and keeps their sum from clipping. */
export class Mixer implements Speaker {
  private readonly master: GainNode;
  private readonly musicBus: GainNode;
  private readonly effectsBus: GainNode;
  private readonly lastPlayed = new Map<Sound, number>();
  private readonly holdersOf = memoise<Sound, Map<number, Voice>>(() => new Map());
  private readonly scoreOf = memoise(scoreOf);
  private effectVoices = 0;
  private playhead: { song: Song; step: number; at: number } | null = null;

  constructor(private readonly audio: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(audio, {
      threshold: -10,
      knee: 8,
      ratio: 8,
      attack: 0.002,
    });
    const curve = Float32Array.from(
      { length: 1025 },
      (_, at) => 0.98 * Math.tanh((at / 512 - 1) * HEADROOM),
    );
    this.master = new GainNode(audio);
    this.musicBus = new GainNode(audio);
    this.effectsBus = new GainNode(audio);
    this.musicBus.connect(limiter);
    this.effectsBus
      .connect(limiter)
      .connect(new GainNode(audio, { gain: MAKE_UP_GAIN / HEADROOM }))
      .connect(new WaveShaperNode(audio, { curve }))
      .connect(this.master)
      .connect(audio.destination);
  }

  /** Squared, because the ear hears a straight slider as all happening at the bottom. */
  setVolumes({ master, music, effects }: Volumes): void {
    this.master.gain.value = master * master;
    this.musicBus.gain.value = music * music;
    this.effectsBus.gain.value = effects * effects;
  }

  play(sound: Sound, voicing: Voicing = {}): void {
    const at = voicing.onBeat ? this.nextStepTime() : this.audio.currentTime;
    if (at - (this.lastPlayed.get(sound) ?? -1) < RETRIGGER_SECONDS) return;
    // A crowd of small noises must not keep out a warning.
    if (this.effectVoices >= MAX_EFFECT_VOICES && sound.caption === undefined) return;
    this.lastPlayed.set(sound, at);
    this.effectVoices++;
    this.startVoice(sound, voicing, this.effectsBus, at).source.onended = () => this.effectVoices--;
  }

  sustain(sound: Sound, { volume = 1, pan = 0, pitch = 1, holder = 0 }: Voicing = {}): void {
    const now = this.audio.currentTime;
    const holders = this.holdersOf(sound);
    let voice = holders.get(holder);
    if (voice === undefined) {
      voice = this.startVoice(sound, { volume: 0, pan, pitch }, this.effectsBus, now);
      voice.source.loop = true;
      voice.source.onended = () => holders.delete(holder);
      holders.set(holder, voice);
    }
    voice.source.playbackRate.value = pitch;
    voice.pan.value = pan;
    voice.gain.cancelScheduledValues(now);
    voice.gain.setTargetAtTime(volume, now, SMOOTHING_SECONDS);
    voice.gain.setTargetAtTime(0, now + SUSTAIN_GRACE_SECONDS, SMOOTHING_SECONDS);
    voice.source.stop(now + SUSTAIN_GRACE_SECONDS * 3);
  }

  music(song: Song, intensity: number): void {
    const now = this.audio.currentTime;
    if (this.playhead?.song !== song) this.playhead = { song, step: 0, at: now };
    const { playhead } = this;
    playhead.at = Math.max(playhead.at, now);
    while (playhead.at < now + LOOKAHEAD_SECONDS) {
      this.bookStep(song, playhead.step++, playhead.at, intensity);
      playhead.at += 60 / song.stepsPerMinute;
    }
  }

  /** The next song starts from its beginning, even if it is the same one. */
  rewindMusic(): void {
    this.playhead = null;
  }

  /** The playhead runs ahead of what is heard, so this counts back from it. */
  private nextStepTime(): number {
    const now = this.audio.currentTime;
    if (this.playhead === null || this.playhead.at <= now) return now;
    return now + ((this.playhead.at - now) % (60 / this.playhead.song.stepsPerMinute));
  }

  private bookStep(song: Song, step: number, at: number, intensity: number): void {
    for (const track of song.tracks) {
      const [low, high] = track.intensity ?? [-Infinity, Infinity];
      if (intensity < low || intensity > high) continue;
      const score = this.scoreOf(track);
      for (const { rate, steps } of score[step % score.length]) {
        const voicing = { volume: track.volume, pan: track.pan, pitch: rate };
        const voice = this.startVoice(track.instrument, voicing, this.musicBus, at);
        if (!track.gated) continue;
        const release = at + (steps * 60) / song.stepsPerMinute;
        voice.gain.setTargetAtTime(0, release, SMOOTHING_SECONDS);
        voice.source.stop(release + SMOOTHING_SECONDS * 8);
      }
    }
  }

  private startVoice(
    sound: Sound,
    { volume = 1, pan = 0, pitch = 1 }: Voicing,
    bus: AudioNode,
    at: number,
  ): Voice {
    const source = new AudioBufferSourceNode(this.audio, {
      buffer: bufferOf(sound),
      playbackRate: pitch,
    });
    const gain = new GainNode(this.audio, { gain: volume });
    const panner = new StereoPannerNode(this.audio, { pan });
    source.connect(gain).connect(panner).connect(bus);
    source.addEventListener('ended', () => panner.disconnect());
    source.start(at);
    return { source, gain: gain.gain, pan: panner.pan };
  }
}
