import { place, removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance, distanceToSegment, nearest } from '#engine/geometry';
import circleSource from '../../../engine/geometry.ts?circlesTouch&source';
import { toAim } from '#engine/input';
import { clamp } from '#engine/maths';
import { pointAlong } from '#engine/vectors';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { INK, sketch } from '#stage/xray';
import { ARCADE } from '../content/modes';
import volleySource from '../rules/bullets.ts?fireVolley&source';
import { byId } from '../rules/schema/index';
import type { World } from '../rules/world';
import { BUTTON, FIELD } from '../rules/world';
import { Sandbox } from '../view/sandbox';
import { darken, drawSky } from '../view/sky/sky';
import { drawHitCircles } from '../view/xray';
import { circles } from './exercises/circles-touch';
import { BOLD, caption } from './lettering';

type ControlId = 'ship' | 'spread' | 'bullets' | 'range' | 'slow';

const { volley, ships } = ARCADE;
const [STRIKER, SHADOW, INFERNO] = ships;
const TARGET = byId(ARCADE.enemies, 'bulwark');
const GUN: Point = { x: 110, y: FIELD.height / 2 };
const TOUCHING = volley.radius + TARGET.radius;
const SLOW_TICKS = 6;
const RESPAWN_TICKS = 30;
const TARGET_ARMOUR = 30;
const HIT_SHOWN_TICKS = 20;
const FAR_AWAY = 400;

class FiringRange implements Scene<ControlId, boolean> {
  private readonly sandbox = new Sandbox();
  private target: Point = GUN;
  private range = 0;
  private ticks = 0;
  private landedAt = -Infinity;
  private emptyTicks = RESPAWN_TICKS;

  constructor() {
    place(this.sandbox.ship, GUN.x, GUN.y);
    byId(this.sandbox.world.content.enemies, TARGET.id).armour = TARGET_ARMOUR;
  }

  tick({ values, drag, answers }: Reader<ControlId, boolean>): void {
    const { world } = this.sandbox;
    if (values.range !== this.range) this.target = pointAlong(GUN, 0, values.range);
    if (drag) this.target = { x: clamp(drag.x, GUN.x + 60, 930), y: clamp(drag.y, 30, 510) };
    this.range = values.range;
    for (const enemy of world.enemies) place(enemy, this.target.x, this.target.y);
    if (++this.ticks % SLOW_TICKS !== 0 && values.slow) return;
    if (world.enemies.length === 0 && ++this.emptyTicks > RESPAWN_TICKS) {
      this.emptyTicks = 0;
      this.sandbox.addTarget(TARGET.id, this.target.x, this.target.y);
    }
    world.content.volley.spreadRadians = values.spread;
    world.content.volley.bullets = values.bullets;
    const landed = world.bullets.filter((_, at) => answers?.[at]);
    removeWhere(world.bullets, (bullet) => landed.includes(bullet));
    if (landed.length > 0) this.landedAt = world.tick;
    // While the reader's function decides what hits, the rules are not shown the target.
    const hidden = answers ? world.enemies.splice(0) : [];
    this.sandbox.step({ buttons: BUTTON.fire, aim: toAim(0), choice: values.ship + 1 });
    world.enemies.push(...hidden);
  }

  questions(): unknown[][] {
    const target = { ...this.target, radius: TARGET.radius };
    return this.sandbox.world.bullets.map(({ x, y, radius }) => [{ x, y, radius }, target]);
  }

  goalsMet({ values: { bullets, spread, ship } }: Reader<ControlId>): Record<string, boolean> {
    const away = distance(GUN, this.target);
    const paths = anglesOf(bullets, spread).map((radians) =>
      pointAlong(GUN, radians, ships[ship].reach),
    );
    const allLand =
      bullets >= volley.bullets &&
      paths.every((end) => distanceToSegment(GUN, end, this.target) < TOUCHING);
    return { all: allLand, far: allLand && spread > 0 && away >= FAR_AWAY };
  }

  draw(painter: Painter): void {
    const { world } = this.sandbox;
    drawSky(painter, { scene: 1 }, world.tick);
    darken(painter, 0.65);
    drawPaths(painter, world);
    this.sandbox.draw(painter, 1);
    drawHitCircles(painter, world, BOLD);
    drawNearestMiss(painter, world);
    if (world.tick - this.landedAt < HIT_SHOWN_TICKS) {
      caption(painter, 'hit', { x: this.target.x, y: this.target.y - 50 }, INK.foe);
    }
  }

  readout({ values }: Reader<ControlId>): string {
    const { speed, damage, reloadTicks, reach } = ships[values.ship];
    return `speed ${speed} · damage ${damage} · a volley every ${reloadTicks} ticks · reach ${reach}`;
  }
}

function anglesOf(bullets: number, spreadRadians: number): number[] {
  return Array.from({ length: bullets }, (_, at) => (at - (bullets - 1) / 2) * spreadRadians);
}

function drawPaths(painter: Painter, { content, ships: [ship] }: World): void {
  const { bullets, spreadRadians } = content.volley;
  const angles = anglesOf(bullets, spreadRadians);
  sketch(painter, 'rgba(94,200,255,.4)', (pen) => {
    for (const radians of angles)
      pen.line(GUN, pointAlong(GUN, radians, content.ships[ship.hull].reach));
  });
  if (spreadRadians === 0 || bullets === 1) return;
  for (const radians of [angles[0], angles[bullets - 1]]) {
    const at = pointAlong(GUN, radians, 150);
    const words = `${radians > 0 ? '+' : ''}${radians.toFixed(2)}`;
    caption(painter, words, { x: at.x, y: at.y + Math.sign(radians) * 30 });
  }
}

function drawNearestMiss(painter: Painter, { enemies, bullets }: World): void {
  const target = enemies.at(0);
  const bullet = target && nearest(bullets, target);
  if (!target || !bullet) return;
  sketch(painter, INK.motion, (pen) => pen.line(bullet, target), 2.5);
  const at = { x: 24, y: FIELD.height - 56 };
  caption(
    painter,
    `nearest bullet: ${distance(bullet, target).toFixed(0)} away`,
    at,
    INK.motion,
    'left',
  );
  caption(painter, `a hit is under ${TOUCHING}`, { x: at.x, y: at.y + 28 }, INK.label, 'left');
}

export const shooting: Lesson<ControlId> = {
  paragraphs: [
    `A volley is one loop that runs ${volley.bullets} times. Each bullet takes your aim and turns it by −${volley.spreadRadians}, 0 or +${volley.spreadRadians} **radians**. A radian is about 57 degrees. Cosine and sine then split a speed of ${volley.speed} into so much across and so much down.`,
    `The rules never look at the art. To them a bullet is a circle of radius ${volley.radius}, and this target is a circle of radius ${TARGET.radius}. Two circles touch when their centres are closer than their radii added together: here, ${TOUCHING}. The game asks that all along a bullet’s step, so that it cannot jump over anything.`,
    `Your own circle has a radius of only ${ARCADE.player.radius}, well inside your wings. A near miss feels like skill, and a hit always looks fair.`,
    `There is no special code for any ship. A ship is **data**: one record, of which the volley reads the damage, the reach and the reload. Shadow flies at ${SHADOW.speed} but reaches only ${SHADOW.reach}. Inferno crawls at ${INFERNO.speed} and hits ${INFERNO.damage / STRIKER.damage} times as hard as Striker.`,
  ],
  tryThis:
    'Bring the target closer, or drag it, until all three bullets land. Now halve the spread. How far away can it go before the outer two miss again?',
  goals: {
    all: `Land all ${volley.bullets} bullets of a volley`,
    far: `Do it from ${FAR_AWAY} away, with a spread above 0`,
  },
  exercise: circles,
  size: FIELD,
  controls: {
    ship: { label: 'Ship', kind: 'choice', options: ships.map(({ name }) => name) },
    spread: {
      label: 'Spread',
      kind: 'slider',
      min: 0,
      max: 0.6,
      step: 0.01,
      initial: volley.spreadRadians,
    },
    bullets: { label: 'Bullets', kind: 'slider', min: 1, max: 9, step: 1, initial: volley.bullets },
    range: { label: 'Target distance', kind: 'slider', min: 80, max: 780, step: 10, initial: 440 },
    slow: { label: 'Slow motion', kind: 'toggle', initial: false },
  },
  createScene: () => new FiringRange(),
  sources: [volleySource, circleSource],
};
