import type { Point } from '#engine/geometry';
import { FONTS } from '#stage/fonts';
import type { Painter, TextStyle } from '#stage/painter';
import { line, oval, placed, ring, slab, strokePath } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { resized, sprite } from '#stage/sprite-making';
import { FIELD } from '../rules/arena';
import { capacityOf } from '../rules/crates';
import { WEAPON_LOOKS } from '../rules/knobs/looks';
import { isLoaded, SIDEARM } from '../rules/weapons';
import type { Player, World } from '../rules/world';

import { GEAR_RGB, paintHeart, SEAT_COLOURS, WEAPON_ICONS } from './gear-art';
import { inked, OUTLINE, PANEL, PAPER } from './inking';
import { drawNightHud, MARGIN } from './night-hud';

const SLOT = { width: 58, height: 34 };

const artAt = memoise((scale: number) => ({
  heart: resized(
    sprite(28, 26, (context) => paintHeart(context, '#ff5a78')),
    scale,
  ),
  slots: WEAPON_LOOKS.map((weapon) =>
    [0.2, 1].map((opacity) =>
      resized(
        sprite(SLOT.width, SLOT.height, (context) => {
          slab(context, PANEL, [-28, -17, 56, 34, 5]);
          context.globalAlpha = opacity;
          placed(context, [3, -2, 0.72], () => WEAPON_ICONS[weapon](context));
        }),
        scale,
      ),
    ),
  ),
}));

const CROSSHAIR = sprite(36, 36, (context) => {
  ring(context, OUTLINE, 4, [0, 0, 9]);
  ring(context, '#ffffff', 1.8, [0, 0, 9]);
  for (const [x, y] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])
    line(context, '#ffffff', 1.8, [x * 8, y * 8, x * 15, y * 15], inked(1));
  oval(context, '#ff5a4a', [0, 0, 1.8], inked(0.8));
});

export function drawCrosshair(painter: Painter, { x, y }: Point): void {
  painter.blit(CROSSHAIR, x, y);
}

/** The corners have room for the HUD to grow by half. */
export function hudScale(textScale: number): number {
  return 1 + (textScale - 1) / 2;
}

export function drawHud(painter: Painter, world: Readonly<World>, scale: number): void {
  drawNightHud(painter, world, scale);
  for (const player of world.players) {
    const left =
      player.seat === 0 ? MARGIN : FIELD.width - MARGIN - SLOT.width * player.ammo.length * scale;
    drawBelt(painter, world, player, left, scale);
    drawStatus(painter, world, player, left, scale);
  }
}

function drawBelt(
  painter: Painter,
  world: Readonly<World>,
  player: Player,
  left: number,
  scale: number,
): void {
  const y = FIELD.height - MARGIN - (SLOT.height / 2) * scale;
  world.content.weapons.forEach(({ look }, slot) => {
    const x = left + (slot + 0.5) * SLOT.width * scale;
    const share =
      slot === SIDEARM
        ? 1
        : Math.min(1, (player.ammo[slot] ?? 0) / capacityOf(world, player, slot));
    painter.blit(
      artAt(scale).slots[WEAPON_LOOKS.indexOf(look)][Number(isLoaded(player, slot))],
      x,
      y,
    );
    painter.vector((context) =>
      placed(context, [x, y, scale], () => {
        slab(context, `rgb(${GEAR_RGB[look]})`, [-23, 10.5, 46 * share, 3]);
        if (slot !== player.weapon) return;
        line(
          context,
          SEAT_COLOURS[player.seat],
          2.4,
          [-27, -16, 27, -16, 27, 16, -27, 16, -27, -16],
        );
      }),
    );
    painter.text(`${slot + 1}`, x - 24 * scale, y - 6 * scale, {
      font: FONTS.uiBold,
      size: 17 * scale,
      outline: OUTLINE,
      colour: '#aab3c0',
    });
  });
}

function drawInfinity(painter: Painter, x: number, y: number, scale: number): void {
  const loops = 'M0 0C6-9 15-7 15 0S6 9 0 0S-15-7-15 0S-6 9 0 0';
  painter.vector((context) =>
    placed(context, [x, y, scale], () => strokePath(context, PAPER, 3.5, loops)),
  );
}

function drawStatus(
  painter: Painter,
  world: Readonly<World>,
  player: Player,
  left: number,
  scale: number,
): void {
  const y = FIELD.height - MARGIN - (SLOT.height + 15) * scale;
  const style: TextStyle = {
    font: FONTS.uiBold,
    size: 21 * scale,
    colour: PAPER,
    outline: OUTLINE,
  };
  const isCounted = player.endless || player.lives > 3;
  for (let life = 0; life < (isCounted ? 1 : player.lives); life++) {
    painter.blit(artAt(scale).heart, left + (14 + life * 26) * scale, y);
  }
  if (player.endless) drawInfinity(painter, left + 48 * scale, y, scale);
  else if (isCounted) painter.text(`× ${player.lives}`, left + 32 * scale, y, style);
  if (player.lives === 0)
    painter.text('Down', left + 4 * scale, y, { ...style, colour: '#ff8095' });
  const rounds = player.weapon === SIDEARM ? '' : ` ${player.ammo[player.weapon] ?? 0}`;
  const right = left + (SLOT.width * player.ammo.length - 3) * scale;
  painter.text(world.content.weapons[player.weapon].name + rounds, right, y, {
    ...style,
    align: 'right',
    colour: SEAT_COLOURS[player.seat],
  });
}
