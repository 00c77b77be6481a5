import type { Box } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import { fade, fillWith, strokeWith } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { LETTER_PITCH, write } from '../font';

export const LINE = 11;
const PADDING = 4;
const MIN_GAUGE_WIDTH = 14;

const plateSprite = memoise((width: number) =>
  memoise((height: number): Sprite => ({
    width,
    height,
    paint(context) {
      context.roundRect(0.5 - width / 2, 0.5 - height / 2, width - 1, height - 1, 3);
      fillWith(context, fade(context, [0, -height / 2, 0, height / 2], ['#171238', '#070518']));
      strokeWith(
        context,
        fade(context, [0, -height / 2, 0, height / 2], ['#a996ff', '#4a3a96']),
        0.6,
      );
    },
  })),
);

/** One plate in a corner of the cabinet. It writes its lines from the top down. */
export class Plate {
  readonly inner: Box;

  constructor(
    readonly painter: Painter,
    { x, y, width, height }: Box,
  ) {
    painter.blit(plateSprite(width)(height), x + width / 2, y + height / 2);
    this.inner = { x: x + PADDING, y: y + PADDING + 1, width: width - 2 * PADDING, height };
  }

  text(text: string, rgb: string, anchor = 0, size = 1): void {
    const { x, y, width } = this.inner;
    write(this.painter, text, { x: x + width * anchor, y }, { rgb, size, anchor });
  }

  /** A gauge after the first of `labels` that leaves it some room, or else after the last. */
  meter(labels: string[], share: number, rgb: string): void {
    const room = this.inner.width - MIN_GAUGE_WIDTH;
    const label =
      labels.find(({ length }) => length * LETTER_PITCH <= room) ?? labels[labels.length - 1];
    this.text(label, rgb);
    this.gauge(share, rgb, label.length);
  }

  /** Fills the rest of the line, after `letters` of text, with a row of lamps. */
  gauge(share: number, rgb: string, letters = 0): void {
    const { x, y, width } = this.inner;
    const indent = letters === 0 ? 0 : letters * LETTER_PITCH + 2;
    const lamps = Math.floor((width - indent + 1) / 3);
    this.painter.vector((context) => {
      for (let lamp = 0; lamp < lamps; lamp++) {
        context.fillStyle = `rgba(${rgb},${lamp < share * lamps ? 1 : 0.16})`;
        context.fillRect(x + width - (lamps - lamp) * 3 + 1, y + 1, 2, 5);
      }
    });
  }

  down(rows = LINE): void {
    this.inner.y += rows;
  }
}
