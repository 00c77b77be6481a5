import type { Size } from '#engine/geometry';
import { glow } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { BANDS } from './colours';
import {
  paintCraters,
  paintOutpost,
  paintPlanet,
  paintRange,
  paintStars,
  paintWash,
} from './landscape';

/** The painting behind the glass, from (0, 0). It is dim, so that all that matters outshines it. */
export function paintMoonscape(context: Context, { width, height }: Size, ground: number): void {
  const horizon = ground * 0.87;
  const sky = { x: 0, y: 0, width, height: horizon + 1 };
  paintWash(context, sky, ['#06061e', '#0a0d3a', '#171658', '#42217a']);
  glow(context, '70,40,170', [width * 0.2, height * 0.3, height * 0.4, 0.3]);
  paintStars(context, sky, Math.round(width * 0.7), 0.5);

  const earth = { x: width * 0.76, y: horizon - height * 0.2, radius: height * 0.115 };
  glow(context, '50,120,255', [earth.x, earth.y, earth.radius * 2.3, 0.3]);
  paintPlanet(context, earth, ['#4470b0', '#1a469c', '#1c6070', '#14347c'], '16,14,66');

  paintRange(context, width, horizon, {
    rise: height * 0.17,
    seed: 4,
    lit: '#6656b4',
    shade: '#1e1a58',
    foot: '#3a2276',
  });
  paintRange(context, width, horizon, {
    rise: height * 0.085,
    seed: 9,
    lit: '#5553a4',
    shade: '#100f3a',
    foot: '#251e5a',
  });

  const plain = { x: 0, y: horizon, width, height: height - horizon };
  paintWash(context, plain, ['#2d2568', '#1e1a4c', '#0e0d2a']);
  paintCraters(context, plain, Math.round(width / 12), 'rgba(120,116,210,0.2)');
  paintOutpost(context, { x: width * 0.07, y: horizon + 1 }, height / 440, 0.5);
}

export function paintGroundLine(
  context: Context,
  width: number,
  ground: number,
  rgb: string,
): void {
  const spill = { x: 0, y: ground, width, height: 12 };
  paintWash(context, spill, [`rgba(${rgb},0.28)`, `rgba(${rgb},0.06)`, `rgba(${rgb},0)`]);
  context.fillStyle = `rgb(${rgb})`;
  context.fillRect(0, ground, width, 1);
}

/** The strips of coloured film, just visible against the dark. */
export function paintBands(context: Context, { width, height }: Size): void {
  BANDS.forEach(({ from, rgb }, index) => {
    const until = BANDS.at(index + 1)?.from ?? height;
    const strip = { x: 0, y: from, width, height: until - from };
    paintWash(context, strip, [`rgba(${rgb},0.055)`, `rgba(${rgb},0)`]);
    // The film's cut ends catch the light.
    for (const x of [0, width - 1])
      paintWash(context, { ...strip, x, width: 1 }, [`rgba(${rgb},0.75)`, `rgba(${rgb},0.1)`]);
  });
}
