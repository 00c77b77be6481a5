// Draws a wave with the game's own view, under the grid and over the way that it flies in.
import { middleOf } from '#engine/boxes';
import { pointBetween } from '#engine/vectors';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Scene } from '#games/editor';
import { veil } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { oval, polyline, slab } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { drawAmbience } from '../view/ambience';
import { drawBodies } from '../view/bodies';
import { CYAN, GOLD, GREEN, MIST, WHITE } from '../view/colours';
import { write } from '../view/font';
import { paintGroundLine } from '../view/moonscape';
import { SKY_PAINTERS } from '../view/skies/index';
import { portraitOf } from '../view/sprites';
import { isFree, waveOf } from './edits';
import { BOUNDS, cellAt, CELLS, giantOf, MIDDLE_COLUMN, middleOfCell } from './grid';
import type { Level } from './level';
import { FIELD, PAINTABLE } from './level';
import type { Preview } from './preview';
import { previewOf } from './preview';

const MIDDLE = middleOf(BOUNDS);
const FLIGHT_SECONDS = 4;
const NOBODY = new Set<number>();

const sheetOf = memoise((sky: Level['sky']): Sprite => ({
  width: BOUNDS.width,
  height: BOUNDS.height,
  opaque: true,
  paint(context) {
    context.translate(-BOUNDS.width / 2, -BOUNDS.height / 2);
    SKY_PAINTERS[sky](context, BOUNDS, FIELD.ground - BOUNDS.y);
    context.translate(-BOUNDS.x, -BOUNDS.y);
    for (const top of [FIELD.ceiling - FIELD.height, FIELD.ground])
      slab(context, 'rgba(3,2,14,0.72)', [BOUNDS.x, top, BOUNDS.width, FIELD.height]);
    paintGroundLine(context, FIELD.width, FIELD.ground, GREEN);
    for (const cell of CELLS) {
      const { x, y } = middleOfCell(cell);
      const isMiddle = cell.column === MIDDLE_COLUMN;
      oval(context, `rgba(${isMiddle ? GOLD : MIST},0.55)`, [x, y, isMiddle ? 1.3 : 0.9]);
    }
  },
}));

function drawFlights(
  painter: Painter,
  { flights }: Preview,
  { seconds, tool }: Scene<Level>,
): void {
  painter.vector((context) => {
    context.setLineDash([2, 3]);
    for (const { points } of flights)
      polyline(context, `rgba(${CYAN},${tool === 'entrance' ? 0.8 : 0.28})`, 0.7, points);
  });
  flights.forEach(({ breed, points }, turn) => {
    const flown = ((seconds / FLIGHT_SECONDS + 1 - turn * 0.05) % 1) * (points.length - 1);
    const step = Math.floor(flown);
    const { x, y } = pointBetween(points[step], points[step + 1], flown - step);
    if (!breed.giant) painter.faded(0.3, () => painter.blit(portraitOf(breed), x, y));
  });
}

function drawGhost(painter: Painter, scene: Scene<Level>): void {
  const breed = PAINTABLE.find(({ id }) => id === scene.tool);
  const cell = scene.pointer && cellAt(scene.pointer);
  if (!breed || !cell || !isFree(waveOf(scene), cell)) return;
  const { x, y } = middleOfCell(cell);
  painter.faded(0.55, () => painter.blit(portraitOf(breed), x, y));
}

export function createArtist(): (painter: Painter, scene: Scene<Level>) => void {
  let shown: { level: Level; page: number; preview: Preview } | null = null;
  return (painter, scene) => {
    const { level, page, seconds } = scene;
    const wave = waveOf(scene);
    if (shown && shown.level.sky !== level.sky) painter.forget(sheetOf(shown.level.sky));
    if (shown?.level !== level || shown.page !== page)
      shown = { level, page, preview: previewOf(level, wave) };
    const { world } = shown.preview;
    world.tick =
      world.wave.ticks =
      world.journey.ticksInZone =
        Math.floor(seconds * TICKS_PER_SECOND);
    const moment = { painter, blend: 1, isCalm: false, struck: NOBODY };
    veil(painter, '#05030f');
    painter.blit(sheetOf(level.sky), MIDDLE.x, MIDDLE.y);
    drawAmbience(world, moment);
    drawFlights(painter, shown.preview, scene);
    drawBodies(world, moment);
    drawGhost(painter, scene);
    write(painter, `Wave ${page + 1} of ${level.waves.length}`, { x: 8, y: 4 }, { rgb: WHITE });
    write(
      painter,
      giantOf(wave)?.name ?? wave.name,
      { x: FIELD.width - 8, y: 4 },
      { rgb: GOLD, anchor: 1 },
    );
  };
}
