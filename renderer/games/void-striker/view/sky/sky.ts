import { veil } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import type { Comfort } from '#stage/view';
import { SCENES } from '../../rules/scenes';
import { backdropOf, drawScrolled } from './backdrop';
import { drawLandmark } from './landmarks';
import { drawStars, NEBULA_SPEED, STAR_LAYERS } from './stars';

/** Far to near, so that each layer covers the ones behind it. */
export function drawSky(painter: Painter, scene: number, ticks: number): void {
  drawScrolled(painter, backdropOf(scene), NEBULA_SPEED * ticks);
  drawLandmark(painter, scene, NEBULA_SPEED * ticks);
  for (const layer of STAR_LAYERS) drawStars(painter, layer, (star) => star.speed * ticks);
}

export function drawComfortableSky(
  painter: Painter,
  scene: number,
  ticks: number,
  { reducedMotion, highContrast }: Comfort,
): void {
  // Each backdrop holds a whole screen of pixels.
  SCENES.forEach((_, other) => other === scene || painter.forget(backdropOf(other)));
  drawSky(painter, scene, reducedMotion ? 0 : ticks);
  if (highContrast) darken(painter, 0.72);
}

export function darken(painter: Painter, opacity: number): void {
  veil(painter, `rgba(1,0,8,${opacity})`);
}
