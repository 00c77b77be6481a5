import { place } from '#engine/body';
import { SKILLS } from '#engine/bot';
import { AXIS_MAX, idleInput, toAxis } from '#engine/input';
import { chance, pick, seedRandom } from '#engine/random';
import { wrapAngle } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import { autopilot } from '#runs/autopilot';
import { buildStart } from '#runs/setup';
import { boatRace } from '#games/boat-race/index';
import { charted } from '#games/boat-race/rules/chart';
import { rudderFor } from '#games/boat-race/rules/piloting/pilot';
import { gatesAhead, nextGate } from '#games/boat-race/rules/route';
import { raceClock } from '#games/boat-race/rules/world';
import { holding, stepFor } from './stepping';

export const { rules } = boatRace;
const idsOf = (key) =>
  boatRace.setupFields.find((field) => field.key === key).options.map(({ value }) => value);
export const [COURSE_IDS, BOAT_IDS, CAPTAIN_IDS] = ['course', 'boat', 'captain'].map(idsOf);
export const OPEN_WATER = charted(3500, 1500);

/** `edit` changes the content, which is this start's own. */
export function startOf({
  edit = (content) => void content,
  mode = 'time-trial',
  seed = 1,
  players = 1,
  endless = false,
  ...picks
} = {}) {
  const picked = { mode, shared: picks, players: [picks, picks] };
  const start = structuredClone(buildStart(boatRace, seed, picked, Array(players).fill(endless)));
  edit(start.content);
  return start;
}

/** `hands` is player 1's input, or a function that gives everyone's. Returns the events. */
export function play(world, ticks, hands = {}) {
  const inputOf = typeof hands === 'function' ? hands : () => holding(2, [hands]);
  return stepFor(rules, world, ticks, inputOf, { isDone: () => rules.status(world).over });
}

/** A race at the moment of the gun. */
export function underWay(picks = {}) {
  const world = rules.start(startOf(picks));
  play(world, -raceClock(world));
  return { world, boat: world.boats[0] };
}

export function put(boat, { x, y }, heading, speed = 0) {
  place(boat, x, y);
  Object.assign(boat, {
    heading,
    lastHeading: heading,
    speed,
    slip: 0,
    burst: 0,
    spin: 0,
    stuckTicks: 0,
  });
}

export function botRace(picks, skill = 'expert') {
  const start = startOf(picks);
  const world = rules.start(start);
  const events = play(world, 60_000, autopilot(boatRace, start, SKILLS[skill]));
  return { world, boat: world.boats[0], events };
}

/** Keys only, half a second late, blind to rocks, and sometimes pressing the wrong one. */
export function smallChild(seed) {
  const random = seedRandom(seed);
  const seen = [];
  let moveX = 0;
  return (world) => {
    const [boat] = world.boats;
    seen.push(wrapAngle(angleTo(boat, gatesAhead(world, boat)[0]) - boat.heading));
    const off = seen.at(-30) ?? 0;
    if (world.tick % 12 === 0) {
      // It steers in jabs, and lets go between them to see what happened.
      const wanted = Math.abs(off) < 0.3 || chance(random, 0.3) ? 0 : Math.sign(off);
      moveX = AXIS_MAX * (chance(random, 0.1) ? pick(random, [-1, 1]) : wanted);
    }
    return [{ ...idleInput(), moveX }];
  };
}

/** Full throttle, straight at the middle of the next gate, with no delay and no wobble. */
export function flatOut(world) {
  const [boat] = world.boats;
  const rudder = rudderFor(world, boat, angleTo(boat, nextGate(world, boat)));
  return [{ ...idleInput(), moveX: toAxis(rudder), moveY: -AXIS_MAX }];
}
