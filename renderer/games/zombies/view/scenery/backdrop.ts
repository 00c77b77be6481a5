import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { between, seedRandom } from '#engine/random';
import { fade, fillWith, line, oval, placed, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { contextOf, memoise } from '#stage/sprite';
import type { Arena } from '../../rules/arena';
import { blocksOf, centreOf, isSolid, spotsOf, TILE, tileAt } from '../../rules/arena';
import type { MapId } from '../../rules/maps';
import { allRound, fillLight, outlineOf } from '../light';
import { inked, OUTLINE } from '../inking';
import { CEMETERY } from './cemetery';
import { MALL } from './mall';
import { OUTPOST } from './outpost';
import { RAILYARD } from './railyard';
import type { Easel, Theme } from './theme';

export const THEMES: Record<MapId, Theme> = {
  cemetery: CEMETERY,
  mall: MALL,
  railyard: RAILYARD,
  outpost: OUTPOST,
};

/** Lamplight is soft, so it is worked out at this many pixels to a unit, and stretched. */
const LIGHT_MAP_SCALE = 0.25;
const FACE_HEIGHT = 19;

/** The colour that, dodged over this map's night, gives warm torchlight. */
export const torchColour = memoise((map: MapId): string =>
  THEMES[map].night
    .map((night, channel) => Math.round(255 * (1 - night / THEMES[map].torchlight[channel])))
    .join(),
);

export function paintMap(context: Context, arena: Arena, map: MapId): void {
  const theme = THEMES[map];
  const easel = { context, arena, random: seedRandom(7) };
  theme.paintFloor(easel);
  paintShadows(easel);
  paintWalls(easel, theme);
  for (const gate of arena.gates) paintGate(easel, gate, theme);
  for (const [mark, paint] of Object.entries(theme.props)) {
    for (const block of blocksOf(arena, mark)) paint(easel, block);
  }
  context.globalCompositeOperation = 'multiply';
  context.drawImage(lightMapOf(arena, theme), 0, 0, arena.width, arena.height);
  context.globalCompositeOperation = 'source-over';

  theme.paintLights(easel);
}

export const backdropOf = memoise((arena: Arena) =>
  memoise((map: MapId): Sprite => ({
    width: arena.width,
    height: arena.height,
    opaque: true,
    paint(context) {
      context.translate(-arena.width / 2, -arena.height / 2);
      paintMap(context, arena, map);
    },
  })),
);

function traceSolids(context: Context, arena: Arena, [dx, dy]: number[]): void {
  context.beginPath();
  arena.solid.forEach((solid, tile) => {
    const { x, y } = centreOf(arena, tile);
    if (solid) context.rect(x - TILE / 2, y - TILE / 2, TILE + dx, TILE + dy);
  });
}

function paintShadows({ context, arena }: Easel): void {
  context.fillStyle = 'rgba(0,0,12,.2)';
  for (const reach of [
    [3, 4],
    [9, 12],
    [17, 22],
  ]) {
    traceSolids(context, arena, reach);
    context.fill();
  }
}

function paintWalls({ context, arena, random }: Easel, { wall }: Theme): void {
  for (const spot of spotsOf(arena, '#')) {
    const [x, y] = [spot.x - TILE / 2, spot.y - TILE / 2];
    const isOpen = (across: number, down: number): boolean =>
      !isSolid(arena, x / TILE + across, y / TILE + down);
    slab(context, wall.face, [x, y, TILE + 0.5, TILE + 0.5]);
    for (let stone = 0; stone < 6; stone++) {
      const course = Math.floor(stone / 2);
      const split = course % 2 ? 13 : 26;
      const [left, width] = stone % 2 ? [split, TILE - split] : [0, split];
      context.fillStyle = wall.top;
      context.globalAlpha = between(random, 0.68, 1);
      context.fillRect(x + left + 0.5, y + (course * TILE) / 3 + 0.5, width - 1, TILE / 3 - 1);
    }
    context.globalAlpha = 1;
    if (isOpen(0, 1)) {
      const brow = y + TILE - FACE_HEIGHT;
      slab(context, wall.face, [x, brow, TILE + 0.5, FACE_HEIGHT]);
      slab(context, fade(context, [0, brow, 0, y + TILE], ['#00000000', '#00000088']), [
        x,
        brow,
        TILE,
        FACE_HEIGHT,
      ]);
      slab(context, '#00000055', [x, brow + FACE_HEIGHT / 2, TILE, 1]);
      slab(context, wall.edge, [x, y + TILE - FACE_HEIGHT - 2, TILE, 2]);
      for (const joint of [6, 26])
        slab(context, '#00000055', [x + joint, y + TILE - FACE_HEIGHT, 1, FACE_HEIGHT]);
      slab(context, OUTLINE, [x, y + TILE - 1.5, TILE, 1.5]);
    }
    if (isOpen(0, -1)) slab(context, wall.edge, [x, y, TILE, 2.5]);
    if (isOpen(-1, 0)) slab(context, wall.edge, [x, y, 2, TILE]);
    if (isOpen(1, 0)) slab(context, '#00000099', [x + TILE - 6, y, 6, TILE]);
  }
}

/** A way in from the dark, with its gates forced open. */
function paintGate({ context, arena }: Easel, gate: Box, { wall }: Theme): void {
  const { x, y } = middleOf(gate);
  const half = Math.max(gate.width, gate.height) / 2;
  placed(context, [x, y, 1, inwardFrom(arena, gate)], () => {
    slab(context, fade(context, [-20, 0, 30, 0], ['#000000', '#00000000']), [
      -20,
      -half,
      50,
      half * 2,
    ]);
    for (const side of [-1, 1]) {
      line(context, wall.edge, 2.2, [14, side * half, -12, side * (half - 13)], inked(0.8));
      for (const bar of [0, 1, 2])
        oval(context, wall.edge, [6 - bar * 8, side * (half - 4 - bar * 4), 2.4], inked(0.8));
      slab(context, wall.edge, [2, side * (half + 9) - 9, 18, 18, 2], inked(1.4));
      oval(context, wall.top, [11, side * (half + 9), 5], inked(1));
    }
  });
}

/** The heading that leads from a gate into the field. */
export function inwardFrom(arena: Arena, gate: Box): number {
  const { x, y } = middleOf(gate);
  return gate.width > gate.height
    ? Math.atan2(arena.height / 2 - y, 0)
    : Math.atan2(0, arena.width / 2 - x);
}

/** Night, with the map's lamps, and moonlight on whatever is solid so that cover can be seen. */
function lightMapOf(arena: Arena, theme: Theme): OffscreenCanvas {
  const canvas = new OffscreenCanvas(arena.width * LIGHT_MAP_SCALE, arena.height * LIGHT_MAP_SCALE);
  const context = contextOf(canvas, true);
  context.scale(LIGHT_MAP_SCALE, LIGHT_MAP_SCALE);
  slab(context, `rgb(${theme.night.join()})`, [0, 0, arena.width, arena.height]);
  context.globalCompositeOperation = 'lighter';
  traceSolids(context, arena, [0, 0]);
  fillWith(context, 'rgb(46,52,56)');
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = vignetteOf(context, arena);
  context.fillRect(0, 0, arena.width, arena.height);
  context.globalCompositeOperation = 'lighter';
  for (const lamp of theme.lamps) {
    const beam = allRound(lamp, lamp.range);
    if (arena.solid[tileAt(arena, lamp.x, lamp.y)] === 0)
      fillLight(context, beam, outlineOf(arena, beam), lamp.rgb);
  }
  return canvas;
}

function vignetteOf(context: Context, { width, height }: Arena): CanvasGradient {
  const vignette = context.createRadialGradient(
    width / 2,
    height / 2,
    height / 2,
    width / 2,
    height / 2,
    width * 0.6,
  );
  vignette.addColorStop(0, '#ffffff');
  vignette.addColorStop(1, '#9a9aa4');
  return vignette;
}
