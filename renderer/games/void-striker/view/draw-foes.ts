import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { angleTo, pointAlong } from '#engine/vectors';
import { fillBox } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import { line, ring } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { isArmed, isChilled } from '../rules/enemies';
import { isPoised, LUNGE_TICKS, lungeSpeed } from '../rules/flights';
import { preyOf, touchesField } from '../rules/space';
import { GUN_WARNING_TICKS } from '../rules/spawning';
import type { Disc, Enemy, GunState, Target, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { DANGER, GOLD, rgbOf } from './art/colours';
import {
  arrivalMark,
  ENEMY_DESIGNS,
  enemySprite,
  frostSprite,
  shieldSprite,
  shotSprite,
} from './art/enemies';
import { ROCK_RGB, rockSprite } from './art/rocks';

const GUN_GLOW = glowSprite(20, '255,120,170');
const DAMAGE_GLOW = glowSprite(26, '255,140,50');
const LOOT_GLOW = glowSprite(22, GOLD);
const wardSprite = memoise((radius: number): Sprite => ({
  width: radius * 2 + 18,
  height: radius * 2 + 18,
  paint: (context) => ring(context, 'rgba(190,196,255,.85)', 1.6, [0, 0, radius + 7]),
}));
const MARK_INSET = 11;
/** Marks this near to each other are drawn once, or a swarm's would be one smear. */
const MARK_SPACING = 18;
/** Anything that comes in this fast has its whole lane marked. */
const LANE_SPEED = 3.5;

export function drawEnemies(painter: Painter, world: World, blend: number): void {
  const sprites: (Sprite | undefined)[] = [];
  for (const enemy of world.enemies) {
    if (!touchesField({ x: enemy.x, y: enemy.y, radius: enemy.radius * 2 })) continue;
    const at = { x: blendX(enemy, blend), y: blendY(enemy, blend) };
    const record = world.content.enemies[enemy.kind];
    const radians = facingOf(world, enemy);
    const sprite = (sprites[enemy.kind] ??= enemySprite(record));
    const solidity = enemy.ghostTicks > 0 ? Math.max(0.4, 0.75 - enemy.ghostTicks / 40) : 1;
    painter.faded(solidity, () => painter.blit(sprite, at.x, at.y, radians));
    if (record.shieldRadians) {
      const shield = shieldSprite(enemy.radius, record.shieldRadians, record.look.colour);
      painter.blit(shield, at.x, at.y, enemy.headingRadians);
    }
    drawWear(painter, world, enemy, at);
    if (enemy.wardedUntil > world.tick) painter.blit(wardSprite(enemy.radius), at.x, at.y);
    if (enemy.stolenShards > 0) light(painter, LOOT_GLOW, at, 0.3 + enemy.stolenShards / 10);
    if (isArmed(world, enemy)) drawGunGlow(painter, enemy, pointAlong(at, radians, enemy.radius));
  }
}

/** Fire for damage, and ice for chill. */
export function drawWear(painter: Painter, world: World, foe: Target, at: Point): void {
  if (foe.health < foe.fullHealth) light(painter, DAMAGE_GLOW, at, 1 - foe.health / foe.fullHealth);
  if (isChilled(world, foe)) painter.blit(frostSprite(foe.radius), at.x, at.y);
}

export function drawGunGlow(painter: Painter, { reloadTicks }: GunState, at: Point): void {
  if (reloadTicks < GUN_WARNING_TICKS)
    light(painter, GUN_GLOW, at, 1 - reloadTicks / GUN_WARNING_TICKS);
}

function light(painter: Painter, glow: Sprite, { x, y }: Point, strength: number): void {
  painter.glowing(() => painter.faded(strength, () => painter.blit(glow, x, y)));
}

/** A gun that has marked its ray stays on the mark. */
export function aimOf(world: World, foe: Target): number {
  const ray = world.strikes.find(({ owner }) => owner === foe.serial);
  return ray ? ray.radians : angleTo(foe, preyOf(world, foe));
}

function facingOf(world: World, enemy: Enemy): number {
  const { faces } = ENEMY_DESIGNS[world.content.enemies[enemy.kind].look.art];
  if (faces === 'prey') return aimOf(world, enemy);
  if (faces === 'travel') return angleTo({ x: enemy.lastX, y: enemy.lastY }, enemy);
  return faces === 'spin' ? enemy.serial + world.tick * 0.04 : enemy.headingRadians;
}

/** What enemies are about to do, and whom they protect. */
export function drawTells(painter: Painter, world: World): void {
  for (const enemy of world.enemies) {
    const record = world.content.enemies[enemy.kind];
    const { flight, wardRadius, look } = record;
    const { x, y, mark, radius } = enemy;
    if (wardRadius && enemy.hasEntered) {
      painter.vector((context) => {
        context.setLineDash([10, 8]);
        context.lineDashOffset = -world.tick / 2;
        ring(context, `rgba(${rgbOf(look.colour)},.8)`, 2, [x, y, wardRadius]);
      });
    }
    if (mark) {
      painter.faded(0.4, () =>
        painter.blit(enemySprite(record), mark.x, mark.y, enemy.headingRadians),
      );
      painter.vector((context) => ring(context, look.colour, 1.5, [mark.x, mark.y, radius + 12]));
    }
    if (flight.kind === 'lunge' && isPoised(enemy, flight)) {
      const tip = pointAlong(enemy, enemy.headingRadians, lungeSpeed(world, flight) * LUNGE_TICKS);
      painter.vector((context) => {
        line(context, `rgba(${DANGER},.16)`, radius * 2, [enemy, tip]);
        context.setLineDash([8, 10]);
        line(context, `rgba(${DANGER},.9)`, 1.6, [enemy, tip]);
      });
    }
  }
}

export function drawAsteroids(painter: Painter, world: World, blend: number): void {
  for (const rock of world.asteroids) {
    const sprite = rockSprite(rock.size, rock.radius);
    painter.blit(sprite, blendX(rock, blend), blendY(rock, blend), rock.turnRadians);
  }
}

export function drawShots(painter: Painter, world: World, blend: number): void {
  const sprite = shotSprite(world.content.shots.radius);
  for (const shot of world.shots) painter.blit(sprite, blendX(shot, blend), blendY(shot, blend));
}

/** Everything that is on its way in is marked at the edge where it will cross. */
export function drawArrivals(painter: Painter, world: World): void {
  const marked = new Set<number>();
  const mark = (foe: Disc, rgb: string): void => {
    const x = clamp(foe.x, MARK_INSET, FIELD.width - MARK_INSET);
    const y = clamp(foe.y, MARK_INSET, FIELD.height - MARK_INSET);
    const place = Math.round(x / MARK_SPACING) * FIELD.width + Math.round(y / MARK_SPACING);
    if (marked.has(place)) return;
    marked.add(place);
    const speed = Math.max(1.5, Math.hypot(foe.x - foe.lastX, foe.y - foe.lastY));
    const ticksAway = Math.hypot(foe.x - x, foe.y - y) / speed;
    painter.faded(1.5 - ticksAway / 70, () =>
      painter.blit(arrivalMark(rgb), x, y, angleTo(foe, { x, y })),
    );
  };
  for (const enemy of world.enemies) {
    if (enemy.hasEntered) continue;
    const { look, entry, speed } = world.content.enemies[enemy.kind];
    mark(enemy, rgbOf(look.colour));
    if (entry !== 'sides' || speed < LANE_SPEED) continue;
    const lane =
      enemy.y < 0
        ? { x: enemy.x - 1, y: 0, width: 2, height: FIELD.height }
        : { x: 0, y: enemy.y - 1, width: FIELD.width, height: 2 };
    fillBox(painter, lane, `rgba(${rgbOf(look.colour)},.22)`);
  }
  for (const rock of world.asteroids) if (!touchesField(rock)) mark(rock, ROCK_RGB);
  for (const hulk of world.hulks) if (hulk.y < 0) mark(hulk, DANGER);
}
