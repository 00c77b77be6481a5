import { describe, expect, test } from 'vitest';
import { ofType } from '#tests/scenarios/stepping';
import { AXIS_MAX } from '#engine/input';
import { controls } from '../controls';
import { reachOf } from './hull';
import { streamsOf } from './weather';
import { captainOf, courseOf } from './world';
import {
  BOAT_IDS,
  botRace,
  CAPTAIN_IDS,
  OPEN_WATER,
  play,
  put,
  rules,
  startOf,
  underWay,
} from '#tests/scenarios/boat-race';

const UP = { moveY: -AXIS_MAX };
const RIGHT = { moveX: AXIS_MAX };

function inOpenWater(picks, heading = 0) {
  const race = underWay(picks);
  put(race.boat, OPEN_WATER, heading);
  race.world.content.weather.gusts = 0;
  return race;
}

function read(device, strengths) {
  const hands = {
    device,
    strength: (id) => strengths[id] ?? 0,
    wasPressed: (id) => id in strengths,
  };
  return controls.reader(0).read(hands);
}

describe('the helm', () => {
  test('the arrow keys work the throttle and the rudder', () => {
    const { faster, slower, left, right } = controls.actions;
    expect([faster, slower, left, right].map(({ keys }) => keys[0])).toEqual([
      'ArrowUp',
      'ArrowDown',
      'ArrowLeft',
      'ArrowRight',
    ]);
  });

  test('the throttle stays where it is put', () => {
    const { world, boat } = inOpenWater({});
    play(world, 15, read('keys', { faster: 1 }));
    play(world, 100);
    expect(boat.throttle).toBeCloseTo(0.5);
    play(world, 6, read('keys', { slower: 1 }));
    expect(boat.throttle).toBeCloseTo(0.3);
  });

  test('a key gives full lock in 0.2 s, and the rudder centres when let go', () => {
    const { world, boat } = inOpenWater({});
    play(world, 11, RIGHT);
    expect(boat.rudder).toBeLessThan(0.95);
    play(world, 1, RIGHT);
    expect(boat.rudder).toBeCloseTo(1);
    play(world, 12);
    expect(boat.rudder).toBe(0);
  });

  test('a trigger and a stick are analogue', () => {
    const { world, boat } = inOpenWater({});
    play(world, 60, read('pad', { faster: 0.75, left: 0.25 }));
    expect([boat.throttle, boat.rudder]).toEqual([0.75, -0.25]);
  });

  test('Easy works the throttle, and Down still backs off', () => {
    const { world, boat } = inOpenWater({ difficulty: 'easy' });
    expect(boat.throttle).toBe(1);
    play(world, 200, { moveY: AXIS_MAX });
    expect(boat.speed).toBeLessThan(-0.5);
  });

  test('the horn sounds', () => {
    expect(
      ofType(play(underWay().world, 1, read('keys', { horn: 1 })), 'hornSounded'),
    ).toHaveLength(1);
  });

  test('nobody moves before the start', () => {
    const world = rules.start(startOf({ mode: 'race' }));
    const poses = () => world.boats.map(({ x, y, heading }) => [x, y, heading]);
    const before = poses();
    const events = play(world, 180, { ...UP, ...RIGHT });
    expect(poses()).toEqual(before);
    expect(events.map(({ seconds }) => seconds)).toEqual([3, 2, 1]);
    expect(play(world, 1, UP)).toEqual([{ type: 'raceStarted', course: 'harbor' }]);
    poses().forEach((pose, seat) => expect(pose).not.toEqual(before[seat]));
  });
});

describe('the boats', () => {
  test.each(BOAT_IDS)('%s is at least 90 px long at 1080p', (boat) => {
    expect(reachOf(underWay({ boat }).boat) * 2 * 1.5).toBeGreaterThanOrEqual(90);
  });

  test('Friendship V is fast and slides wide, and Starfish Enterprise is nimble', () => {
    const [starfish, friendship, schooner] = BOAT_IDS.map((kind) => {
      const { world, boat } = inOpenWater({ boat: kind });
      play(world, 300, UP);
      const top = boat.speed;
      play(world, 50, RIGHT);
      return { top, slip: -boat.slip, turned: boat.heading };
    });
    expect(friendship.top).toBeGreaterThan(starfish.top);
    expect(friendship.slip).toBeGreaterThan(Math.max(starfish.slip, schooner.slip) * 1.1);
    expect(starfish.turned).toBeGreaterThan(Math.max(friendship.turned, schooner.turned) * 1.1);
  });

  test('a boat carries her way when the throttle is closed', () => {
    const { world, boat } = inOpenWater({ boat: 'friendship' });
    boat.speed = 4;
    play(world, 30);
    expect(boat.speed).toBeGreaterThan(2);
    expect(boat.speed).toBeLessThan(4);
  });

  test('Margaret Todd lives on the wind, and a motor boat does not', () => {
    const reachOverBeat = (kind) => {
      const [reach, beat] = [Math.PI / 2, Math.PI].map((angle) => {
        const { world, boat } = inOpenWater({ boat: kind });
        put(boat, OPEN_WATER, world.weather.radians + angle);
        play(world, 200, UP);
        return boat.speed;
      });
      return reach / beat;
    };
    expect(reachOverBeat('margaret-todd')).toBeGreaterThan(1.3);
    expect(reachOverBeat('starfish')).toBeCloseTo(1);
  });

  test('the tide carries a boat along its stream', () => {
    const { world, boat } = underWay();
    const [stream] = streamsOf(courseOf(world));
    put(boat, stream, 0);
    play(world, 30);
    const carried =
      (boat.x - stream.x) * Math.cos(stream.radians) +
      (boat.y - stream.y) * Math.sin(stream.radians);
    expect(carried).toBeGreaterThan(25);
  });

  test('a rival moves exactly as a player with the same helm would', () => {
    const { world } = underWay({ mode: 'race' });
    const rival = world.boats[1];
    world.boats = [world.boats[0], rival];
    put(rival, OPEN_WATER, 1, 3);
    rival.intent.bearing = 1.1;
    const alone = { ...structuredClone(world), boats: [{ ...structuredClone(rival), seat: 0 }] };
    play(world, 1);
    play(alone, 1, {
      buttons: 1,
      moveX: rival.rudder * AXIS_MAX,
      moveY: -rival.throttle * AXIS_MAX,
    });
    for (const part of ['x', 'y', 'heading', 'speed'])
      expect(alone.boats[0][part]).toBeCloseTo(rival[part], 9);
  });
});

describe('the captains', () => {
  test('each changes the race', () => {
    const times = CAPTAIN_IDS.map((captain) => botRace({ captain }, 'regular').boat.finishTicks);
    expect(new Set(times).size).toBe(4);
  });

  test('those whom nobody picked are the rivals', () => {
    const world = rules.start(startOf({ mode: 'race', captain: 'ezra' }));
    expect(world.boats.map((boat) => captainOf(world, boat).id).join()).toBe(
      'ezra,adam,marisol,biscuit,gus,prudence',
    );
    expect(rules.start(startOf({ mode: 'race', players: 2 })).boats).toHaveLength(6);
  });
});
