import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { effort } from '#tests/effort';
import { ofType } from '#tests/scenarios/stepping';
import { holds } from '#engine/boxes';
import { distance } from '#engine/geometry';
import { AXIS_MAX, idleInput } from '#engine/input';
import { seedRandom, wholeBetween } from '#engine/random';
import { CHART, charted } from './chart';
import bay from './data/frenchman-bay.json' with { type: 'json' };
import { shoreContact } from './grounding';
import { keelOf } from './hull';
import { isInside, isOnLand, seaRoom, shore } from './shore';
import {
  BOAT_IDS,
  COURSE_IDS,
  play,
  put,
  rules,
  startOf,
  underWay,
} from '#tests/scenarios/boat-race';

/** Measured apart from the collision code: along the keel, by rays and by distance. */
function isAfloat(boat) {
  const { from, to } = keelOf(boat);
  const { radius } = boat.hull;
  const isClear = [0, 0.25, 0.5, 0.75, 1].every((share) => {
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const water = {
      x: radius,
      y: radius,
      width: CHART.width - 2 * radius,
      height: CHART.height - 2 * radius,
    };
    return holds(water, point) && seaRoom(point, radius) > radius - 1e-6;
  });
  return isClear && !isOnLand(boat);
}

function playAfloat(world, ticks, hands) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) {
    events.push(...play(world, 1, hands));
    const aground = world.boats.find((boat) => !isAfloat(boat));
    if (aground) expect.fail(`${aground.kind} is aground at ${aground.x}, ${aground.y}`);
  }
  return events;
}

/** Puts a boat off an edge, facing it. False if there is no room for her there. */
function aimAt(boat, { x, y, from, to }, speed) {
  const inwards = Math.atan2(to.x - from.x, from.y - to.y);
  put(boat, { x: x - Math.cos(inwards) * 75, y: y - Math.sin(inwards) * 75 }, inwards, speed);
  boat.throttle = 1;
  return isAfloat(boat) && shoreContact(boat) === null;
}

describe('the bay', () => {
  test('is the real one, with Ironbound Island and the Porcupines', () => {
    for (const name of [
      'Ironbound Island',
      'Bald Porcupine',
      'Burnt Porcupine',
      'Long Porcupine',
      'Sheep Porcupine',
    ]) {
      const { ring } = bay.land.find((land) => land.name === name);
      const mean = (axis) => ring.reduce((sum, corner) => sum + corner[axis], 0) / ring.length;
      expect(isOnLand(charted(mean(0), mean(1))), name).toBe(true);
      for (const corner of ring) expect(seaRoom(charted(...corner), 40)).toBeLessThan(30);
    }
    expect(isOnLand(charted(8000, 8000))).toBe(false);
    expect(bay.license).toBe('LGPL-3.0-or-later');
  });

  test('a ray tells inside from outside, in a cove and through a corner', () => {
    const cove = [
      [0, 0],
      [10, 0],
      [10, 10],
      [5, 5],
      [0, 10],
    ].map(([x, y]) => ({ x, y }));
    const inside = [
      [1, 8],
      [5, 8],
      [2, 5],
      [-1, 5],
      [11, 5],
      [-1, 10],
    ].map(([x, y]) => isInside({ x, y }, cove));
    expect(inside).toEqual([true, false, true, false, false, false]);
  });

  test.each(COURSE_IDS)('every boat starts afloat on %s', (course) => {
    for (const boat of BOAT_IDS) {
      for (const players of [1, 2])
        expect(
          rules.start(startOf({ mode: 'race', course, boat, players })).boats.every(isAfloat),
        ).toBe(true);
    }
  });
});

describe.each(BOAT_IDS)('%s', (kind) => {
  test.each([4.5, 14])('rams every shore at speed %d, and backs off it', (speed) => {
    const { world, boat } = underWay({ boat: kind, difficulty: 'hard', endless: true });
    world.weather.tide = 0;
    world.content.courses[0].hazards = [];

    const edges = shore().edges.filter((_, index) => index % effort(89, 1) === 0);
    let [rammed, towed] = [0, 0];
    for (const edge of edges) {
      if (!aimAt(boat, edge, speed)) continue;
      rammed += Math.sign(ofType(playAfloat(world, 30, { moveY: -AXIS_MAX }), 'ranAground').length);
      const struck = { x: boat.x, y: boat.y };
      let farthest = 0;
      for (let tick = 0; tick < 400 && farthest < 20; tick++) {
        towed += ofType(playAfloat(world, 1, { moveY: AXIS_MAX }), 'towed').length;
        farthest = Math.max(farthest, distance(boat, struck));
      }
      expect(farthest, `stuck at ${struck.x}, ${struck.y}`).toBeGreaterThanOrEqual(20);
      boat.splits = [];
    }
    expect(rammed).toBeGreaterThan(edges.length / 2);
    // Going astern is nearly always enough. The tow is for a hull jammed across a cove.
    expect(towed).toBeLessThanOrEqual(edges.length / 200);
  });

  test('scrapes along a shore that she meets at a slant', () => {
    const { world, boat } = underWay({ boat: kind });
    const from = charted(4050, 4900);
    put(boat, from, -0.4, 4);
    const events = playAfloat(world, 90, { moveY: -AXIS_MAX });
    expect(ofType(events, 'ranAground')).not.toHaveLength(0);
    expect(boat.x - from.x).toBeGreaterThan(200);
  });

  test('stays on the chart', () => {
    const { world, boat } = underWay({ boat: kind });
    put(boat, { x: 5000, y: CHART.height - 120 }, Math.PI / 2, 14);
    expect(ofType(playAfloat(world, 100, { moveY: -AXIS_MAX }), 'ranAground')).not.toHaveLength(0);
  });
});

test('a boat that strains against the edge of the chart is towed back, and gains no gate', () => {
  const { world, boat } = underWay({ boat: 'starfish' });
  Object.assign(world.content.water, { leeway: 0, bounce: 0 });
  put(boat, { x: 5000, y: CHART.height - 60 }, Math.PI / 2);
  expect(ofType(playAfloat(world, 330, { moveY: -AXIS_MAX }), 'towed')).toHaveLength(1);
  expect(distance(boat, charted(...world.content.courses[0].gates.at(-1)))).toBeLessThan(250);
  expect(boat.splits).toEqual([]);
});

test('under random input no hull is ever on land or off the chart', () => {
  const picks = fc.record({
    seed: fc.nat(),
    course: fc.constantFrom(...COURSE_IDS),
    boat: fc.constantFrom(...BOAT_IDS),
  });
  fc.assert(
    fc.property(picks, (picked) => {
      const { world } = underWay({ ...picked, mode: 'race', difficulty: 'hard' });
      const random = seedRandom(picked.seed);
      for (let spell = 0; spell < 50; spell++) {
        const hands = {
          ...idleInput(),
          moveX: wholeBetween(random, -32, 32),
          moveY: wholeBetween(random, -32, 12),
        };
        playAfloat(world, 30, hands);
      }
    }),
    { numRuns: effort(4, 100) },
  );
});
