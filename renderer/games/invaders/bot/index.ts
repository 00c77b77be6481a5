import type { Bot, BotOptions } from '#engine/bot';
import { middleOf } from '#engine/boxes';
import { idleInput } from '#engine/input';
import { between, chance, seedRandom } from '#engine/random';
import { FIRE } from '../rules/gun';
import type { Cannon, World } from '../rules/world';
import { chooseTarget, HOT, isLinedUp, isUnderCover, leadX, leverTowards } from './aim';
import { safestX, threatsTo } from './danger';

/** Turns a shaky aim into pixels along the ground. */
const WOBBLE_RADIUS = 30;
/** How low a power-up must have fallen before it is worth leaving the fight for. */
const PICKUP_REACH = 90;
const BOMBS_TO_DISTRACT = 4;
const MAX_DISTRACTION = 2;

function wantedX(world: World, cannon: Cannon): number {
  const pickup = world.pickups.find(({ y }) => cannon.y - y < PICKUP_REACH);
  if (pickup) return middleOf(pickup).x - cannon.width / 2;
  const target = chooseTarget(world, cannon);
  return target ? leadX(world, cannon, target) : cannon.x;
}

export function createBot({ player, skill, seed }: BotOptions): Bot<World> {
  const random = seedRandom(seed);
  const wobble = skill.wobbleRadians * WOBBLE_RADIUS;
  let goalX = 0;
  let ticksToLook = 0;
  let isCareless = false;

  /** The busier the sky, the likelier it is to overlook any one thing in it. */
  function overlookChance({ bombs }: World): number {
    return skill.wobbleRadians * Math.min(MAX_DISTRACTION, bombs.length / BOMBS_TO_DISTRACT);
  }

  function look(world: World, cannon: Cannon): void {
    const stray = (): number => between(random, -wobble, wobble);
    const threats = threatsTo(world, cannon).filter(() => !chance(random, overlookChance(world)));
    for (const threat of threats) {
      // It misjudges where each will fall, and knows that it does, so it leaves more room.
      threat.x += stray() - wobble / 2;
      threat.width += wobble;
    }
    goalX = safestX(world, cannon, wantedX(world, cannon) + stray(), threats);
    isCareless = chance(random, skill.wobbleRadians);
    ticksToLook = skill.reactionTicks;
  }

  function wantsToFire(world: World, cannon: Cannon): boolean {
    if (cannon.isTriggerSpent) return false;
    if (isCareless) return true;
    return cannon.heat < HOT && isLinedUp(world, cannon, wobble) && !isUnderCover(world, cannon);
  }

  return {
    play(world) {
      const cannon = world.cannons[player];
      if (--ticksToLook <= 0) look(world, cannon);
      const input = idleInput();
      input.moveX = leverTowards(world, cannon, goalX);
      input.buttons = wantsToFire(world, cannon) ? FIRE : 0;
      return input;
    },
  };
}
