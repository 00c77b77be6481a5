import { describe, expect, test } from 'vitest';
import { effort, seeds } from '#tests/effort';
import { BOAT_IDS, botRace, COURSE_IDS, flatOut, play } from '#tests/scenarios/boat-race';
import { rules, smallChild, startOf } from '#tests/scenarios/boat-race';
import { holds } from '#engine/boxes';
import { AXIS_MAX } from '#engine/input';
import { ignoreEvent } from '#engine/rules';
import { autopilot } from '#runs/autopilot';
import { steeringHelp } from '../controls';
import { boatRace } from '../index';
import { Camera, paneOf } from '../view/camera';
import { hullsTouch } from './hull';
import { medalTicks } from './result';
import { shore } from './shore';

const oneLap = ({ courses }) => (courses[0].laps = 1);

/** Every boat in the long run of the tests, and one in turn otherwise. */
function boatsFor(course) {
  return effort(0, 1) ? BOAT_IDS : [BOAT_IDS[COURSE_IDS.indexOf(course) % BOAT_IDS.length]];
}

describe.each(COURSE_IDS)('%s', (course) => {
  test.each(boatsFor(course))(
    'flat out at the next gate, %s takes no better than bronze',
    (boat) => {
      const world = rules.start(startOf({ course, boat }));
      play(world, medalTicks(world, 'silver') + world.gunTick, flatOut);
      expect(world.boats[0].finishTicks).toBeNull();
    },
  );

  test.each(boatsFor(course))('a small child finishes on Easy in %s, among the fleet', (boat) => {
    for (const seed of seeds(1, 5)) {
      const edit = effort(oneLap, undefined);
      const world = rules.start(
        startOf({ mode: 'race', difficulty: 'easy', course, boat, seed, edit }),
      );
      play(world, 7 * 3600, smallChild(seed));
      expect(rules.stats(world).ending).toBe('finished');
      expect(world.boats.some(({ finishTicks }) => finishTicks === null)).toBe(true);
    }
  });

  test('steering help makes the small child quicker', () => {
    const [alone, helped] = [false, true].map((hasHelp) => {
      const world = rules.start(startOf({ difficulty: 'easy', course }));
      const child = smallChild(1);
      play(world, 3000, () => {
        const input = child(world);
        if (hasHelp) steeringHelp(input[0], world, 0);
        return input;
      });
      return world.boats[0].splits.length;
    });
    expect(helped).toBeGreaterThan(alone);
  });

  test.each(['safe', 'greedy'])(
    'every screenful of a %s lap shows a shore or a landmark',
    (risk) => {
      const start = startOf({ course, edit: oneLap });
      const world = rules.start(start);
      const bot = autopilot(boatRace, start, undefined, { risk });
      const camera = new Camera(world, 0, paneOf(0, 1));
      while (!rules.status(world).over) {
        play(world, 1, bot);
        camera.afterTick(world);
        if (world.tick % 10 !== 0) continue;
        const view = camera.viewFrom(world.boats[0], 1);
        expect(holds(view, world.boats[0])).toBe(true);
        expect(
          shore().edges.some((edge) => holds(view, edge)),
          `${view.x}, ${view.y}`,
        ).toBe(true);
      }
    },
  );
});

test('rivals drift, slipstream, use their tricks and take the shortcut', () => {
  const { events } = botRace({ mode: 'race', course: 'porcupines', difficulty: 'hard' });
  const theirs = new Set(
    events.filter((event) => event.isPlayer === false).map(({ type }) => type),
  );
  for (const type of [
    'driftReleased',
    'slipstreamCaught',
    'gustCaught',
    'trickUsed',
    'shortcutTaken',
  ])
    expect(theirs).toContain(type);
});

test.each(['normal', 'hard'])(
  'on %s, rivals sail the same however far behind the player is',
  (difficulty) => {
    const [near, far] = [0, 1].map((lapsAhead) => {
      const world = rules.start(startOf({ mode: 'race', difficulty }));
      for (const rival of world.boats.slice(1))
        rival.splits = Array(lapsAhead * world.content.courses[0].gates.length).fill(0);
      play(world, 700);
      return world.boats.slice(1).map(({ x, y }) => [x, y]);
    });
    expect(far).toEqual(near);
  },
);

test('full throttle and no steering gets nowhere', () => {
  const world = rules.start(startOf());
  play(world, 30_000, { moveY: -AXIS_MAX });
  expect(rules.status(world).rank).toBeNull();
});

test.each(COURSE_IDS)('on %s, jostling hulls rub but never ride over one another', (course) => {
  const start = startOf({ course, mode: 'race' });
  const [world, hands] = [rules.start(start), autopilot(boatRace, start)];
  let deepest = 0;
  while (world.tick < 900) {
    rules.step(world, hands(world), ignoreEvent);
    for (const a of world.boats) {
      for (const b of world.boats.slice(0, a.seat)) {
        deepest = Math.max(deepest, hullsTouch(a, b)?.depth ?? 0);
      }
    }
  }
  expect(deepest).toSatisfy((depth) => depth > 0 && depth < 16);
});
