import type { Box } from '#engine/geometry';
import { approach } from '#engine/maths';
import { velocityOf } from '../rules/bombs';
import { diveSpeed } from '../rules/dives';
import { isShielded } from '../rules/shields';
import type { Cannon, World } from '../rules/world';

/** Something that will be on the cannon's row from one tick until another. */
export interface Threat {
  x: number;
  width: number;
  vx: number;
  fromTicks: number;
  untilTicks: number;
}

const HORIZON_TICKS = 70;
const ELBOW_ROOM = 3;
/** A graze counts for less than a hit this deep, so that a cornered bot still edges away. */
const SQUARE_HIT = 10;

function threatOf(cannon: Cannon, box: Box, vx: number, vy: number): Threat {
  return {
    x: box.x,
    width: box.width,
    vx,
    fromTicks: Math.max(0, (cannon.y - box.y - box.height) / vy - 2),
    untilTicks: (cannon.y + cannon.height - box.y) / vy + 2,
  };
}

export function threatsTo(world: World, cannon: Cannon): Threat[] {
  const threats: Threat[] = [];
  for (const bomb of world.bombs) {
    const { vx, vy } = velocityOf(world, bomb);
    const fall = { x: bomb.x, y: bomb.y, width: bomb.width, height: cannon.y - bomb.y };
    if (vx !== 0 || !isShielded(world.shields, fall)) threats.push(threatOf(cannon, bomb, vx, vy));
  }
  for (const invader of world.invaders) {
    if (invader.flight === 'diving')
      threats.push(threatOf(cannon, invader, invader.vx, diveSpeed(world)));
  }
  return threats.filter(({ fromTicks, untilTicks }) => fromTicks < HORIZON_TICKS && untilTicks > 0);
}

/** How bad it would be to drive to `goalX` and stop: 0 is safe, and sooner hits count for more. */
export function dangerOf(world: World, cannon: Cannon, goalX: number, threats: Threat[]): number {
  const { speed } = world.content.cannon;
  let danger = 0;
  for (const { x, width, vx, fromTicks, untilTicks } of threats) {
    const first = x + vx * fromTicks - approach(cannon.x, goalX, speed * fromTicks);
    const last = x + vx * untilTicks - approach(cannon.x, goalX, speed * untilTicks);
    const overlap =
      ELBOW_ROOM + Math.min(cannon.width - Math.min(first, last), Math.max(first, last) + width);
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
    const x = Math.max(margin, Math.min(width - margin - cannon.width, option));
    const cost = dangerOf(world, cannon, x, threats) * PIXELS_WORTH_A_HIT + Math.abs(x - wantedX);
    if (cost < lowestCost) [best, lowestCost] = [x, cost];
  }
  return best;
}
