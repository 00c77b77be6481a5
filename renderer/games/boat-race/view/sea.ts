// All that moves on the water and follows from the clock alone: surf, ripples, gusts and tide.
import type { Box } from '../../../engine/geometry';
import type { Painter } from '../../../stage/painter';
import { lifeFrames } from '../../../stage/particles';
import { memoise } from '../../../stage/sprite';
import { luckAt } from '../rules/noise';
import { holds, isOnLand, seaRoom } from '../rules/shore';
import { gustAt, prevailingRadians, streamsOf, strengthWithin, windAt } from '../rules/weather';
import type { World } from '../rules/world';
import { offshore, shoreRuns } from './chart/rocks';
import { fillPath, forEachCell, grown, sprite, strokePath, strokeWith, trace } from './shapes';

const RIPPLE_SPACING = 62;
const RIPPLE_TICKS = 150;
const STREAK_SPACING = 330;
const STREAK_TICKS = 130;
const CHEVRON_SPACING = 76;

const swell = (age: number): number => Math.sin(Math.PI * (age + 0.04));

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
  sprite(
    64,
    64,
    (context) => {
      context.globalAlpha = strength + 1 / 6;
      for (let ruffle = 0; ruffle < 13; ruffle++) {
        const [x, y] = [-27 + luckAt(ruffle, 0, 61) * 50, -26 + ruffle * 3.6];
        strokePath(
          context,
          ruffle % 5 ? 'rgba(6,48,104,0.3)' : 'rgba(255,255,255,0.6)',
          1.5,
          `M${x} ${y} q4 4 0 9`,
        );
      }
    },
    16,
  ),
);

const CHEVRONS = lifeFrames(6, (strength) =>
  sprite(
    30,
    30,
    (context) => {
      context.globalAlpha = (strength + 1 / 6) * 0.6;
      strokePath(context, '#c8fff0', 2.6, 'M-10 -10 L-1 0 L-10 10 M1 -10 L10 0 L1 10');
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
  const runs = shoreRuns(grown(view, 30));
  painter.vector((context) => {
    context.lineJoin = 'bevel';
    for (const lag of [0, 0.5]) {
      const age = (ticks / 200 + lag) % 1;
      context.beginPath();
      for (const run of runs) {
        trace(
          context,
          run.map((point) =>
            offshore(point, 5 + (1 - age) * (15 + 5 * Math.sin(point.index * 0.9 + lag * 9))),
          ),
        );
      }
      strokeWith(context, `rgba(255,255,255,${0.75 * Math.sin(age * Math.PI) * age + 0.01})`, 2.2);
    }
  });
}

function drawRipples(painter: Painter, world: World, view: Box, ticks: number): void {
  const radians = prevailingRadians(world);
  const [east, south] = [Math.cos(radians), Math.sin(radians)];
  const gustiness = Math.min(1, world.tuning.weather.gusts * world.tuning.weather.wind * 3);
  forEachCell(grown(view, 40), RIPPLE_SPACING, (column, row) => {
    const luck = luckAt(column, row, 62);
    const home = {
      x: (column + luck * 0.7) * RIPPLE_SPACING,
      y: (row + luckAt(column, row, 63) * 0.7) * RIPPLE_SPACING,
    };
    if (!isOpenWater(home.x, home.y)) return;
    const cycle = ticks / RIPPLE_TICKS + luckAt(column, row, 64) * 2;
    const age = cycle % 1;
    const [x, y] = [home.x + east * (age - 0.5) * 24, home.y + south * (age - 0.5) * 24];
    const gust = Math.floor(gustAt(world, home) * gustiness * swell(age) * CATS_PAWS.length);
    if (gust > 0) painter.blit(CATS_PAWS[Math.min(gust, CATS_PAWS.length - 1)], x, y, radians);
    if (cycle % 2 < 1) painter.blit(RIPPLES[Math.floor(age * RIPPLES.length)], x, y);
  });
}

function drawTide(painter: Painter, world: World, view: Box, ticks: number): void {
  const { tide } = world.tuning.weather;
  const flowed = (ticks * tide) % CHEVRON_SPACING;
  for (const stream of streamsOf(world)) {
    if (!holds(grown(view, stream.radius), stream)) continue;
    const [east, south] = [Math.cos(stream.radians), Math.sin(stream.radians)];
    forEachCell(
      grown({ x: 0, y: 0, width: 0, height: 0 }, stream.radius),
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
          Math.floor(strengthWithin(stream, at) * Math.min(1, tide) * CHEVRONS.length) - 1;
        if (strength >= 0 && isOpenWater(at.x, at.y))
          painter.blit(CHEVRONS[strength], at.x, at.y, stream.radians);
      },
    );
  }
}

/** Wisps of air, over land and sea alike, that show which way the wind blows. */
export function drawWind(painter: Painter, world: World, view: Box, ticks: number): void {
  const { radians } = windAt(world, view);
  const reach = 190 * Math.min(1.6, world.tuning.weather.wind);
  const [east, south] = [Math.cos(radians), Math.sin(radians)];
  painter.vector((context) => {
    forEachCell(grown(view, 120), STREAK_SPACING, (column, row) => {
      const cycle = ticks / STREAK_TICKS + luckAt(column, row, 65);
      const [age, turn] = [cycle % 1, Math.floor(cycle)];
      const [x, y] = [
        (column + luckAt(column, row, turn)) * STREAK_SPACING,
        (row + luckAt(row, column, turn)) * STREAK_SPACING,
      ];
      context.beginPath();
      for (let part = 0; part <= 8; part++) {
        const along = (age - 0.7 + part * 0.05) * reach;
        const aside = Math.sin(along / 22) * 4;
        context.lineTo(x + east * along - south * aside, y + south * along + east * aside);
      }
      strokeWith(context, `rgba(255,255,255,${0.45 * Math.sin(age * Math.PI)})`, 1.4);
    });
  });
}
