// Draws the players, and all that is on their side.
import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { paintOf } from '#engine/paint-jobs';
import { TAU } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import { FONTS } from '#stage/fonts';

import { line, placed, ring } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { PAINTS } from '../content/paints';
import { helperKindOf } from '../rules/helpers';
import type { Helper, Player, Shot, World } from '../rules/world';
import type { WeaponLook } from '../rules/knobs/looks';
import { FIRE_GLOW, flameSprite, JET, MUZZLE_FLASH, ROCKET } from './effect-art';
import { BARREL, crateSprite, GEAR_RGB, MUZZLE, SEAT_COLOURS } from './gear-art';
import { OUTLINE } from './inking';
import { FLASH_TICKS } from './sight';
import {
  coatOf,
  dogsOf,
  FLARE,
  MINE,
  paintRolling,
  paintSurvivor,
  sawOf,
  turretOf,
} from './survivor-art';
import type { Take } from './take';

const PACK_RADIUS = 20;
const CRATE_WARNING_TICKS = 180;
const DRAWN_RADIUS = 13;

export function drawLoot({ world, painter, blend }: Take, bob: number): void {
  for (const { x, y } of world.mines) painter.blit(MINE, x, y);
  for (const { x, y } of world.flares) painter.blit(FLARE, x, y);
  for (const { holds, x, y, ticksLeft } of world.crates) {
    const isGoing = ticksLeft !== null && ticksLeft < CRATE_WARNING_TICKS && ticksLeft % 30 < 12;
    const art = crateSprite(holds === 'life' ? holds : world.content.weapons[holds].look);
    painter.faded(isGoing ? 0.35 : 1, () => painter.blit(art, x, y + bob));
  }
  for (const barrel of world.barrels) {
    painter.blit(BARREL, blendX(barrel, blend), blendY(barrel, blend));
    if (barrel.fuseTicks !== null) painter.blit(JET[3], barrel.x, barrel.y);
  }
  painter.glowing(() => world.fires.forEach(({ x, y }) => painter.blit(FIRE_GLOW, x, y)));
  for (const { x, y, ticksLeft, radius } of world.fires) {
    const variety = Math.floor(x * 7 + y * 13);
    painter.blit(
      flameSprite(
        ticksLeft < 25 ? 9 : Math.round(radius * 0.7) + (variety % 3) * 3,
        variety,
        world.tick,
      ),
      x,
      y,
    );
  }
}

/** A player's dogs all take the same path, so they are drawn apart, or they would look like one. */
function placeInPack(world: Readonly<World>, dog: Helper, at: Point): Point {
  const pack = world.helpers.filter(
    (each) => each.seat === dog.seat && helperKindOf(world, each).kind === 'dog',
  );
  return pack.length > 1
    ? pointAlong(at, (pack.indexOf(dog) * TAU) / pack.length, PACK_RADIUS)
    : at;
}

export function drawHelpers({ world, painter, blend }: Take): void {
  for (const helper of world.helpers) {
    const [x, y, { kind }] = [
      blendX(helper, blend),
      blendY(helper, blend),
      helperKindOf(world, helper),
    ];
    const stride = helper.x === helper.lastX ? 14 : 5;
    if (kind === 'turret') painter.blit(turretOf(helper.seat), x, y, helper.radians);
    if (kind === 'dog') {
      const at = placeInPack(world, helper, { x, y });
      const pose = dogsOf(helper.seat)[Math.floor(world.tick / stride) % 2];
      painter.blit(pose, at.x, at.y, helper.radians);
    }
    if (kind === 'saw') painter.blit(sawOf(helper.seat), x, y, world.tick * 0.45);
  }
}

export function drawSurvivor(take: Take, player: Player, sinceShot: number): void {
  const { world, painter, blend } = take;
  const [x, y] = [blendX(player, blend), blendY(player, blend)];
  const { seat, aimRadians, radius, rollTicks } = player;
  const [{ look }, weapon] = [
    world.content.survivors[player.survivor],
    world.content.weapons[player.weapon].look,
  ];
  const coat = coatOf(seat, paintOf(PAINTS, world, seat), world.players.length > 1);
  const isWalking = player.x !== player.lastX || player.y !== player.lastY;
  const recoil = Math.max(0, 4 - sinceShot) * (weapon === 'flamethrower' ? 0.2 : 1);
  painter.vector((context) => {
    placed(context, [x, y], () => paintRings(context, take, player));
    context.globalAlpha = player.lives === 0 ? 0.6 : 1;
    placed(
      context,
      [x, y, radius / DRAWN_RADIUS, rollTicks > 0 ? Math.atan2(player.vy, player.vx) : aimRadians],
      () => {
        context.translate(-recoil, 0);
        if (rollTicks > 0)
          paintRolling(context, look, coat, rollTicks / (world.content.player.roll?.ticks ?? 1));
        else
          paintSurvivor(
            context,
            look,
            coat,
            weapon,
            isWalking ? Math.sin((world.tick + blend) * 0.32) : 0,
          );
      },
    );
  });
  if (player.lives === 0 && world.players.some(({ lives }) => lives > 0)) drawRescue(take, player);
  if (sinceShot > FLASH_TICKS || weapon === 'flamethrower') return;
  const muzzle = pointAlong({ x, y }, aimRadians, (MUZZLE[weapon] * radius) / DRAWN_RADIUS);
  painter.blit(MUZZLE_FLASH, muzzle.x, muzzle.y, aimRadians);
}

/** The inner ring closes as the roll comes back. */
function paintRings(context: Context, { world }: Take, player: Player): void {
  const { graceTicks, roll } = world.content.player;
  const { seat, radius } = player;
  const readiness = roll ? 1 - player.rollRestTicks / roll.restTicks : 1;
  if (player.graceTicks > 0 && player.lives > 0)
    ring(context, '#ffffff', 3, [0, 0, radius + 12, player.graceTicks / graceTicks]);
  else if (player.isGuarded) ring(context, '#cfe6ff', 1.5, [0, 0, radius + 11]);
  ring(context, `${SEAT_COLOURS[seat]}${readiness < 1 ? '88' : 'dd'}`, readiness < 1 ? 1.5 : 2.2, [
    0,
    0,
    radius + 6,
    readiness,
  ]);
}

function drawRescue({ world, painter }: Take, { x, y, seat, revivedTicks }: Player): void {
  const { reviveReach, reviveTicks } = world.content.player;
  painter.vector((context) => {
    ring(context, '#8cffbe', 6, [x, y, reviveReach, revivedTicks / reviveTicks]);
    context.setLineDash([7, 7]);
    ring(context, SEAT_COLOURS[seat], 2, [x, y, reviveReach]);
  });
  const style = {
    font: FONTS.uiBold,
    size: 19,
    colour: SEAT_COLOURS[seat],
    align: 'center',
    outline: OUTLINE,
  } as const;
  painter.text(
    'Stand here to help!',
    clamp(x, 100, painter.width - 100),
    y + (y < 110 ? 78 : -76),
    style,
  );
}

export function drawShots({ world, painter, blend }: Take): void {
  const tracers: { colour: string; ends: number[] }[] = [];
  for (const shot of world.shots) {
    const [x, y, radians] = [
      blendX(shot, blend),
      blendY(shot, blend),
      Math.atan2(shot.vy, shot.vx),
    ];
    const { range, burnTicks, look } = world.content.weapons[shot.weapon];
    const flown = range - shot.rangeLeft;
    if (flown < MUZZLE[look]) continue;
    if (look === 'launcher') painter.blit(ROCKET, x, y, radians);
    else if (burnTicks > 0)
      painter.glowing(() =>
        painter.blit(JET[Math.floor((flown / range) * JET.length)], x, y, radians),
      );
    else
      tracers.push({
        colour: look === 'pistol' ? '#ffeeb4' : `rgb(${GEAR_RGB[look]})`,
        ends: tracerOf({ ...shot, x, y }, look, flown - MUZZLE[look]),
      });
  }
  painter.vector((context) =>
    tracers.forEach(({ colour, ends }) => line(context, colour, 2.2, ends)),
  );
}

function tracerOf({ x, y, vx, vy }: Shot, look: WeaponLook, flown: number): number[] {
  const ticks = Math.min(look === 'rifle' ? 3 : 1.1, flown / Math.hypot(vx, vy));
  return [x - vx * ticks, y - vy * ticks, x, y];
}
