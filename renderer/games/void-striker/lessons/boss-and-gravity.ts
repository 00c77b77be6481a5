import { place, removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { clamp, lerp } from '#engine/maths';
import { ignoreEvent } from '#engine/rules';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { ARCADE } from '../content/modes';
import { addAsteroid, gravityOf, terminalSpeedOf } from '../rules/asteroids';
import gravitySource from '../rules/asteroids.ts?moveAsteroids&source';
import { summonHunter } from '../rules/hunter';
import { worldSpeed } from '../rules/pace';
import paceSource from '../rules/pace.ts?worldSpeed&source';
import { FIELD } from '../rules/world';
import { Sandbox } from '../view/sandbox';
import { darken, drawSky } from '../view/sky/sky';
import { drawGravity, drawVelocities } from '../view/xray';
import type { Falling } from './exercises/fall';
import { fall } from './exercises/fall';
import { BOLD } from './lettering';

type ControlId = 'gravity' | 'hunter' | 'worldSpeed' | 'throw';

const { hunters, asteroids } = ARCADE;
const FIRST_GRAVITY = Number((asteroids.gravity + asteroids.gravityPerWave).toFixed(3));
const FIRST_TERMINAL_SPEED = (asteroids.terminalSpeed + asteroids.terminalSpeedPerWave).toFixed(2);
const MOST_ROCKS = 12;
const TRAIL_TICKS = 8;

class Fall implements Scene<ControlId, Falling> {
  private readonly sandbox = new Sandbox();
  /** Where the newest rock has been, at even steps of time. */
  private trail: Point[] = [];

  constructor() {
    const { world, ship } = this.sandbox;
    // The hunter is here only for what it does to time.
    Object.assign(world.content.hunters, { huntTicks: Infinity, speed: 0 });
    world.content.asteroids.gravityPerWave = 0;
    place(ship, FIELD.width - 70, FIELD.height - 70);
  }

  tick({ values, answers }: Reader<ControlId, Falling>): void {
    const { world } = this.sandbox;
    const asked = world.asteroids.map((rock) => ({ rock, y: rock.y, speed: rock.vy }));
    world.content.hunters.worldSpeed = values.worldSpeed;
    world.content.asteroids.gravity = values.gravity;
    if (!values.hunter) world.hunter = null;
    else if (world.hunter === null) summonHunter(world, ignoreEvent);
    if ((values.throw || world.asteroids.length === 0) && world.asteroids.length < MOST_ROCKS) {
      this.trail = [];
      addAsteroid(world, 1, { x: 20, y: 330 }, { x: 2.6, y: -4.8 });
    }
    this.sandbox.step();
    answers?.forEach((next, at) => {
      const [{ rock, y, speed }, time] = [asked[at], worldSpeed(world)];
      rock.y = lerp(y, next.y, time);
      rock.vy = clamp(lerp(speed, next.speed, time), -FIELD.height, FIELD.height);
    });
    removeWhere(world.asteroids, ({ x }) => x > FIELD.width + FIELD.height);
    const rock = world.asteroids.at(-1);
    if (rock && world.tick % TRAIL_TICKS === 0) this.trail.push({ x: rock.x, y: rock.y });
  }

  draw(painter: Painter, blend: number): void {
    const { world } = this.sandbox;
    drawSky(painter, { scene: 0 }, world.tick + blend);
    darken(painter, 0.45);
    painter.vector((context) => {
      context.fillStyle = '#5ec8ff';
      for (const { x, y } of this.trail) context.fillRect(x - 2, y - 2, 4, 4);
    });
    this.sandbox.draw(painter, blend);
    for (const draw of [drawVelocities, drawGravity]) draw(painter, world, BOLD);
  }

  questions(): unknown[][] {
    const { world } = this.sandbox;
    return world.asteroids.map(({ y, vy }) => [y, vy, gravityOf(world)]);
  }

  goalsMet(): Record<string, boolean> {
    const { world } = this.sandbox;
    return {
      slow: worldSpeed(world) < 1 && world.asteroids.length > 0,
      high: world.asteroids.some(({ y }) => y < 0),
    };
  }

  readout(): string {
    const { world } = this.sandbox;
    return `world speed ×${worldSpeed(world)} · gravity ${gravityOf(world).toFixed(3)} · terminal speed ${terminalSpeedOf(world).toFixed(2)}`;
  }
}

export const bossAndGravity: Lesson<ControlId> = {
  paragraphs: [
    `The game moves in **ticks**, 60 to a second. **Gravity** does not move a rock: each tick it changes the rock’s speed, by ${FIRST_GRAVITY} in wave 1. Then the speed moves the rock. Those two lines make the curve of every thrown thing.`,
    `The fall stops quickening at ${FIRST_TERMINAL_SPEED} pixels a tick, the **terminal speed**, so that you can still dodge. From there on the dots are evenly spaced.`,
    `While a hunter lives, both lines are multiplied by the **world speed**, ${hunters.worldSpeed}. The rock follows the same curve and only takes longer over it. You and the hunter are not slowed, so one number makes the whole fight feel like slow motion.`,
  ],
  tryThis:
    'Switch the hunter on, and watch the rock’s dots bunch up. Does the rock land anywhere new? Now double the gravity. How much lower does it fly?',
  goals: { slow: 'Put a rock into slow motion', high: 'Throw a rock out of the top of the sky' },
  exercise: fall,
  size: FIELD,
  controls: {
    gravity: {
      label: 'Gravity',
      kind: 'slider',
      min: 0.01,
      max: 0.3,
      step: 0.001,
      initial: FIRST_GRAVITY,
    },
    hunter: { label: 'Hunter', kind: 'toggle', initial: false },
    worldSpeed: {
      label: 'World speed with a hunter',
      kind: 'slider',
      min: 0.1,
      max: 1.5,
      step: 0.05,
      initial: hunters.worldSpeed,
    },
    throw: { label: 'Throw a rock', kind: 'button' },
  },
  createScene: () => new Fall(),
  sources: [gravitySource, paceSource],
};
