import type { Bot, BotOptions } from '#engine/bot';
import { idleInput, toAxis } from '#engine/input';
import { between, seedRandom } from '#engine/random';
import { BUTTONS } from './rules/helm';
import { chooseBearing, rudderFor } from './rules/pilot';
import type { World } from './rules/world';
import { raceClock } from './rules/world';

/** A slow bot looks up seldom, misjudges the way, and then holds the wheel over for too long. */
export function createBot({ player, skill, seed }: BotOptions): Bot<World> {
  const random = seedRandom(seed);
  const holdTicks = Math.ceil(skill.reactionTicks * 0.4);
  let bearing: number | undefined;
  let rudder = 0;
  return {
    play(world) {
      const boat = world.boats[player];
      if (bearing === undefined || world.tick % skill.reactionTicks === 0) {
        bearing = chooseBearing(world, boat) + between(random, -1, 1) * skill.wobbleRadians;
      }
      if (raceClock(world) >= 0 && world.tick % holdTicks === 0)
        rudder = rudderFor(world, boat, bearing);
      return {
        ...idleInput(),
        buttons: BUTTONS.setThrottle,
        moveX: toAxis(rudder),
        moveY: toAxis(-1),
      };
    },
  };
}
