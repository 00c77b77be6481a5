// The scenery that the moonscape, the side art and the posters share.
import type { Box, Circle, Point } from '#engine/geometry';
import { between, seedRandom } from '#engine/random';
import { TAU } from '#engine/trig';
import { fade, fillWith, glow, oval, shape } from '#stage/shapes';
import type { Context } from '#stage/sprite';

export function paintWash(context: Context, box: Box, inks: string[]): void {
  context.fillStyle = fade(context, [0, box.y, 0, box.y + box.height], inks);
  context.fillRect(box.x, box.y, box.width, box.height);
}

export function paintStars(context: Context, box: Box, count: number, brightness: number): void {
  const random = seedRandom(count);
  for (let star = 0; star < count; star++) {
    const x = between(random, box.x, box.x + box.width);
    const y = between(random, box.y, box.y + box.height);
    const size = between(random, 0.25, 0.75);
    context.fillStyle = `rgba(214,224,255,${between(random, 0.25, 1) * brightness})`;
    context.fillRect(x - size / 2, y - size / 2, size, size);
    if (star % 23 > 0) continue;
    context.fillRect(x - size * 3, y - size / 6, size * 6, size / 3);
    context.fillRect(x - size / 6, y - size * 3, size / 3, size * 6);
  }
}

/** A banded globe, lit from the upper left. */
export function paintPlanet(context: Context, globe: Circle, inks: string[], night: string): void {
  const { x, y, radius } = globe;
  const random = seedRandom(inks.length);
  context.save();
  context.translate(x, y);
  context.rotate(-0.35);
  context.beginPath();
  context.arc(0, 0, radius, 0, TAU);
  context.clip();
  fillWith(context, fade(context, [0, -radius, 0, radius], inks));
  for (let cloud = 0; cloud < 26; cloud++) {
    const [across, down] = [between(random, -radius, radius), between(random, -radius, radius)];
    const ink = cloud % 2 ? 'rgba(255,255,255,0.11)' : 'rgba(10,0,40,0.14)';
    oval(context, ink, [across, down, radius * between(random, 0.2, 0.7), radius * 0.045]);
  }
  const dusk = context.createRadialGradient(
    -radius / 2,
    -radius / 2,
    radius / 2,
    -radius / 3,
    -radius / 3,
    radius * 1.35,
  );
  dusk.addColorStop(0, `rgba(${night},0)`);
  dusk.addColorStop(1, `rgba(${night},0.96)`);
  context.fillStyle = dusk;
  context.fillRect(-radius, -radius, radius * 2, radius * 2);
  context.restore();
}

interface Range {
  /** The highest that a peak may stand above the horizon. */
  rise: number;
  seed: number;
  lit: string;
  shade: string;
  /** The colour of the dust at its foot. */
  foot: string;
}

/** A row of crags, each with a lit face and a dark one that meet along a crooked spine. */
export function paintRange(
  context: Context,
  width: number,
  horizon: number,
  { rise, seed, lit, shade, foot }: Range,
): void {
  const box = { x: 0, y: horizon - rise, width, height: rise + 1 };
  const random = seedRandom(seed);
  const base = box.y + box.height;
  const [litInk, shadeInk] = [lit, shade].map((ink) =>
    fade(context, [0, box.y, 0, base], [ink, foot]),
  );
  const crooked = (from: Point, toX: number): Point[] =>
    [0.25, 0.45, 0.7, 1].map((share) => ({
      x: from.x + (toX - from.x) * share + between(random, -0.12, 0.12) * (base - from.y),
      y: from.y + (base - from.y) * share,
    }));
  for (
    let x = box.x;
    x < box.x + box.width + box.height;
    x += box.height * between(random, 0.5, 1.1)
  ) {
    const height = box.height * between(random, 0.4, 1);
    const peak = { x, y: base - height };
    const left = crooked(peak, x - height * 1.3).reverse();
    shape(context, shadeInk, [...left, peak, ...crooked(peak, x + height * 1.3)]);
    shape(context, litInk, [...left, peak, ...crooked(peak, x - height * 0.1)]);
  }
}

/** Craters on a plain, larger towards the front. */
export function paintCraters(context: Context, box: Box, count: number, rim: string): void {
  const random = seedRandom(count);
  for (let crater = 0; crater < count; crater++) {
    const depth = (crater + 0.5) / count;
    const [x, y] = [between(random, box.x, box.x + box.width), box.y + box.height * depth];
    const radius = box.height * between(random, 0.06, 0.3) * (0.4 + depth);
    for (const [ink, shrink, lift] of [
      [rim, 1, 0],
      ['rgba(6,3,22,0.62)', 0.84, 0.03],
      [rim, 0.55, -0.06],
    ] as const) {
      oval(context, ink, [x, y - radius * lift, radius * shrink, radius * shrink * 0.24]);
    }
  }
}

/** The settlement that the cannon defends: three domes and a mast, standing on `at`. */
export function paintOutpost(context: Context, at: Point, zoom: number, opacity: number): void {
  context.save();
  context.translate(at.x, at.y);
  context.scale(zoom, zoom);
  context.globalAlpha = opacity;
  glow(context, '90,220,255', [0, -3, 26, 0.3]);
  context.fillStyle = '#171238';
  context.fillRect(8, -22, 0.7, 22);
  context.fillRect(6, -17, 4.7, 0.6);
  context.fillRect(-20, -2.5, 40, 2.5);
  glow(context, '255,90,90', [8.3, -22, 3, 1]);
  for (const [x, radius] of [
    [-14, 6],
    [15, 5],
    [-1, 10],
  ])
    paintDome(context, x, radius);
  context.restore();
}

function paintDome(context: Context, x: number, radius: number): void {
  context.beginPath();
  context.arc(x, -2, radius, Math.PI, 0);
  fillWith(context, fade(context, [0, -2 - radius, 0, 0], ['#7fe3f0', '#27539a', '#1a1a52']));
  context.strokeStyle = 'rgba(14,12,50,0.7)';
  context.lineWidth = 0.35;
  for (const share of [0.3, 0.7, 1]) {
    context.beginPath();
    context.ellipse(x, -2, radius * share, radius, 0, Math.PI, 0);
    context.stroke();
  }
  context.fillStyle = '#ffd98a';
  for (let pane = x - radius + 1; pane < x + radius - 1; pane += 2)
    context.fillRect(pane, -1.7, 1, 0.9);
}
