import type { BotMark } from '#code/bot/bot-run';
import { cssColour } from '#code/colours';
import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import type { Placement } from '#stage/view';
import { sketch } from '#stage/xray';

/** Far beyond any field. A canvas is slow over shapes that are much larger. */
const REACH = 50_000;
const WEIGHT = 3.5;
const LINES_OF_TEXT = 26;

/** A bot's own drawing, with the X-ray's pen. */
export function drawMarks(painter: Painter, field: Placement, marks: readonly BotMark[]): void {
  const scaled = (length: number): number => clamp(length * field.scale, -REACH, REACH);
  const placed = ({ x, y }: Point): Point => ({ x: field.x + scaled(x), y: field.y + scaled(y) });
  for (const mark of marks) {
    const [at, colour] = [placed(mark.at), cssColour(mark.colour)];
    if (mark.kind === 'line')
      sketch(painter, colour, (pen) => pen.line(at, placed(mark.to)), WEIGHT);
    else if (mark.kind === 'ring') {
      sketch(painter, colour, (pen) => pen.circle({ ...at, radius: scaled(mark.radius) }), WEIGHT);
    } else {
      const size = painter.height / LINES_OF_TEXT;
      const style = {
        font: FONTS.mono,
        size,
        colour,
        align: 'center',
        outline: '#020a18',
      } as const;
      painter.text(mark.text, at.x, at.y - size * 1.2, style);
    }
  }
}
