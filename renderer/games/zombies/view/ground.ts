import type { Box, Point } from '#engine/geometry';
import { grown } from '#engine/boxes';
import { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { contextOf } from '#stage/sprite';
import { arenaOf, blocksOf } from '../rules/arena';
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

interface Sheet {
  canvas: OffscreenCanvas;
  own: Painter;
  madeFor: Painter;
  light: string;
  plan: string;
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
    this.drawFresh(painter);
  }

  /** New light repaints it all. Broken scenery repaints only where it stood. */
  private keepUp(sheet: Sheet, world: Readonly<World>): void {
    const hasPower = !isBlackedOut(world);
    const setting = {
      map: mapOf(world),
      arena: arenaOf(world),
      hasPower,
      skylight: hasPower ? skylightAt(hourOf(world)) : [0, 0, 0],
    };
    const light = [hasPower, ...setting.skylight].join();
    if (light !== sheet.light) {
      repaint(sheet, setting, [
        { x: 0, y: 0, width: setting.arena.width, height: setting.arena.height },
      ]);
      this.stamped = 0;
    } else if (world.plan !== sheet.plan) {
      const before = arenaOf(sheet).marks;
      const marks = Array.from(setting.arena.marks, (mark, tile) =>
        mark === before[tile] ? '.' : '!',
      ).join('');
      repaint(
        sheet,
        setting,
        blocksOf({ ...setting.arena, marks }, '!').map((block) => grown(block, SCENERY_REACH)),
      );
    }
    Object.assign(sheet, { light, plan: world.plan });
    if (this.marks.length - this.stamped < STAMP_BATCH) return;
    this.drawFresh(sheet.own);
    this.stamped = this.marks.length;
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
    };
  }

  private drawFresh(painter: Painter): void {
    for (const { sprite, x, y, radians } of this.marks.slice(this.stamped))
      painter.blit(sprite, x, y, radians);
  }

  private dropSheet(): void {
    this.stamped = 0;
    this.sheet?.own.dispose();
    if (this.sheet) this.sheet.canvas.width = 0;
    this.sheet = null;
  }
}

function repaint({ own, madeFor }: Sheet, setting: Setting, areas: Box[]): void {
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
  own.vector(() => paintOverFloor(context, setting));
  context.restore();
}
