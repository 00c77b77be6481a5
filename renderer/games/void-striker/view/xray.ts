import type { Point } from '#engine/geometry';
import { unitVector } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import type { Pen } from '#stage/xray';
import { dimForXray, INK, label, sketch } from '#stage/xray';
import { gravityOf, terminalSpeedOf } from '../rules/asteroids';
import { beamTip } from '../rules/boss-attacks';
import { worldSpeed } from '../rules/pace';
import { isFlying, preyOf, targetsOf, touchesField } from '../rules/space';
import type { Disc, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { drawLayerStack } from './sky/layer-stack';

/** A velocity is drawn as the distance that it covers in this many ticks. */
const ARROW_TICKS = 14;
const UNIT_LENGTH = 44;
const GRAVITY_SCALE = 420;
const STACK = { x: FIELD.width - 250, y: 300, scale: 0.2 };

/** How heavy the lines are, and what writes the labels. A lesson's small scene needs bolder ones. */
export interface Lettering {
  weight: number;
  write: typeof label;
}

const FINE: Lettering = { weight: 1.5, write: label };

export function drawXray(painter: Painter, world: World, ticks: number): void {
  dimForXray(painter);
  drawLayerStack(painter, world.scene, STACK, (star) => star.speed * ticks);
  drawHitCircles(painter, world);
  drawVelocities(painter, world);
  drawPursuit(painter, world);
  drawGravity(painter, world);
  const { enemies, bullets, shots } = world;
  const counts = `${enemies.length} enemies · ${bullets.length + shots.length} bullets`;
  label(
    painter,
    `world speed ×${worldSpeed(world)} · ${counts}`,
    { x: 18, y: 110 },
    INK.label,
    'left',
  );
}

export function drawHitCircles(painter: Painter, world: World, { weight }: Lettering = FINE): void {
  const { boss } = world;
  const tip = boss && beamTip(world, boss);
  sketch(
    painter,
    INK.foe,
    (pen) => {
      for (const foe of [...targetsOf(world), ...world.shots]) pen.circle(foe);
      if (tip) pen.line(boss, tip);
    },
    weight,
  );
  sketch(
    painter,
    INK.friend,
    (pen) => {
      for (const own of [...world.ships.filter(isFlying), ...world.bullets, ...world.pickups]) {
        pen.circle(own);
      }
    },
    weight,
  );
}

function velocityArrow(pen: Pen, body: Disc): void {
  pen.arrow(body, (body.x - body.lastX) * ARROW_TICKS, (body.y - body.lastY) * ARROW_TICKS);
}

export function drawVelocities(painter: Painter, world: World, { weight }: Lettering = FINE): void {
  sketch(
    painter,
    INK.motion,
    (pen) => {
      const bodies = [...targetsOf(world), ...world.shots, ...world.ships.filter(isFlying)];
      for (const body of bodies) velocityArrow(pen, body);
    },
    weight,
  );
}

/** The line from each hunter to its prey, and the unit vector along it. */
export function drawPursuit(
  painter: Painter,
  world: World,
  { weight, write }: Lettering = FINE,
): void {
  const { boss } = world;
  const chasers = world.enemies.filter((enemy) => enemy.kind === 'chaser' && enemy.hasEntered);
  const hunters: Point[] = boss ? [boss, ...chasers] : chasers;
  const sightLines = (pen: Pen): void => hunters.forEach((at) => pen.line(at, preyOf(world, at)));
  sketch(painter, 'rgba(255,107,139,.35)', sightLines, 1);
  sketch(
    painter,
    INK.label,
    (pen) => {
      for (const hunter of hunters) {
        const way = unitVector(hunter, preyOf(world, hunter));
        pen.arrow(hunter, way.x * UNIT_LENGTH, way.y * UNIT_LENGTH);
      }
    },
    weight,
  );
  for (const { x, y, speed } of chasers.slice(0, 8)) {
    write(painter, speed.toFixed(2), { x, y: y - 28 }, INK.motion);
  }
  if (!boss) return;
  const words = `${boss.phase} · ${Math.ceil(boss.health)} health`;
  write(painter, words, { x: boss.x, y: boss.y + (boss.y > 120 ? -100 : 100) }, INK.foe);
}

export function drawGravity(
  painter: Painter,
  world: World,
  { weight, write }: Lettering = FINE,
): void {
  const rocks = world.asteroids.filter(touchesField);
  const pull = gravityOf(world) * GRAVITY_SCALE;
  sketch(
    painter,
    INK.structure,
    (pen) => {
      for (const { x, y, radius } of rocks)
        pen.arrow({ x: x + radius + 6, y }, 0, Math.min(90, pull));
    },
    weight,
  );
  for (const { x, y, vy, radius } of rocks.slice(0, 8)) {
    const words = vy >= terminalSpeedOf(world) ? 'terminal' : `fall ${vy.toFixed(1)}`;
    write(painter, words, { x: x + radius + 12, y: y - 8 }, INK.structure, 'left');
  }
}
