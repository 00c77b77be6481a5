import { clamp } from '#engine/maths';
import { sin, TAU } from '#engine/trig';
import { ruleOf } from './lookups';
import type { World } from './world';

/** A well pulls with all its strength from this far out. */
const WELL_RADIUS = 90;

/** How far the zone's wind or gravity well carries a shot sideways in a tick. */
export function currentAt(world: World, x: number): number {
  const wind = ruleOf(world, 'wind');
  if (wind) return wind.strength * sin((TAU * world.journey.ticksInZone) / wind.everyTicks);
  const well = ruleOf(world, 'well');
  return well ? well.pull * clamp((world.field.width / 2 - x) / WELL_RADIUS, -1, 1) : 0;
}
