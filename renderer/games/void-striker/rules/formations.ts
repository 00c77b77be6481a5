// Where the members of a squad start. All start off the field, far enough out to be announced.
import type { Point } from '#engine/geometry';
import { clamp, lerp } from '#engine/maths';
import { between, chance, pick } from '#engine/random';
import { cos, PI, sin, TAU } from '#engine/trig';
import { swayAt, SWOOP_TICKS } from './flights';
import type { EnemyRecord } from './schema/enemies';
import type { Edge } from './schema/index';
import { placeOf } from './schema/index';
import type { Squad } from './schema/sectors';
import { addEnemy, enemySpeed } from './spawning';
import type { World } from './world';
import { FIELD } from './world';

/** How long an enemy is marked at the edge before it comes into view. */
const APPROACH_TICKS = 45;
export const ELBOW_ROOM = 22;
const ESCORT_GAP = 30;
const MOST_ESCORTS = 80;
/** Ghosts last longer for only this many sectors. */
const MOST_GHOSTLY = 3;
const GATE_PLACES = 3;
const CURTAIN_PLACES = 25;
/** Each seed of a sunflower is turned this far from the last, which fills a disc evenly. */
const GOLDEN_RADIANS = 2.39996;

const HEADINGS: Record<Edge, number> = { top: PI / 2, left: 0, right: PI, bottom: -PI / 2 };

/** In places: `across` from the squad's middle, and `behind` its front. */
type Slot = (index: number, size: number) => { across: number; behind: number };

const fromMiddle = (index: number, size: number): number => index - (size - 1) / 2;

const FORMATIONS: Record<Squad['shape'], Slot> = {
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
  cloud(index, size) {
    const [out, radians] = [Math.sqrt(index) * 0.45, index * GOLDEN_RADIANS];
    return { across: sin(radians) * out, behind: Math.sqrt(size) * 0.45 + cos(radians) * out };
  },
  curtain: (index, size) => ({
    across: fromMiddle(index % CURTAIN_PLACES, Math.min(size, CURTAIN_PLACES)),
    behind: Math.floor(index / CURTAIN_PLACES) * 0.8 + (index % 2) * 0.4,
  }),
};

function swayOf({ flight }: EnemyRecord): number {
  return flight.kind === 'drift' ? flight.sway : 0;
}

function chooseEdge({ random }: World, { entry }: EnemyRecord): Edge {
  if (entry === 'anywhere') return pick(random, ['top', 'top', 'left', 'right']);
  return entry === 'top' ? 'top' : chance(random, 0.5) ? 'left' : 'right';
}

/** How far along an edge a squad's middle and each of its members are, and how far behind its front. */
export function formUp(
  record: EnemyRecord,
  { shape, size, lane }: Pick<Squad, 'shape' | 'size' | 'lane'>,
  edge: Edge,
): { middle: number; places: { along: number; behind: number }[] } {
  const slots = Array.from({ length: size }, (_, index) => FORMATIONS[shape](index, size));
  const room = lengthOf(edge) / 2 - (record.radius + ELBOW_ROOM + swayOf(record));
  const widest = Math.max(...slots.map(({ across }) => Math.abs(across)));
  const spacing = Math.min(record.radius * 2 + ELBOW_ROOM, room / Math.max(1, widest));
  const slack = room - widest * spacing;
  const middle = lengthOf(edge) / 2 + clamp(lerp(-room, room, lane), -slack, slack);
  const places = slots.map(({ across, behind }) => ({
    along: middle + across * spacing,
    behind: behind * spacing,
  }));
  return { middle, places };
}

/** Returns where it will enter. */
export function deploySquad(world: World, squad: Squad, givenEdge?: Edge): Point {
  const kind = placeOf(world.content.enemies, squad.enemy);
  const record = world.content.enemies[kind];
  const edge = givenEdge ?? chooseEdge(world, record);
  const { middle, places } = formUp(record, squad, edge);
  for (const { along, behind } of places) deploy(world, kind, edge, along, behind);
  return pointOff(edge, middle, 0);
}

/** Escorts find one more way in with each wave, until they come from all round. */
export function deployEscorts(world: World, count: number): void {
  const { random, content } = world;
  const kind = placeOf(content.enemies, content.escorts.enemy);
  const edge = pick(random, content.escorts.edges.slice(0, world.wave.number));
  const record = content.enemies[kind];
  // Only what steers for the ship can be trusted to find the field from beside a corner.
  const margin = record.flight.kind === 'chase' ? 0 : record.radius + swayOf(record) + 1;
  for (let index = 0; index < Math.min(count, MOST_ESCORTS); index++) {
    const along = between(random, 0.05, 0.95) * lengthOf(edge);
    deploy(world, kind, edge, clamp(along, margin, lengthOf(edge) - margin), index * ESCORT_GAP);
  }
}

function deploy(world: World, kind: number, edge: Edge, along: number, behind: number): void {
  const record = world.content.enemies[kind];
  const at = pointOff(
    edge,
    along,
    record.radius + enemySpeed(world, kind) * APPROACH_TICKS + behind,
  );
  if (edge === 'top' || edge === 'bottom') at.x += swayAt(at.y, swayOf(record));
  const enemy = addEnemy(world, kind, at, HEADINGS[edge]);
  enemy.ghostTicks = world.content.route.ghostTicks * Math.min(world.route.stage - 1, MOST_GHOSTLY);
  if (record.swoops) enemy.swoopTicks = APPROACH_TICKS + SWOOP_TICKS;
}

function lengthOf(edge: Edge): number {
  return edge === 'top' || edge === 'bottom' ? FIELD.width : FIELD.height;
}

function pointOff(edge: Edge, along: number, out: number): Point {
  if (edge === 'top') return { x: along, y: -out };
  if (edge === 'bottom') return { x: along, y: FIELD.height + out };
  return { x: edge === 'left' ? -out : FIELD.width + out, y: along };
}
