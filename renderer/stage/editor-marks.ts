// Marks that several games' level editors draw.
import type { Box, Point } from '#engine/geometry';
import { angleTo, pointAlong } from '#engine/vectors';
import type { Painter } from './painter';
import { fillPath, line, strokePath } from './shapes';
import type { Context } from './sprite';
import { sprite } from './sprite-making';

const RIM = 'rgba(6,8,28,0.75)';
const HAND =
  'M-9 20 L-20 3 q-2 -6 4 -5 l6 7 V-15 q3 -6 6 0 V-3 V-19 q3 -6 6 0 V-3 V-16 q3 -6 6 0 V-1 V-10 q3 -6 6 0 V9 L10 20 Z';

export const MOVE_PICTURE = sprite(54, 54, (context) => {
  fillPath(context, '#fff6df', HAND);
  strokePath(context, '#39406b', 1.6, HAND);
});

/** Four corners round what is selected. */
export function drawBrackets(painter: Painter, { x, y, width, height }: Box, weight: number): void {
  const arm = Math.min(weight * 5, width / 3, height / 3);
  const corners = [0, 1, 2, 3].map((corner) => {
    const [right, low] = [corner & 1, corner >> 1];
    const [across, down] = [right ? -arm : arm, low ? -arm : arm];
    return `M${x + right * width + across} ${y + low * height} h${-across} v${down}`;
  });
  painter.vector((context) => {
    strokePath(context, RIM, weight * 2, corners.join(''));
    strokePath(context, '#ffffff', weight, corners.join(''));
  });
}

export function paintArrow(
  context: Context,
  colour: string,
  weight: number,
  from: Point,
  to: Point,
): void {
  const [left, right] = [-0.6, 0.6].map((turn) =>
    pointAlong(to, angleTo(to, from) + turn, weight * 3.2),
  );
  line(context, colour, weight, [from, to, left, to, right], { colour: RIM, width: weight / 3 });
}
