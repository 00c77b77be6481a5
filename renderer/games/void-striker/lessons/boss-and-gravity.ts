import type { Point } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { toAxis } from '#engine/input';
import { ignoreEvent } from '#engine/rules';
import vectorSource from '../../../engine/vectors.ts?unitVector&source';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { addAsteroid, gravityOf, terminalSpeedOf } from '../rules/asteroids';
import gravitySource from '../rules/asteroids.ts?moveAsteroids&source';
import { summonBoss } from '../rules/boss';
import bossSource from '../rules/boss.ts?homeIn&source';
import chaserSource from '../rules/enemies.ts?chase&source';
import { deployChasers } from '../rules/formations';
import { ARCADE } from '../rules/modes';
import { worldSpeed } from '../rules/pace';
import paceSource from '../rules/pace.ts?worldSpeed&source';
import { FIELD } from '../rules/world';
import { darken, drawSky } from '../view/sky/sky';
import { drawGravity, drawPursuit, drawVelocities } from '../view/xray';
import { BOLD, Sandbox } from './sandbox';

type ControlId = 'boss' | 'worldSpeed' | 'agility' | 'gravity' | 'throw';

const { boss, chasers, asteroids } = ARCADE;
const FIRST_GRAVITY = Number((asteroids.gravity + asteroids.gravityPerWave).toFixed(3));
const FIRST_TERMINAL_SPEED = (asteroids.terminalSpeed + asteroids.terminalSpeedPerWave).toFixed(2);
const CHASERS = 3;
const MOST_ROCKS = 12;
const TRAIL_TICKS = 8;

class Hunt implements Scene<ControlId> {
  private readonly sandbox = new Sandbox();
  /** Where the newest rock has been, at even steps of time. */
  private trail: Point[] = [];

  constructor() {
    const { content } = this.sandbox.world;
    content.boss.huntTicks = Infinity;
    content.asteroids.gravityPerWave = 0;
  }

  tick({ values, drag }: Reader<ControlId>): void {
    const { world } = this.sandbox;
    Object.assign(world.content.boss, { worldSpeed: values.worldSpeed, agility: values.agility });
    world.content.asteroids.gravity = values.gravity;
    if (!values.boss) world.boss = null;
    else if (world.boss === null) summonBoss(world, ignoreEvent);
    if (world.enemies.length < CHASERS) deployChasers(world, 1);
    if (values.throw || world.asteroids.length === 0) this.throwRock();
    this.sandbox.step(this.steerTo(drag ?? this.lap()));
    const rock = world.asteroids.at(-1);
    if (rock && world.tick % TRAIL_TICKS === 0) this.trail.push({ x: rock.x, y: rock.y });
  }

  private throwRock(): void {
    const { world } = this.sandbox;
    if (world.asteroids.length >= MOST_ROCKS) return;
    this.trail = [];
    addAsteroid(world, 1, { x: 20, y: 250 }, { x: 2.2, y: -4.4 });
  }

  /** Left alone, the ship flies round and round. */
  private lap(): Point {
    const radians = this.sandbox.world.tick / 72;
    return { x: 560 + Math.cos(radians) * 320, y: 290 + Math.sin(radians) * 200 };
  }

  private steerTo({ x, y }: Point): Partial<PlayerInput> {
    const { ship } = this.sandbox;
    const [dx, dy] = [x - ship.x, y - ship.y];
    const reach = Math.max(12, Math.hypot(dx, dy));
    if (reach > 12) ship.aimRadians = Math.atan2(dy, dx);
    return { moveX: toAxis(dx / reach), moveY: toAxis(dy / reach) };
  }

  draw(painter: Painter, blend: number): void {
    const { world } = this.sandbox;
    drawSky(painter, 0, world.tick + blend);
    darken(painter, 0.45);
    painter.vector((context) => {
      context.fillStyle = '#5ec8ff';
      for (const { x, y } of this.trail) context.fillRect(x - 1.5, y - 1.5, 3, 3);
    });
    this.sandbox.draw(painter, blend);
    for (const draw of [drawVelocities, drawPursuit, drawGravity]) draw(painter, world, BOLD);
  }

  readout(): string {
    const { world } = this.sandbox;
    return `world speed ×${worldSpeed(world)} · gravity ${gravityOf(world).toFixed(3)} · terminal speed ${terminalSpeedOf(world).toFixed(2)}`;
  }
}

export const bossAndGravity: Lesson<ControlId> = {
  paragraphs: [
    `To chase you, a chaser subtracts its own position from yours. That gives an arrow that points at you. Dividing the arrow by its length makes a **unit vector** (white): always 1 long, so it says only which way. Times a speed, it becomes a step (yellow). The speed grows by ${chasers.gainPerTick} a tick, up to ${chasers.topSpeedRatio} times what it was.`,
    `The boss finds the same arrow, but it is heavy. Each tick its velocity moves just ${Math.round(boss.agility * 100)}% of the way towards where it wants to go. Turn sharply and it sails past.`,
    `While a boss lives, chasers and rocks multiply every step by the **world speed**, ${boss.worldSpeed}. You and the boss do not. One number makes the whole fight feel like slow motion.`,
    `**Gravity** does not move a rock: it changes the rock’s speed, by ${FIRST_GRAVITY} a tick in wave 1. Then the speed moves the rock. Those two lines make the curve of every thrown thing. The fall stops quickening at ${FIRST_TERMINAL_SPEED}, the **terminal speed**, so that you can still dodge.`,
  ],
  tryThis:
    'Switch the boss off and on, and watch the rock’s dots spread out and bunch up. Then turn its agility right up and drag the ship about. Can you still shake it off?',
  size: FIELD,
  controls: {
    boss: { label: 'Boss', kind: 'toggle', initial: true },
    worldSpeed: {
      label: 'World speed with a boss',
      kind: 'slider',
      min: 0.1,
      max: 1.5,
      step: 0.05,
      initial: boss.worldSpeed,
    },
    agility: {
      label: 'Boss agility',
      kind: 'slider',
      min: 0.01,
      max: 0.3,
      step: 0.01,
      initial: boss.agility,
    },
    gravity: {
      label: 'Gravity',
      kind: 'slider',
      min: 0.01,
      max: 0.3,
      step: 0.005,
      initial: FIRST_GRAVITY,
    },
    throw: { label: 'Throw a rock', kind: 'button' },
  },
  createScene: () => new Hunt(),
  sources: [vectorSource, chaserSource, bossSource, paceSource, gravitySource],
};
