// The bot tries a short run in each direction, and standing still, and takes the least worrying.
import type { Circle, Point } from '#engine/geometry';
import { distance, distanceToSegment } from '#engine/geometry';
import { cos, sin, TAU } from '#engine/trig';
import { threatOf } from '../rules/dashes';
import { isOnHazard, paceAt } from '../rules/ground';
import { hazardPhase } from '../rules/hazards';
import { canRoll } from '../rules/players';
import { canSee, slide } from '../rules/walls';
import type { Outlook } from './errands';
import { errandOf } from './errands';

const DIRECTIONS = 12;
const LOOK_AHEAD_TICKS = 20;
const MOST_NOTICED = 24;
const SIGHT = 300;
/** This near, a zombie round a corner counts too. */
const EARSHOT = 130;
/** If even the best run is this frightening, it is time to roll. */
const PANIC = 11;
/** With a card that makes the roll a weapon, far less will do. */
const ITCH = 2.5;
const ORIGIN = { x: 0, y: 0 };

const WAYS: Point[] = [
  ORIGIN,
  ...Array.from({ length: DIRECTIONS }, (_, turn) => ({
    x: cos((turn * TAU) / DIRECTIONS),
    y: sin((turn * TAU) / DIRECTIONS),
  })),
];

/** All that is feared in one look: zombies with where each will soon be, and marked ground. */
interface Dangers {
  ticks: number;
  zombies: (Circle & { soon: Point })[];
  marks: (Circle & { from: Point; isLive: boolean })[];
}

export function bestStep(outlook: Outlook, reactionTicks: number): Point & { rolls: boolean } {
  const { world, player, arena } = outlook;
  const ticks = Math.max(LOOK_AHEAD_TICKS, reactionTicks);
  const dangers = dangersOf(outlook, ticks);
  const pace =
    world.content.player.speed * player.boosts.speed * paceAt(world, arena, player.x, player.y);
  const run = leastWorrying(outlook, dangers, pace * ticks, false);
  const { roll } = world.content.player;
  const isWeapon = player.tricks.some(({ when }) => when === 'roll' || when === 'rolling');
  if (run.fear < (isWeapon ? ITCH : PANIC) || !roll || !canRoll(world, player))
    return { ...run.way, rolls: false };
  const rolled = leastWorrying(outlook, dangers, roll.speed * roll.ticks, true);
  return rolled.fear < run.fear ? { ...rolled.way, rolls: true } : { ...run.way, rolls: false };
}

function dangersOf({ world, arena, player, byRange }: Outlook, ticks: number): Dangers {
  const zombies = byRange
    .slice(0, MOST_NOTICED)
    .filter(
      (zombie) =>
        distance(zombie, player) < EARSHOT ||
        (distance(zombie, player) < SIGHT && canSee(arena, player, zombie)),
    )
    .map(({ x, y, vx, vy, radius }) => ({
      x,
      y,
      radius,
      soon: { x: x + vx * ticks, y: y + vy * ticks },
    }));
  const marks: Dangers['marks'] = world.strikes.map(({ x, y, radius, age, warningTicks }) => ({
    x,
    y,
    radius,
    from: { x, y },
    isLive: age + ticks >= warningTicks,
  }));
  for (const zombie of world.zombies) {
    const threat = threatOf(world, arena, zombie);
    if (threat) marks.push({ ...threat, radius: threat.radius + player.radius, isLive: false });
  }
  return { ticks, zombies, marks };
}

function leastWorrying(
  outlook: Outlook,
  dangers: Dangers,
  stride: number,
  isRoll: boolean,
): { way: Point; fear: number } {
  const { player, arena } = outlook;
  const errand = errandOf(outlook);
  let best = { way: ORIGIN, fear: Infinity, worry: Infinity };
  for (const way of WAYS.slice(isRoll ? 1 : 0)) {
    const end = { x: player.x, y: player.y, radius: player.radius };
    slide(arena, end, way.x * stride, way.y * stride);
    const fear =
      fearOfPlace(outlook, dangers, end) + (isRoll ? 0 : fearOfJourney(outlook, dangers, end));
    const longing = Math.max(errand.slack, distance(end, errand)) * errand.urge;
    // Keeping going beats dithering between two equal ways.
    const worry = fear + longing - (way.x * player.vx + way.y * player.vy) * 0.04;
    if (worry < best.worry) best = { way, fear, worry };
  }
  return best;
}

function fearOfPlace(
  { world, arena, player }: Outlook,
  { zombies, marks }: Dangers,
  place: Point,
): number {
  let fear = 0;
  for (const { soon, radius } of zombies) {
    const room = Math.max(4, distance(place, soon) - radius - player.radius);
    fear += 4000 / (room * room + 400);
  }
  for (const mark of marks) {
    const depth = mark.radius + 14 - distanceToSegment(mark.from, mark, place);
    if (depth > 0) fear += Math.min(8, depth / 2) + depth * 0.2;
  }
  if (isOnHazard(arena, place.x, place.y)) fear += hazardPhase(world) === 'quiet' ? 0.5 : 20;
  const margin = Math.min(place.x, place.y, arena.width - place.x, arena.height - place.y);
  return fear + Math.max(0, 130 - margin) / 60;
}

function fearOfJourney(
  { world, player }: Outlook,
  { zombies, marks, ticks }: Dangers,
  to: Point,
): number {
  let fear = 0;
  for (const zombie of zombies)
    if (distanceToSegment(player, to, zombie) < zombie.radius + player.radius + 4) fear += 12;
  for (const mark of marks) {
    const isCrossed =
      mark.isLive &&
      distance(player, mark) > mark.radius &&
      distanceToSegment(player, to, mark) < mark.radius + 4;
    if (isCrossed) fear += 14;
  }
  // Seen from the runner, each spit travels in a straight line. How close does that line come?
  for (const spit of world.spits) {
    const now = { x: spit.x - player.x, y: spit.y - player.y };
    const soon = { x: spit.x + spit.vx * ticks - to.x, y: spit.y + spit.vy * ticks - to.y };
    fear += Math.max(0, 42 - distanceToSegment(now, soon, ORIGIN)) * 0.7;
  }
  return fear;
}
