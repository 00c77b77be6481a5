// Each move is taught at the moment when it would first help.
import { distance } from '#engine/geometry';
import { wrapAngle } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import type { Game } from '#games/game';
import { safeThrottle } from './rules/piloting/lookout';
import { gatesAhead } from './rules/route';
import { driftStage } from './rules/skills/drift';
import { trimError } from './rules/skills/power';
import { readyTrick } from './rules/skills/tricks';
import type { Boat, World } from './rules/world';
import { levelOf } from './rules/world';

const HOT = 0.7;
const BEND_RADIANS = 0.6;
const BEND_RANGE = 520;

export function tip(world: World, player: number): ReturnType<Required<Game>['tip']> {
  const [boat, logbook] = [world.boats[player], world.logbooks[player]];
  const isRacing = boat.finishTicks === null && boat.splits.length > 0 && !boat.hasMissedGate;
  if (!isRacing) return null;
  if (logbook.bursts === 0 && driftStage(world, boat) > 0)
    return { label: 'Let go for a burst', actions: ['drift'] };
  if (boat.heat > HOT && boat.stallTicks === 0)
    return { label: 'Ease off to cool the engine', actions: ['slower'] };
  if (!levelOf(world).autoThrottle && boat.throttle > safeThrottle(world, boat))
    return { label: 'Ease off for pots and big seas', actions: ['slower'] };
  if (logbook.bursts === 0 && world.content.skills.drift && isNearBend(world, boat))
    return { label: 'Hold while you turn, to drift', actions: ['drift'] };
  const trick = readyTrick(world, boat);
  if (trick && logbook.tricks === 0) return { label: trick.name, actions: ['horn'] };
  if (Math.abs(trimError(world, boat)) > 0.15)
    return { label: 'Trim the sails into the green', actions: ['faster', 'slower'] };
  return null;
}

function isNearBend(world: World, boat: Boat): boolean {
  const [gate, after] = gatesAhead(world, boat);
  const bend = wrapAngle(angleTo(gate, after) - boat.heading);
  return distance(boat, gate) < BEND_RANGE && Math.abs(bend) > BEND_RADIANS;
}
