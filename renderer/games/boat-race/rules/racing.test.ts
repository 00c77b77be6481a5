import { describe, expect, test } from 'vitest';
import { effort, seeds } from '#tests/effort';
import { holds } from '#engine/boxes';
import { AXIS_MAX, idleInput } from '#engine/input';
import { chance, pick, seedRandom } from '#engine/random';
import { wrapAngle } from '#engine/trig';
import { ignoreEvent } from '#engine/rules';
import { autopilot } from '#runs/autopilot';
import { steeringHelp } from '../controls';
import { boatRace } from '../index';
import { contactBetween, HULLS, keelOf } from './hull';
import { nextGate, placeOf } from './progress';
import { medalFor } from './result';
import { BOAT_IDS, COURSE_IDS, DIFFICULTY_IDS } from './setup';
import { shore } from './shore';
import { Camera, paneOf } from '../view/camera';
import { botRace, play, rules, startOf } from '#tests/scenarios/boat-race';

/** Keys only, half a second late, blind to rocks, and sometimes pressing the wrong one. */
function smallChild(seed) {
  const random = seedRandom(seed);
  const seen = [];
  let moveX = 0;
  return (world) => {
    const [boat] = world.boats;
    const gate = nextGate(world, boat);
    seen.push(wrapAngle(Math.atan2(gate.y - boat.y, gate.x - boat.x) - boat.heading));
    const off = seen.at(-30) ?? 0;
    if (world.tick % 12 === 0) {
      // It steers in jabs, and lets go between them to see what happened.
      const wanted = Math.abs(off) < 0.3 || chance(random, 0.3) ? 0 : Math.sign(off);
      moveX = AXIS_MAX * (chance(random, 0.1) ? pick(random, [-1, 1]) : wanted);
    }
    return [{ ...idleInput(), moveX }];
  };
}

/** Every boat in the long run of the tests, and one in turn otherwise. */
function boatsFor(course) {
  return effort(0, 1) ? BOAT_IDS : [BOAT_IDS[COURSE_IDS.indexOf(course) % BOAT_IDS.length]];
}

test('every boat takes gold on every course and difficulty, in one to three minutes, and each wins somewhere', () => {
  const winners = new Set();
  for (const course of COURSE_IDS) {
    for (const difficulty of DIFFICULTY_IDS) {
      const times = BOAT_IDS.map((boat) => {
        const { world } = botRace({ course, difficulty, boat });
        const ticks = world.boats[0].finishTicks;
        expect(ticks).toBeGreaterThan(60 * 60);
        expect(ticks).toBeLessThan(180 * 60);
        expect(medalFor(world, ticks), `${course} ${difficulty} ${boat}`).toBe('gold');
        return ticks;
      });
      if (difficulty === 'normal') winners.add(BOAT_IDS[times.indexOf(Math.min(...times))]);
    }
  }
  expect(winners).toEqual(new Set(BOAT_IDS));
}, 60_000);

describe.each(COURSE_IDS)('%s', (course) => {
  test.each(boatsFor(course))('on Hard, %s wins when sailed cleanly and loses when not', (boat) => {
    const placeWith = (skill, seed = 1) => {
      const race = botRace({ mode: 'race', difficulty: 'hard', course, boat, seed }, skill);
      return placeOf(race.world, race.boat);
    };
    // In traffic even the expert is sometimes shouldered wide of a gate, so it gets three tries.
    expect([1, 2, 3].some((seed) => placeWith('expert', seed) === 1)).toBe(true);
    expect(placeWith('novice')).toBeGreaterThan(1);
  });

  test.each(boatsFor(course))('a small child finishes on Easy in %s', (boat) => {
    for (const seed of seeds(1, 5)) {
      const world = rules.start(startOf({ mode: 'race', difficulty: 'easy', course, boat, seed }));
      play(world, 6 * 3600, smallChild(seed));
      expect(world.boats[0].finishTicks).not.toBeNull();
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

  test('every screenful of a lap shows a shore or a landmark', () => {
    const start = startOf({ course });
    start.content.courses[course].laps = 1;
    const world = rules.start(start);
    const [bot, camera] = [autopilot(boatRace, start), new Camera(world, 0, paneOf(0, 1))];
    while (!rules.status(world).over) {
      play(world, 1, bot);
      camera.afterTick(world);
      const view = camera.viewFrom(world.boats[0], 1);
      expect(holds(view, world.boats[0])).toBe(true);
      if (world.tick % 10 === 0)
        expect(
          shore().edges.some((edge) => holds(view, edge)),
          `${view.x}, ${view.y}`,
        ).toBe(true);
    }
  });
});

test('full throttle and no steering gets nowhere', () => {
  const world = rules.start(startOf({ mode: 'race' }));
  play(world, 30_000, { moveY: -AXIS_MAX });
  expect(rules.status(world).rank).toBeNull();
});

test.each(COURSE_IDS)('on %s, jostling hulls rub but never ride over one another', (course) => {
  const start = startOf({ course, mode: 'race' });
  const [world, hands] = [rules.start(start), autopilot(boatRace, start)];
  let deepest = 0;
  while (world.tick < 1500) {
    rules.step(world, hands(world), ignoreEvent);
    for (const a of world.boats) {
      for (const b of world.boats.slice(0, a.seat)) {
        const reach = HULLS[a.kind].radius + HULLS[b.kind].radius;
        deepest = Math.max(deepest, contactBetween(keelOf(a), keelOf(b), reach)?.depth ?? 0);
      }
    }
  }
  expect(deepest).toSatisfy((depth) => depth > 0 && depth < 11);
});
