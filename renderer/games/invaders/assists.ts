import type { AssistFilters } from '#games/game';
import { hasSnapShot, isUnderCover, laneOf, leadFor, leverTowards, NEAR_JAM } from './bot/aim';
import { dangerOf, safestX, threatsTo } from './bot/danger';
import { chooseTarget, mindsSets, wouldBreakSet } from './bot/targets';
import { FIRE, VENT, ventPower } from './rules/gun';
import { kinInReach } from './rules/streaks';
import type { Cannon, Invader, World } from './rules/world';

const AUTO_FIRE_SLACK = 4;
/** Aim help closes a gap this small, and leaves the choice of column to the player. */
const AIM_HELP_PIXELS = 16;

/** Whether a shot at the lowest in this lane would cost a set that could still be finished. */
function isSetAtStake(world: World, cannon: Cannon, lane: Invader[]): boolean {
  const { shared } = cannon.set;
  return (
    shared !== null &&
    mindsSets(world, cannon) &&
    wouldBreakSet(world, lane, shared) &&
    kinInReach(world, cannon).length > 0
  );
}

export const assists: AssistFilters<World> = {
  /**
   * It vents as soon as it can, since heat draws fire, and spares a set while the player drives past
   * other families. It never shoots a gate: standing under one is enough.
   */
  autoFire(input, world, player) {
    const cannon = world.cannons[player];
    if (cannon.isTriggerSpent || isUnderCover(world, cannon)) return;
    const lane = laneOf(world, cannon, AUTO_FIRE_SLACK);
    const hasTarget = lane.length > 0;
    const canVent = ventPower(world, cannon) > 0;
    if (hasTarget && canVent) input.buttons |= VENT;
    if (canVent || cannon.heat >= NEAR_JAM) return;
    if (input.moveX !== 0 && isSetAtStake(world, cannon, lane)) return;
    if (hasTarget || hasSnapShot(world, cannon, AUTO_FIRE_SLACK)) input.buttons |= FIRE;
  },
  aimHelp(input, world, player) {
    const cannon = world.cannons[player];
    const target = input.moveX === 0 ? chooseTarget(world, cannon) : undefined;
    if (target === undefined) return;
    const x = leadFor(world, cannon)(target);
    const isNear = Math.abs(x - cannon.x) < AIM_HELP_PIXELS;
    if (isNear && dangerOf(world, cannon, x, threatsTo(world, cannon)) === 0)
      input.moveX = leverTowards(world, cannon, x);
  },
  /** Steps aside from a bomb while the player's own hand is off the lever. */
  steeringHelp(input, world, player) {
    if (input.moveX !== 0) return;
    const cannon = world.cannons[player];
    const x = safestX(world, cannon, cannon.x, threatsTo(world, cannon));
    input.moveX = leverTowards(world, cannon, x);
  },
};
