import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { pointAlong } from '#engine/vectors';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import { ring } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { SEAT_COLOURS } from '../content/ships';
import { bladesOf, dronesOf } from '../rules/devices';
import { decoyOf, isMoving } from '../rules/space';
import type { Ship, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { rgbOf, SHADE } from './art/colours';
import { SHIELD_BUBBLE } from './art/pickups';
import { hullOf, shipSprite } from './art/ships';
import { bladeSprite, droneSprite, flameSprite } from './art/weapons';

const glowOf = memoise((colour: string) => glowSprite(16, rgbOf(colour)));

/** A pool of dark beneath the ship, so that it is never lost in its own fire. */
const CLEARING = glowSprite(46, '2,0,14');
/** The middle of the hit circle, over everything that the ship wears. */
const HEART = glowSprite(7, '255,255,255');

export function fittedSprite(world: World, ship: Ship): Sprite {
  return shipSprite(
    hullOf(world, ship),
    ship.build.map(({ mod }) => world.content.mods[mod]),
  );
}

export function drawShip(
  painter: Painter,
  world: World,
  ship: Ship,
  blend: number,
  facing: number,
): void {
  const { look, reloadTicks } = hullOf(world, ship);
  const at = { x: blendX(ship, blend), y: blendY(ship, blend) };
  const flame = pointAlong(
    at,
    facing,
    (isMoving(ship) ? -24 : -18) + Math.sin(world.tick * 1.7) * 1.5,
  );
  const nose = pointAlong(at, facing, 22);
  const recoil = ship.reloadTicks / reloadTicks;
  painter.blit(CLEARING, at.x, at.y);
  drawDevices(painter, world, ship, at, world.tick - 1 + blend);
  drawSpecial(painter, world, ship, at);
  painter.glowing(() => {
    painter.blit(flameSprite(look.thrust), flame.x, flame.y, facing);
    painter.faded(recoil * recoil, () => painter.blit(glowOf(look.thrust), nose.x, nose.y));
  });
  if (ship.hasShield) painter.blit(SHIELD_BUBBLE, at.x, at.y);
  painter.faded(ship.graceTicks > 0 || decoyOf(world, ship) ? 0.8 : 1, () =>
    painter.blit(fittedSprite(world, ship), at.x, at.y, facing),
  );
  painter.blit(HEART, at.x, at.y);
  if (ship.graceTicks > 0)
    drawGrace(painter, at, ship.graceTicks / world.content.player.graceTicks);
  if (world.ships.length > 1) drawSeatMark(painter, at, ship.player);
}

/** Two players may fly the same ship, so each is named in the colour of their seat. */
function drawSeatMark(painter: Painter, { x, y }: Point, player: number): void {
  const style = { font: FONTS.uiBold, size: 17, colour: SEAT_COLOURS[player], outline: SHADE };
  painter.text(
    `P${player + 1}`,
    Math.min(x + 22, FIELD.width - 24),
    Math.min(y + 26, FIELD.height - 10),
    style,
  );
}

/** A ring that runs down, in place of blinking. */
function drawGrace(painter: Painter, { x, y }: Point, share: number): void {
  painter.vector((context) =>
    ring(context, 'rgba(255,255,255,.85)', 2, [x, y, 31, Math.min(1, share)]),
  );
}

function drawDevices(painter: Painter, world: World, ship: Ship, at: Point, ticks: number): void {
  for (const fitting of ship.build) {
    const { device, look } = world.content.mods[fitting.mod];
    if (device?.kind === 'drones') {
      for (const { x, y } of dronesOf(at, fitting, device, ticks)) {
        painter.blit(droneSprite(look.colour), x, y, ship.aimRadians);
      }
    } else if (device?.kind === 'blades') {
      for (const { x, y, radius } of bladesOf(at, fitting, device, ticks)) {
        painter.blit(bladeSprite(radius, look.colour), x, y, ticks * 0.35);
      }
    } else if (device?.kind === 'lance') {
      const tip = pointAlong(at, ship.aimRadians, 34);
      const charge = fitting.charge / device.everyTicks;
      painter.glowing(() =>
        painter.faded(charge * charge, () => painter.blit(glowOf(look.colour), tip.x, tip.y)),
      );
    }
  }
}

function drawSpecial(painter: Painter, world: World, ship: Ship, at: Point): void {
  if (!ship.special) return;
  const { x, y, hull, radians, ticksLeft } = ship.special;
  const record = hullOf(world, ship, hull);
  if (!record.special) return;
  const { move, radius } = record.special;
  const rgb = rgbOf(record.look.thrust);
  if (move.kind === 'decoy') {
    painter.glowing(() => painter.blit(shipSprite(record), x, y, radians + ticksLeft * 0.05));
    painter.vector((context) => {
      ring(context, `rgba(${rgb},.35)`, 1.5, [x, y, radius]);
      ring(context, record.look.cockpit, 3, [x, y, 30, ticksLeft / move.ticks]);
    });
  } else if (move.kind === 'rush') {
    for (const back of [1, 2, 3]) {
      const ghost = pointAlong(
        at,
        radians,
        -Math.min(back * 2, move.ticks - ticksLeft) * move.speed,
      );
      painter.glowing(() =>
        painter.faded(0.5 / back, () =>
          painter.blit(shipSprite(record), ghost.x, ghost.y, ship.aimRadians),
        ),
      );
    }
    painter.vector((context) => {
      for (const [width, colour] of [
        [12, `rgba(${rgb},.35)`],
        [5, `rgb(${rgb})`],
        [2, '#fff'],
      ] as const) {
        context.beginPath();
        context.arc(at.x, at.y, radius, radians - 1.3, radians + 1.3);
        Object.assign(context, { lineWidth: width, strokeStyle: colour, lineCap: 'round' });
        context.stroke();
      }
    });
  }
}
