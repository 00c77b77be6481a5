// The bay from a boat's deck, for the marquee and the menus.
import type { Size } from '#engine/geometry';
import type { PaintJob } from '#engine/paint-jobs';
import { luckAt } from '#engine/noise';
import { paintGlow } from '#stage/particles';
import { fade, fillPath, oval, placed, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { BoatKind } from '../../rules/knobs/crew';
import { clothOf } from '../boat-art';
import { BOAT_LOOKS, paintedLook } from '../models/boats';
import type { Model } from '../models/model';
import { paintModel } from '../models/model';
import { paintPennant, paintSails } from '../models/rig';
import { GOLD } from '../palette';

export interface Weather {
  sky: readonly string[];
  sea: readonly string[];
  cloud: string;
  hills: string;
  /** The height of the waves. */
  chop: number;
}

export const FAIR: Weather = {
  sky: ['#3f9fe8', '#9fdcf7', '#fff3d6'],
  sea: ['#5cd0ce', '#1f92c0', '#14609f'],
  cloud: '#ffffff',
  hills: '#7fa9c9',
  chop: 2,
};
export const CALM: Weather = {
  sky: ['#7cc8f5', '#d2f1f7', '#fff6c8'],
  sea: ['#b4f0dc', '#5cd0ce', '#2fb0ca'],
  cloud: '#ffffff',
  hills: '#a5c8d6',
  chop: 0.6,
};
export const EVENING: Weather = {
  sky: ['#4a4f9e', '#f08a7a', '#ffd98a'],
  sea: ['#f5b98a', '#5a7fb8', '#2c4384'],
  cloud: '#ffd0b0',
  hills: '#8a6a9e',
  chop: 1.6,
};
export const SQUALL: Weather = {
  sky: ['#232f4a', '#51657f', '#b9c4c0'],
  sea: ['#3c7f8e', '#1c526e', '#0e2f4e'],
  cloud: '#6f7f96',
  hills: '#4a5a72',
  chop: 5,
};

export function paintSeascape(context: Context, { width, height }: Size, weather: Weather): void {
  const horizon = height * 0.54;
  fillPath(
    context,
    fade(context, [0, 0, 0, horizon], weather.sky),
    `M0 0 H${width} V${horizon + 1} H0 Z`,
  );
  if (weather !== SQUALL) placed(context, [width * 0.14, horizon * 0.42], () => paintSun(context));
  for (const [x, y, size] of [
    [0.34, 0.3, 0.8],
    [0.8, 0.25, 1.1],
    [0.6, 0.6, 0.5],
  ]) {
    placed(context, [x * width, y * horizon, size], () =>
      fillPath(
        context,
        weather.cloud,
        'M-32 6 a9 9 0 0 1 12 -10 a14 14 0 0 1 26 -5 a11 11 0 0 1 17 6 a7 7 0 0 1 9 9 Z',
      ),
    );
  }
  fillPath(context, weather.hills, `M0 ${horizon} v-14 q30 -18 62 -6 q34 -22 76 -2 q30 6 52 22 Z`);
  fillPath(
    context,
    fade(context, [0, horizon, 0, height], weather.sea),
    `M0 ${horizon} H${width} V${height} H0 Z`,
  );
  for (const [x, reach] of [
    [0.12, 44],
    [0.62, 26],
    [0.9, 46],
  ])
    placed(context, [x * width, horizon + 2], () => paintPorcupine(context, reach));
  for (let wave = 0; wave < 34; wave++) {
    const nearness = luckAt(wave, 0, 91);
    const [x, y, span] = [
      luckAt(wave, 1, 91) * width,
      horizon + 7 + nearness * (height - horizon),
      3 + nearness * 9,
    ];
    strokePath(
      context,
      'rgba(255,255,255,0.45)',
      0.6 + nearness,
      `M${x - span} ${y} q${span * 0.7} 0 ${span} ${-weather.chop * nearness} q${span * 0.3} ${weather.chop * nearness} ${span} ${weather.chop * nearness}`,
    );
  }
}

function paintSun(context: Context): void {
  paintGlow(context, 56, '255,244,190', 0.95);
  oval(context, '#fffbe0', [0, 0, 11]);
}

function paintPorcupine(context: Context, reach: number): void {
  for (let x = 4 - reach; x < reach - 2; x += 3) {
    const top = -5 - Math.cos((x / reach) * 1.5) * reach * 0.34 - luckAt(x, reach, 92) * 4;
    fillPath(context, x % 2 ? '#1f6046' : '#2f7c4c', `M${x} ${top} l4 10 V-1 h-8 V${top + 10} Z`);
  }
  fillPath(
    context,
    '#e9b09a',
    `M${-reach - 4} 1 l5 -4 l${reach * 0.6} 1 l${reach * 0.5} -2 l${reach * 0.9} 2 l4 3 Z`,
  );
  strokePath(context, 'rgba(255,255,255,0.8)', 1, `M${-reach - 5} 1.5 H${reach + 6}`);
}

const FROM_DECK = { squash: 0.3, lift: 0.98 };

export function paintAfloat(
  context: Context,
  model: Model,
  x: number,
  y: number,
  scale: number,
): void {
  placed(context, [x, y, scale], () => paintModel(context, model, { ...FROM_DECK, heading: 0.4 }));
}

export function paintUnderWay(
  context: Context,
  kind: BoatKind['look'],
  x: number,
  y: number,
  scale: number,
  heel = -0.06,
  job?: PaintJob,
): void {
  const look = job ? paintedLook(BOAT_LOOKS[kind])(job) : BOAT_LOOKS[kind];
  const pose = { ...FROM_DECK, heading: 0.42, heel };
  const trim = { boom: -0.3, fill: 1, windRadians: -2.7, ticks: 3, cloth: clothOf(look) };
  const bow = look.reach;
  placed(context, [x, y, scale], () => {
    oval(context, 'rgba(8,40,84,0.3)', [0, 5, bow, 7]);
    for (let froth = 0; froth < 70; froth++) {
      const along = bow - (froth / 70) * bow * 3.6;
      const fading = 1 - froth / 80;
      const spread = 3 + (luckAt(froth, 0, 93) - 0.3) * (4 + froth * 0.1);
      oval(context, `rgba(255,255,255,${fading * 0.85})`, [
        along * 0.92,
        along * 0.11 + spread,
        2 + fading * 3.5,
        0.5 + fading * 1.2,
      ]);
    }
    paintModel(context, look.model, pose);
    if (look.hasSails) paintSails(context, pose, trim);
    paintPennant(context, look, pose, trim, GOLD);
  });
}
