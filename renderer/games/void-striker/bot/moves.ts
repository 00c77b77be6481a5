// Where to fly: away from what it has noticed, and towards what it wants.
import type { BotOptions, Skill } from '#engine/bot';
import type { Point } from '#engine/geometry';
import { distance, nearest } from '#engine/geometry';
import { clamp } from '#engine/maths';
import type { Random } from '#engine/random';
import { chance } from '#engine/random';
import { cos, sin, TAU } from '#engine/trig';
import { galeOf, forceOf } from '../rules/hazards';
import { speedOf } from '../rules/ships';
import type { Disc, Ship, Target, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { collisionRisk, edgeRisk, LOOKAHEAD_TICKS, warningsOf } from './risks';

const NOTICE_RANGE = 280;
/** Nobody can follow more threats than this at once. */
const ATTENTION = 6;
const HOME: Point = { x: FIELD.width / 2, y: FIELD.height * 0.68 };

/** How far it will go for a shard, and how much that outweighs a threat. */
const GREED = {
  safe: { range: 0, pull: 1 },
  usual: { range: 180, pull: 1.6 },
  greedy: { range: 360, pull: 2.6 },
};

/** Standing still, and eight directions at two speeds. */
const MOVES = Array.from({ length: 17 }, (_, option) => {
  const push = option === 0 ? 0 : option <= 8 ? 0.45 : 1;
  return { x: cos((option * TAU) / 8) * push, y: sin((option * TAU) / 8) * push, push };
});

/** The least risky move, and how likely it still is to end in a crash. */
export function planMove(
  world: World,
  ship: Ship,
  targets: readonly Target[],
  { skill, style }: BotOptions,
  random: Random,
): { move: Point; risk: number } {
  const threats = notice(world, ship, targets, skill, random);
  const warnings = warningsOf(world);
  const { goal, pull } = goalOf(world, ship, GREED[style?.risk ?? 'usual']);
  const ticks = Math.max(skill.reactionTicks, LOOKAHEAD_TICKS * 0.6);
  const stride = speedOf(world, ship) * ticks;
  const force = forceOf(world);
  const blown = force?.kind === 'gales' ? force.push * galeOf(world).strength * ticks : 0;
  let best = { move: MOVES[0], risk: 0, cost: Infinity };
  for (const move of MOVES) {
    const end = {
      x: clamp(ship.x + move.x * stride + blown, 0, FIELD.width),
      y: clamp(ship.y + move.y * stride, 0, FIELD.height),
    };
    const velocity = { x: (end.x - ship.x) / ticks, y: (end.y - ship.y) / ticks };
    let risk = 0;
    for (const threat of threats) risk += collisionRisk(ship, velocity, threat);
    let cost = risk + (distance(end, goal) * pull) / 500 + edgeRisk(end) + move.push * 0.05;
    for (const warning of warnings) cost += warning(end, ship);
    if (cost < best.cost) best = { move, risk, cost };
  }
  return best;
}

/**
 * The nearest few threats. The shakier the bot, the more of them it overlooks. They are copied to
 * one shape, which is quicker to read for each of the moves.
 */
function notice(
  world: World,
  ship: Ship,
  targets: readonly Target[],
  skill: Skill,
  random: Random,
): Disc[] {
  // What is still outside is marked at the edge.
  const coming = world.enemies.filter(
    ({ hasEntered, ghostTicks }) => !hasEntered || ghostTicks > 0,
  );
  return [...targets, ...coming, ...world.shots, ...world.hulks]
    .map((threat) => ({ threat, gap: distance(threat, ship) - threat.radius }))
    .filter(({ gap }) => gap < NOTICE_RANGE)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, ATTENTION)
    .filter(() => !chance(random, skill.wobbleRadians))
    .map(({ threat: { x, y, lastX, lastY, radius } }) => ({ x, y, lastX, lastY, radius }));
}

/** A pickup, or else a shard, or else a place below the nearest foe, within the ship's reach. */
function goalOf(world: World, ship: Ship, greed: typeof GREED.safe): { goal: Point; pull: number } {
  const pickup = nearest(world.pickups, ship);
  if (pickup) return { goal: pickup, pull: Math.max(1.5, greed.pull) };
  const speed = speedOf(world, ship);
  const inTime = world.shards.filter((shard) => distance(shard, ship) < shard.ticksLeft * speed);
  const shard = nearest(inTime, ship);
  if (shard && distance(shard, ship) < greed.range) return { goal: shard, pull: greed.pull };
  const foe = world.boss ?? nearest(world.enemies, ship);
  if (foe === undefined || world.hunter) return { goal: HOME, pull: 1 };
  const standOff = Math.min(300, world.content.ships[ship.hull].reach * 0.65);
  const x = (foe.x + HOME.x) / 2 + ship.player * 120;
  return { goal: { x, y: clamp(foe.y + standOff, 120, HOME.y + 40) }, pull: 1 };
}
