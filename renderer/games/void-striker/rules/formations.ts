// Where the members of a squad start. All start off the field, far enough out to be announced.
import type { Point } from '#engine/geometry';
import { clamp, lerp } from '#engine/maths';
import { between, chance, pick } from '#engine/random';
import { cos, PI, sin, TAU } from '#engine/trig';
import { addEnemy, ENEMY_RADIUS, enemySpeed, swayAt, SWOOP_TICKS, WEAVE_REACH } from './enemies';
import type { EnemyKind, Shape, Squad } from './content';
import type { World } from './world';
import { FIELD } from './world';

/** How long an enemy is marked at the edge before it comes into view. */
const APPROACH_TICKS = 45;
const ELBOW_ROOM = 22;
const GATE_PLACES = 3;

type Edge = 'top' | 'left' | 'right' | 'bottom';
const HEADINGS: Record<Edge, number> = { top: PI / 2, left: 0, right: PI, bottom: -PI / 2 };
/** Chasers find one more way in with each wave, until they come from all round. */
const CHASER_EDGES: readonly Edge[] = ['top', 'top', 'left', 'right', 'top', 'bottom'];

/** In places: `across` from the squad's middle, and `behind` its front. */
type Slot = (index: number, size: number) => { across: number; behind: number };

const fromMiddle = (index: number, size: number): number => index - (size - 1) / 2;

const FORMATIONS: Record<Shape, Slot> = {
  line: (index, size) => ({ across: fromMiddle(index, size), behind: 0 }),
  column: (index) => ({ across: 0, behind: index * 0.75 }),
  slant: (index, size) => ({ across: fromMiddle(index, size), behind: index * 0.5 }),
  vee(index, size) {
    const across = fromMiddle(index, size);
    return { across, behind: Math.floor(Math.abs(across)) * 0.6 };
  },
  ring(index, size) {
    const radius = Math.max(1, size / TAU);
    const radians = (index * TAU) / size;
    return { across: sin(radians) * radius, behind: (1 - cos(radians)) * radius };
  },
  gate(index, size) {
    const across = fromMiddle(index, size);
    return { across: across + Math.sign(across) * GATE_PLACES, behind: 0 };
  },
};

/** Darts cross from either side, and all others come from the top. Returns where they enter. */
export function deploySquad(world: World, { kind, shape, size, lane }: Squad): Point {
  const edge = kind !== 'dart' ? 'top' : chance(world.random, 0.5) ? 'left' : 'right';
  const slots = Array.from({ length: size }, (_, index) => FORMATIONS[shape](index, size));
  const margin = ENEMY_RADIUS[kind] + ELBOW_ROOM + (kind === 'weaver' ? WEAVE_REACH : 0);
  const room = lengthOf(edge) / 2 - margin;
  const widest = Math.max(...slots.map(({ across }) => Math.abs(across)));
  const spacing = Math.min(ENEMY_RADIUS[kind] * 2 + ELBOW_ROOM, room / Math.max(1, widest));
  const slack = room - widest * spacing;
  const middle = lengthOf(edge) / 2 + clamp(lerp(-room, room, lane), -slack, slack);
  for (const { across, behind } of slots) {
    deploy(world, kind, edge, middle + across * spacing, behind * spacing);
  }
  return pointOff(edge, middle, 0);
}

export function deployChasers(world: World, count: number): void {
  const { random } = world;
  const edge = pick(random, CHASER_EDGES.slice(0, world.wave.number));
  for (let index = 0; index < count; index++) {
    deploy(world, 'chaser', edge, between(random, 0.05, 0.95) * lengthOf(edge), index * 30);
  }
}

function deploy(world: World, kind: EnemyKind, edge: Edge, along: number, behind: number): void {
  const out = ENEMY_RADIUS[kind] + enemySpeed(world, kind) * APPROACH_TICKS + behind;
  const at = pointOff(edge, along, out);
  if (kind === 'weaver') at.x += swayAt(at.y);
  const swoops = kind !== 'chaser' && kind !== 'dart';
  addEnemy(world, kind, at, HEADINGS[edge], swoops ? APPROACH_TICKS + SWOOP_TICKS : 0);
}

function lengthOf(edge: Edge): number {
  return edge === 'top' || edge === 'bottom' ? FIELD.width : FIELD.height;
}

function pointOff(edge: Edge, along: number, out: number): Point {
  if (edge === 'top') return { x: along, y: -out };
  if (edge === 'bottom') return { x: along, y: FIELD.height + out };
  return { x: edge === 'left' ? -out : FIELD.width + out, y: along };
}
