// Draws a course with the race's own art, and the editor's marks over it.
import type { Box } from '#engine/geometry';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Scene } from '#games/editor';
import type { Painter } from '#stage/painter';
import { gateNumbered, gatesOf, shortcutOf } from '../rules/gates';
import type { World } from '../rules/world';
import { courseOf } from '../rules/world';
import { drawBoat, wantedSailSet } from '../view/boat-art';
import { BUOYS, buoysIn, drawCourse, drawStartBunting } from '../view/buoys';
import { drawFloatingHazards, drawFogBanks, drawWaterHazards } from '../view/hazards/index';
import { sceneOf } from '../view/hazards/scene';
import { lightOf } from '../view/palette';
import { drawWind } from '../view/sea';
import { drawShortcut } from '../view/shortcut';
import { Chart, isClose } from './chart';
import { legFor } from './gate-edits';
import type { Grip } from './grips';
import { gripAt, gripsOf } from './grips';
import type { Level } from './level';
import type { Sheet } from './marks';
import { drawDetour, drawGrips, drawLegs, drawLines, drawPlaque, penFor } from './marks';
import { previewOf } from './preview';

/** A thumbnail is less high, and has no room for marks. */
const SMALLEST_MARKED_PIXELS = 260;

function drawRace(painter: Painter, world: World, view: Box): void {
  const [course, [boat], { tick }] = [courseOf(world), world.boats, world];
  // The view shows a shortcut in full to a boat that is coming up to it, and no next gate to one that is home.
  const splits = Array.from({ length: shortcutOf(course)?.first ?? 0 }, () => 0);
  drawCourse(painter, world, { ...boat, finishTicks: 0 }, view, tick);
  drawShortcut(painter, world, { ...boat, splits }, view, tick);
  drawFloatingHazards(sceneOf(painter, world, view, 1));
  for (const gate of gatesOf(course))
    buoysIn(world, gate).forEach(({ x, y }, side) => painter.blit(BUOYS[side], x, y));
  for (const each of world.boats.toSorted((a, b) => a.y - b.y))
    drawBoat(painter, world, each, wantedSailSet(world, each), 1, tick);
  drawStartBunting(painter, world, view, tick);
}

function drawMarks(sheet: Sheet, scene: Scene<Level>, world: World, grips: readonly Grip[]): void {
  const { level, pointer, tool, selected } = scene;
  const hovered = pointer ? gripAt(grips, pointer, sheet.pen * 12) : undefined;
  if (pointer && tool === 'gate' && hovered?.sort !== 'gate') {
    const leg = legFor(level, pointer);
    drawDetour(sheet, [
      gateNumbered(courseOf(world), leg - 1),
      pointer,
      gateNumbered(courseOf(world), leg),
    ]);
  }
  drawGrips(sheet, grips, selected, hovered);
  drawPlaque(sheet, level);
}

export function createArtist(): (painter: Painter, scene: Scene<Level>) => void {
  const chart = new Chart();
  let shown: { level: Level; world: World; grips: Grip[] } | null = null;
  return (painter, scene) => {
    const { level, view } = scene;
    if (shown?.level !== level) shown = { level, world: previewOf(level), grips: gripsOf(level) };
    const { world, grips } = shown;
    world.tick = Math.floor(scene.seconds * TICKS_PER_SECOND);
    const isMarked = painter.pixels.height >= SMALLEST_MARKED_PIXELS;
    const sheet = {
      painter,
      view,
      pen: penFor(painter),
    };
    const bay = sceneOf(painter, world, view, 1);
    chart.draw(painter, lightOf(world), view);
    drawWaterHazards(bay, isClose(painter, view));
    painter.faded(0.5, () => drawFogBanks(bay));
    drawLegs(sheet, courseOf(world));
    if (isMarked) drawLines(sheet, grips, scene.selected);
    drawRace(painter, world, view);
    if (isClose(painter, view)) drawWind(painter, world, view, world.tick);
    if (isMarked) drawMarks(sheet, scene, world, grips);
  };
}
