import type { Point } from '#engine/geometry';
import { fade, fillPath, oval, placed, polyline, shape, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { CREAM, lit, NAVY, PARTY_COLOURS, RED } from '../palette';
import { candlesFor } from './candles';

export const STAR = 'M0 -8 Q1 -1 8 0 Q1 1 0 8 Q-1 1 -8 0 Q-1 -1 0 -8';

/** From a candle's foot to its wick. */
const CANDLE_HEIGHT = 38;

export function paintCake(context: Context, candles: number): void {
  oval(context, 'rgba(6,34,66,0.35)', [4, 96, 122, 24]);
  oval(context, '#b9cbd8', [0, 90, 120, 24]);
  oval(context, '#ffffff', [0, 86, 120, 23]);
  paintTier(context, 96, 22, 58, '#3aa5dd');
  for (let x = -80; x < 80; x += 20)
    strokePath(context, '#d8f5ff', 2.5, `M${x} ${78 - (x + 10) ** 2 / 620} q5 7 10 0 q5 7 10 0`);
  paintTier(context, 62, -36, 52, '#ff7d96');
  for (let sweet = 0; sweet < 7; sweet++) {
    const x = (sweet - 3) * 17;
    oval(context, PARTY_COLOURS[(sweet + 1) % PARTY_COLOURS.length], [x, 17 - x ** 2 / 330, 4]);
  }
  candlesFor(candles).forEach(({ x, y, scale }, index) =>
    placed(context, [x, y, scale], () => {
      strokePath(context, '#ffffff', 6.5, 'M0 0 v-34');
      strokePath(
        context,
        [RED, '#2f80e0', '#1fae62'][index % 3],
        2.4,
        'M-2 -28 l4 -3 m-4 12 l4 -3 m-4 12 l4 -3 m-4 12 l4 -3',
      );
    }),
  );
}

export function paintFlames(context: Context, candles: number, ticks: number): void {
  for (const { x, y, scale } of candlesFor(candles)) {
    const wick = { x: x / scale, y: y / scale - CANDLE_HEIGHT };
    placed(context, [0, 0, scale], () => paintFlame(context, wick, ticks));
  }
}

function paintTier(
  context: Context,
  radius: number,
  top: number,
  height: number,
  colour: string,
): void {
  const depth = radius * 0.2;
  const shades = [0.2, 0.1, -0.05, -0.3].map((light) => lit(colour, light));
  const sponge = fade(context, [-radius, 0, radius, 0], shades);
  fillPath(
    context,
    sponge,
    `M${-radius} ${top} v${height} a${radius} ${depth} 0 0 0 ${radius * 2} 0 v${-height} Z`,
  );
  for (let x = 7 - radius; x < radius - 4; x += (radius - 7) / 6) {
    const rim = top + depth * Math.sqrt(1 - (x / radius) ** 2);
    strokePath(context, CREAM, 14, `M${x} ${rim - 3} v${8 + 6 * Math.sin(x * 1.7)}`);
  }
  oval(context, '#ffffff', [0, top, radius, depth]);
}

function paintFlame(context: Context, { x, y }: Point, ticks: number): void {
  const lean = Math.sin(ticks * 0.2 + x) * 2;
  oval(context, 'rgba(255,220,120,0.25)', [x, y - 8, 11]);
  fillPath(context, '#ff9d2b', `M${x} ${y} q-10 -5 ${lean} -20 q${10 - lean} 15 ${-lean} 20`);
  oval(context, '#fff3b0', [x, y - 5, 2.4, 4]);
}

/** Swags of flags across the top, from x = 0 to `width`. */
export function paintBunting(
  context: Context,
  width: number,
  flagSize: number,
  ticks: number,
): void {
  const flags = Math.round(width / flagSize);
  const swags = Math.max(1, Math.round(flags / 9));
  const knots = Array.from({ length: flags + 1 }, (_, knot) => ({
    x: (knot * width) / flags,
    y: flagSize * (0.1 + 1.1 * Math.abs(Math.sin((knot / flags) * swags * Math.PI))),
  }));
  knots.slice(1).forEach((knot, index) => {
    const last = knots[index];
    const tip = {
      x: (last.x + knot.x) / 2 + Math.sin(ticks * 0.08 + index) * flagSize * 0.1,
      y: (last.y + knot.y) / 2 + flagSize * 1.15,
    };
    shape(context, 'rgba(6,34,66,0.25)', [
      last,
      knot,
      { x: tip.x + flagSize * 0.12, y: tip.y + flagSize * 0.12 },
    ]);
    shape(context, PARTY_COLOURS[index % PARTY_COLOURS.length], [last, knot, tip]);
  });
  polyline(context, CREAM, flagSize / 14, knots);
}

export function paintMedal(context: Context, colour: string): void {
  fillPath(context, RED, 'M-26 -56 H-6 L10 -20 H-10 Z');
  fillPath(context, '#2f80e0', 'M26 -56 H6 L-10 -20 H10 Z');
  oval(context, lit(colour, -0.35), [0, 2, 33]);
  oval(context, colour, [0, 0, 32]);
  oval(context, lit(colour, 0.35), [0, 0, 25]);
  strokePath(
    context,
    NAVY,
    3.2,
    'M0 -11 V17 M-8 -5 H8 M-14 6 Q-11 17 0 17 Q11 17 14 6 M0 -11 a3.5 3.5 0 1 1 0.1 0',
  );
}
