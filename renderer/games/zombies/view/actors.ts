// Draws everything that the rules move.
import { blendX, blendY } from '#engine/body';
import { clamp } from '#engine/maths';
import { pointAlong } from '#engine/vectors';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { line, placed, ring, slab } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { arenaOf } from '../rules/arena';
import { isInBeam } from '../rules/crowd';
import { EMERGE_TICKS } from '../rules/harm';
import { REVIVE_REACH } from '../rules/players';
import { isSwelling } from '../rules/spitters';
import type { Player, Shot, World, Zombie } from '../rules/world';
import { FIRE_GLOW, flamesOf, JET, MUZZLE_FLASH, ROCKET, SPIT } from './effect-art';
import { BARREL, crateSprite, GEAR_RGB, MUZZLE, paintSurvivor, SEAT_COLOURS } from './gear-art';
import { OUTLINE } from './inking';
import type { Look } from './zombie-art';
import { zombieSprite } from './zombie-art';

/** One frame of one world. */
export interface Take {
  world: Readonly<World>;
  painter: Painter;
  blend: number;
}

export const LANTERN_RANGE = 105;
const FLASH_TICKS = 3;
const CRATE_WARNING_TICKS = 180;
const BAR_STEPS = 12;

/** A bar in thirds, so that a walker's reads as "two shots to go". */
const healthBars = memoise((radius: number): Sprite[] =>
  Array.from({ length: BAR_STEPS + 1 }, (_, left) => {
    const [width, height] = [radius * 1.8, radius < 10 ? 2 : 3.4];
    return {
      width: width + 2,
      height: height + 2,
      paint(context) {
        slab(context, OUTLINE, [-width / 2 - 1, -height / 2 - 1, width + 2, height + 2]);
        slab(context, left > BAR_STEPS / 3 ? '#ffd75e' : '#ff6a55', [
          -width / 2,
          -height / 2,
          (width * left) / BAR_STEPS,
          height,
        ]);
        for (const third of [-1, 1])
          slab(context, OUTLINE, [(third * width) / 6 - 0.5, -height / 2, 1, height]);
      },
    };
  }),
);

export function drawLoot({ world, painter, blend }: Take, bob: number): void {
  for (const { holds, x, y, ticksLeft } of world.crates) {
    const isGoing = ticksLeft !== null && ticksLeft < CRATE_WARNING_TICKS && ticksLeft % 30 < 12;
    painter.faded(isGoing ? 0.35 : 1, () => painter.blit(crateSprite(holds), x, y + bob));
  }
  for (const barrel of world.barrels) {
    painter.blit(BARREL, blendX(barrel, blend), blendY(barrel, blend));
    if (barrel.fuseTicks !== null) painter.blit(JET[3], barrel.x, barrel.y);
  }
  painter.glowing(() => world.fires.forEach(({ x, y }) => painter.blit(FIRE_GLOW, x, y)));
  for (const { x, y, ticksLeft } of world.fires) {
    painter.blit(flamesOf(ticksLeft < 25 ? 9 : 16)[Math.floor(world.tick / 5 + x) % 4], x, y);
  }
}

function lookOf(world: Readonly<World>, zombie: Zombie, isRimmed: boolean): Look {
  if (world.tick - zombie.struckAt <= FLASH_TICKS) return 'struck';
  if (isRimmed) return 'rimmed';
  const isLit = world.players.some(
    (player) =>
      Math.abs(player.x - zombie.x) + Math.abs(player.y - zombie.y) < LANTERN_RANGE ||
      isInBeam(arenaOf(world), player, zombie),
  );
  return isLit || zombie.burnTicks > 0 ? 'lit' : 'dim';
}

export function drawZombies({ world, painter, blend }: Take, isRimmed = false): void {
  for (const zombie of world.zombies) {
    const age = world.tick - zombie.bornAt;
    const step = Math.floor((age * zombie.speed) / zombie.radius + zombie.id);
    const sprite = zombieSprite(zombie, lookOf(world, zombie, isRimmed), step);
    if (age < EMERGE_TICKS) painter.context.globalAlpha = age / EMERGE_TICKS;
    const heading = Math.atan2(zombie.headingY, zombie.headingX);
    painter.blit(sprite, blendX(zombie, blend), blendY(zombie, blend), heading);
    if (age < EMERGE_TICKS) painter.context.globalAlpha = 1;
  }
  for (const zombie of world.zombies) drawCondition({ world, painter, blend }, zombie);
}

function drawCondition({ world, painter, blend }: Take, zombie: Zombie): void {
  const [x, y] = [blendX(zombie, blend), blendY(zombie, blend)];
  const { radius } = zombie;
  const health = zombie.health / world.content.zombies[zombie.kind].health;
  if (zombie.burnTicks > 0)
    painter.blit(flamesOf(radius)[Math.floor(world.tick / 4 + zombie.id) % 4], x, y - radius / 3);
  else if (health < 1)
    painter.blit(healthBars(radius)[Math.ceil(health * BAR_STEPS - 0.01)], x, y - radius * 1.5);
  if (!isSwelling(world, zombie)) return;
  const left = zombie.spitTicks / world.content.spit.windUpTicks;
  painter.vector((context) =>
    ring(context, '#d6ff5c', 3 - left * 2, [x, y, radius + 4 + left * 22]),
  );
}

export function drawSurvivor(
  { world, painter, blend }: Take,
  player: Player,
  sinceShot: number,
): void {
  const [x, y] = [blendX(player, blend), blendY(player, blend)];
  const { seat, weapon, aimRadians, radius } = player;
  const isWalking = player.x !== player.lastX || player.y !== player.lastY;
  const recoil = Math.max(0, 4 - sinceShot) * (weapon === 'flamethrower' ? 0.2 : 1);
  painter.vector((context) => {
    if (player.graceTicks > 0 && player.lives > 0) {
      ring(context, '#ffffff', 3, [
        x,
        y,
        radius + 11,
        player.graceTicks / world.content.player.graceTicks,
      ]);
    }
    ring(context, `${SEAT_COLOURS[seat]}aa`, 1.5, [x, y, radius + 6]);
    context.globalAlpha = player.lives === 0 ? 0.6 : 1;
    placed(context, [x, y, radius / 13, aimRadians], () => {
      context.translate(-recoil, 0);
      paintSurvivor(context, seat, weapon, isWalking ? Math.sin((world.tick + blend) * 0.32) : 0);
    });
  });
  if (player.lives === 0 && world.players.some(({ lives }) => lives > 0))
    drawRescue({ world, painter, blend }, player);
  if (sinceShot > FLASH_TICKS || weapon === 'flamethrower') return;
  const muzzle = pointAlong({ x, y }, aimRadians, (MUZZLE[weapon] * radius) / 13);
  painter.blit(MUZZLE_FLASH, muzzle.x, muzzle.y, aimRadians);
}

function drawRescue({ world, painter }: Take, { x, y, seat, revivedTicks }: Player): void {
  painter.vector((context) => {
    ring(context, '#8cffbe', 6, [
      x,
      y,
      REVIVE_REACH,
      revivedTicks / world.content.player.reviveTicks,
    ]);
    context.setLineDash([7, 7]);
    ring(context, SEAT_COLOURS[seat], 2, [x, y, REVIVE_REACH]);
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
  for (const shot of world.shots) {
    const [x, y] = [blendX(shot, blend), blendY(shot, blend)];
    const { range, burnTicks } = world.content.weapons[shot.weapon];
    const flown = range - shot.rangeLeft;
    if (flown < MUZZLE[shot.weapon]) continue;
    if (shot.weapon === 'launcher') painter.blit(ROCKET, x, y, Math.atan2(shot.vy, shot.vx));
    else if (burnTicks === 0) drawTracer(painter, { ...shot, x, y }, flown - MUZZLE[shot.weapon]);
    else
      painter.glowing(() =>
        painter.blit(
          JET[Math.floor((flown / range) * JET.length)],
          x,
          y,
          Math.atan2(shot.vy, shot.vx),
        ),
      );
  }
}

function drawTracer(painter: Painter, { x, y, vx, vy, weapon }: Shot, flown: number): void {
  const ticks = Math.min(weapon === 'rifle' ? 3 : 1.1, flown / Math.hypot(vx, vy));
  const rgb = weapon === 'pistol' ? '255,225,140' : GEAR_RGB[weapon];
  painter.vector((context) => {
    line(context, `rgba(${rgb},.6)`, 3.4, [x - vx * ticks, y - vy * ticks, x, y]);
    line(context, '#ffffff', 1.6, [x - (vx * ticks) / 2, y - (vy * ticks) / 2, x, y]);
  });
}

export function drawSpits({ world, painter, blend }: Take): void {
  for (const spit of world.spits) {
    painter.blit(SPIT, blendX(spit, blend), blendY(spit, blend), Math.atan2(spit.vy, spit.vx));
  }
}
