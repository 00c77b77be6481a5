// A rival has a wheel, a lever and two buttons, as a player has, and nothing more.
import { clamp } from '#engine/maths';
import { between, chance } from '#engine/random';
import { sin } from '#engine/trig';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Level } from '../content';
import type { Orders } from '../helm';
import type { Racecraft } from '../knobs/crew';
import { distanceMade } from '../route';
import type { Boat, World } from '../world';
import { courseOf, levelOf, playersOf, raceClock } from '../world';
import { lineOf } from './line';
import { chooseBearing, rudderFor } from './pilot';
import { decide, ordersToFollow, PLAIN_RACECRAFT } from './racecraft';

type Pace<Kind> = Extract<Level['rivals'], { kind: Kind }>;

const CRUISER_THINKING_TICKS = 8;
const WANDER_RADIANS_PER_TICK = 0.025;
const LAP_OF_HONOUR_THROTTLE = 0.15;
/** Waiting rivals string out ahead of a slow player and astern, so that some can always be beaten. */
const STRING_SPACING = 100;
const IDLING = 0.05;
const WIDE_RADIANS = 0.35;

/** A player's boat too, once it has finished. */
export function rivalOrders(world: World, boat: Boat): Orders {
  const { rivals } = levelOf(world);
  if (boat.finishTicks !== null) return cruise(world, boat, LAP_OF_HONOUR_THROTTLE);
  if (rivals.kind === 'racing') return race(world, boat, rivals);
  return cruise(world, boat, cruisingThrottle(world, boat, rivals));
}

export function racecraftOf({ content }: World, { rival }: Boat): Racecraft {
  return (rival === null ? undefined : content.rivals[rival].racecraft) ?? PLAIN_RACECRAFT;
}

/** From gate to gate, a little dreamily. */
function cruise(world: World, boat: Boat, throttle: number): Orders {
  if (raceClock(world) <= 0) return { rudder: 0, throttle };
  if ((world.tick + boat.seat) % CRUISER_THINKING_TICKS === 0) {
    const wander =
      sin(world.tick * WANDER_RADIANS_PER_TICK + boat.seat * 2) * between(world.random, 0, 1);
    boat.intent.bearing = chooseBearing(world, boat) + wander * levelOf(world).rivals.wobbleRadians;
  }
  return { rudder: rudderFor(world, boat, boat.intent.bearing), throttle };
}

/** Each is a little slower than the one before, and all ease off when they lead the last player. */
function cruisingThrottle(world: World, boat: Boat, pace: Pace<'cruising'>): number {
  const turn = boat.seat - world.players;
  let throttle = pace.throttle - turn * pace.throttleStep;
  if (pace.leash && playersOf(world).some(({ finishTicks }) => finishTicks === null)) {
    const made = Math.min(...playersOf(world).map((player) => distanceMade(world, player)));
    const lead = distanceMade(world, boat) - made + turn * STRING_SPACING;
    throttle *= clamp(1 - lead / pace.leash, IDLING, 1);
  }
  const hindmost = Math.min(...playersOf(world).map(({ splits }) => splits.length));
  return throttle / (1 + pace.waiting * Math.max(0, boat.splits.length - hindmost));
}

function race(world: World, boat: Boat, pace: Pace<'racing'>): Orders {
  const [{ intent }, craft] = [boat, racecraftOf(world, boat)];
  if (raceClock(world) <= 0) {
    // Working the lines out during the countdown, one a tick, keeps that cost out of the race.
    const turn = -raceClock(world) - boat.seat * 2;
    if (turn === 0 || turn === 1)
      lineOf(courseOf(world), craft, levelOf(world).gateWidth, turn === 1);
    return { rudder: 0, throttle: 1 };
  }
  intent.horn = false;
  intent.mistakeTicks = Math.max(0, intent.mistakeTicks - 1);
  if ((world.tick + boat.seat) % pace.reactionTicks === 0) look(world, boat, craft, pace);
  return ordersToFollow(world, boat, intent);
}

function look(world: World, boat: Boat, craft: Racecraft, pace: Pace<'racing'>): void {
  const [{ intent }, { mistake }] = [boat, craft];
  if (mistake && intent.mistakeTicks === 0) {
    const odds = (pace.mistakes * pace.reactionTicks) / (mistake.everySeconds * TICKS_PER_SECOND);
    if (chance(world.random, odds))
      intent.mistakeTicks = Math.round(mistake.seconds * TICKS_PER_SECOND);
  }
  const habit = intent.mistakeTicks > 0 ? mistake?.habit : undefined;
  intent.lookTicks = pace.reactionTicks;
  const daring = craft.daring * pace.boldness;
  const driftRadians = craft.driftRadians / pace.boldness;
  decide(world, boat, { ...craft, daring, driftRadians }, intent, world.random);
  intent.bearing += between(world.random, -1, 1) * pace.wobbleRadians;
  intent.throttle *= pace.throttle;
  if (habit === 'flat-out') intent.throttle = 1;
  if (habit === 'runs-wide') intent.bearing -= Math.sign(boat.spin) * WIDE_RADIANS;
  if (habit === 'dozes') Object.assign(intent, { throttle: 0.3, drift: 0, horn: false });
}
