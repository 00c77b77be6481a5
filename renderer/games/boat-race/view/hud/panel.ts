import type { Point } from '#engine/geometry';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { fade, slab, strokeWith } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { resized, sprite } from '#stage/sprite-making';
import { BRASS, CREAM, NAVY } from '../palette';

const atScale = memoise((scale: number) =>
  memoise((art: Sprite): Sprite => ({ ...resized(art, scale), rotations: art.rotations })),
);

/** One corner of the HUD, with its own origin and scale, so that it can grow with the text size. */
export class Panel {
  constructor(
    private readonly painter: Painter,
    private readonly origin: Point,
    private readonly scale: number,
  ) {}

  blit(art: Sprite, x: number, y: number, radians = 0): void {
    const at = this.place(x, y);
    this.painter.blit(atScale(this.scale)(art), at.x, at.y, radians);
  }

  text(
    text: string,
    x: number,
    y: number,
    size: number,
    colour = CREAM,
    align: CanvasTextAlign = 'center',
  ): void {
    const at = this.place(x, y);
    this.painter.text(text, at.x, at.y, {
      font: FONTS.chartBold,
      size: size * this.scale,
      colour,
      align,
    });
  }

  /** For words that stand on the chart and not on a plaque. */
  banner(text: string, x: number, y: number, size: number, colour = CREAM): void {
    const at = this.place(x, y);
    this.painter.text(text, at.x, at.y, {
      font: FONTS.chartBold,
      size: size * this.scale,
      colour,
      align: 'center',
      outline: NAVY,
    });
  }

  vector(paint: (context: Context) => void): void {
    this.painter.vector((context) => {
      context.translate(this.origin.x, this.origin.y);
      context.scale(this.scale, this.scale);
      paint(context);
    });
  }

  private place(x: number, y: number): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }
}

/** Navy enamel in a brass rim, around (0, 0). */
export function paintPlaque(context: Context, width: number, height: number, radius = 12): void {
  context.beginPath();
  context.roundRect(-width / 2, -height / 2 + 3, width, height, radius);
  strokeWith(context, 'rgba(6,24,50,0.3)', 4);
  const enamel = fade(context, [0, -height / 2, 0, height / 2], ['#1b3f6e', NAVY]);
  slab(context, enamel, [-width / 2, -height / 2, width, height, radius]);
  strokeWith(context, BRASS, 2.5);
}

export function plaque(width: number, height: number, radius?: number): Sprite {
  return sprite(width + 8, height + 12, (context) => paintPlaque(context, width, height, radius));
}
