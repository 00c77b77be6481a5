import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { pointAlong } from '#engine/vectors';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import { ring } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import type { Hull } from '../rules/content';
import type { Ship, World } from '../rules/world';
import { pickupSprite, SHIELD_BUBBLE } from './art/pickups';
import { boltSprite, flameSprite, LIVERIES, piercingBoltSprite, shipSprite } from './art/ships';

const muzzleGlow = memoise((hull: Hull) => glowSprite(16, LIVERIES[hull].thrust));
/** A bolt fades over this much of its reach. */
const FADE_LENGTH = 50;

export function drawShip(
  painter: Painter,
  world: World,
  ship: Ship,
  blend: number,
  facing = ship.aimRadians,
): void {
  const at = { x: blendX(ship, blend), y: blendY(ship, blend) };
  const isMoving = ship.x !== ship.lastX || ship.y !== ship.lastY;
  const flame = pointAlong(at, facing, (isMoving ? -24 : -18) + Math.sin(world.tick * 1.7) * 1.5);
  const nose = pointAlong(at, facing, 22);
  const recoil = ship.reloadTicks / world.content.ships[ship.hull].reloadTicks;
  painter.glowing(() => {
    painter.blit(flameSprite(ship.hull), flame.x, flame.y, facing);
    painter.faded(recoil * recoil, () => painter.blit(muzzleGlow(ship.hull), nose.x, nose.y));
  });
  if (ship.hasShield) painter.blit(SHIELD_BUBBLE, at.x, at.y);
  painter.faded(ship.graceTicks > 0 ? 0.6 : 1, () =>
    painter.blit(shipSprite(ship.hull), at.x, at.y, facing),
  );
  if (ship.graceTicks > 0)
    drawGrace(painter, at, ship.graceTicks / world.content.player.graceTicks);
  if (world.ships.length > 1) drawTag(painter, at, ship);
}

/** A ring that runs down, in place of blinking. */
function drawGrace(painter: Painter, { x, y }: Point, share: number): void {
  painter.vector((context) =>
    ring(context, 'rgba(255,255,255,.85)', 2, [x, y, 31, Math.min(1, share)]),
  );
}

function drawTag(painter: Painter, { x, y }: Point, { player, hull }: Ship): void {
  const style = { font: FONTS.uiBold, size: 12, colour: LIVERIES[hull].hull, outline: '#05020f' };
  painter.text(`P${player + 1}`, x + 22, y + 22, style);
}

export function drawBullets(painter: Painter, world: World, blend: number): void {
  painter.glowing(() => {
    for (const bullet of world.bullets) {
      const sprite = (bullet.pierces ? piercingBoltSprite : boltSprite)(bullet.hull);
      const radians = Math.atan2(bullet.vy, bullet.vx);
      painter.context.globalAlpha = Math.min(1, 0.2 + bullet.reachLeft / FADE_LENGTH);
      painter.blit(sprite, blendX(bullet, blend), blendY(bullet, blend), radians);
    }
    painter.context.globalAlpha = 1;
  });
}

export function drawPickups(painter: Painter, world: World, blend: number): void {
  for (const pickup of world.pickups) {
    painter.blit(pickupSprite(pickup.kind), blendX(pickup, blend), blendY(pickup, blend));
  }
}
