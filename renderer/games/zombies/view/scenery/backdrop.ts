// A map is painted in daylight colours, and then the night is multiplied over it.
import { grown, holds } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { seedRandom } from '#engine/random';
import { fillWith, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { contextOf, memoise } from '#stage/sprite';
import type { Arena } from '../../rules/arena';
import { arenaOf, planOf, RUBBLE, SCENERY_MARKS, spotsOf } from '../../rules/arena';
import type { GameMap } from '../../rules/content';
import type { ThemeLook } from '../../rules/knobs/looks';
import { allRound, fillLight, outlineOf } from '../light';
import { CEMETERY } from './cemetery';
import { paintHazard } from './hazards';
import { MALL } from './mall';
import { OUTPOST } from './outpost';
import { RAILYARD } from './railyard';
import type { Easel, Theme } from './theme';
import { blocksOn } from './theme';
import { paintGate, paintRubble, paintShadows, paintWalls, traceSolids } from './walls';

export const THEMES: Record<ThemeLook, Theme> = {
  cemetery: CEMETERY,
  mall: MALL,
  railyard: RAILYARD,
  outpost: OUTPOST,
};

type Place = Pick<GameMap, 'theme' | 'tiles' | 'hazard'>;

export interface Setting {
  map: Place;
  /** The map as it now stands. */
  arena: Arena;
  skylight: number[];
  hasPower: boolean;
}

/** Lamplight is soft, so it is worked out at this many pixels to a unit, and stretched. */
const LIGHT_MAP_SCALE = 0.25;
const BLACKOUT_SHARE = 0.7;

function paintFloor(context: Context, map: Place): void {
  const easel = { context, arena: arenaOf(planOf(map)), random: seedRandom(7) };
  THEMES[map.theme].paintFloor(easel);
  paintHazard(easel, map.hazard.kind);
}

export function paintOverFloor(context: Context, setting: Setting, area?: Box): void {
  const { arena } = setting;
  const theme = THEMES[setting.map.theme];
  // Each thing has luck of its own, so that breaking one changes the look of no other.
  const easelAt = ({ x, y }: { x: number; y: number }): Easel => ({
    context,
    arena,
    random: seedRandom(x * 7 + y * 1301),
    area,
  });
  const easel = easelAt({ x: 0, y: 0 });
  for (const spot of spotsOf(arena, RUBBLE)) paintRubble(easelAt(spot), spot, theme);
  paintShadows(easel);
  paintWalls(easel, theme);
  for (const gate of arena.gates) paintGate(easel, gate, theme);
  for (const mark of [...SCENERY_MARKS, 'L'] as const) {
    for (const block of blocksOn(easel, mark)) theme.props[mark](easelAt(block), block);
  }
  context.globalCompositeOperation = 'multiply';
  context.drawImage(lightMapOf(setting, theme, area), 0, 0, arena.width, arena.height);
  context.globalCompositeOperation = 'source-over';
  if (!setting.hasPower) return;
  for (const spot of spotsOf(arena, '*')) theme.paintLamp(easelAt(spot), spot);
  theme.paintLights(easel);
}

/** At midnight, for pictures and lessons. */
export function paintMap(context: Context, map: Place, skylight = [0, 0, 0]): void {
  paintFloor(context, map);
  paintOverFloor(context, { map, arena: arenaOf(planOf(map)), skylight, hasPower: true });
}

/** Places that look alike share one sprite, whichever copy of the content they come from. */
function spritesOf(paint: (context: Context, map: Place) => void): (map: Place) => Sprite {
  const byLikeness = memoise((likeness: string): Sprite => {
    const map = JSON.parse(likeness) as Place;
    const { width, height } = arenaOf(planOf(map));
    return {
      width,
      height,
      opaque: true,
      paint(context) {
        context.translate(-width / 2, -height / 2);
        paint(context, map);
      },
    };
  });
  return ({ theme, tiles, hazard }) =>
    byLikeness(JSON.stringify({ theme, tiles, hazard: { kind: hazard.kind } }));
}

export const floorSprite = spritesOf(paintFloor);
export const mapSprite = spritesOf(paintMap);

/** Night, with the map's lamps, and moonlight on whatever is solid so that cover can be seen. */
function lightMapOf(
  { arena, skylight, hasPower }: Setting,
  theme: Theme,
  area?: Box,
): OffscreenCanvas {
  const canvas = new OffscreenCanvas(arena.width * LIGHT_MAP_SCALE, arena.height * LIGHT_MAP_SCALE);
  const context = contextOf(canvas, true);
  const ambient = theme.night.map(
    (part, channel) => part * (hasPower ? 1 : BLACKOUT_SHARE) + skylight[channel],
  );
  context.scale(LIGHT_MAP_SCALE, LIGHT_MAP_SCALE);
  if (area) {
    context.rect(area.x, area.y, area.width, area.height);
    context.clip();
  }
  slab(context, `rgb(${ambient.join()})`, [0, 0, arena.width, arena.height]);
  context.globalCompositeOperation = 'lighter';
  traceSolids(context, arena, [0, 0], area);
  fillWith(context, hasPower ? 'rgb(46,52,56)' : 'rgb(26,30,36)');
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = vignetteOf(context, arena);
  context.fillRect(0, 0, arena.width, arena.height);
  context.globalCompositeOperation = 'lighter';
  for (const [place, spot] of (hasPower ? spotsOf(arena, '*') : []).entries()) {
    const { range, colours } = theme.lamps;
    if (area && !holds(grown(area, range), spot)) continue;
    const beam = allRound(spot, range);
    fillLight(context, beam, outlineOf(arena, beam), colours[place % colours.length]);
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
