import type { Box } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import type { World } from '../rules/world';
import { Tiles } from './chart/tiles';
import type { Light } from './palette';
import { lightOf } from './palette';
import { drawRain } from './hazards/weather';
import { drawSea, drawWind } from './sea';
import { drawGulls, drawLighthouseBeam } from './wildlife';

/** Kept with the painter, so that a restart reuses the last race's tiles or frees them. */
const tilesByPainter = new WeakMap<Painter, Tiles>();

function tilesFor(painter: Painter, light: Light): Tiles {
  const known = tilesByPainter.get(painter);
  if (known?.light === light) return known;
  known?.free();
  const tiles = new Tiles(painter, light);
  tilesByPainter.set(painter, tiles);
  return tiles;
}

/** The scenery, in two layers: what lies under the boats, and what flies over them. */
export class Bay {
  private tiles: Tiles | null = null;

  drawBelow(painter: Painter, world: World, view: Box, ticks: number): void {
    this.tiles = tilesFor(painter, lightOf(world));
    this.tiles.draw(view);
    drawSea(painter, world, view, ticks);
  }

  drawAbove(painter: Painter, world: World, view: Box, ticks: number): void {
    drawLighthouseBeam(painter, view, ticks);
    drawWind(painter, world, view, ticks);
    if (lightOf(world).hasRain) drawRain(painter, world, view, ticks);
    if (!lightOf(world).hasLamps) drawGulls(painter, view, ticks);
  }

  /** Call once a frame, with all that was drawn. */
  bakeAhead(views: readonly Box[]): void {
    this.tiles?.bakeAhead(views);
  }
}
