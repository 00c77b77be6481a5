// Decides what stands where. It all follows from position, so neighbouring tiles always agree.
import { forEachCell, grown, holds } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { boxesTouch, distance } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { luckAt, noiseAt } from '#engine/noise';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { charted } from '../../rules/chart';
import { LANDMARKS } from '../../rules/landmarks';
import type { Polygon } from '../../rules/shore';
import { edgesOf, rayCrossing } from '../../rules/shore';
import {
  CHURCH_SPRITE,
  GRASS,
  HOUSES,
  landmarkSprite,
  LIGHTHOUSE_SPRITE,
  LUPINES,
  MAPLES,
  MOSS,
  SPRUCES,
} from './props';
import { rockIn } from './rocks';
import type { Soundings } from './soundings';

export interface Prop extends Point {
  sprite: Sprite;
}

export interface Planting {
  ground: Prop[];
  streets: [Point, Point][];
  props: Prop[];
}

/** How far outside a tile something can be rooted and still show in it. */
export const OVERLAP = 32;
export const EGG_ROCK_LIGHT = charted(9810, 9470);
const TOWN = { ...charted(4350, 5800), radius: 560 };
const TREE_SPACING = 14;
const LOT = 42;

export function plant(box: Box, soundings: Soundings): Planting {
  const planting: Planting = { ground: [], streets: [], props: [] };
  const area = grown(box, OVERLAP);
  if (rockIn(area).length > 0) {
    plantWoods(planting, area, soundings);
    if (distance(box, TOWN) < TOWN.radius * 2) buildTown(planting, area, soundings);
  }
  planting.props.push(...landmarksIn(grown(box, 210)));
  const shows = ({ x, y, sprite: { width, height } }: Prop): boolean =>
    boxesTouch(box, { x: x - width / 2, y: y - height / 2, width, height });
  planting.ground = planting.ground.filter(shows);
  planting.props = planting.props.filter(shows);
  planting.props.sort((a, b) => a.y - b.y || a.x - b.x);
  return planting;
}

const rockEdges = memoise(({ ring }: Polygon) => edgesOf(ring));

/** Point in polygon for a whole row of points at once: one ray serves them all. */
function landTester(area: Box): (point: Point) => boolean {
  const rows = grown(area, LOT);
  const edges = rockIn(area)
    .flatMap(rockEdges)
    .filter(({ y }) => y > rows.y - LOT && y < rows.y + rows.height);
  const crossingsAt = memoise((y: number): number[] => {
    const farWest = { x: -Infinity, y };
    return edges.map(({ from, to }) => rayCrossing(farWest, from, to)).filter((x) => x !== null);
  });
  return ({ x, y }) => crossingsAt(y).reduce((isLand, crossing) => isLand !== crossing > x, false);
}

function plantWoods(planting: Planting, area: Box, soundings: Soundings): void {
  const isLand = landTester(area);
  forEachCell(area, TREE_SPACING, (column, row) => {
    const root = { x: (column + (row & 1) / 2) * TREE_SPACING, y: row * TREE_SPACING };
    const inland = soundings.at(root.x, root.y);
    if (inland < 25 || !isLand(root)) return;
    const luck = luckAt(column, row, 41);
    const spot = { x: root.x + (luck - 0.5) * 9, y: root.y + (luckAt(column, row, 42) - 0.5) * 9 };
    const openness = noiseAt(root.x / 120, root.y / 90, 43);
    const isBuiltOn = distance(root, TOWN) < TOWN.radius || distance(root, EGG_ROCK_LIGHT) < 150;
    if (isBuiltOn || openness > 0.76) {
      planting.ground.push({ ...spot, sprite: luck > 0.9 ? LUPINES : GRASS });
      if (!isBuiltOn && luck > 0.95)
        planting.props.push({
          ...spot,
          sprite: oneOf(luck > 0.988 && inland > 40 ? HOUSES : MAPLES, column, row),
        });
      return;
    }
    planting.ground.push({ ...spot, sprite: MOSS });
    const isEdge = openness > 0.68 && luck > 0.6;
    const sprite = isEdge
      ? oneOf(MAPLES, column, row)
      : oneOf(SPRUCES[toneAt(root, soundings, luck)], column, row);
    planting.props.push({ x: spot.x, y: spot.y - 7, sprite });
  });
}

/** Land rises from the shore, so slopes that face the north-west catch the sun. */
function toneAt({ x, y }: Point, soundings: Soundings, luck: number): number {
  const dome = (soundings.at(x + 6, y + 6) - soundings.at(x - 6, y - 6)) / 17;
  const knolls = noiseAt((x + 20) / 110, (y + 20) / 110, 44) - noiseAt(x / 110, y / 110, 44);
  return clamp(Math.round(2 + dome * 1.2 + knolls * 5 + (luck - 0.5) * 1.4), 0, SPRUCES.length - 1);
}

function oneOf(sprites: readonly Sprite[], column: number, row: number): Sprite {
  return sprites[Math.floor(luckAt(column, row, 45) * sprites.length)];
}

function buildTown(planting: Planting, area: Box, soundings: Soundings): void {
  const isLand = landTester(area);
  forEachCell(area, LOT, (column, row) => {
    const [x, y] = [column * LOT, row * LOT];
    const isInTown = distance({ x, y }, TOWN) < TOWN.radius - 20;
    if (
      !isInTown ||
      !holds(grown(area, 14), { x, y }) ||
      soundings.at(x, y) < 38 ||
      !isLand({ x, y })
    )
      return;
    const [isAvenue, isStreet] = [column % 4 === 2, row % 3 === 0];
    if (isAvenue)
      planting.streets.push([
        { x, y: y - LOT / 2 },
        { x, y: y + LOT / 2 },
      ]);
    if (isStreet)
      planting.streets.push([
        { x: x - LOT / 2, y },
        { x: x + LOT / 2, y },
      ]);
    if (isAvenue || isStreet) return;
    const luck = luckAt(column, row, 46);
    const sprite =
      column % 8 === 0 && row % 9 === 1
        ? CHURCH_SPRITE
        : oneOf(luck < 0.82 ? HOUSES : MAPLES, column, row);
    planting.props.push({ x: x + luck * 6 - 3, y: y + (row % 3 === 1 ? -4 : 8), sprite });
    if (luck < 0.5)
      planting.props.push({
        x: x + 19,
        y: y + (row % 3 === 1 ? 14 : -14),
        sprite: oneOf(MAPLES, row, column),
      });
  });
}

function landmarksIn(area: Box): Prop[] {
  const props = LANDMARKS.flatMap((mark) => {
    const sprite = landmarkSprite(mark);
    return sprite ? [{ x: mark.x, y: mark.y, sprite }] : [];
  });
  return [...props, { ...EGG_ROCK_LIGHT, sprite: LIGHTHOUSE_SPRITE }].filter((prop) =>
    holds(area, prop),
  );
}
