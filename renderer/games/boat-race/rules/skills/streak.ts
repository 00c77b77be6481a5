// Each gate passed cleanly adds speed. Touching a buoy, or missing a gate, takes it all away.
import { distance } from '#engine/geometry';
import type { Emit } from '../events';
import type { Gate } from '../gates';
import { buoysOf, gateNumbered, pastGate, shortcutOf } from '../gates';
import { reachOf, touchesFloat } from '../hull';
import { slow } from '../motion';
import { lapOf, legOf, openShortcut } from '../route';
import type { Boat, World } from '../world';
import { courseOf, levelOf, log, whose } from '../world';

/** A little less than is drawn. */
export const BUOY_RADIUS = 8;

/** Call as the next gate is passed, before it is counted. */
export function addToStreak(world: World, boat: Boat): void {
  const { streak } = world.content.skills;
  const isClean = !boat.hasMissedGate && boat.touchedGate !== boat.splits.length;
  if (streak && isClean) boat.streak = Math.min(streak.most, boat.streak + 1);
}

/** Only the gates just ahead and just astern count: a course may pass others on its way. */
export function touchBuoys(world: World, boat: Boat, emit: Emit): void {
  const { streak } = world.content.skills;
  if (!streak || boat.perks.knocks === 0) return;
  const [course, next] = [courseOf(world), boat.splits.length];
  touch(world, boat, gateNumbered(course, next - 1), next - 1, streak.slowing, emit);
  touch(world, boat, gateNumbered(course, next), next, streak.slowing, emit);
  const shortcut = shortcutOf(course);
  if (!shortcut || (!openShortcut(world, boat) && legOf(world, boat) !== shortcut.rejoin)) return;
  const lastSkipped = lapOf(world, boat) * course.gates.length + shortcut.rejoin - 1;
  touch(world, boat, shortcut, lastSkipped, streak.slowing, emit);
}

function touch(
  world: World,
  boat: Boat,
  gate: Gate,
  number: number,
  slowing: number,
  emit: Emit,
): void {
  const { gateWidth } = levelOf(world);
  const isNear =
    Math.abs(pastGate(gate, boat.x, boat.y)) < reachOf(boat) + BUOY_RADIUS &&
    distance(boat, gate) < gateWidth;
  if (!isNear || number <= boat.touchedGate) return;
  const buoy = buoysOf(gate, gateWidth).find((each) => touchesFloat(boat, each, BUOY_RADIUS));
  if (!buoy) return;
  emit({ type: 'buoyTouched', ...whose(world, boat), ...buoy, streakLost: boat.streak });
  log(world, boat, 'buoysTouched');
  boat.touchedGate = number;
  boat.streak = 0;
  slow(boat, slowing);
}
