import type { Circle, Point, Size } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { fade, fillWith, placed, shape, strokeWith } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import type { Breed } from '../rules/content';
import {
  paintCraters,
  paintOutpost,
  paintPlanet,
  paintRange,
  paintStars,
  paintWash,
} from './landscape';
import { tracePixels } from './pixels';
import { pixelsOf, portraitOf, SAUCER_FRAMES } from './sprites';

/** Paintings that fill the window are painted as if it were this tall. */
export const ART_HEIGHT = 300;
const RAYS = 15;
const EXTRUSION_STEPS = 8;

/** A poster's dusk, from (0, 0): a banded sky, rays, crags and a cratered plain. */
export function paintDusk(context: Context, size: Size, horizon: number, inSky: () => void): void {
  const { width, height } = size;
  const sky = { x: 0, y: 0, width, height: horizon + 1 };
  paintWash(context, sky, ['#090628', '#1a0c48', '#451266', '#a02468', '#f2763e']);
  paintRays(context, { x: width / 2, y: horizon, radius: width + height });
  paintStars(context, { ...sky, height: horizon * 0.7 }, Math.round(width * 0.6), 0.9);
  inSky();

  paintRange(context, width, horizon, {
    rise: height * 0.15,
    seed: 2,
    lit: '#ff9d6b',
    shade: '#4b1760',
    foot: '#8a2766',
  });
  paintRange(context, width, horizon, {
    rise: height * 0.075,
    seed: 6,
    lit: '#c84c86',
    shade: '#1f0d42',
    foot: '#3c1554',
  });
  const plain = { x: 0, y: horizon, width, height: height - horizon };
  paintWash(context, plain, ['#43185a', '#200e3e', '#0d0722']);
  paintCraters(context, plain, Math.round(width / 9), 'rgba(255,120,170,0.2)');
}

function paintRays(context: Context, { x, y, radius }: Circle): void {
  context.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    const from = Math.PI * (1 + (ray + 0.25) / RAYS);
    context.moveTo(x, y);
    context.arc(x, y, radius, from, from + Math.PI / RAYS / 2);
  }
  fillWith(context, 'rgba(255,170,200,0.05)');
}

export function paintRingedPlanet(context: Context, globe: Circle): void {
  const ring = (from: number, to: number): void => {
    for (const [reach, weight, opacity] of [
      [1.45, 0.16, 0.55],
      [1.7, 0.09, 0.35],
    ]) {
      const radius = globe.radius * reach;
      context.beginPath();
      context.ellipse(globe.x, globe.y, radius, radius * 0.24, -0.35, from, to);
      strokeWith(context, `rgba(255,214,170,${opacity})`, globe.radius * weight * 0.6);
    }
  };
  ring(Math.PI, TAU);
  paintPlanet(context, globe, ['#ffe2a0', '#ff9d5c', '#f0567e', '#ffb070', '#b8327e'], '36,12,72');
  ring(0, Math.PI);
}

/** A creature blown up to a monument: its pixels are blocks, with depth. */
export function paintColossus(context: Context, breed: Breed, at: Circle, radians: number): void {
  const [pixels] = pixelsOf(breed.look.art);
  const zoom = (at.radius * 2) / pixels[0].length;
  for (let step = EXTRUSION_STEPS; step > 0; step--) {
    const depth = (step / EXTRUSION_STEPS) * at.radius * 0.16;
    const back = [at.x - depth * Math.sign(radians), at.y + depth * 0.7, zoom, radians];
    placed(context, back, () => {
      tracePixels(context, pixels);
      fillWith(context, `rgb(${70 - step * 6},${24 - step * 2},${104 - step * 8})`);
    });
  }
  stamp(context, portraitOf(breed), [at.x, at.y, (at.radius * 2) / breed.width, radians]);
}

export function paintBeam(context: Context, from: Point, to: Circle, rgb: string): void {
  const ink = fade(context, [0, from.y, 0, to.y], [`rgba(${rgb},0.5)`, `rgba(${rgb},0.06)`]);
  for (const share of [1, 0.45]) {
    const spread = to.radius * share;
    shape(context, ink, [from, { x: to.x - spread, y: to.y }, { x: to.x + spread, y: to.y }]);
  }
}

/** The cabinet's flanks. `side` is the width left on each side of the screen. */
export function paintSideArt(context: Context, size: Size, side: number, cast: Breed[]): void {
  const { width, height } = size;
  const [left, right] = [side * 0.48, width - side * 0.48];
  const horizon = height * 0.7;
  const radius = Math.min(side * 0.34, height * 0.135);
  paintDusk(context, size, horizon, () =>
    paintRingedPlanet(context, {
      x: right + radius * 0.35,
      y: height * 0.47,
      radius: radius * 1.05,
    }),
  );

  const giant = { x: left, y: height * 0.4, radius };
  paintBeam(
    context,
    giant,
    { x: left + radius * 0.2, y: horizon + 12, radius: radius * 1.2 },
    '130,255,220',
  );
  paintOutpost(context, { x: left + radius * 0.2, y: horizon + 12 }, radius / 30, 1);
  paintColossus(context, cast[0], giant, 0.14);

  paintColossus(
    context,
    cast[1],
    { x: right - radius * 0.6, y: height * 0.345, radius: radius * 0.56 },
    -0.2,
  );
  paintColossus(
    context,
    cast[2],
    { x: right + radius * 0.85, y: height * 0.3, radius: radius * 0.3 },
    -0.3,
  );
  const saucer = { x: right - radius * 0.75, y: height * 0.57 };
  paintBeam(context, saucer, { x: saucer.x, y: horizon + 8, radius: radius * 0.45 }, '255,230,140');
  stamp(context, SAUCER_FRAMES[0], [saucer.x, saucer.y, radius / 22, 0.1]);
}
