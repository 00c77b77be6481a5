// A strike is any harm that marks the ground first: a slam, a lobbed pot, lightning, a pool of acid.
import { removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { between } from '#engine/random';
import { TAU } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import type { Arena } from './arena';
import type { StrikeKind } from './content';
import type { Emit } from './events';
import { blastCrowd, hurt } from './harm';
import { smashScenery } from './scenery';
import { canSee, clearShare } from './walls';
import type { Strike, World } from './world';

const MAX_STRIKES = 48;
/** Pools stop short of that, so that they never crowd out a boss's blow. */
const MAX_POOLS = 30;
/** Knock-back for each point of damage. */
const KNOCK_PER_DAMAGE = 1;
const SHORT_OF_WALL = 0.9;

export function addStrike(
  world: World,
  kind: StrikeKind,
  { x, y }: Point,
  source: string,
  emit: Emit,
): void {
  if (world.strikes.length >= (kind.lingerTicks > 0 ? MAX_POOLS : MAX_STRIKES)) return;
  const { look, radius, warningTicks, lingerTicks, damage, smashes } = kind;
  world.strikes.push({
    x,
    y,
    look,
    radius,
    warningTicks,
    lingerTicks,
    damage,
    smashes,
    source,
    age: -1,
  });
  if (warningTicks > 0) emit({ type: 'strikeWarned', look, radius, x, y });
}

/** Somewhere on the floor within `scatter` of a point, and in sight of it. */
export function scatteredFrom(
  { random }: World,
  arena: Arena,
  from: Point,
  scatter: number,
): Point {
  const [radians, length] = [between(random, 0, TAU), scatter * Math.sqrt(between(random, 0, 1))];
  const end = pointAlong(from, radians, length);
  const clear = clearShare(arena, from, end.x - from.x, end.y - from.y);
  return pointAlong(from, radians, length * clear * SHORT_OF_WALL);
}

export function runStrikes(world: World, arena: Arena, emit: Emit): void {
  for (const strike of world.strikes) {
    if (++strike.age < strike.warningTicks) continue;
    if (strike.age === strike.warningTicks) land(world, arena, strike, emit);
    for (const player of world.players) {
      // Only a player's middle counts, so that a toe over the line is forgiven.
      if (distance(strike, player) < strike.radius && canSee(arena, strike, player))
        hurt(world, arena, player, { by: strike.look, source: strike.source }, emit);
    }
  }
  removeWhere(
    world.strikes,
    ({ age, warningTicks, lingerTicks }) =>
      age >= warningTicks + lingerTicks || world.wave.restTicks > 0,
  );
}

function land(
  world: World,
  arena: Arena,
  { x, y, radius, look, damage, smashes, source }: Strike,
  emit: Emit,
): void {
  const credit = { seat: null, cause: source };
  if (damage > 0)
    blastCrowd(world, arena, { x, y, radius, damage, knock: damage * KNOCK_PER_DAMAGE, credit });
  if (smashes) smashScenery(world, { x, y, radius }, emit);
  emit({ type: 'strikeLanded', look, radius, x, y });
}
