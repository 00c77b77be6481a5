import type { Point } from '#engine/geometry';
import { angleTo, pointAlong, unitVector } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import type { Pen } from '#stage/xray';
import { dimForXray, INK, label, sketch } from '#stage/xray';
import { gravityOf, terminalSpeedOf } from '../rules/asteroids';
import { pathAt } from '../rules/boss';
import { bladesOf } from '../rules/devices';
import { WELL_REACH, wellOf } from '../rules/hazards';
import { beamTip } from '../rules/hunter-attacks';
import { difficultyPace, worldSpeed } from '../rules/pace';
import { sectorOf } from '../rules/route';
import { TRAITS } from '../rules/schema/mods';
import { magnetReach } from '../rules/shards';
import { isFlying, preyOf, targetsOf, touchesField } from '../rules/space';
import { tipOf } from '../rules/strikes';
import type { Disc, Strike, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { drawLayerStack } from './sky/layer-stack';

/** A velocity is drawn as the distance that it covers in this many ticks. */
const ARROW_TICKS = 14;
const UNIT_LENGTH = 44;
const GRAVITY_SCALE = 420;
const PATH_DASHES = 60;
const STACK = { x: FIELD.width - 250, y: 300, scale: 0.2 };

/** How heavy the lines are, and what writes the labels. A lesson's small scene needs bolder ones. */
export interface Lettering {
  weight: number;
  write: typeof label;
}

const FINE: Lettering = { weight: 1.5, write: label };

export function drawXray(painter: Painter, world: World, ticks: number): void {
  dimForXray(painter);
  drawLayerStack(
    painter,
    { scene: world.scene, look: sectorOf(world).look },
    STACK,
    (star) => star.speed * ticks,
  );
  drawHitCircles(painter, world);
  drawVelocities(painter, world);
  drawPursuit(painter, world);
  drawGravity(painter, world);
  drawReaches(painter, world);
  drawFigures(painter, world);
  const { enemies, bullets, shots } = world;
  const counts = `${enemies.length} enemies · ${bullets.length + shots.length} bullets`;
  label(
    painter,
    `world speed ×${worldSpeed(world)} · pace ×${difficultyPace(world).toFixed(2)} · ${counts}`,
    { x: 18, y: 110 },
    INK.label,
    'left',
  );
}

/** How far each pull and each aura reaches, and the path that a boss follows. */
function drawReaches(painter: Painter, world: World): void {
  const { content, boss, ships, enemies, bullets } = world;
  const well = wellOf(world);
  sketch(painter, INK.structure, (pen) => {
    const reach = ({ x, y }: Point, radius = 0): void => {
      if (radius > 0) pen.circle({ x, y, radius });
    };
    for (const ship of ships.filter(isFlying)) reach(ship, magnetReach(world, ship));
    for (const enemy of enemies) reach(enemy, content.enemies[enemy.kind].wardRadius);
    for (const bullet of bullets) reach(bullet, bullet.pull);
    if (well) reach(well, WELL_REACH);
    if (!boss) return;
    const record = content.bosses[boss.kind];
    const stride = record.path.lapTicks / PATH_DASHES;
    for (let dash = 0; dash < PATH_DASHES; dash++) {
      pen.line(pathAt(record, dash * stride), pathAt(record, (dash + 0.5) * stride));
    }
  });
}

/** The health of a boss and its parts, and what each ship's mods add up to. */
function drawFigures(painter: Painter, { boss, ships }: World): void {
  for (const { x, y, health, gone } of boss ? [boss, ...boss.parts] : []) {
    if (!gone) label(painter, `${Math.ceil(health)}`, { x, y });
  }
  for (const { traits, player } of ships) {
    TRAITS.filter((trait) => traits[trait] !== 0).forEach((trait, row) => {
      const at = { x: 70 + player * 150, y: 134 + row * 14 };
      label(painter, `${trait} ${Number(traits[trait].toFixed(2))}`, at, INK.friend, 'left');
    });
  }
}

export function drawHitCircles(painter: Painter, world: World, { weight }: Lettering = FINE): void {
  const { hunter, content } = world;
  const tip = hunter && beamTip(world, hunter);
  const well = wellOf(world);
  sketch(
    painter,
    INK.foe,
    (pen) => {
      for (const foe of [...targetsOf(world), ...world.shots, ...world.hulks]) pen.circle(foe);
      if (tip) pen.line(hunter, tip);
      if (well) pen.circle(well);
      for (const strike of world.strikes) outlineStrike(pen, strike);
    },
    weight,
  );
  sketch(
    painter,
    INK.friend,
    (pen) => {
      for (const own of [
        ...world.ships.filter(isFlying),
        ...world.bullets,
        ...world.pickups,
        ...world.shards,
      ]) {
        pen.circle(own);
      }
      for (const ship of world.ships.filter(isFlying)) {
        for (const fitting of ship.build) {
          const { device } = content.mods[fitting.mod];
          if (device?.kind !== 'blades') continue;
          for (const blade of bladesOf(ship, fitting, device, world.tick)) pen.circle(blade);
        }
      }
    },
    weight,
  );
}

function outlineStrike(pen: Pen, strike: Strike): void {
  const tip = tipOf(strike);
  pen.circle({ x: strike.x, y: strike.y, radius: strike.halfWidth });
  for (const side of [-strike.halfWidth, strike.halfWidth]) {
    const across = angleTo(strike, tip) + Math.PI / 2;
    pen.line(pointAlong(strike, across, side), pointAlong(tip, across, side));
  }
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
  const { hunter: boss, content } = world;
  const chasers = world.enemies.filter(
    ({ kind, hasEntered }) => hasEntered && content.enemies[kind].flight.kind === 'chase',
  );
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
