import { moveBy, place } from '#engine/body';
import type { Point } from '#engine/geometry';
import { lerp } from '#engine/maths';
import type { Entrance } from './content';
import { formationOf, recordOf } from './lookups';
import type { Invader, World } from './world';

/** Those whose turn has not come wait this far above the field, where no shot reaches. */
const WAITING_Y = -200;
/** No entrance swoops nearer to the cannon's row than this. */
const CLEARANCE = 45;
/** A new zone is shown empty for this long. */
const ARRIVAL_TICKS = 130;

function entranceOf(world: World): Entrance | undefined {
  const { entrance } = formationOf(world);
  return entrance === undefined ? undefined : recordOf(world.content.entrances, entrance);
}

/** From 0 for the first to set off, to 1 for the last. */
function turnOf({ wave }: World, { order }: Entrance, { id, row, column }: Invader): number {
  const across = (column + 0.5) / wave.columnSizes.length;
  switch (order) {
    case 'one by one':
      return id / wave.size;
    case 'by row':
      return row / wave.rowSizes.length;
    case 'by column':
      return across;
    case 'from the middle':
      return Math.abs(2 * across - 1);
  }
}

/** Sends a new wave off the field to await its entrance, and says how many ticks that takes. */
export function scheduleEntrance(world: World): number {
  const entrance = entranceOf(world);
  if (entrance === undefined) return 0;
  const isNewZone = world.journey.ticksInZone === 0 && world.tick > 0;
  const delayTicks = isNewZone ? ARRIVAL_TICKS : 0;
  for (const invader of world.invaders) {
    invader.flight = 'entering';
    invader.entryTick =
      delayTicks + Math.round(turnOf(world, entrance, invader) * entrance.spreadTicks);
    place(invader, invader.x, WAITING_Y);
  }
  return delayTicks + entrance.spreadTicks + entrance.flightTicks;
}

function isMirrored({ wave }: World, { mirror }: Entrance, { row, column }: Invader): boolean {
  if (mirror === 'odd rows') return row % 2 === 1;
  if (mirror === 'odd columns') return column % 2 === 1;
  return mirror === 'right half' && 2 * column >= wave.columnSizes.length;
}

/** A Bézier curve: slide each point towards the next, over and over, until one is left. */
export function alongCurve(points: Point[], share: number): Point {
  const slid = points.map(({ x, y }) => ({ x, y }));
  for (let left = slid.length - 1; left > 0; left--) {
    for (let index = 0; index < left; index++) {
      slid[index].x = lerp(slid[index].x, slid[index + 1].x, share);
      slid[index].y = lerp(slid[index].y, slid[index + 1].y, share);
    }
  }
  return slid[0];
}

/** The points that shape an invader's flight, ending at its place in the ranks. */
export function flightPath(world: World, invader: Invader, station: Point): Point[] {
  const entrance = entranceOf(world);
  if (entrance === undefined) return [station];
  const { width, height } = world.field;
  const side = isMirrored(world, entrance, invader) ? -1 : 1;
  const middle = (width - invader.width) / 2;
  const bends = entrance.path.map(({ x, y }) => ({
    x: entrance.keepsLane ? station.x + side * x * width : middle + side * (x - 0.5) * width,
    y: y * height,
  }));
  bends.push(station);
  return bends;
}

export function lowestFlight({ field }: World, station: Point): number {
  return Math.max(station.y, field.cannonTop - CLEARANCE);
}

export function flyEntrance(world: World, invader: Invader, station: Point): void {
  const flown = world.wave.ticks - invader.entryTick;
  if (flown <= 0) return;
  const share = Math.min(1, flown / (entranceOf(world)?.flightTicks ?? 1));
  // It slows as it arrives.
  const { x, y } = alongCurve(flightPath(world, invader, station), share * (1.5 - share / 2));
  const lowest = lowestFlight(world, station);
  if (invader.y === WAITING_Y) place(invader, x, Math.min(y, lowest));
  else moveBy(invader, x - invader.x, Math.min(y, lowest) - invader.y);
  if (share === 1) invader.flight = 'ranked';
}
