import type { BotKit } from '#engine/bot-kit';
import { rough, seenAt, seenMoving } from '#engine/bot-kit';
import type { Point } from '#engine/geometry';
import { atan2, wrapAngle } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import { TICKS_PER_SECOND } from '#formats/limits';
import { gateNumbered } from '../rules/gates';
import { BUTTONS } from '../rules/helm';
import { dangerOf } from '../rules/piloting/lookout';
import { placeOf } from '../rules/route';
import { seaRoom } from '../rules/shore';
import { bestTrim, engineOf, trimOf } from '../rules/skills/power';
import { windRadians } from '../rules/weather';
import type { Boat, World } from '../rules/world';
import { courseOf, levelOf, raceClock } from '../rules/world';
import { STARTER, STEPS } from './steps';

const GATES_AHEAD = [0, 1, 2];
const FEELER_TURNS = [-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2];
const FEELER_LENGTH = 200;
const FEELER_STEP = 20;
const TRIAL_TICKS = 240 * TICKS_PER_SECOND;

/** How far the hull could go on one bearing before it met the shore. */
function feel(boat: Boat, turn: number): Point & { turn: number; room: number } {
  const { radius } = boat.hull;
  const at = (room: number): Point => pointAlong(boat, boat.heading + turn, room);
  let room = 0;
  while (room < FEELER_LENGTH && seaRoom(at(room + FEELER_STEP), radius) >= radius)
    room += FEELER_STEP;
  return { ...seenAt(at(room)), turn, room };
}

function bestThrottleOf(world: World, boat: Boat): number {
  if (trimOf(world, boat)) return bestTrim(world, boat.heading);
  return engineOf(world, boat)?.redline ?? 1;
}

/** Over the whole race, so that a boat that stops halfway is not thought quick. */
function gatesAMinute(world: World): number {
  const [{ splits, finishTicks }] = world.boats;
  const sailed = world.regatta?.results.length ?? 0;
  const ticks = sailed === 0 && finishTicks !== null ? finishTicks : TRIAL_TICKS;
  const gates = splits.length + sailed * courseOf(world).gates.length;
  return (gates * 60 * TICKS_PER_SECOND) / ticks;
}

export const botKit: BotKit<World> = {
  scenery: () => ({}),
  world(world, player) {
    const [boat, course] = [world.boats[player], courseOf(world)];
    const seen = (each: Boat): ReturnType<typeof seenMoving> =>
      seenMoving({ ...each, radius: each.hull.radius });
    const { x, y, dx, dy, radius } = seen(boat);
    const [heading, speed, heat] = [wrapAngle(boat.heading), boat.speed, boat.heat].map((value) =>
      rough(value, 1000),
    );
    const bestThrottle = rough(bestThrottleOf(world, boat), 100);
    return {
      me: { x, y, dx, dy, radius, heading, speed, heat, bestThrottle, place: placeOf(world, boat) },
      gates: GATES_AHEAD.map((ahead) => {
        const gate = gateNumbered(course, boat.splits.length + ahead);
        const heading = rough(atan2(gate.ahead.y, gate.ahead.x), 1000);
        return { ...seenAt(gate), heading, width: levelOf(world).gateWidth };
      }),
      feelers: FEELER_TURNS.map((turn) => feel(boat, turn)),
      foes: world.boats.filter((other) => other !== boat).map(seen),
      dangers: course.hazards.flatMap((hazard) => {
        const danger = dangerOf(world, boat, hazard);
        return danger ? { ...seenAt(danger), radius: rough(danger.radius) } : [];
      }),
      wind: rough(wrapAngle(windRadians(world)), 1000),
      clock: raceClock(world),
    };
  },
  worldHelp: {
    me: 'Your boat: { x, y, dx, dy, radius, heading, speed, heat, bestThrottle, place }. heading is in radians, and dx and dy are her last step. At a heat of 1 an engine stalls. bestThrottle, from 0 to 1, trims sails to this wind, or keeps an engine cool.',
    gates:
      'The next three gates, each { x, y, heading, width }. heading is the way to go through it.',
    feelers: `Seven looks ahead, from left to right, each { x, y, turn, room }: how much room there is, up to ${FEELER_LENGTH}, that far round from your heading, and where it ends.`,
    foes: 'A list of the other boats, each { x, y, dx, dy, radius }.',
    dangers:
      'A list of ferries, whales, whirlpools and dry bars, each { x, y, radius } as it will be when you get there.',
    wind: 'The way that the wind blows, in radians.',
    clock: 'Ticks since the starting gun. It is below 0 during the countdown.',
  },
  actions: {
    moveX: {
      kind: 'number',
      text: 'The wheel, from -1 (hard to the left) to 1 (hard to the right).',
    },
    moveY: {
      kind: 'number',
      text: 'The throttle, as the arrows have it: -1 is full ahead, 0 is stop, and above 0 is astern.',
    },
    drift: { kind: 'button', text: 'true to drift through a turn. Let go for a burst of speed.' },
    horn: { kind: 'button', text: 'true to sound the horn.' },
  },
  press(input, { drift, horn }) {
    input.buttons = BUTTONS.setThrottle | (drift ? BUTTONS.drift : 0) | (horn ? BUTTONS.horn : 0);
  },
  starter: STARTER,
  steps: STEPS,
  trial: { ticks: TRIAL_TICKS, label: 'Gates a minute', measure: gatesAMinute },
};
