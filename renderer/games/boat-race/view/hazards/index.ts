// The living bay. Each hazard is drawn where the rules say that it is.
import { courseOf } from '../../rules/world';
import { drawPots, drawVessel } from './afloat';
import type { Scene } from './scene';
import { drawShoal, drawWhirlpool } from './waters';
import { drawFog, drawSwell } from './weather';
import { drawWhale } from './whale';

/** What lies in the water, under the wakes. From far off, big seas are too many to draw. */
export function drawWaterHazards(scene: Scene, isClose = true): void {
  for (const hazard of courseOf(scene.world).hazards) {
    if (hazard.kind === 'shoal') drawShoal(scene, hazard);
    else if (hazard.kind === 'whirlpool') drawWhirlpool(scene, hazard);
    else if (hazard.kind === 'swell' && isClose) drawSwell(scene, hazard);
  }
}

export function drawFloatingHazards(scene: Scene): void {
  for (const hazard of courseOf(scene.world).hazards) {
    if (hazard.kind === 'pots') drawPots(scene, hazard);
    else if (hazard.kind === 'vessel') drawVessel(scene, hazard);
    else if (hazard.kind === 'whale') drawWhale(scene, hazard);
  }
}

export function drawFogBanks(scene: Scene): void {
  for (const hazard of courseOf(scene.world).hazards)
    if (hazard.kind === 'fog') drawFog(scene, hazard);
}
