import type { Box } from '#engine/geometry';
import { approach, clamp } from '#engine/maths';
import { LIFT_LOST_PER_TICK, loadOf, velocityOf } from '../rules/bombs';
import { cannonSpeed } from '../rules/cannons';
import { diveSpeed } from '../rules/dives';
import { ruleOf } from '../rules/lookups';
import { isShielded } from '../rules/shields';
import type { Bomb, Cannon, Hazard, World } from '../rules/world';

/** Something that will be on the cannon's row from one tick until another. */
export interface Threat {
  x: number;
  width: number;
  vx: number;
  fromTicks: number;
  untilTicks: number;
  /** A beam or a fire, which is too large to overlook. */
  isGlaring: boolean;
}

const HORIZON_TICKS = 70;
const ELBOW_ROOM = 3;
const HAZARD_ROOM = 3;
/** A graze counts for less than a hit this deep, so that a cornered bot still edges away. */
const SQUARE_HIT = 10;
/** A bounce keeps a bomb on the cannon's row for about this much longer. */
const BOUNCE_TICKS = 10;

function threatOf(cannon: Cannon, box: Box, vx: number, vy: number): Threat {
  return {
    x: box.x,
    width: box.width,
    vx,
    fromTicks: Math.max(0, (cannon.y - box.y - box.height) / vy - 2),
    untilTicks: (cannon.y + cannon.height - box.y) / vy + 2,
    isGlaring: false,
  };
}

function bombThreat(world: World, cannon: Cannon, bomb: Bomb): Threat | null {
  const { vx, vy } = velocityOf(world, bomb);
  const fall = { x: bomb.x, y: bomb.y, width: bomb.width, height: cannon.y - bomb.y };
  if (vx === 0 && !ruleOf(world, 'conveyor') && isShielded(world.shields, fall)) return null;
  if (bomb.lift) return arcThreat(cannon, bomb, vx, vy - bomb.lift);
  const threat = threatOf(cannon, bomb, vx, vy);
  if (bomb.lift === null && ruleOf(world, 'lowGravity')) threat.untilTicks += BOUNCE_TICKS;
  const load = loadOf(world, bomb);
  if (load?.kind === 'ember') [threat.x, threat.width] = [bomb.x - load.width / 2, load.width];
  return threat;
}

/** A bomb that has bounced comes down again like a thrown ball. */
function arcThreat(cannon: Cannon, bomb: Bomb, vx: number, vy: number): Threat {
  const ticksToFall = (pixels: number): number =>
    (Math.sqrt(Math.max(0, vy * vy + 2 * LIFT_LOST_PER_TICK * pixels)) - vy) / LIFT_LOST_PER_TICK;
  const above = cannon.y - bomb.y - bomb.height;
  const fromTicks = above < 0 ? 0 : Math.max(0, ticksToFall(above) - 2);
  const untilTicks = ticksToFall(above + bomb.height + cannon.height) + 4;
  return { x: bomb.x, width: bomb.width, vx, fromTicks, untilTicks, isGlaring: false };
}

function hazardThreat({ x, lastX, width, warningTicks, ticks }: Hazard): Threat {
  const fromTicks = Math.max(0, warningTicks - 8);
  const room = { x: x - HAZARD_ROOM, width: width + 2 * HAZARD_ROOM };
  return { ...room, vx: x - lastX, fromTicks, untilTicks: warningTicks + ticks, isGlaring: true };
}

export function threatsTo(world: World, cannon: Cannon): Threat[] {
  const threats = world.bombs.flatMap((bomb) => bombThreat(world, cannon, bomb) ?? []);
  for (const invader of world.invaders) {
    if (invader.flight === 'diving')
      threats.push(threatOf(cannon, invader, invader.vx, diveSpeed(world)));
  }
  threats.push(...world.hazards.map(hazardThreat));
  return threats.filter(({ fromTicks, untilTicks }) => fromTicks < HORIZON_TICKS && untilTicks > 0);
}

/** How bad it would be to drive to `goalX` and stop: 0 is safe, and sooner hits count for more. */
export function dangerOf(world: World, cannon: Cannon, goalX: number, threats: Threat[]): number {
  const speed = cannonSpeed(world);
  const grip = ruleOf(world, 'ice')?.grip;
  // On ice it carries on as it was going for a moment.
  const lagTicks = grip
    ? Math.abs(Math.sign(goalX - cannon.x) * speed - cannon.vx) / (2 * grip)
    : 0;
  const placeAt = (ticks: number): number =>
    approach(
      cannon.x + cannon.vx * Math.min(ticks, lagTicks),
      goalX,
      speed * Math.max(0, ticks - lagTicks),
    );
  const drivingTicks = lagTicks + Math.abs(goalX - cannon.x) / speed;
  let danger = 0;
  for (const { x, width, vx, fromTicks, untilTicks } of threats) {
    const first = x + vx * fromTicks - placeAt(fromTicks);
    const last = x + vx * untilTicks - placeAt(untilTicks);
    // The cannon may outrun something slow, and be nearest to it at the moment that it stops.
    const stopTicks = clamp(drivingTicks, fromTicks, untilTicks);
    const middle = x + vx * stopTicks - placeAt(stopTicks);
    const [least, most] = [Math.min(first, middle, last), Math.max(first, middle, last)];
    const overlap = ELBOW_ROOM + Math.min(cannon.width - least, most + width);
    if (overlap > 0) danger += Math.min(1, overlap / SQUARE_HIT) * (2 - fromTicks / HORIZON_TICKS);
  }
  return danger;
}

const DODGES = [0, -6, 6, -12, 12, -20, 20, -30, 30, -44, 44, -64, 64];
const PIXELS_WORTH_A_HIT = 1000;

/** The place nearest to `wantedX` that the cannon can reach and stay in unharmed. */
export function safestX(world: World, cannon: Cannon, wantedX: number, threats: Threat[]): number {
  const { margin, width } = world.field;
  let [best, lowestCost] = [cannon.x, Infinity];
  for (const option of [wantedX, ...DODGES.map((dodge) => cannon.x + dodge)]) {
    const x = clamp(option, margin, width - margin - cannon.width);
    const cost = dangerOf(world, cannon, x, threats) * PIXELS_WORTH_A_HIT + Math.abs(x - wantedX);
    if (cost < lowestCost) [best, lowestCost] = [x, cost];
  }
  return best;
}
