import type { Bot, BotOptions } from '#engine/bot';
import type { Point } from '#engine/geometry';
import { idleInput, toAim, toAxis } from '#engine/input';
import { between, seedRandom } from '#engine/random';
import { angleTo } from '#engine/vectors';
import { arenaOf } from '../rules/arena';
import { BUTTONS } from '../rules/weapons';
import type { World } from '../rules/world';
import { attackButtons, nearestFirst, targetAmong } from './aiming';
import { bestStep } from './footwork';
import { choiceOf } from './picking';

/** Looks, makes a plan, and keeps to it until its reactions let it look again. */
export function createBot({ player: seat, skill, seed, style = {} }: BotOptions): Bot<World> {
  const random = seedRandom(seed);
  const plan = idleInput();
  let lastSeen: Point | undefined;
  let wobble = 0;
  return {
    play(world) {
      const player = world.players[seat];
      plan.buttons &= BUTTONS.fire;
      if (world.tick % skill.reactionTicks === 0) {
        const arena = arenaOf(world);
        const byRange = nearestFirst(world.zombies, player);
        const target = targetAmong(world, arena, byRange, player);
        const step = bestStep(
          {
            world,
            arena,
            player,
            byRange,
            hasTarget: target !== undefined,
            risk: style.risk ?? 'usual',
          },
          skill.reactionTicks,
        );
        lastSeen = target && { x: target.x, y: target.y };
        wobble = between(random, -skill.wobbleRadians, skill.wobbleRadians);
        plan.moveX = toAxis(step.x);
        plan.moveY = toAxis(step.y);
        plan.buttons =
          (target ? attackButtons(world, player, target) : 0) | (step.rolls ? BUTTONS.roll : 0);
      }
      if (lastSeen) plan.aim = toAim(angleTo(player, lastSeen) + wobble);
      return {
        ...plan,
        choice: player.offer.length > 0 ? choiceOf(world, player, style, random) : 0,
      };
    },
  };
}
