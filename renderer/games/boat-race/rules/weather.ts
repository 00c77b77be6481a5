// The weather depends on the course and the clock, never on the seed, so every time is comparable.
import type { Circle, Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { luckAt, smoothStep } from '#engine/noise';
import { cos, PI, sin } from '#engine/trig';
import { charted } from './chart';
import { COURSES } from './courses';
import type { World } from './world';

export interface Wind {
  /** The way that it blows. */
  radians: number;
  strength: number;
  /** The part of `strength` that is a passing gust. */
  gust: number;
}

export interface Stream extends Circle {
  radians: number;
}

const SHIFT_RADIANS = 0.22;
const SHIFT_RADIANS_PER_TICK = 0.004;
const GUST_SPACING = 760;
const GUST_RADIUS = 270;
const GUST_DRIFT = 0.9;
const STREAM_RADIUS = 290;
const STREAM_SPEED = 1.1;

/** Compass bearings start at north, and the game's angles at east. */
function fromCompass(degrees: number): number {
  return ((degrees - 90) * PI) / 180;
}

export function prevailingRadians({ course, content }: World): number {
  return fromCompass(COURSES[course].windFromDegrees + content.weather.windTurnDegrees + 180);
}

export function windAt(world: World, point: Point): Wind {
  const { wind, gusts } = world.content.weather;
  const gust = wind * gusts * gustAt(world, point);
  const shift = SHIFT_RADIANS * sin(world.tick * SHIFT_RADIANS_PER_TICK);
  return { radians: prevailingRadians(world) + shift, strength: wind + gust, gust };
}

/** From 0 to 1. One gust lives in each square of a lattice, and the lattice blows downwind. */
export function gustAt(world: World, { x, y }: Point): number {
  const radians = prevailingRadians(world);
  const blown = world.tick * GUST_DRIFT;
  const upwind = { x: x - cos(radians) * blown, y: y - sin(radians) * blown };
  const column = Math.floor(upwind.x / GUST_SPACING);
  const row = Math.floor(upwind.y / GUST_SPACING);
  const play = GUST_SPACING - 2 * GUST_RADIUS;
  const gust = {
    x: column * GUST_SPACING + GUST_RADIUS + play * luckAt(column, row, 11),
    y: row * GUST_SPACING + GUST_RADIUS + play * luckAt(column, row, 12),
    radius: GUST_RADIUS,
  };
  return strengthWithin(gust, upwind);
}

/** 1 in the middle of a patch, easing to 0 at its rim. */
export function strengthWithin(patch: Circle, point: Point): number {
  const depth = 1 - distance(patch, point) / patch.radius;
  return depth <= 0 ? 0 : smoothStep(Math.min(1, depth * 1.6));
}

export function streamsOf({ course }: World): Stream[] {
  return COURSES[course].streams.map(([east, south, degrees]) => {
    const { x, y } = charted(east, south);
    return { x, y, radius: STREAM_RADIUS, radians: fromCompass(degrees) };
  });
}

/** How the water itself is moving, in units a tick. */
export function tideAt(world: World, point: Point): Point {
  const tide = { x: 0, y: 0 };
  for (const stream of streamsOf(world)) {
    const speed = strengthWithin(stream, point) * STREAM_SPEED * world.content.weather.tide;
    if (speed === 0) continue;
    tide.x += cos(stream.radians) * speed;
    tide.y += sin(stream.radians) * speed;
  }
  return tide;
}
