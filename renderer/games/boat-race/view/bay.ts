import type { Box } from '../../../engine/geometry';
import type { Painter } from '../../../stage/painter';
import type { World } from '../rules/world';
import { Tiles } from './chart/tiles';
import { LIGHTS } from './palette';
import { drawSea, drawWind } from './sea';
import { drawGulls, drawLighthouseBeam, drawWhales } from './wildlife';

/** The scenery, in two layers: what lies under the boats, and what flies over them. */
export class Bay {
  private tiles: Tiles | null = null;

  drawBelow(painter: Painter, world: World, view: Box, ticks: number): void {
    const light = LIGHTS[world.course];
    if (this.tiles?.painter !== painter || this.tiles.light !== light) {
      this.tiles?.free();
      this.tiles = new Tiles(painter, light);
    }
    this.tiles.draw(view);
    drawWhales(painter, view, ticks);
    drawSea(painter, world, view, ticks);
  }

  drawAbove(painter: Painter, world: World, view: Box, ticks: number): void {
    drawLighthouseBeam(painter, view, ticks);
    drawWind(painter, world, view, ticks);
    drawGulls(painter, view, ticks);
  }

  /** Call once a frame, with all that was drawn. */
  tend(views: readonly Box[]): void {
    this.tiles?.tend(views);
  }
}
