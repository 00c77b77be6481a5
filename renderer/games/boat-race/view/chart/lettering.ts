import { forEachCell, grown, holds } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { boxesTouch } from '#engine/geometry';
import { luckAt } from '#engine/noise';
import { TAU } from '#engine/trig';
import { FONTS } from '#stage/fonts';
import { cssFont } from '#stage/painter';
import { fillPath, placed, strokeWith } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { CHART, charted } from '../../rules/chart';
import { CREAM, NAVY } from '../palette';
import type { Soundings } from './soundings';
import { depthAt } from './water';

type Name = readonly [text: string, east: number, south: number, size: number];

const LAND_NAMES: readonly Name[] = [
  ['Bar Harbor', 4380, 5470, 32],
  ['Bar Island', 4380, 4600, 28],
  ['Sheep Porcupine', 5410, 4440, 26],
  ['Burnt Porcupine', 6620, 3900, 24],
  ['Bald Porcupine', 6340, 5860, 28],
  ['Long Porcupine', 7720, 3820, 26],
  ['The Hop', 8440, 2950, 20],
  ['Ironbound Island', 10280, 4450, 30],
  ['Ironbound Island', 9950, 6450, 30],
  ['Jordan Island', 10930, 3430, 28],
  ['Stave Island', 9850, 1200, 28],
  ['Turtle Island', 12900, 8950, 28],
  ['Egg Rock', 9820, 9590, 20],
  ['Mount Desert Island', 5720, 8200, 32],
  ['Gouldsboro', 13350, 7100, 28],
];

const WATER_NAMES: readonly Name[] = [
  ['Frenchman Bay', 8150, 5250, 54],
  ['Frenchman Bay', 8200, 8150, 54],
  ['Halibut Hole', 10050, 3700, 26],
  ['Frenchman Bay', 5000, 3450, 46],
  ['Mind the seals', 11400, 6600, 18],
];

const ROSES = [charted(5950, 3400), charted(7250, 7350), charted(11450, 8000), charted(8450, 6400)];
const CHART_INK = 'rgba(232,250,255,0.4)';
const GRATICULE = 600;

/** What is printed on the water: the graticule, depths, compass roses and names. */
export function letterWater(context: Context, box: Box, soundings: Soundings): void {
  context.fillStyle = 'rgba(232,250,255,0.12)';
  forEachCell(grown(box, 1), GRATICULE, (column, row) => {
    context.fillRect(column * GRATICULE, row * GRATICULE, GRATICULE, 1);
    context.fillRect(column * GRATICULE, row * GRATICULE, 1, GRATICULE);
  });
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = CHART_INK;
  printDepths(context, grown(box, 14), soundings);
  for (const { text, x, y } of namesIn(context, box, WATER_NAMES)) context.fillText(text, x, y);
  for (const { x, y } of ROSES.filter((rose) => holds(grown(box, 100), rose))) {
    placed(context, [x, y], () => paintRose(context));
  }
}

function printDepths(context: Context, area: Box, soundings: Soundings): void {
  forEachCell(area, 210, (column, row) => {
    const [x, y] = [
      (column + luckAt(column, row, 51)) * 210,
      (row + luckAt(column, row, 52)) * 210,
    ];
    if (!holds(area, { x, y }) || soundings.at(x, y) < 70) return;
    context.font = cssFont(FONTS.chart, 13);
    context.fillText(String(Math.round(depthAt(x, y, soundings.at(x, y)) / 7)), x, y);
  });
}

function paintRose(context: Context): void {
  context.beginPath();
  for (const radius of [74, 68]) {
    context.moveTo(radius, 0);
    context.arc(0, 0, radius, 0, TAU);
  }
  strokeWith(context, 'rgba(232,250,255,0.25)', 1);
  for (let point = 0; point < 8; point++) {
    const reach = point % 2 ? 46 : 92;
    fillPath(context, 'rgba(232,250,255,0.3)', `M0 0 L0 ${-reach} L8 -19 Z`);
    fillPath(context, 'rgba(10,50,100,0.25)', `M0 0 L0 ${-reach} L-8 -19 Z`);
    context.rotate(TAU / 8);
  }
}

export function letterLand(context: Context, box: Box): void {
  context.lineJoin = 'round';
  context.lineWidth = 5;
  context.strokeStyle = 'rgba(12,42,40,0.8)';
  context.fillStyle = CREAM;
  for (const { text, x, y } of namesIn(context, box, LAND_NAMES)) {
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }
  paintBorder(context, box);
}

/** Sets the font for each name as it gives it out. */
function* namesIn(
  context: Context,
  box: Box,
  names: readonly Name[],
): Generator<{ text: string; x: number; y: number }> {
  for (const [text, east, south, size] of names) {
    const { x, y } = charted(east, south);
    const reach = text.length * size * 0.35;
    if (!boxesTouch(box, { x: x - reach, y: y - size, width: reach * 2, height: size * 2 }))
      continue;
    context.font = cssFont(FONTS.chart, size);
    yield { text, x, y };
  }
}

function paintBorder(context: Context, box: Box): void {
  const inner = grown({ x: 0, y: 0, ...CHART }, -8);
  if (holds(inner, box) && holds(inner, { x: box.x + box.width, y: box.y + box.height })) return;
  context.beginPath();
  context.rect(0, 0, CHART.width, CHART.height);
  strokeWith(context, NAVY, 14);
  context.setLineDash([60, 60]);
  strokeWith(context, CREAM, 9);
}
