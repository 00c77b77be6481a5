import { grown } from '#engine/boxes';
import { FONTS } from '#stage/fonts';
import { drawBar, fillBox } from '#stage/overlays';
import type { Painter, TextStyle } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { PI } from '#engine/trig';
import { stamp } from '#stage/sprite-making';
import { bossName } from '../rules/boss-attacks';
import { multiplierOf } from '../rules/score';
import { isFlying } from '../rules/space';
import type { Hull } from '../rules/content';
import type { Boss, PickupKind, Ship, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { bossPalette } from './art/bosses';
import { PICKUP_LOOKS, pickupSprite } from './art/pickups';
import { shipSprite } from './art/ships';

const INSET = 18;
const RIGHT = FIELD.width - INSET;
const GOLD = '#ffe15a';
export const SHADE = 'rgba(4,2,18,.75)';
const MOST_ICONS = 5;

const lifeIcon = memoise((hull: Hull): Sprite => ({
  width: 34,
  height: 34,
  paint: (context) => stamp(context, shipSprite(hull), [0, 0, 0.55, -PI / 2]),
}));

const powerIcon = memoise((kind: PickupKind): Sprite => ({
  width: 38,
  height: 38,
  paint: (context) => stamp(context, pickupSprite(kind), [0, 0, 0.72]),
}));

function caption(scale: number, align: CanvasTextAlign = 'left'): TextStyle {
  return { font: FONTS.uiBold, size: 13 * scale, colour: '#9fc4ee', align, outline: SHADE };
}

function figure(size: number, align: CanvasTextAlign = 'left', colour = '#fff'): TextStyle {
  return { font: FONTS.neon, size, colour, align, outline: SHADE };
}

type Bar = [x: number, y: number, width: number, height: number];

function drawMeter(
  painter: Painter,
  [x, y, width, height]: Bar,
  share: number,
  fill: string,
): void {
  fillBox(painter, grown({ x, y, width, height }, 1), SHADE);
  drawBar(painter, { x, y, width, height }, share, fill, 'rgba(255,255,255,.16)');
}

export function drawHud(painter: Painter, world: World, textScale: number): void {
  const scale = 1 + (textScale - 1) * 0.65;
  drawScore(painter, world, scale);
  [['KILLS', world.kills] as const, ['WAVE', Math.max(1, world.wave.number)] as const].forEach(
    ([name, value], column) => {
      const x = RIGHT - column * 92 * scale;
      painter.text(name, x, 8 + 11 * scale, caption(scale, 'right'));
      painter.text(`${value}`, x, 8 + 32 * scale, figure(24 * scale, 'right'));
    },
  );
  if (world.boss) drawBossBar(painter, world.boss, scale);
  for (const ship of world.ships) drawShipStatus(painter, world, ship, scale);
}

function drawScore(painter: Painter, world: World, scale: number): void {
  painter.text('SCORE', INSET, 8 + 11 * scale, caption(scale));
  painter.text(world.score.toLocaleString('en-US'), INSET, 8 + 32 * scale, figure(24 * scale));
  const multiplier = multiplierOf(world);
  if (multiplier === 1) return;
  const y = 8 + 58 * scale;
  const left = world.streakTicks / world.content.multiplier.lapseTicks;
  painter.text(`×${multiplier}`, INSET, y, figure(18 * scale, 'left', GOLD));
  drawMeter(painter, [INSET + 42 * scale, y - 2 * scale, 70 * scale, 4 * scale], left, GOLD);
}

function drawBossBar(painter: Painter, boss: Boss, scale: number): void {
  const colour = `rgb(${bossPalette(boss.tier).neon})`;
  const [width, y] = [250, 8 + 60 * scale];
  painter.text(bossName(boss.tier).toUpperCase(), RIGHT, y, figure(14 * scale, 'right', '#ffe6ee'));
  const bar: Bar = [RIGHT - width, y + 11 * scale, width, 9];
  drawMeter(painter, bar, boss.health / boss.fullHealth, colour);
  painter.vector((context) => {
    context.fillStyle = SHADE;
    for (let notch = 1; notch < 10; notch++) {
      context.fillRect(bar[0] + (notch * width) / 10 - 0.75, bar[1], 1.5, bar[3]);
    }
  });
}

/** Player 1 has the bottom left corner, and player 2 the bottom right. */
function drawShipStatus(painter: Painter, world: World, ship: Ship, scale: number): void {
  const [edge, way, align] =
    ship.player === 0 ? ([INSET, 1, 'left'] as const) : ([RIGHT, -1, 'right'] as const);
  const y = FIELD.height - 24;
  const owner = world.ships.length > 1 ? `P${ship.player + 1} ` : '';
  painter.text(`${owner}LIVES`, edge, y - 15 - 9 * scale, caption(scale, align));
  const isCounted = ship.endless || ship.lives > MOST_ICONS || scale > 1.2;
  const icons = Math.min(ship.lives, isCounted ? 1 : MOST_ICONS);
  for (let icon = 0; icon < icons; icon++) {
    painter.blit(lifeIcon(ship.hull), edge + way * (11 + icon * 26), y);
  }
  if (ship.lives === 0) {
    const words = world.ships.some(isFlying) ? 'Back next wave' : 'None';
    painter.text(words, edge, y, { ...caption(scale, align), colour: '#ff8fa8' });
  } else if (isCounted) {
    const words = ship.endless ? 'Endless' : `×${ship.lives}`;
    painter.text(words, edge + way * 30, y, figure(15 * scale, align));
  }
  drawPowers(painter, world, ship, [edge, way, y - 34 - 18 * scale]);
}

function drawPowers(painter: Painter, world: World, ship: Ship, [edge, way, y]: number[]): void {
  const powers = [
    ['rapid', ship.rapidTicks],
    ['pierce', ship.pierceTicks],
  ] as const;
  powers
    .filter(([, ticks]) => ticks > 0)
    .forEach(([kind, ticks], row) => {
      const bar: Bar = [edge + way * 52 - 26, y - row * 24 - 2, 52, 4];
      painter.blit(powerIcon(kind), edge + way * 10, y - row * 24);
      drawMeter(
        painter,
        bar,
        ticks / world.content.pickups.powerTicks,
        `rgb(${PICKUP_LOOKS[kind].rgb})`,
      );
    });
}
