import type { Point } from '#engine/geometry';
import type { Painter, TextStyle } from './painter';

type Label = (
  painter: Painter,
  text: string,
  at: Point,
  colour?: string,
  align?: CanvasTextAlign,
) => void;

/**
 * A game's lettering for its lessons, called as the X-ray's `label` is. `rows` of it fill a scene's
 * height: more than 28 are too small to read.
 */
export function labelsIn(style: Omit<TextStyle, 'size'>, rows: number): Label {
  return (painter, text, { x, y }, colour = style.colour, align = style.align) =>
    painter.text(text, x, y, { ...style, size: painter.height / rows, colour, align });
}
