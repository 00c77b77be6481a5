import type { Bot, BotOptions, Skill } from '#engine/bot';
import type { Point } from '#engine/geometry';
import { distance, distanceToSegment, nearest } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { idleInput, toAim, toAxis } from '#engine/input';
import { clamp, magnitude } from '#engine/maths';
import type { Random } from '#engine/random';
import { between, chance, seedRandom } from '#engine/random';
import { cos, sin, TAU, wrapAngle } from '#engine/trig';
import { angleTo, pointAlong } from '#engine/vectors';
import { CHARGE_LENGTH } from './rules/boss-attacks';
import { targetsOf } from './rules/space';
import type { Boss, Disc, Ship, World } from './rules/world';
import { BUTTON, FIELD } from './rules/world';

/** Even the best hands are this far behind the eyes. */
const QUICKEST_LAG_TICKS = 7;
const LOOKAHEAD_TICKS = 30;
const NOTICE_RANGE = 280;
const PRESSING_RANGE = 150;
/** Nobody can follow more threats than this at once. */
const ATTENTION = 6;
/** A miss by less than this still worries it. */
const COMFORT_GAP = 36;
const HOME: Point = { x: FIELD.width / 2, y: FIELD.height * 0.68 };

/** Like a person, it looks only now and then, and its hands take a while to follow its eyes. */
export function createBot({ player, skill, seed }: BotOptions): Bot<World> {
  const random = seedRandom(seed);
  const lagTicks = QUICKEST_LAG_TICKS + Math.floor(skill.reactionTicks / 6);
  const onTheirWay = Array.from({ length: lagTicks }, idleInput);
  let decided = idleInput();
  let ticks = 0;
  return {
    play(world) {
      if (ticks++ % skill.reactionTicks === 0)
        decided = decide(world, world.ships[player], skill, random);
      onTheirWay.push({ ...decided });
      return onTheirWay.splice(0, 1)[0];
    },
  };
}

function decide(world: World, ship: Ship, skill: Skill, random: Random): PlayerInput {
  const { reactionTicks, wobbleRadians } = skill;
  const move = safestMove(world, ship, notice(world, ship, skill, random), reactionTicks);
  const course = stray(move, random, wobbleRadians);
  const aim = chooseAim(world, ship);
  return {
    ...idleInput(),
    moveX: toAxis(course.x),
    moveY: toAxis(course.y),
    buttons: aim === null ? 0 : BUTTON.fire,
    aim: toAim((aim ?? 0) + between(random, -wobbleRadians, wobbleRadians)),
  };
}

/** The nearest few threats. The shakier the bot, the more of them it overlooks. */
function notice(world: World, ship: Ship, skill: Skill, random: Random): Disc[] {
  return [...targetsOf(world), ...world.shots]
    .filter((threat) => distance(threat, ship) < NOTICE_RANGE)
    .sort((a, b) => distance(a, ship) - distance(b, ship))
    .slice(0, ATTENTION)
    .filter(() => !chance(random, skill.wobbleRadians));
}

function stray({ x, y }: Point, random: Random, wobbleRadians: number): Point {
  const error = between(random, -wobbleRadians, wobbleRadians);
  return { x: x * cos(error) - y * sin(error), y: x * sin(error) + y * cos(error) };
}

/** At what is pressing, or else the boss, led by as far as it will move while the bullet flies. */
function chooseAim(world: World, ship: Ship): number | null {
  const closest = nearest(targetsOf(world), ship);
  if (closest === undefined) return null;
  const target = distance(closest, ship) < PRESSING_RANGE ? closest : (world.boss ?? closest);
  const flightTicks = Math.min(40, distance(ship, target) / world.content.volley.speed);
  return angleTo(ship, {
    x: target.x + (target.x - target.lastX) * flightTicks,
    y: target.y + (target.y - target.lastY) * flightTicks,
  });
}

/** Tries standing still and eight directions at two speeds, and takes the least risky. */
function safestMove(world: World, ship: Ship, threats: readonly Disc[], holdTicks: number): Point {
  const { speed } = world.content.ships[ship.hull];

  const goal = goalOf(world, ship);
  const ticks = Math.max(holdTicks, LOOKAHEAD_TICKS * 0.6);
  let [best, lowest] = [{ x: 0, y: 0 }, Infinity];
  for (let option = 0; option <= 16; option++) {
    const push = option === 0 ? 0 : option <= 8 ? 0.45 : 1;
    const move = { x: cos((option * TAU) / 8) * push, y: sin((option * TAU) / 8) * push };
    const end = {
      x: clamp(ship.x + move.x * speed * ticks, 0, FIELD.width),
      y: clamp(ship.y + move.y * speed * ticks, 0, FIELD.height),
    };
    const velocity = { x: (end.x - ship.x) / ticks, y: (end.y - ship.y) / ticks };
    let risk = distance(end, goal) / 500 + edgeRisk(end) + push * 0.05;
    for (const threat of threats) risk += collisionRisk(ship, velocity, threat);
    if (world.boss) risk += bossRisk(world, world.boss, end);
    if (risk < lowest) [best, lowest] = [move, risk];
  }
  return best;
}

/** A pickup if there is one, else a place below the nearest enemy, within the ship's reach. */
function goalOf(world: World, ship: Ship): Point {
  const pickup = nearest(world.pickups, ship);
  if (pickup) return pickup;
  const enemy = nearest(world.enemies, ship);
  if (enemy === undefined || world.boss) return HOME;
  const standOff = Math.min(300, world.content.ships[ship.hull].reach * 0.65);
  const wingman = ship.player * 120;
  return { x: (enemy.x + HOME.x) / 2 + wingman, y: Math.min(HOME.y + 40, enemy.y + standOff) };
}

function edgeRisk({ x, y }: Point): number {
  const room = Math.min(x, y, FIELD.width - x, FIELD.height - y);
  return Math.max(0, 1 - room / 80) * 1.5;
}

/** By how near, and how soon, the two would pass if both held their course. */
function collisionRisk(ship: Ship, velocity: Point, threat: Disc): number {
  const [dx, dy] = [threat.x - ship.x, threat.y - ship.y];
  const vx = threat.x - threat.lastX - velocity.x;
  const vy = threat.y - threat.lastY - velocity.y;
  const when = clamp(-(dx * vx + dy * vy) / (vx * vx + vy * vy + 1e-6), 2, LOOKAHEAD_TICKS);
  const gap = magnitude(dx + vx * when, dy + vy * when) - threat.radius - ship.radius;
  const worry = Math.max(0, 1 - gap / COMFORT_GAP);
  return (worry * worry + (gap < 2 ? 2 : 0)) * (4 - (3 * when) / LOOKAHEAD_TICKS);
}

/** Keeps its distance, and reads the warnings. */
function bossRisk(world: World, boss: Boss, at: Point): number {
  const range = distance(boss, at);
  const crowding = Math.max(0, 1 - range / 260) * 3;
  if (boss.phase !== 'warning' && boss.phase !== 'attacking') return crowding;
  if (boss.attack === 'rings') return crowding;
  if (boss.attack === 'beam') {
    const offAim = Math.abs(wrapAngle(angleTo(boss, at) - boss.aimRadians));
    const inside = (world.content.boss.beamRadians / 2 - offAim) * range + 40;
    return crowding + Math.max(0, inside) / 12;
  }
  const end = pointAlong(boss, boss.aimRadians, CHARGE_LENGTH);
  return crowding + Math.max(0, boss.radius + 45 - distanceToSegment(boss, end, at)) / 10;
}
