// What the bot is afraid of, and how much.
import type { Circle, Point } from '#engine/geometry';
import { distance, distanceToSegment } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import { threatOf } from '../rules/dashes';
import { isOnHazard } from '../rules/ground';
import { hazardPhase } from '../rules/hazards';
import { canSee } from '../rules/walls';
import type { Outlook } from './errands';

const MOST_NOTICED = 32;
const SIGHT = 300;
/** This near, a zombie round a corner counts too. */
const EARSHOT = 110;
/** One that is held up now may be back to this share of its speed at any moment. */
const LEAST_PACE = 0.7;
/** A gap narrower than this is too close to count on. */
const WHISKER = 6;
/** Less than this from one zombie is no reason to give ground. */
const FAR_PRESS = 0.25;

/** A zombie turns as the player does, so it may be anywhere within `pace` a tick of where it is. */
type Chaser = Point & { reach: number; pace: number };

/** Marked ground, which hurts from `inTicks` on. */
type Mark = Circle & { from: Point; inTicks: number };

export interface Dangers {
  chasers: Chaser[];
  marks: Mark[];
  spits: Outlook['world']['spits'];
}

export function dangersOf({ world, arena, player, byRange }: Outlook): Dangers {
  const chasers = byRange
    .slice(0, MOST_NOTICED)
    .filter(
      (zombie) =>
        distance(zombie, player) < EARSHOT ||
        (distance(zombie, player) < SIGHT && canSee(arena, player, zombie)),
    )
    .map(({ x, y, vx, vy, radius, speed, dashTicks }) => ({
      x,
      y,
      reach: radius + player.radius,
      // A dash goes only where it is marked to.
      pace: dashTicks > 0 ? 0 : Math.max(magnitude(vx, vy), speed * LEAST_PACE),
    }));
  const marks = world.strikes.map(({ x, y, radius, age, warningTicks }) => ({
    x,
    y,
    radius,
    from: { x, y },
    inTicks: warningTicks - age,
  }));
  for (const zombie of world.zombies) {
    const threat = threatOf(world, arena, zombie);
    if (!threat) continue;
    const { x, y, radius, from } = threat;
    marks.push({ x, y, radius: radius + player.radius, from, inTicks: zombie.moveTicks });
  }
  const isNear = (mark: Mark): boolean =>
    distanceToSegment(mark.from, mark, player) < mark.radius + SIGHT / 2;
  return { chasers, marks: marks.filter(isNear), spits: world.spits };
}

function roomFrom({ x, y, reach, pace }: Chaser, place: Point, ticks: number): number {
  return magnitude(x - place.x, y - place.y) - reach - pace * ticks;
}

/** From 0 to 1 and over: how surely a player who is at this place in `ticks` is hurt there. */
export function harmAt({ chasers, marks, spits }: Dangers, place: Circle, ticks: number): number {
  let room = WHISKER;
  for (const chaser of chasers) room = Math.min(room, roomFrom(chaser, place, ticks));
  for (const mark of marks) {
    if (mark.inTicks <= ticks)
      room = Math.min(room, distanceToSegment(mark.from, mark, place) - mark.radius);
  }
  for (const { x, y, vx, vy, radius } of spits) {
    const gap = magnitude(x + vx * ticks - place.x, y + vy * ticks - place.y);
    room = Math.min(room, gap - radius - place.radius - WHISKER);
  }
  return room > 0 ? 1 - room / WHISKER : 1 - room / place.radius / 4;
}

/** How closely the crowd will press on this place in `ticks`. */
export function pressAt({ chasers }: Dangers, place: Point, ticks: number): number {
  let press = 0;
  for (const chaser of chasers) {
    const room = Math.max(0, roomFrom(chaser, place, ticks));
    press += Math.max(0, 4000 / (room * room + 900) - FAR_PRESS);
  }
  return press;
}

/** Marks and hazards are bad places to stop, even before they hurt. */
export function uneaseAt({ world, arena }: Outlook, { marks }: Dangers, place: Point): number {
  let unease = 0;
  for (const mark of marks) {
    const depth = mark.radius + 14 - distanceToSegment(mark.from, mark, place);
    if (depth > 0) unease += Math.min(8, depth / 2) + depth * 0.2;
  }
  if (isOnHazard(arena, place.x, place.y)) unease += hazardPhase(world) === 'quiet' ? 1 : 30;
  return unease;
}
