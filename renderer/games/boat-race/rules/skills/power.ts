// Why the throttle is a decision: an engine boils if it is never eased, and sails must be trimmed.
import { clamp, lerp } from '#engine/maths';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Content } from '../content';
import type { Emit } from '../events';
import { offTheWind } from '../sails';
import { gustAt, windRadians } from '../weather';
import type { Boat, World } from '../world';
import { kindOf, levelOf, whose } from '../world';

type Skills = Content['skills'];

/** Below this the sheets are so slack that the sails spill their wind. */
const SLACK_THROTTLE = 0.4;
/** An engine cools a little even at the red line. */
const COOLING_AT_REDLINE = 0.15;
/** How deep into a gust a boat must be to catch it, and how far out before she can catch another. */
const [GUST_HEART, GUST_EDGE] = [0.7, 0.1];

export function engineOf(world: World, boat: Boat): Skills['engine'] {
  const isMinded = levelOf(world).autoThrottle || kindOf(world, boat).sailShare > 0;
  return isMinded ? undefined : world.content.skills.engine;
}

export function trimOf(world: World, boat: Boat): Skills['trim'] {
  const isMinded = levelOf(world).autoThrottle || kindOf(world, boat).sailShare === 0;
  return isMinded ? undefined : world.content.skills.trim;
}

/** The share of her full speed that a boat's throttle gives her. */
export function powerOf(world: World, boat: Boat): number {
  const { throttle } = boat;
  if (throttle <= 0) return throttle;
  const [engine, trim] = [engineOf(world, boat), trimOf(world, boat)];
  if (trim) {
    const lost = Math.abs(trimError(world, boat)) * trim.loss * boat.perks.strain;
    return Math.min(1, throttle / SLACK_THROTTLE) * Math.max(0.1, 1 - lost);
  }
  if (!engine) return throttle;
  const { redline, cruise, stallPower } = engine;
  // Most of the power comes early, so easing off a little costs little.
  const share = Math.min(1, throttle / redline);
  const overdrive = Math.max(0, throttle - redline) / (1 - redline);
  const power = lerp(cruise * share * (2 - share), 1, overdrive);
  return boat.stallTicks > 0 ? Math.min(power, stallPower) : power;
}

export function heatEngine(world: World, boat: Boat, emit: Emit): void {
  const engine = engineOf(world, boat);
  if (!engine) return;
  const { redline, heatSeconds, coolSeconds, stallSeconds } = engine;
  if (boat.stallTicks > 0) {
    boat.heat -= boat.heat / boat.stallTicks--;
    return;
  }
  const overdrive = ((boat.throttle - redline) / (1 - redline)) * boat.perks.strain;
  const cooling = Math.max(0, redline - boat.throttle) + COOLING_AT_REDLINE;
  const perSecond = overdrive > 0 ? overdrive / heatSeconds : -cooling / coolSeconds;
  boat.heat = clamp(boat.heat + perSecond / TICKS_PER_SECOND, 0, 1);
  if (boat.heat < 1) return;
  boat.stallTicks = Math.round(stallSeconds * TICKS_PER_SECOND);
  emit({ type: 'overheated', ...whose(world, boat) });
}

/** Sheets come in as the bow comes up to the wind, and go out as it bears away. */
export function bestTrim(world: World, heading: number): number {
  const { trim } = world.content.skills;
  return trim ? lerp(trim.upwind, trim.downwind, offTheWind(heading, windRadians(world))) : 1;
}

/** Above 0 the sails are too tight, and below 0 too slack. */
export function trimError(world: World, boat: Boat): number {
  const trim = trimOf(world, boat);
  if (!trim) return 0;
  const error = boat.throttle - bestTrim(world, boat.heading);
  return error - clamp(error, -trim.leeway, trim.leeway);
}

export function catchGusts(world: World, boat: Boat, emit: Emit): void {
  const { skills, weather } = world.content;
  if (!skills.trim || kindOf(world, boat).sailShare === 0) return;
  const depth = weather.gusts * world.weather.wind > 0 ? gustAt(world, boat) : 0;
  if (depth < GUST_EDGE) boat.isInGust = false;
  const isTrimmed = boat.throttle >= SLACK_THROTTLE && trimError(world, boat) === 0;
  if (boat.isInGust || depth < GUST_HEART || !isTrimmed) return;
  boat.isInGust = true;
  boat.burst += skills.trim.gustBurst * boat.perks.weather;
  emit({ type: 'gustCaught', ...whose(world, boat) });
}

/** An automatic throttle eases itself for whatever lies ahead. */
export function isGoingGently(world: World, boat: Boat, safeThrottle: number): boolean {
  return levelOf(world).autoThrottle || boat.throttle <= safeThrottle;
}
