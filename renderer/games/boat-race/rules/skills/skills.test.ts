import { describe, expect, test } from 'vitest';
import { OPEN_WATER, play, put, underWay } from '#tests/scenarios/boat-race';
import { holding, ofType } from '#tests/scenarios/stepping';
import { AXIS_MAX, toAxis } from '#engine/input';
import { pointAlong } from '#engine/vectors';
import { buoyOffsets, gateNumbered, offGate } from '../gates';
import { BUTTONS } from '../helm';
import { fullSpeed } from '../motion';
import { courseOf } from '../world';
import { bestTrim, powerOf } from './power';

const lever = (throttle, buttons = 0, moveX = 0) => ({
  buttons: BUTTONS.setThrottle | buttons,
  moveY: toAxis(-throttle),
  moveX,
});
const DRIFTING = lever(0.8, BUTTONS.drift, AXIS_MAX);

function atSpeed(picks = {}) {
  const race = underWay({ boat: 'starfish', endless: true, ...picks });
  put(race.boat, OPEN_WATER, 0, 4);
  race.boat.throttle = 0.8;
  return race;
}

describe('a drift', () => {
  test.each([
    [12, []],
    [36, [1]],
    [56, [2]],
    [90, [3]],
  ])('held for %d ticks is let go for a burst of stage %j', (ticks, stages) => {
    const { world, boat } = atSpeed();
    play(world, ticks, DRIFTING);
    expect(boat.burst).toBe(0);
    const released = ofType(play(world, 1, lever(0.8)), 'driftReleased');
    expect(released.map(({ stage }) => stage)).toEqual(stages);
    expect(boat.burst > 0).toBe(stages.length > 0);
  });

  test('earns nothing while it is held straight', () => {
    const { world } = atSpeed();
    play(world, 1, DRIFTING);
    play(world, 120, lever(0.8, BUTTONS.drift, toAxis(-0.65)));
    expect(ofType(play(world, 1), 'driftReleased')).toEqual([]);
  });

  test('pays once for each gate, so wriggling down a straight gains nothing', () => {
    const { world } = atSpeed();
    const events = [1, -1, 1, -1].flatMap((way) => [
      ...play(world, 50, { ...DRIFTING, moveX: way * AXIS_MAX }),
      ...play(world, 5, lever(0.8)),
    ]);
    expect(ofType(events, 'driftReleased')).toHaveLength(1);
  });
});

test.each([
  [0, true],
  [90, false],
])('following a boat, %d to one side of her wake, gives a slipstream: %s', (aside, helps) => {
  const { world, boat } = atSpeed({ players: 2 });
  put(world.boats[1], { x: boat.x + 180, y: boat.y + aside }, 0, 4);
  play(world, 60, () => holding(2, [lever(0.8), lever(0.8)]));
  expect(fullSpeed(world, boat) / fullSpeed(world, { ...boat, draft: 0 }) > 1.05).toBe(helps);
  expect(world.boats[1].draft).toBe(0);
});

test('clean gates add speed, and touching a buoy ends the streak but still counts', () => {
  const { world, boat } = atSpeed();
  const pass = (starboard) => {
    const gate = gateNumbered(courseOf(world), boat.splits.length);
    const offset = starboard * buoyOffsets(gate, world.content.difficulties.normal.gateWidth)[1];
    put(boat, offGate(gate, -70, offset), Math.atan2(gate.ahead.y, gate.ahead.x), 4);
    return play(world, 34, lever(0.8));
  };
  for (let gate = 0; gate < 3; gate++) pass(0);
  expect(boat.streak).toBe(3);
  expect(fullSpeed(world, boat)).toBeGreaterThan(fullSpeed(world, { ...boat, streak: 0 }));
  expect(ofType(pass(0.95), 'buoyTouched')).toMatchObject([{ streakLost: 3 }]);
  expect([boat.streak, boat.splits.length]).toEqual([0, 4]);
});

describe('the throttle', () => {
  /** The mean power over a minute, circling in open water. */
  function meanPower(picks, throttleFor) {
    const { world, boat } = atSpeed(picks);
    let sum = 0;
    for (let tick = 0; tick < 3600; tick++) {
      play(world, 1, lever(throttleFor(world, boat), 0, 10));
      sum += powerOf(world, boat);
    }
    return sum / 3600;
  }

  test('an engine that is eased when hot beats one that cruises, and that beats one flat out', () => {
    let isCooling = false;
    const managed = meanPower({}, (_, { heat }) => {
      isCooling = heat > (isCooling ? 0.1 : 0.9);
      return isCooling ? 0.65 : 1;
    });
    const [cruising, flatOut] = [0.78, 1].map((throttle) => meanPower({}, () => throttle));
    expect(managed).toBeGreaterThan(cruising);
    expect(cruising).toBeGreaterThan(flatOut);
  });

  test('sails that are trimmed beat any fixed setting', () => {
    const schooner = { boat: 'margaret-todd' };
    const trimmed = meanPower(schooner, (world, { heading }) => bestTrim(world, heading));
    for (const throttle of [0.5, 0.75, 1])
      expect(trimmed).toBeGreaterThan(meanPower(schooner, () => throttle) + 0.01);
  });

  test.each(['starfish', 'margaret-todd'])('on Easy, %s needs no minding', (boat) => {
    expect(meanPower({ boat, difficulty: 'easy' }, () => 1)).toBeCloseTo(1, 2);
  });
});

describe('a trick', () => {
  const HORN = lever(0.8, BUTTONS.horn);

  test('waits for its cooldown, and the horn sounds meanwhile', () => {
    const { world, boat } = atSpeed();
    boat.cooldownTicks = 0;
    const events = play(world, 100, HORN);
    expect([ofType(events, 'trickUsed').length, ofType(events, 'hornSounded').length]).toEqual([
      1, 100,
    ]);
  });

  test('lends its perks only while it lasts', () => {
    const { world, boat } = atSpeed({ captain: 'marisol' });
    const before = boat.perks;
    boat.cooldownTicks = 0;
    play(world, 1, HORN);
    expect(boat.perks.charge).toBeGreaterThan(before.charge);
    play(world, boat.trickTicks, lever(0));
    expect(boat.perks).toEqual(before);
  });

  test('Biscuit’s bark slows a boat that is near, and not one that is far', () => {
    const { world, boat } = atSpeed({ mode: 'race', captain: 'biscuit' });
    const [, near, far] = world.boats;
    put(near, pointAlong(boat, 1.57, 120), 0, 4);
    put(far, pointAlong(boat, 1.57, 400), 0, 4);
    boat.cooldownTicks = 0;
    expect(ofType(play(world, 1, HORN), 'blasted')).toMatchObject([{ seat: near.seat, by: 0 }]);
    expect(near.speed).toBeLessThan(far.speed - 0.3);
  });
});
