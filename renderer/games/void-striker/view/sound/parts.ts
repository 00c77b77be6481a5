// What this game's effects are built from.
import { crack, inTurn, thump } from '#stage/sound/layers';
import { hertzOf } from '#stage/sound/song';
import type { Layer, Sound } from '#stage/sound/synth';

export function laser(wave: Layer['wave'], hertz: [number, number], seconds: number): Sound {
  return {
    layers: [
      { wave, hertz, seconds, volume: 0.11, lowpass: [6000, 900] },
      { wave: 'sine', hertz: [hertz[0] / 2, hertz[1] / 2], seconds, volume: 0.09 },
    ],
  };
}

export function blast(seconds: number, volume: number, delaySeconds = 0): Layer[] {
  return [
    { ...crack(seconds, volume, 5000, 140, delaySeconds), decay: 2.4 },
    thump(seconds * 0.8, volume * 0.9, 150, 34, delaySeconds),
  ];
}

export function chime(notes: string, gapSeconds: number, volume = 0.2): Layer[] {
  return inTurn(
    { wave: 'triangle', seconds: 0.26, volume },
    notes.split(' ').map(hertzOf),
    gapSeconds,
  );
}

export function windUp(
  wave: Layer['wave'],
  hertz: [number, number],
  flutterHertz: number,
): Layer[] {
  const tremolo = { hertz: flutterHertz, depth: 0.7 };
  return [
    {
      wave,
      hertz,
      seconds: 0.85,
      volume: 0.3,
      attackSeconds: 0.3,
      decay: 0.25,
      lowpass: 2400,
      tremolo,
    },
  ];
}

export const ECHO = { seconds: 0.12, volume: 0.3 };
