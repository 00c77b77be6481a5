// Each threat has a sound of its own, and most are heard before they are felt.
import { crack, thump } from '#stage/sound/layers';
import type { Layer, Sound } from '#stage/sound/synth';
import { blast, chime, windUp } from './parts';

function swell(
  seconds: number,
  volume: number,
  lowpass: [number, number],
  flutterHertz = 0,
): Layer {
  const tremolo = { hertz: flutterHertz, depth: flutterHertz > 0 ? 0.6 : 0 };
  return {
    wave: 'noise',
    seconds,
    volume,
    attackSeconds: seconds / 2,
    decay: 0.6,
    lowpass,
    resonance: 0.6,
    tremolo,
  };
}

function horn(hertz: number, delaySeconds: number): Layer[] {
  const voice: Layer = {
    wave: 'saw',
    seconds: 0.9,
    volume: 0.16,
    decay: 0.7,
    lowpass: 900,
    delaySeconds,
  };
  return [
    { ...voice, hertz },
    { ...voice, hertz: hertz * 1.5 },
    thump(0.8, 0.26, 70, 45, delaySeconds),
  ];
}

// prettier-ignore
export const HAZARD_SOUNDS = {
  comets: { caption: 'Comet coming', layers: [{ wave: 'sine', hertz: [2400, 700], seconds: 1.5, volume: 0.13, attackSeconds: 0.6, decay: 0.4 }] },
  flares: { caption: 'Flare rising', layers: [swell(1.6, 0.36, [200, 2400], 9)] },
  showers: { caption: 'Rockfall', layers: [swell(1.3, 0.55, [140, 420], 17)] },
  hulks: { caption: 'A hulk drifts in', layers: [{ wave: 'saw', hertz: [82, 66], seconds: 1.4, volume: 0.22, attackSeconds: 0.3, lowpass: 420, resonance: 0.8 }] },
  gales: { caption: 'Gale rising', layers: [swell(2.6, 0.3, [400, 1500])] },
  spores: { caption: 'A spore takes root', layers: [{ wave: 'sine', hertz: [160, 420], seconds: 0.6, volume: 0.2, vibrato: { hertz: 13, depth: 0.2 } }] },
  well: { caption: 'Black hole', layers: [{ wave: 'saw', hertz: [120, 32], seconds: 2.6, volume: 0.3, attackSeconds: 0.6, decay: 0.8, lowpass: 380 }] },
  cometLanded: { layers: [crack(0.6, 0.42, 6000, 300)] },
  flareLanded: { layers: [{ ...crack(1.2, 0.45, 2600, 300), decay: 1 }] },
  rayLanded: { layers: [{ wave: 'saw', hertz: [1300, 240], seconds: 0.3, volume: 0.2, lowpass: 3600 }] },
  shellLanded: { layers: blast(0.5, 0.34) },
  sporeLanded: { layers: [thump(0.16, 0.26, 120, 380)] },
  ringFired: { layers: [{ wave: 'square', hertz: [440, 180], seconds: 0.14, volume: 0.11, lowpass: 1600 }] },
  rayFired: { caption: 'A ray takes aim', layers: windUp('sine', [900, 2600], 18).map((layer) => ({ ...layer, volume: 0.13 })) },
  mortarFired: { caption: 'Shell in the air', layers: [thump(0.15, 0.24, 190, 60), { wave: 'sine', hertz: [1700, 900], seconds: 1, volume: 0.06, decay: 0.5, delaySeconds: 0.2 }] },
  launchFired: { caption: 'Enemies launch', layers: [{ wave: 'square', hertz: [130, 390], seconds: 0.3, volume: 0.13, lowpass: 1100, tremolo: { hertz: 24, depth: 0.8 } }] },
  rocksFired: { caption: 'Rocks thrown', layers: [crack(0.35, 0.36, 900, 120)] },
  swarmSighted: { caption: 'A swarm is coming', layers: [196, 203, 293].map((hertz): Layer => (
    { wave: 'saw', hertz: [hertz, hertz * 1.2], seconds: 1.5, volume: 0.08, attackSeconds: 0.6, decay: 0.6, lowpass: 1500, vibrato: { hertz: 9, depth: 0.02 } })) },
  enemyLunged: { caption: 'A drill lunges', layers: [{ wave: 'saw', hertz: [200, 620], seconds: 0.35, volume: 0.14, lowpass: 2200, tremolo: { hertz: 45, depth: 0.8 } }] },
  enemyBlinked: { layers: [{ wave: 'sine', hertz: [500, 2400], seconds: 0.1, volume: 0.12 }] },
  shardStolen: { caption: 'Shard stolen', layers: chime('B5 F5', 0.04, 0.08) },
  bulletBlocked: { layers: [{ wave: 'triangle', hertz: [3100, 2500], seconds: 0.04, volume: 0.07 }] },
  bossArrived: { caption: 'Boss approaching', layers: [...horn(73, 0), ...horn(78, 0.8), ...horn(69, 1.6)] },
  partBroken: { caption: 'Boss part broken', layers: [...blast(0.8, 0.38), { wave: 'square', hertz: [520, 90], seconds: 0.4, volume: 0.08 }] },
  bossEnraged: { caption: 'Boss changes its attack', layers: [...horn(98, 0), swell(0.8, 0.2, [500, 3000], 20)] },
  bossDestroyed: { caption: 'Boss destroyed', layers: [...[0, 0.35, 0.7, 1.05, 1.4].flatMap((at) => blast(0.35, 0.28, at)), ...blast(2.4, 0.45, 1.8)] },
} satisfies Record<string, Sound>;
