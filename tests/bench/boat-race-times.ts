// npx tsx tests/bench/boat-race-times.ts
// Measures the time trial's reference times, and searches for the author's runs. Run it after any
// change to the time trial's content, and raise that mode's edition if it has been released.
import { writeFileSync } from 'node:fs';
import { SKILLS } from '#engine/bot';
import { idleInput, toAxis } from '#engine/input';
import { between, pick, seedRandom } from '#engine/random';
import { Recording } from '#engine/recording';
import { ignoreEvent, snapshotOf } from '#engine/rules';
import { packTape } from '#engine/tape-packing';
import { blankIntent } from '#games/boat-race/rules/grid';
import { BUTTONS } from '#games/boat-race/rules/helm';
import { decide, ordersToFollow } from '#games/boat-race/rules/piloting/racecraft';
import { DIFFICULTY_IDS } from '#games/boat-race/rules/setup';
import { raceClock } from '#games/boat-race/rules/world';
import { boatRace } from '#games/boat-race/index';
import { botRun } from '#runs/autopilot';
import { BOAT_IDS, CAPTAIN_IDS, COURSE_IDS, rules, startOf } from '../scenarios/boat-race';

const FOLDER = 'renderer/games/boat-race';
const WAYS_TRIED = 6;
const GATES_AHEAD = 2;
/** The hands move this seldom, and by notches, which keeps the inputs small. */
const HOLD_TICKS = 3;
const notched = (tilt) => toAxis(Math.round(tilt * 8) / 8);

function anyWay(random) {
  return {
    tautness: pick(random, [0.04, 0.09, 0.2]),
    buoyRoom: pick(random, [40, 48, 58]),
    driftRadians: pick(random, [0.12, 0.25, 0.45]),
    temper: 0,
    daring: 1,
    lookTicks: between(random, -6, 10),
    lean: between(random, -0.07, 0.07),
  };
}

/** Sails a copy of the race in one way, until so many gates are passed, and gives the inputs. */
function sail(from, fromIntent, way, gates) {
  const [world, random] = [snapshotOf(from), seedRandom(1)];
  const [boat, intent, inputs] = [world.boats[0], { ...fromIntent, lookTicks: way.lookTicks }, []];
  let input = { ...idleInput(), buttons: BUTTONS.setThrottle, moveY: toAxis(-1) };
  while (boat.splits.length < gates && !rules.status(world).over && inputs.length < 900) {
    if (raceClock(world) >= 0 && inputs.length % HOLD_TICKS === 0) {
      decide(world, boat, way, intent, random);
      intent.bearing += way.lean;
      const { rudder, throttle, drift, horn } = ordersToFollow(world, boat, intent);
      const buttons = BUTTONS.setThrottle | (drift && BUTTONS.drift) | (horn && BUTTONS.horn);
      input = {
        ...input,
        buttons,
        moveX: notched(rudder),
        moveY: toAxis(-Math.floor(throttle * 16) / 16),
      };
    } else input = { ...input, buttons: input.buttons & ~BUTTONS.horn };
    inputs.push(input);
    rules.step(world, [input], ignoreEvent);
  }
  // Speed in hand is time that is still to be saved.
  const inHand = boat.finishTicks === null ? boat.speed * 8 + boat.burst * 9 + boat.streak * 3 : 0;
  return { inputs, intent, cost: inputs.length - inHand };
}

/** At each gate it tries several ways of sailing the next few, and keeps the first leg of the best. */
function search(start) {
  const [recording, random] = [new Recording(rules, start), seedRandom(1)];
  let [intent, best] = [blankIntent(0), anyWay(random)];
  while (!recording.isOver) {
    const { state } = recording;
    const passed = state.boats[0].splits.length;
    const ways = [best, ...Array.from({ length: WAYS_TRIED }, () => anyWay(random))];
    const costs = ways.map((way) => sail(state, intent, way, passed + GATES_AHEAD).cost);
    best = ways[costs.indexOf(Math.min(...costs))];
    const leg = sail(state, intent, best, passed + 1);
    for (const input of leg.inputs) recording.step([input], ignoreEvent);
    intent = leg.intent;
  }
  return recording;
}

const timeOf = ({ state }) => rules.status(state).score;
const [times, runs] = [{}, {}];
for (const course of COURSE_IDS) {
  times[course] = { referenceTicks: {}, authorTicks: {} };
  for (const difficulty of DIFFICULTY_IDS) {
    const experts = CAPTAIN_IDS.flatMap((captain, seed) =>
      BOAT_IDS.map((boat) => {
        const start = startOf({ course, difficulty, boat, captain, seed });
        return { boat, time: timeOf(botRun(boatRace, start, 30_000, SKILLS.expert)) };
      }),
    ).sort((a, b) => a.time - b.time);
    const [{ boat }, captain] = [experts[0], 'adam'];
    const found = search(startOf({ course, difficulty, boat, captain }));
    times[course].referenceTicks[difficulty] = experts[experts.length / 2].time;
    times[course].authorTicks[difficulty] = timeOf(found);
    const [ticks, inputs] = [found.state.tick, packTape(found.tape.copy())];
    runs[`${course}/${difficulty}`] = { boat, captain, ticks, inputs };
  }
  console.log(course, JSON.stringify(times[course]));
}
writeFileSync(`${FOLDER}/author-runs/runs.json`, JSON.stringify(runs, null, 2) + '\n');
writeFileSync(
  `${FOLDER}/content/times.ts`,
  `// Written by tests/bench/boat-race-times.ts. A reference time is the expert bot's median, over
// every boat and captain.
export const TIMES = ${JSON.stringify(times)};
`,
);
