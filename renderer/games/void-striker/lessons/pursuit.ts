import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { toAxis } from '#engine/input';
import { ignoreEvent } from '#engine/rules';
import vectorSource from '../../../engine/vectors.ts?unitVector&source';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { ARCADE } from '../content/modes';
import chaserSource from '../rules/flights.ts?chase&source';
import { deployEscorts } from '../rules/formations';
import { summonHunter } from '../rules/hunter';
import hunterSource from '../rules/hunter.ts?homeIn&source';
import { keepOnField } from '../rules/space';
import { FIELD } from '../rules/world';
import { Sandbox } from '../view/sandbox';
import { darken, drawSky } from '../view/sky/sky';
import { drawPursuit, drawVelocities } from '../view/xray';
import { towards } from './exercises/towards';
import { BOLD } from './lettering';

type ControlId = 'chasers' | 'hunter' | 'agility';

const { hunters } = ARCADE;
const NEAR = 200;
const AGILE = 0.25;

class Chase implements Scene<ControlId, Point> {
  private readonly sandbox = new Sandbox();
  private hasDodged = false;

  constructor() {
    Object.assign(this.sandbox.world.content.hunters, { huntTicks: Infinity, worldSpeed: 1 });
  }

  tick({ values, drag, answers }: Reader<ControlId, Point>): void {
    const { world, ship } = this.sandbox;
    const asked = [...world.enemies];
    world.content.hunters.agility = values.agility;
    if (!values.hunter) world.hunter = null;
    else if (world.hunter === null) summonHunter(world, ignoreEvent);
    if (world.enemies.length < values.chasers) deployEscorts(world, 1);
    else world.enemies.length = values.chasers;
    this.sandbox.step(this.steerTo(drag ?? this.lap()));
    answers?.forEach((way, at) => {
      const chaser = asked[at];
      chaser.x = chaser.lastX + way.x * chaser.speed;
      chaser.y = chaser.lastY + way.y * chaser.speed;
      chaser.headingRadians = Math.atan2(way.y, way.x);
      keepOnField(chaser, chaser.radius);
    });
    const { hunter } = world;
    const isPassing =
      hunter && (ship.x - hunter.x) * hunter.vx + (ship.y - hunter.y) * hunter.vy < 0;
    this.hasDodged = Boolean(
      (drag ?? values.agility < hunters.agility) && isPassing && distance(ship, hunter) < NEAR,
    );
  }

  questions(): unknown[][] {
    const { world, ship } = this.sandbox;
    return world.enemies.map(({ x, y }) => [
      { x, y },
      { x: ship.x, y: ship.y },
    ]);
  }

  goalsMet({ values }: Reader<ControlId>): Record<string, boolean> {
    return { dodge: this.hasDodged, agile: values.hunter === 1 && values.agility >= AGILE };
  }

  /** Left alone, the ship flies round and round. */
  private lap(): Point {
    const radians = this.sandbox.world.tick / 72;
    return { x: 480 + Math.cos(radians) * 340, y: 290 + Math.sin(radians) * 200 };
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
    drawSky(painter, { scene: 0 }, world.tick + blend);
    darken(painter, 0.45);
    this.sandbox.draw(painter, blend);
    for (const draw of [drawVelocities, drawPursuit]) draw(painter, world, BOLD);
  }
}

export const pursuit: Lesson<ControlId> = {
  paragraphs: [
    'To chase you, a chaser subtracts its own position from yours. That gives an arrow that points at you. Dividing the arrow by its length makes a **unit vector** (white): always 1 long, so it says only which way.',
    'Times a speed, that becomes a step (yellow). The chaser takes one step each **tick**, 60 times a second, and works out a new arrow for every one. So its two arrows always agree.',
    `The hunter finds the same unit vector, but it is heavy. Each tick its velocity moves just ${Math.round(hunters.agility * 100)}% of the way towards where it wants to go, and its two arrows part. Turn sharply and it sails past.`,
  ],
  tryThis:
    'Drag the ship across the hunter’s nose and watch it overshoot. Then turn its agility right up. Can you still shake it off?',
  goals: {
    dodge: 'Make the hunter overshoot: drag the ship, or make it clumsier',
    agile: 'Make the hunter’s two arrows agree',
  },
  exercise: towards,
  size: FIELD,
  controls: {
    chasers: { label: 'Chasers', kind: 'slider', min: 0, max: 6, step: 1, initial: 2 },
    hunter: { label: 'Hunter', kind: 'toggle', initial: true },
    agility: {
      label: 'Hunter’s agility',
      kind: 'slider',
      min: 0.01,
      max: 0.3,
      step: 0.01,
      initial: hunters.agility,
    },
  },
  createScene: () => new Chase(),
  sources: [vectorSource, chaserSource, hunterSource],
};
