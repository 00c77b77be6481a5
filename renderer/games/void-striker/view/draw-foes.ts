import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { PI } from '#engine/trig';
import { angleTo, pointAlong } from '#engine/vectors';
import { fillBox } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import { GUN_WARNING_TICKS, isArmed } from '../rules/enemies';
import { preyOf, touchesField } from '../rules/space';
import type { Disc, Enemy, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { arrivalMark, ENEMY_LOOKS, enemySprite, SHOT } from './art/enemies';
import { ROCK_RGB, rockSprite } from './art/rocks';

const GUN_GLOW = glowSprite(20, '255,120,170');
const DAMAGE_GLOW = glowSprite(26, '255,140,50');
const MARK_INSET = 11;

export function drawEnemies(painter: Painter, world: World, blend: number): void {
  for (const enemy of world.enemies) {
    const [x, y] = [blendX(enemy, blend), blendY(enemy, blend)];
    const radians = facingOf(world, enemy);
    painter.blit(enemySprite(enemy.kind), x, y, radians);
    const { armour } = world.content.enemies[enemy.kind];
    if (enemy.armour < armour) light(painter, DAMAGE_GLOW, { x, y }, 1 - enemy.armour / armour);
    if (enemy.reloadTicks > GUN_WARNING_TICKS || !isArmed(world, enemy)) continue;
    const muzzle = pointAlong({ x, y }, radians, 19);
    light(painter, GUN_GLOW, muzzle, 1 - enemy.reloadTicks / GUN_WARNING_TICKS);
  }
}

function light(painter: Painter, glow: typeof GUN_GLOW, { x, y }: Point, strength: number): void {
  painter.glowing(() => painter.faded(strength, () => painter.blit(glow, x, y)));
}

function facingOf(world: World, enemy: Enemy): number {
  if (enemy.kind === 'gunner') return angleTo(enemy, preyOf(world, enemy));
  if (enemy.kind === 'weaver') return angleTo({ x: enemy.lastX, y: enemy.lastY }, enemy);
  return enemy.kind === 'mine' ? (enemy.y / 30) % (PI / 4) : enemy.headingRadians;
}

export function drawAsteroids(painter: Painter, world: World, blend: number): void {
  for (const rock of world.asteroids) {
    painter.blit(rockSprite(rock.size), blendX(rock, blend), blendY(rock, blend), rock.turnRadians);
  }
}

export function drawShots(painter: Painter, world: World, blend: number): void {
  for (const shot of world.shots) painter.blit(SHOT, blendX(shot, blend), blendY(shot, blend));
}

/** Everything that is on its way in is marked at the edge where it will cross. */
export function drawArrivals(painter: Painter, world: World): void {
  for (const enemy of world.enemies) {
    if (enemy.hasEntered) continue;
    markArrival(painter, enemy, ENEMY_LOOKS[enemy.kind].neon);
    if (enemy.kind === 'dart') markLane(painter, enemy);
  }
  for (const rock of world.asteroids) if (!touchesField(rock)) markArrival(painter, rock, ROCK_RGB);
}

function markArrival(painter: Painter, foe: Disc, rgb: string): void {
  const x = clamp(foe.x, MARK_INSET, FIELD.width - MARK_INSET);
  const y = clamp(foe.y, MARK_INSET, FIELD.height - MARK_INSET);
  const ticksAway =
    Math.hypot(foe.x - x, foe.y - y) /
    Math.max(1.5, Math.hypot(foe.x - foe.lastX, foe.y - foe.lastY));
  const inwards = angleTo(foe, { x, y });
  painter.faded(1.5 - ticksAway / 70, () => painter.blit(arrivalMark(rgb), x, y, inwards));
}

function markLane(painter: Painter, dart: Enemy): void {
  const lane = { x: 0, y: dart.y - 1, width: FIELD.width, height: 2 };
  fillBox(painter, lane, `rgba(${ENEMY_LOOKS.dart.neon},.22)`);
}
