import { forEachCell, grown } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { boxesTouch, distance } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import { shape, strokeWith, trace } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { shore } from '../../rules/shore';
import type { Light } from '../palette';
import { letterLand, letterWater } from './lettering';
import type { Planting, Prop } from './planting';
import { OVERLAP, plant } from './planting';
import { paintRocks } from './rocks';
import { Soundings } from './soundings';
import { paintShade, paintWater } from './water';

const TILE_UNITS = 170;
/** Tiles this near the view are baked ahead, one a frame, and those beyond `KEPT` are freed. */
const BAKED_AHEAD = 130;
const KEPT = 170;

interface Tile extends Point {
  sprite: Sprite;
  isBaked: boolean;
}

export interface TileStyle {
  units: number;
  paint: typeof paintChart;
}

/** The chart is far too big to bake whole, so it is baked in squares as the camera nears them. */
export class Tiles {
  private readonly tiles = new Map<number, Tile>();
  /** A whole number of pixels, so that tiles meet without a seam. */
  private readonly size: number;

  constructor(
    private readonly painter: Painter,
    readonly light: Light,
    private readonly style: TileStyle = { units: TILE_UNITS, paint: paintChart },
  ) {
    this.size = (2 * Math.ceil((style.units * painter.pixelsPerUnit) / 2)) / painter.pixelsPerUnit;
  }

  /** A screenful takes several frames to bake, so at a start or a seek it fills in from the middle. */
  draw(view: Box, sketch = (): void => this.sketch(view)): void {
    const { painter } = this;
    const tiles: Tile[] = [];
    forEachCell(grown(view, 1), this.size, (column, row) => tiles.push(this.tileAt(column, row)));
    const middle = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    const bare = tiles.filter(({ isBaked }) => !isBaked);
    for (const tile of bare.sort((a, b) => distance(a, middle) - distance(b, middle))) {
      if (tile === bare[0] || performance.now() < painter.deadline) this.bake(tile);
    }
    if (bare.some(({ isBaked }) => !isBaked)) {
      sketch();
      painter.isUnfinished = true;
    }
    for (const { sprite, x, y, isBaked } of tiles) if (isBaked) painter.blit(sprite, x, y);
  }

  /** Call once a frame with all that is on screen. */
  bakeAhead(views: readonly Box[]): void {
    if (!this.painter.isUnfinished) this.bakeNearest(views);
    for (const [key, tile] of this.tiles) {
      if (views.some((view) => gapBetween(view, tile) < KEPT + this.size / 2)) continue;
      this.painter.forget(tile.sprite);
      this.tiles.delete(key);
    }
  }

  free(): void {
    this.bakeAhead([]);
  }

  private sketch(view: Box): void {
    this.painter.vector((context) => sketchChart(context, view, this.light));
  }

  private bakeNearest(views: readonly Box[]): void {
    let [nearest, wanted] = [Infinity, null as [number, number] | null];
    for (const view of views) {
      forEachCell(grown(view, BAKED_AHEAD), this.size, (column, row) => {
        if (this.tiles.has(keyOf(column, row))) return;
        const gap = gapBetween(view, { x: (column + 0.5) * this.size, y: (row + 0.5) * this.size });
        if (gap < nearest) [nearest, wanted] = [gap, [column, row]];
      });
    }
    if (wanted) this.bake(this.tileAt(...wanted));
  }

  private bake(tile: Tile): void {
    this.painter.imageOf(tile.sprite);
    tile.isBaked = true;
  }

  private tileAt(column: number, row: number): Tile {
    const { size, painter, light } = this;
    const known = this.tiles.get(keyOf(column, row));
    if (known) return known;
    const box = { x: column * size, y: row * size, width: size, height: size };
    const paint = (context: Context): void => this.style.paint(context, box, light, painter);
    const tile = {
      x: box.x + size / 2,
      y: box.y + size / 2,
      sprite: { width: size, height: size, opaque: true, paint },
      isBaked: false,
    };
    this.tiles.set(keyOf(column, row), tile);
    return tile;
  }
}

function keyOf(column: number, row: number): number {
  return row * 1024 + column;
}

function gapBetween(view: Box, { x, y }: Point): number {
  return Math.max(view.x - x, x - view.x - view.width, view.y - y, y - view.y - view.height);
}

/** Flat sea and flat land, for the moment before the tiles are ready. */
function sketchChart(context: Context, view: Box, light: Light): void {
  const { water } = light;
  context.fillStyle = `rgb(${water[water.length >> 1].join()})`;
  context.fillRect(view.x - 1, view.y - 1, view.width + 2, view.height + 2);
  for (const { ring, bounds, isRock } of shore().polygons) {
    if (isRock && boxesTouch(bounds, view)) shape(context, '#3f8a4c', ring);
  }
  paintShade(context, view, light);
}

/** Fills a canvas with one box of the chart. `painter` lends its baked trees and houses. */
function paintChart(context: Context, box: Box, light: Light, painter: Painter): void {
  const scale = painter.pixelsPerUnit;
  const [left, top] = [Math.round(box.x * scale), Math.round(box.y * scale)];
  const soundings = new Soundings(grown(box, OVERLAP + 24));
  const planting = plant(box, soundings);
  paintWater(context, box, soundings, light);
  context.setTransform(scale, 0, 0, scale, -left, -top);
  letterWater(context, box, soundings);
  paintRocks(context, box);

  const stamp = ({ sprite, x, y }: Prop): void => {
    const image = painter.imageOf(sprite);
    context.drawImage(
      image,
      Math.round(x * scale - image.width / 2) - left,
      Math.round(y * scale - image.height / 2) - top,
    );
  };
  const stampAll = (props: readonly Prop[]): void => {
    context.save();
    context.resetTransform();
    props.forEach(stamp);
    context.restore();
  };
  stampAll(planting.ground);
  paintStreets(context, planting.streets);
  stampAll(planting.props);
  letterLand(context, box);
  paintShade(context, box, light);
}

function paintStreets(context: Context, streets: Planting['streets']): void {
  context.beginPath();
  for (const street of streets) trace(context, street);
  context.lineCap = 'round';
  strokeWith(context, '#eadfc4', 16);
  strokeWith(context, '#9aa0a6', 10);
  context.lineCap = 'butt';
}
