import { describe, expect, test } from 'vitest';
import { ofType } from '#tests/scenarios/stepping';
import { AXIS_MAX, idleInput } from '#engine/input';
import { autopilot } from '#runs/autopilot';
import { boatRace } from '../index';
import { gateNumbered, offGate, shortcutOf } from './gates';
import { medalFor } from './result';
import { standings } from './route';
import { formatTime } from './wording';
import { courseOf } from './world';
import {
  botRace,
  COURSE_IDS,
  play,
  put,
  rules,
  startOf,
  underWay,
} from '#tests/scenarios/boat-race';

/** Sails over the line of a gate, or of the gate with this number, so far to starboard of its middle. */
function cross(world, number, starboard = 0, way = 1) {
  const gate = typeof number === 'number' ? gateNumbered(courseOf(world), number) : number;
  put(
    world.boats[0],
    offGate(gate, -10 * way, starboard),
    Math.atan2(gate.ahead.y * way, gate.ahead.x * way),
    4,
  );
  return play(world, 8, { moveY: -AXIS_MAX });
}

describe.each(COURSE_IDS)('%s', (course) => {
  const count = courseOf(underWay({ course }).world).gates.length;

  test('its shortcut counts for the gates that it skips, and only when they are next', () => {
    const { world, boat } = underWay({ course });
    const shortcut = shortcutOf(courseOf(world));
    cross(world, shortcut);
    expect(boat.splits).toEqual([]);
    for (let number = 0; number < shortcut.first; number++) cross(world, number);
    expect(ofType(cross(world, shortcut), 'shortcutTaken')).toHaveLength(1);
    cross(world, shortcut);
    expect(boat.splits).toHaveLength(shortcut.rejoin);
  });

  test('skipping any one gate stops the count there, and the finish line does nothing', () => {
    for (let skipped = 0; skipped < count; skipped++) {
      const { world, boat } = underWay({ course });
      courseOf(world).laps = 1;
      for (let number = 0; number < count; number++) if (number !== skipped) cross(world, number);
      expect([boat.splits.length, boat.finishTicks]).toEqual([skipped, null]);
    }
  });

  test('every gate in order finishes the race', () => {
    const { world, boat } = underWay({ course });
    const total = count * courseOf(world).laps;
    for (let number = 0; number < total; number++) cross(world, number);
    expect(boat.splits).toHaveLength(total);
    expect(rules.status(world)).toMatchObject({
      score: boat.splits.at(-1),
      rank: [-boat.splits.at(-1)],
      over: true,
      wonAt: world.gunTick + boat.splits.at(-1),
    });
  });
});

test('crossing one gate to and fro counts once', () => {
  const { world, boat } = underWay();
  for (const way of [1, -1, 1, -1]) cross(world, 0, 0, way);
  expect(boat.splits).toHaveLength(1);
});

test('passing outside a buoy warns at once, and going back through mends it', () => {
  const { world, boat } = underWay({ course: 'porcupines' });
  cross(world, 0);
  expect(ofType(cross(world, 1, -200), 'gateMissed')).toHaveLength(1);
  expect([boat.splits.length, boat.hasMissedGate]).toEqual([1, true]);
  cross(world, 1, 0, -1);
  expect([boat.splits.length, boat.hasMissedGate]).toEqual([2, false]);
});

test('reaching the gate after next warns too', () => {
  expect(ofType(cross(underWay().world, 1), 'gateMissed')).toHaveLength(1);
});

describe('time-outs', () => {
  const circling = { moveX: AXIS_MAX };

  test('an unfinished race ends, and does not rank', () => {
    const { world } = underWay();
    play(world, 30_000, circling);
    expect(rules.status(world)).toMatchObject({
      score: 300 * 60,
      rank: null,
      over: true,
      wonAt: null,
    });
    expect(boatRace.verdict(world)).toBe('Out of time');
  });

  test('Easy has none while anyone is steering', () => {
    const { world } = underWay({ difficulty: 'easy', players: 2 });
    play(world, 320 * 60, () => [idleInput(), { ...idleInput(), ...circling }]);
    expect(rules.status(world).over).toBe(false);
    play(world, 40 * 60);
    expect(rules.status(world).over).toBe(true);
  });

  test('endless lives switch them off', () => {
    const { world } = underWay({ endless: true });
    play(world, 60 * 60);
    expect(rules.status(world).over).toBe(false);
  });
});

test('two players race until both are home, and the better time scores', () => {
  const start = startOf({ players: 2 });
  const world = rules.start(start);
  const bots = autopilot(boatRace, start);
  const events = play(world, 30_000, (state) =>
    state.tick < 600 ? [idleInput(), bots(state)[1]] : bots(state),
  );
  expect(ofType(events, 'finished').map(({ seat }) => seat)).toEqual([1, 0]);
  expect(rules.status(world).score).toBe(world.boats[1].finishTicks);
});

test('the best medal that a time reaches is given, in time trials only', () => {
  const { world } = underWay({
    edit(content) {
      content.medals = { gold: 1.1, silver: 1.2, bronze: 1.5 };
      content.courses[0].referenceTicks.normal = 1000;
      content.courses[0].authorTicks = { easy: 900, normal: 900, hard: 900 };
    },
  });
  const medals = [900, 901, 1100, 1101, 1200, 1201, 1500, 1501].map((ticks) =>
    medalFor(world, ticks),
  );
  expect(medals.join()).toBe('author,gold,gold,silver,silver,bronze,bronze,');
  expect(medalFor(underWay({ mode: 'race' }).world, 1)).toBeUndefined();
});

test.each([0, 1])('a finish within one tick goes to seat %d, who crossed first', (first) => {
  const { world } = underWay({ players: 2, edit: ({ courses }) => (courses[0].laps = 1) });
  const line = gateNumbered(courseOf(world), -1);
  for (const boat of world.boats) {
    boat.splits = courseOf(world)
      .gates.slice(1)
      .map(() => 0);
    const at = offGate(line, boat.seat === first ? -1 : -2.5, boat.seat * 80 - 40);
    put(boat, at, Math.atan2(line.ahead.y, line.ahead.x), 4);
  }
  const finishes = ofType(play(world, 1), 'finished');
  expect(finishes.map(({ ticks }) => ticks)).toEqual([1, 1]);
  expect(finishes[first].place).toBe(1);
  expect(standings(world)[0].seat).toBe(first);
});

test('a race takes its wind and tide from the seed', () => {
  const weathers = [1, 2, 3, 4, 5, 6].map((seed) => underWay({ mode: 'race', seed }).world.weather);
  expect(new Set(weathers.map(({ radians }) => radians)).size).toBe(6);
  expect(new Set(weathers.map(({ tide }) => Math.sign(tide))).size).toBe(2);
});

test('a time trial is the same whatever the seed', () => {
  const [first, second] = [1, 2].map((seed) => underWay({ seed }));
  for (const { world } of [first, second]) play(world, 400, { moveY: -AXIS_MAX });
  expect(first.boat).toEqual(second.boat);
  expect(first.world.weather).toEqual(second.world.weather);
});

test('the timeline marks laps, and buoys unlock lessons', () => {
  const { events } = botRace({ edit: ({ courses }) => delete courses[0].shortcut });
  expect(events.filter((event) => boatRace.tally(event))).toHaveLength(39);
  expect(events.flatMap((event) => boatRace.milestone(event)?.label ?? [])).toContain('Lap 3 done');
});

test('times read as minutes, seconds and hundredths', () => {
  expect([0, 1, 3599, 3600, 5007].map(formatTime)).toEqual([
    '0:00.00',
    '0:00.02',
    '0:59.98',
    '1:00.00',
    '1:23.45',
  ]);
});
