import { describe, expect, test } from 'vitest';
import { ofType } from '#tests/scenarios/stepping';
import { AXIS_MAX, idleInput } from '#engine/input';
import { pointBetween } from '#engine/vectors';
import { autopilot } from '#runs/autopilot';
import { boatRace } from '../index';
import { gateNumbered, gatesOf, offGate } from './gates';
import { formatTime, medalFor } from './result';
import { COURSE_IDS } from './setup';
import { seaRoom } from './shore';
import { botRace, play, put, rules, startOf, underWay } from '#tests/scenarios/boat-race';

/** Sails over a gate's line, so far to starboard of its middle. */
function cross(world, number, starboard = 0, way = 1) {
  const gate = gateNumbered(world.course, number);
  put(
    world.boats[0],
    offGate(gate, -10 * way, starboard),
    Math.atan2(gate.ahead.y * way, gate.ahead.x * way),
    4,
  );
  return play(world, 8, { moveY: -AXIS_MAX });
}

describe.each(COURSE_IDS)('%s', (course) => {
  const count = gatesOf(course).length;

  test('has open water from each gate to the next', () => {
    for (let leg = 0; leg < count; leg++) {
      for (let share = 0; share <= 1; share += 0.05) {
        expect(
          seaRoom(
            pointBetween(gateNumbered(course, leg - 1), gateNumbered(course, leg), share),
            56,
          ),
        ).toBe(56);
      }
    }
  });

  test('skipping any one gate stops the count there, and the finish line does nothing', () => {
    for (let skipped = 0; skipped < count; skipped++) {
      const { world, boat } = underWay({ course });
      world.content.courses[course].laps = 1;
      for (let number = 0; number < count; number++) if (number !== skipped) cross(world, number);
      expect([boat.splits.length, boat.finishTicks]).toEqual([skipped, null]);
    }
  });

  test('every gate in order finishes the race', () => {
    const { world, boat } = underWay({ course });
    const total = count * world.content.courses[course].laps;
    for (let number = 0; number < total; number++) cross(world, number);
    expect(boat.splits).toHaveLength(total);
    expect(rules.status(world)).toMatchObject({
      score: boat.splits.at(-1),
      rank: [-boat.splits.at(-1)],
      over: true,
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
    expect(rules.status(world)).toMatchObject({ score: 300 * 60, rank: null, over: true });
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

test('medals stand at 1.06, 1.20 and 1.50 times the reference run, in time trials only', () => {
  const { world } = underWay();
  world.content.courses.harbor.referenceTicks.normal = 1000;
  expect([1060, 1061, 1200, 1201, 1500, 1501].map((ticks) => medalFor(world, ticks))).toEqual([
    'gold',
    'silver',
    'silver',
    'bronze',
    'bronze',
    undefined,
  ]);
  expect(medalFor(underWay({ mode: 'race' }).world, 1)).toBeUndefined();
});

test('a time trial is the same whatever the seed', () => {
  const [first, second] = [1, 2].map((seed) => underWay({ seed }));
  for (const { world } of [first, second]) play(world, 400, { moveY: -AXIS_MAX });
  expect(first.boat).toEqual(second.boat);
});

test('the timeline marks buoys, and they unlock lessons', () => {
  const { events } = botRace({ mode: 'race' });
  expect(events.filter((event) => boatRace.tally(event))).toHaveLength(36);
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
