import { veil } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { line } from '#stage/shapes';
import type { SectorRecord } from '../../rules/schema/sectors';
import { FIELD } from '../../rules/world';
import { backdropOf, drawScrolled } from './backdrop';
import { drawLandmark, sightOf } from './landmarks';
import { drawStars, NEBULA_SPEED, STAR_LAYERS } from './stars';

/** The scene is the player's choice. A sector adds its own landmark, and tints the gas. */
export interface Sky {
  scene: number;
  look?: SectorRecord['look'];
}

export function tintOf({ look }: Sky): string {
  return !look || look.landmark === 'scene' ? '' : look.colour;
}

/** Far to near, so that each layer covers the ones behind it. */
export function drawSky(painter: Painter, sky: Sky, ticks: number, sectorTicks = ticks): void {
  drawScrolled(painter, backdropOf(sky.scene, tintOf(sky)), NEBULA_SPEED * ticks);
  drawLandmark(painter, sightOf(sky.scene, sky.look?.landmark), NEBULA_SPEED * sectorTicks);
  for (const layer of STAR_LAYERS) drawStars(painter, layer, (star) => star.speed * ticks);
}

export function darken(painter: Painter, opacity: number): void {
  veil(painter, `rgba(1,0,8,${opacity})`);
}

const WARP_STREAKS = 70;

/** Stars drawn out into lines. `speed` is from 0 to 1. */
export function drawWarp(painter: Painter, ticks: number, speed: number): void {
  painter.vector((context) => {
    for (let streak = 0; streak < WARP_STREAKS; streak++) {
      const [x, pace] = [(streak * 137.5) % FIELD.width, 14 + (streak % 7) * 5];
      const y = ((streak * 211 + ticks * pace) % (FIELD.height * 2)) - FIELD.height / 2;
      line(
        context,
        `rgba(170,210,255,${speed * (0.15 + (streak % 4) * 0.12)})`,
        0.6 + (streak % 3) * 0.5,
        [x, y, x, y - speed * pace * 7],
      );
    }
  });
}
