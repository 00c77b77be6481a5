// All that moves on the water and follows from the clock alone: surf, ripples, gusts and tide.
import { forEachCell, grown, holds } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { luckAt } from '#engine/noise';
import type { Painter } from '#stage/painter';
import { lifeFrames, paintGlow } from '#stage/particles';
import { fillPath, oval, strokePath } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { slender, sprite } from '#stage/sprite-making';
import { TOWN_PIER } from '../rules/landmarks';
import { isOnLand, seaRoom } from '../rules/shore';
import { gustAt, streamsOf, strengthWithin, windRadians } from '../rules/weather';
import type { World } from '../rules/world';
import { courseOf } from '../rules/world';
import { offshore, shoreRuns } from './chart/rocks';

const BREAKER_TICKS = 130;
const RIPPLE_SPACING = 68;
const RIPPLE_TICKS = 150;
const STREAK_SPACING = 330;
const STREAK_TICKS = 130;
const CHEVRON_SPACING = 76;

const swell = (age: number): number => Math.sin(Math.PI * (0.04 + age * 0.95));

const RIPPLES = lifeFrames(12, (age) =>
  sprite(30, 10, (context) => {
    const reach = 7 + age * 6;
    context.globalAlpha = swell(age);
    fillPath(context, 'rgba(8,60,120,0.2)', `M${-reach} 2 Q0 -1 ${reach} 2 Q0 6 ${-reach} 2`);
    fillPath(
      context,
      'rgba(240,253,255,0.62)',
      `M${-reach} 1.5 Q-3 1 0 -3 Q3 1 ${reach} 1.5 Q3 2.5 0 -0.2 Q-3 2.5 ${-reach} 1.5`,
    );
  }),
);

/** A gust roughens the water, which looks darker. By strength. */
const CATS_PAWS = lifeFrames(6, (strength) =>
  sprite(76, 76, (context) => {
    context.globalAlpha = strength + 1 / 6;
    paintGlow(context, 38, '6,48,110', 0.22);
    for (let ruffle = 0; ruffle < 24; ruffle++) {
      const [out, angle] = [Math.sqrt(ruffle / 24) * 33, ruffle * 2.4];
      const [x, y] = [Math.cos(angle) * out, Math.sin(angle) * out];
      oval(context, ruffle % 3 ? 'rgba(6,48,104,0.35)' : 'rgba(190,235,255,0.5)', [x, y, 5, 0.9]);
    }
  }),
);

/** A short crest that rolls in, and is whitest just before it breaks. It faces out to sea. */
const BREAKERS = lifeFrames(8, (age) =>
  slender(
    10,
    38,
    (context) => {
      context.globalAlpha = swell(age * age) * 0.85;
      fillPath(context, '#ffffff', 'M-3 -18 Q9 0 -3 18 Q3 0 -3 -18');
    },
    24,
  ),
);

const WISPS = lifeFrames(8, (age) =>
  slender(
    104,
    26,
    (context) => {
      context.globalAlpha = swell(age) * 0.45;
      fillPath(
        context,
        '#ffffff',
        'M-50 4 Q-10 0 36 3 Q-10 4 -50 4 M-34 11 Q0 8 24 10 Q0 11.5 -34 11',
      );
      strokePath(context, '#ffffff', 1.3, 'M10 2.4 L38 3 a6.5 6.5 0 1 0 -6 -9');
    },
    48,
  ),
);

const CHEVRONS = lifeFrames(6, (strength) =>
  slender(
    30,
    30,
    (context) => {
      context.globalAlpha = (strength + 1 / 6) * 0.6;
      strokePath(context, '#b8fff0', 2, 'M4 -7 L12 0 L4 7 M-13 0 q4 -4 8 0 t8 0 H11');
    },
    72,
  ),
);

/** Is there open water at this cell of a fine lattice? The answers are few and never change. */
const isOpenCell = memoise((key: number): boolean => {
  const point = { x: ((key % 1024) + 0.5) * 24, y: (Math.floor(key / 1024) + 0.5) * 24 };
  return seaRoom(point, 34) === 34 && !isOnLand(point);
});

export function isOpenWater(x: number, y: number): boolean {
  return x > 0 && isOpenCell(Math.floor(y / 24) * 1024 + Math.floor(x / 24));
}

export function drawSea(painter: Painter, world: World, view: Box, ticks: number): void {
  drawSurf(painter, view, ticks);
  drawRipples(painter, world, view, ticks);
  drawTide(painter, world, view, ticks);
}

function drawSurf(painter: Painter, view: Box, ticks: number): void {
  for (const point of shoreRuns(grown(view, 30)).flat()) {
    if (point.index % 3 !== 0 || distance(point, TOWN_PIER) < 62) continue;
    const age =
      (ticks / BREAKER_TICKS + 1 + Math.sin(point.index * 0.21) * 0.4 + (point.index % 2) * 0.4) %
      1;
    const { x, y } = offshore(point, 25 - age * 20);
    painter.blit(
      BREAKERS[Math.floor(age * BREAKERS.length)],
      x,
      y,
      Math.atan2(point.out.y, point.out.x),
    );
  }
}

function drawRipples(painter: Painter, world: World, view: Box, ticks: number): void {
  const { x: east, y: south } = world.weather.downwind;
  const gustiness = Math.min(1, world.content.weather.gusts * world.weather.wind * 3);
  forEachCell(grown(view, 20), RIPPLE_SPACING, (column, row) => {
    const luck = luckAt(column, row, 62);
    const home = {
      x: (column + luck * 0.7) * RIPPLE_SPACING,
      y: (row + luckAt(column, row, 63) * 0.7) * RIPPLE_SPACING,
    };
    if (!isOpenWater(home.x, home.y)) return;
    const cycle = ticks / RIPPLE_TICKS + luckAt(column, row, 64) * 2;
    const age = cycle % 1;
    const [x, y] = [home.x + east * (age - 0.5) * 24, home.y + south * (age - 0.5) * 24];
    const gust = Math.floor(
      gustAt(world, home) * gustiness * Math.sqrt(swell(age)) * CATS_PAWS.length,
    );
    if (gust > 0 && (column + row) % 2 === 0)
      painter.blit(CATS_PAWS[Math.min(gust, CATS_PAWS.length - 1)], x, y);
    if (cycle % 2 < 1) painter.blit(RIPPLES[Math.floor(age * RIPPLES.length)], x, y);
  });
}

function drawTide(painter: Painter, world: World, view: Box, ticks: number): void {
  const [{ tide }, radius] = [world.weather, world.content.weather.streamRadius];
  const flowed = (ticks * tide) % CHEVRON_SPACING;
  for (const stream of streamsOf(courseOf(world))) {
    if (!holds(grown(view, radius), stream)) continue;
    const [east, south] = [Math.cos(stream.radians), Math.sin(stream.radians)];
    forEachCell(
      grown({ x: 0, y: 0, width: 0, height: 0 }, radius),
      CHEVRON_SPACING,
      (column, row) => {
        const [along, across] = [
          (column + (row & 1) / 2) * CHEVRON_SPACING + flowed,
          row * CHEVRON_SPACING,
        ];
        const at = {
          x: stream.x + east * along - south * across,
          y: stream.y + south * along + east * across,
        };
        const strength =
          Math.floor(
            strengthWithin(stream, radius, at) * Math.min(1, Math.abs(tide)) * CHEVRONS.length,
          ) - 1;
        if (strength >= 0 && holds(grown(view, 20), at) && isOpenWater(at.x, at.y))
          painter.blit(CHEVRONS[strength], at.x, at.y, stream.radians + (tide < 0 ? Math.PI : 0));
      },
    );
  }
}

/** Wisps of air that show which way the wind blows. */
export function drawWind(painter: Painter, world: World, view: Box, ticks: number): void {
  const radians = windRadians(world);
  const reach = 190 * world.weather.wind;
  if (reach === 0) return;
  forEachCell(grown(view, 120), STREAK_SPACING, (column, row) => {
    const cycle = ticks / STREAK_TICKS + luckAt(column, row, 65);
    const [age, turn] = [cycle % 1, Math.floor(cycle)];
    const x = (column + luckAt(column, row, turn)) * STREAK_SPACING;
    const y = (row + luckAt(row, column, turn)) * STREAK_SPACING;
    const along = (age - 0.5) * reach;
    if (!isOpenWater(x, y)) return;
    painter.blit(
      WISPS[Math.floor(age * WISPS.length)],
      x + Math.cos(radians) * along,
      y + Math.sin(radians) * along,
      radians,
    );
  });
}
