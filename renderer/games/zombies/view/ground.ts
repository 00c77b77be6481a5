import type { Point } from '#engine/geometry';
import { between, seedRandom } from '#engine/random';
import { Painter } from '#stage/painter';
import { glow, line, oval, placed, shape, slab } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { contextOf, memoise } from '#stage/sprite';
import { lump } from './inking';

interface Mark extends Point {
  sprite: Sprite;
  radians: number;
}

/** Enough to put back after a resize. Older marks last only as long as the canvas does. */
const REMEMBERED_MARKS = 500;
/** Changing the canvas costs a copy of it, so new marks wait and are stamped together. */
const STAMP_BATCH = 60;

/** The map, with every mark that the night has left on it. */
export class Ground {
  private marks: Mark[] = [];
  private stamped = 0;
  private sheet: { canvas: OffscreenCanvas; own: Painter; madeFor: Painter } | null = null;

  mark(sprite: Sprite, { x, y }: Point, radians = 0): void {
    this.marks.push({ sprite, x, y, radians });
    if (this.marks.length < REMEMBERED_MARKS * 2) return;
    this.marks.splice(0, REMEMBERED_MARKS);
    this.stamped = Math.max(0, this.stamped - REMEMBERED_MARKS);
  }

  clear(): void {
    this.marks = [];
    this.dropSheet();
  }

  draw(painter: Painter, backdrop: Sprite, camera: Point): void {
    if (this.sheet?.madeFor !== painter) this.dropSheet();
    if (this.marks.length - this.stamped >= STAMP_BATCH) this.stamp(painter, backdrop);
    const [left, top] = [camera.x, camera.y].map(
      (side) => -Math.round(side * painter.pixelsPerUnit),
    );
    // A shake uncovers a strip along two edges.
    const { width, height } = painter.pixels;
    painter.context.fillStyle = '#04060a';
    painter.context.fillRect(left > 0 ? 0 : width, 0, left, height);
    painter.context.fillRect(0, top > 0 ? 0 : height, width, top);
    painter.context.drawImage(this.sheet?.canvas ?? painter.imageOf(backdrop), left, top);
    this.drawFresh(painter);
  }

  private stamp(painter: Painter, backdrop: Sprite): void {
    if (this.sheet === null) {
      const canvas = new OffscreenCanvas(painter.pixels.width, painter.pixels.height);
      const own = new Painter(contextOf(canvas, true), painter.pixels, painter.pixelsPerUnit);
      own.context.drawImage(painter.imageOf(backdrop), 0, 0);
      this.sheet = { canvas, own, madeFor: painter };
      painter.whenDisposed(() => this.dropSheet());
    }
    this.drawFresh(this.sheet.own);
    this.stamped = this.marks.length;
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

/** A zombie crumbles to dust and rags. Marks lie on the night's ground, so they are painted dark. */
export const dustOf = memoise((radius: number): Sprite => ({
  width: radius * 3.4,
  height: radius * 2.6,
  rotations: 12,
  paint(context, _pixelsPerUnit, radians) {
    const random = seedRandom(Math.round(radians * 10));
    placed(context, [0, 0, radius / 14], () => {
      shape(context, 'rgba(20,30,26,.3)', lump(random, [-2, 0, 16], 12, 0.4));
      for (let fleck = 0; fleck < 9; fleck++) {
        oval(context, 'rgba(30,42,38,.55)', [
          between(random, -14, 21),
          between(random, -13, 13),
          between(random, 0.8, 2.6),
        ]);
      }
      shape(context, 'rgba(30,30,54,.6)', lump(random, [3, 2, 8], 6, 0.6));
      line(context, 'rgba(52,58,66,.7)', 1.8, [-8, between(random, -6, 6), 0, -5]);
    });
  },
}));

export const scorchOf = memoise((radius: number): Sprite => ({
  width: radius * 2,
  height: radius * 2,
  paint(context) {
    glow(context, '17,15,18', [0, 0, radius, 0.55]);
    shape(context, 'rgba(17,15,18,.2)', lump(seedRandom(radius), [0, 0, radius], 34, 0.7));
  },
}));

export const CASING: Sprite = {
  width: 6,
  height: 4,
  rotations: 8,
  paint: (context) => slab(context, '#5c5030', [-2.2, -0.9, 4.4, 1.8]),
};
