import type { Circle, Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { luckAt, smoothStep } from '#engine/noise';
import type { Random } from '#engine/random';
import { between, chance, wholeBetween } from '#engine/random';
import { cos, PI, sin, TAU } from '#engine/trig';
import { TICKS_PER_SECOND } from '#formats/limits';
import { charted } from './chart';
import type { Content } from './content';
import { derived } from './derived';
import type { Course } from './knobs/course';
import type { Weather, World } from './world';
import { courseOf, raceClock } from './world';

export interface Wind {
  /** The way that it blows. */
  radians: number;
  strength: number;
  /** The part of `strength` that is a passing gust. */
  gust: number;
}

export interface Stream extends Point {
  radians: number;
}

const SHIFT_RADIANS_PER_TICK = 0.004;
const GUST_SPACING = 760;
const GUST_DRIFT = 0.9;
const STREAM_SPEED = 1.1;
/** The share of a whirlpool's swirl that draws towards its eye. */
const SUCTION = 0.3;
const MOST_PHASE_TICKS = 36_000;

/** Compass bearings start at north, and the game's angles at east. */
export function fromCompass(degrees: number): number {
  return ((degrees - 90) * PI) / 180;
}

/** With no `luck` it is the same for every seed, so that times can be compared. */
export function drawWeather({ weather }: Content, course: Course, random: Random): Weather {
  const { luck } = weather;
  const turn = luck ? between(random, -luck.windDegrees, luck.windDegrees) : 0;
  const radians = fromCompass(course.windFromDegrees + weather.windTurnDegrees + turn + 180);
  return {
    radians,
    downwind: { x: cos(radians), y: sin(radians) },
    wind: weather.wind * course.wind * (luck ? 1 + between(random, -luck.wind, luck.wind) : 1),
    tide: luck && chance(random, luck.ebbChance) ? -weather.tide : weather.tide,
    phaseTicks: luck ? wholeBetween(random, 0, MOST_PHASE_TICKS) : 0,
  };
}

/** The clock by which the tide rises and the hazards move. */
export function bayClock(world: World): number {
  return raceClock(world) + world.weather.phaseTicks;
}

export function windRadians({ weather, content, tick }: World): number {
  return weather.radians + content.weather.shiftRadians * sin(tick * SHIFT_RADIANS_PER_TICK);
}

export function windAt(world: World, point: Point): Wind {
  const { wind } = world.weather;
  const gust = wind * world.content.weather.gusts * gustAt(world, point);
  return { radians: windRadians(world), strength: wind + gust, gust };
}

/** From 0 to 1. One gust lives in each square of a lattice, and the lattice blows downwind. */
export function gustAt({ weather, content, tick }: World, { x, y }: Point): number {
  const radius = content.weather.gustRadius;
  const blown = tick * GUST_DRIFT;
  const upwind = { x: x - weather.downwind.x * blown, y: y - weather.downwind.y * blown };
  const column = Math.floor(upwind.x / GUST_SPACING);
  const row = Math.floor(upwind.y / GUST_SPACING);
  const play = GUST_SPACING - 2 * radius;
  const middle = {
    x: column * GUST_SPACING + radius + play * luckAt(column, row, 11),
    y: row * GUST_SPACING + radius + play * luckAt(column, row, 12),
  };
  return strengthWithin(middle, radius, upwind);
}

/** 1 in the middle of a patch, easing to 0 at its rim. */
export function strengthWithin(middle: Point, radius: number, point: Point): number {
  const depth = 1 - distance(middle, point) / radius;
  return depth <= 0 ? 0 : smoothStep(Math.min(1, depth * 1.6));
}

/** From 0 at low water to 1 at high. */
export function tideHeight(world: World, ticksAhead = 0): number {
  const period = world.content.weather.tideSeconds * TICKS_PER_SECOND;
  return 0.5 + 0.5 * sin(((bayClock(world) + ticksAhead) * TAU) / period);
}

export const streamsOf = derived(({ streams }: Course): Stream[] =>
  streams.map(([east, south, degrees]) => ({
    ...charted(east, south),
    radians: fromCompass(degrees),
  })),
);

const whirlpoolsOf = derived(({ hazards }: Course): (Circle & { swirl: number })[] =>
  hazards
    .filter((hazard) => hazard.kind === 'whirlpool')
    .map(({ at, radius, swirl }) => ({ ...charted(...at), radius, swirl })),
);

/** How the water itself is moving, in units a tick. */
export function tideAt(world: World, point: Point): Point {
  const tide = { x: 0, y: 0 };
  for (const stream of streamsOf(courseOf(world))) {
    const strength = strengthWithin(stream, world.content.weather.streamRadius, point);
    if (strength === 0) continue;
    const speed = strength * STREAM_SPEED * world.weather.tide;
    tide.x += cos(stream.radians) * speed;
    tide.y += sin(stream.radians) * speed;
  }
  for (const pool of whirlpoolsOf(courseOf(world))) {
    const strength = strengthWithin(pool, pool.radius, point);
    if (strength === 0) continue;
    const round = (strength * pool.swirl) / Math.max(pool.radius / 2, distance(pool, point));
    const [east, south, inwards] = [point.x - pool.x, point.y - pool.y, Math.abs(round) * SUCTION];
    tide.x += -south * round - east * inwards;
    tide.y += east * round - south * inwards;
  }
  return tide;
}
