// The map's picture, kept up with each edit by repainting only what has changed.
import { grown, holds } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { seedRandom } from '#engine/random';
import { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { contextOf } from '#stage/sprite';
import type { Arena } from '../rules/arena';
import { arenaOf, blocksOf, centreOf, FIELD, planOf, SCENERY_MARKS, TILE } from '../rules/arena';
import { floorSprite, paintOverFloor } from '../view/scenery/backdrop';
import { paintHazard } from '../view/scenery/hazards';
import { pavingOf } from '../view/scenery/theme';
import type { Level } from './level';
import { COLUMNS, homeOf, ROWS } from './level';

/** Dusk: bright enough to work by, and dark enough for lamps to show. */
const SKYLIGHT = [118, 108, 92];
/** Light and pools change far from an edit, so after this long a rest the whole map is gone over. */
const REST_FRAMES = 8;
/** What is out of date is noted for each band across the map, and a frame repaints only so much. */
const BAND_HEIGHT = 2 * TILE;
const MOST_AREA = 64 * TILE * TILE;
const WHOLE = { x: 0, y: 0, ...FIELD };

function floorOf({ theme }: Level, mark: '.' | ','): Sprite {
  const tiles = Array.from({ length: ROWS }, () => mark.repeat(COLUMNS));
  return floorSprite({ theme, tiles, hazard: homeOf('bog').hazard });
}

function around(boxes: readonly Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The tiles that differ, and all of each piece of scenery that has another shape now. */
function changeBetween(before: Arena, after: Arena): Box {
  const tiles = Array.from(after.marks).flatMap((mark, tile) =>
    mark === before.marks[tile]
      ? []
      : grown({ ...centreOf(after, tile), width: 0, height: 0 }, TILE / 2),
  );
  const pieces = [...SCENERY_MARKS, 'L'].flatMap((mark) => {
    const both = [...blocksOf(before, mark), ...blocksOf(after, mark)];
    const keys = both.map((block) => Object.values(block).join());
    return both.filter((_, at) => keys.indexOf(keys[at]) === keys.lastIndexOf(keys[at]));
  });
  return grown(around([...tiles, ...pieces]), TILE);
}

export class Sheet {
  readonly canvas: OffscreenCanvas;
  private readonly own: Painter;
  private shown: Level | null = null;
  private readonly stale = new Map<number, Box>();
  private restFrames = Infinity;

  /** It lasts as long as the painter that it is made for. */
  constructor(readonly madeFor: Painter) {
    const { pixelsPerUnit } = madeFor;
    const [width, height] = [FIELD.width, FIELD.height].map((side) =>
      Math.round(side * pixelsPerUnit),
    );
    this.canvas = new OffscreenCanvas(width, height);
    this.own = new Painter(contextOf(this.canvas, true), { width, height }, pixelsPerUnit);
    madeFor.whenDisposed(() => (this.canvas.width = 0));
  }

  /** Call it once a frame. */
  keepUp(level: Level): void {
    const { shown } = this;
    this.shown = level;
    if (shown?.theme !== level.theme || shown.hazard !== level.hazard) {
      this.stale.clear();
      this.repaint(level, WHOLE);
    } else if (shown.tiles !== level.tiles && planOf(shown).plan !== planOf(level).plan) {
      this.restFrames = 0;
      this.noteStale(changeBetween(arenaOf(planOf(shown)), arenaOf(planOf(level))));
    } else if (++this.restFrames === REST_FRAMES) this.noteStale(WHOLE);
    const due = this.takeStale();
    if (due) this.repaint(level, due);
  }

  private noteStale({ x, y, width, height }: Box): void {
    const first = Math.max(0, Math.floor(y / BAND_HEIGHT) * BAND_HEIGHT);
    for (let top = first; top < Math.min(FIELD.height, y + height); top += BAND_HEIGHT) {
      const part = { x, y: top, width, height: BAND_HEIGHT };
      this.stale.set(top, around([part, this.stale.get(top) ?? part]));
    }
  }

  /** The bands that have waited longest. */
  private takeStale(): Box | null {
    let taken: Box | null = null;
    for (const [top, part] of this.stale) {
      const more = around([part, taken ?? part]);
      if (taken && more.width * more.height > MOST_AREA) break;
      taken = more;
      this.stale.delete(top);
    }
    return taken;
  }

  private repaint(level: Level, area: Box): void {
    const { context } = this.own;
    const { theme, tiles } = level;
    const arena = arenaOf(planOf(level));
    const reach = grown(area, TILE);
    const isNear = (spot: Point): boolean => holds(reach, spot);
    context.save();
    context.beginPath();
    context.rect(...this.inPixels(area));
    context.clip();
    context.drawImage(this.madeFor.imageOf(floorOf(level, '.')), 0, 0);
    for (const tile of pavingOf(arena).filter(isNear)) {
      const place = this.inPixels(tile);
      context.drawImage(this.madeFor.imageOf(floorOf(level, ',')), ...place, ...place);
    }
    this.own.vector(() => {
      paintHazard({ context, arena, random: seedRandom(7) }, level.hazard);
      const map = { theme, tiles, hazard: homeOf(level.hazard).hazard };
      paintOverFloor(context, { map, arena, skylight: SKYLIGHT, hasPower: true }, reach);
    });
    context.restore();
  }

  private inPixels({ x, y, width, height }: Box): [number, number, number, number] {
    const [left, top, right, bottom] = [x, y, x + width, y + height].map((units) =>
      Math.round(units * this.own.pixelsPerUnit),
    );
    return [left, top, right - left, bottom - top];
  }
}
