import type { Bot, BotOptions, Style } from '#engine/bot';
import { idleInput, toAxis } from '#engine/input';
import type { Random } from '#engine/random';
import { between, seedRandom, wholeBetween } from '#engine/random';
import { blankIntent } from './rules/grid';
import type { Orders } from './rules/helm';
import { BUTTONS } from './rules/helm';
import type { Racecraft } from './rules/knobs/crew';
import { decide, ordersToFollow, PLAIN_RACECRAFT } from './rules/piloting/racecraft';
import { bestRefit } from './rules/piloting/refitting';
import type { World } from './rules/world';
import { raceClock } from './rules/world';

const RACECRAFTS: Record<Required<Style>['risk'], Racecraft> = {
  safe: { ...PLAIN_RACECRAFT, buoyRoom: 80, driftRadians: 0.9, temper: 0, daring: 0 },
  usual: PLAIN_RACECRAFT,
  greedy: { ...PLAIN_RACECRAFT, buoyRoom: 42, driftRadians: 0.25, temper: 0.6, daring: 1 },
};

const READING_TICKS = 30;

/** A slow bot looks up seldom, misjudges the way, and then holds the wheel over for too long. */
export function createBot({ player, skill, seed, style = {} }: BotOptions): Bot<World> {
  const random = seedRandom(seed);
  const craft = RACECRAFTS[style.risk ?? 'usual'];
  const holdTicks = Math.ceil(skill.reactionTicks * 0.4);
  let intent = blankIntent(0);
  let orders: Orders = { rudder: 0, throttle: 1 };
  let gunTick = -1;
  return {
    play(world) {
      const boat = world.boats[player];
      if (world.gunTick !== gunTick)
        [gunTick, intent] = [world.gunTick, blankIntent(boat.heading, skill.reactionTicks)];
      const isLooking = world.tick % skill.reactionTicks === 0;
      if (raceClock(world) < 0 || boat.finishTicks !== null) orders = { rudder: 0, throttle: 1 };
      else {
        if (isLooking) {
          decide(world, boat, craft, intent, random);
          intent.bearing += between(random, -1, 1) * skill.wobbleRadians;
        }
        if (world.tick % holdTicks === 0) orders = ordersToFollow(world, boat, intent);
      }
      const horn = orders.horn === true && boat.cooldownTicks === 0;
      return {
        ...idleInput(),
        buttons:
          BUTTONS.setThrottle | (orders.drift ? BUTTONS.drift : 0) | (horn ? BUTTONS.horn : 0),
        moveX: toAxis(orders.rudder),
        // Rounded down, so that a throttle which was chosen as safe is safe.
        moveY: toAxis(-Math.floor(orders.throttle * 16) / 16),
        choice: choose(world, player, style, random),
      };
    },
  };
}

function choose(world: World, player: number, { picks }: Style, random: Random): number {
  const { regatta } = world;
  const offer = regatta?.offers.at(player) ?? [];
  if (!regatta || offer.length === 0 || world.tick - regatta.stageTick < READING_TICKS) return 0;
  if (picks === 'random' || regatta.stage !== 'refit') return wholeBetween(random, 1, offer.length);
  return bestRefit(world, world.boats[player], offer) + 1;
}
