import type { Box, Point } from '#engine/geometry';
import { grown } from '#engine/boxes';
import { wrap } from '#engine/maths';
import { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { contextOf } from '#stage/sprite';
import type { Arena } from '../rules/arena';
import { arenaOf, blocksOf, TILE } from '../rules/arena';
import type { World } from '../rules/world';
import { mapOf } from '../rules/world';
import { hourOf, isBlackedOut, skylightAt } from './hours';
import type { Setting } from './scenery/backdrop';
import { floorSprite, paintOverFloor } from './scenery/backdrop';

interface Mark extends Point {
  sprite: Sprite;
  radians: number;
}

/** Enough to put back when the light changes. */
const REMEMBERED_MARKS = 250;
/** Changing the canvas costs a copy of it, so new marks wait and are stamped together. */
const STAMP_BATCH = 60;
/** Scenery's shadow and overhang reach this far beyond its tiles. */
const SCENERY_REACH = 26;
/** The whole map would take two frames to paint, so new light comes in bands, one a frame. */
const BANDS = 6;

interface Sheet {
  canvas: OffscreenCanvas;
  own: Painter;
  madeFor: Painter;
  light: string;
  plan: string;
  /** How many bands are out of date, from `nextBand` on. */
  staleBands: number;
  nextBand: number;
}

/** The map in the present light, with every mark that the night has left on it. */
export class Ground {
  private marks: Mark[] = [];
  private stamped = 0;
  private sheet: Sheet | null = null;

  mark(sprite: Sprite, { x, y }: Point, radians = 0): void {
    this.marks.push({ sprite, x, y, radians });
    if (this.marks.length < REMEMBERED_MARKS * 2) return;
    this.marks.splice(0, REMEMBERED_MARKS);
    this.stamped = Math.max(0, this.stamped - REMEMBERED_MARKS);
  }

  clear(): void {
    this.marks = [];
    this.stamped = 0;
    if (this.sheet) this.sheet.light = '';
  }

  draw(painter: Painter, world: Readonly<World>, camera: Point): void {
    if (this.sheet?.madeFor !== painter) this.dropSheet();
    const sheet = (this.sheet ??= this.makeSheet(painter));
    this.keepUp(sheet, world);
    const [left, top] = [camera.x, camera.y].map(
      (side) => -Math.round(side * painter.pixelsPerUnit),
    );
    // A shake uncovers a strip along two edges.
    const { width, height } = painter.pixels;
    painter.context.fillStyle = '#04060a';
    painter.context.fillRect(left > 0 ? 0 : width, 0, left, height);
    painter.context.fillRect(0, top > 0 ? 0 : height, width, top);
    painter.context.drawImage(sheet.canvas, left, top);
    stamp(painter, this.marks.slice(this.stamped));
  }

  /** New light repaints it all. Broken scenery repaints only where it stood. */
  private keepUp(sheet: Sheet, world: Readonly<World>): void {
    const [hasPower, arena, painter] = [!isBlackedOut(world), arenaOf(world), sheet.madeFor];
    const skylight = hasPower ? skylightAt(hourOf(world)) : [0, 0, 0];
    const setting = { map: mapOf(world), arena, hasPower, skylight };
    const light = [hasPower, ...skylight].join();
    if (light !== sheet.light) sheet.staleBands = BANDS;
    else if (world.plan !== sheet.plan)
      this.repaint(sheet, setting, changeBetween(arenaOf(sheet), arena));
    const hasTime = sheet.plan === '' || painter.deadline === Infinity;
    Object.assign(sheet, { light, plan: world.plan });
    if (sheet.staleBands > 0 && hasTime) {
      this.repaint(sheet, setting, [{ x: 0, y: 0, width: arena.width, height: arena.height }]);
      sheet.staleBands = 0;
    } else if (sheet.staleBands > 0) {
      const height = arena.height / BANDS;
      const band = { x: 0, y: sheet.nextBand * height, width: arena.width, height };
      this.repaint(sheet, setting, [band], grown(band, TILE));
      sheet.nextBand = wrap(sheet.nextBand + 1, BANDS);
      if (--sheet.staleBands > 0) painter.isUnfinished = true;
    }
    if (this.marks.length - this.stamped < STAMP_BATCH) return;
    stamp(sheet.own, this.marks.slice(this.stamped));
    this.stamped = this.marks.length;
  }

  /** Scenery beyond `reach` is not even tried. */
  private repaint({ own, madeFor }: Sheet, setting: Setting, areas: Box[], reach?: Box): void {
    const { context, pixelsPerUnit } = own;
    context.save();
    context.beginPath();
    for (const { x, y, width, height } of areas) {
      const [left, top, across, down] = [x, y, width, height].map((units) =>
        Math.ceil(units * pixelsPerUnit),
      );
      context.rect(left, top, across, down);
    }
    context.clip();
    context.drawImage(madeFor.imageOf(floorSprite(setting.map)), 0, 0);
    own.vector(() => paintOverFloor(context, setting, reach));
    stamp(own, this.marks.slice(0, this.stamped));
    context.restore();
  }

  private makeSheet(painter: Painter): Sheet {
    const canvas = new OffscreenCanvas(painter.pixels.width, painter.pixels.height);
    painter.whenDisposed(() => this.dropSheet());
    return {
      canvas,
      own: new Painter(contextOf(canvas, true), painter.pixels, painter.pixelsPerUnit),
      madeFor: painter,
      light: '',
      plan: '',
      staleBands: BANDS,
      nextBand: 0,
    };
  }

  private dropSheet(): void {
    this.stamped = 0;
    this.sheet?.own.dispose();
    if (this.sheet) this.sheet.canvas.width = 0;
    this.sheet = null;
  }
}

function stamp(painter: Painter, marks: Mark[]): void {
  for (const { sprite, x, y, radians } of marks) painter.blit(sprite, x, y, radians);
}

function changeBetween(before: Arena, after: Arena): Box[] {
  const marks = Array.from(after.marks, (mark, tile) => (mark === before.marks[tile] ? '.' : '!'));
  return blocksOf({ ...after, marks: marks.join('') }, '!').map((block) =>
    grown(block, SCENERY_REACH),
  );
}
