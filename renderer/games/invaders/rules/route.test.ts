import { describe, expect, test } from 'vitest';
import {
  all,
  FIRE,
  newWorld,
  parade,
  plantBomb,
  RIGHT,
  run,
  shoot,
  standUnder,
} from '#tests/scenarios/invaders';
import { ofType } from '#tests/scenarios/stepping';
import { PATROL } from '../content/patrol';
import { invaders } from '../index';
import { zoneOf } from './lookups';
import { GRADING_TICKS } from './route';
import { mirrorsOf } from './weather';

/** Just after a zone's last wave. */
function cleared(zone, merit, options = {}) {
  const { waves } = PATROL.zones.find(({ id }) => id === zone);
  const world = Object.assign(newWorld('patrol', { zone, wave: waves.length, ...options }), {
    invaders: [],
  });
  world.journey.merit = merit;
  run(world, PATROL.campaign.restTicks + 1 + GRADING_TICKS);
  return world;
}

const tap = (world, times) =>
  Array.from({ length: times }, () => [...run(world, 2, FIRE), ...run(world, 18)]).flat();

describe('the fork', () => {
  test('opens more gates for a better grade, each to another zone of the next stage', () => {
    const gates = PATROL.route.grades.map(({ merit }) => cleared('moon', merit).fork.gates);
    expect(gates.map((each) => each.filter(({ isOpen }) => isOpen).length)).toEqual([1, 2, 3, 3]);
    expect(gates[0].map(({ zone }) => PATROL.zones[zone].id).sort()).toEqual([
      'dunes',
      'gardens',
      'yards',
    ]);
  });

  test('deals the zones by the seed', () => {
    const firsts = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (seed) => cleared('moon', 0, { seed }).fork.gates[0].zone,
    );
    expect(new Set(firsts).size).toBe(3);
  });

  test('takes three shots, opens the cabinet, and makes the zone harder and richer', () => {
    const world = cleared('moon', 99);
    const gate = world.fork.gates[2];
    standUnder(world, gate);
    expect(ofType(tap(world, 3), 'zoneEntered')).toMatchObject([{ branch: 'dire' }]);
    expect([zoneOf(world), world.field.isOpen]).toEqual([PATROL.zones[gate.zone], true]);
    expect(world.wave.fury).toBeGreaterThan(1);
    run(world, 400);
    world.bombs = [];
    const [kill] = ofType(
      shoot(world, all(world, 'jelly')[0], { isHot: false }),
      'invaderDestroyed',
    );
    expect(kill.points).toBe(10 * PATROL.route.branches[2].worth);
  });

  test('is not chosen by a held trigger, nor through a locked gate, but by time', () => {
    const world = cleared('moon', 0);
    standUnder(world, world.fork.gates[0]);
    run(world, 200, FIRE);
    standUnder(world, world.fork.gates[2]);
    tap(world, 6);
    expect(world.fork).not.toBeNull();
    expect(ofType(run(world, PATROL.route.choosingTicks), 'zoneEntered')).toMatchObject([
      { branch: 'calm' },
    ]);
  });
});

test('the last stage ends in a victory', () => {
  const world = cleared('maw', 0);
  expect(invaders.rules.status(world)).toMatchObject({ over: true, wonAt: world.tick });
  expect([invaders.verdict(world), invaders.rules.stats(world).endedBy]).toEqual([
    'Victory',
    'none',
  ]);
});

test('the stats say what ended a run', () => {
  const world = parade(['G'], { plan: { fireChance: 0.05 } });
  run(world, 3000);
  expect(invaders.rules.stats(world)).toMatchObject({ ending: 'destroyed', endedBy: 'gazer' });
});

test.each(PATROL.entrances)(
  'by the entrance $name all reach their places, clear of the cannon',
  ({ id }) => {
    const rows = ['jjjjjjjjj', 'mmmmmmmmm'];
    const world = parade(rows, { tune: ({ formations }) => (formations.at(-1).entrance = id) });
    let lowest = 0;
    while (world.invaders.some(({ flight }) => flight === 'entering') && world.tick < 300) {
      run(world, 1);
      lowest = Math.max(lowest, ...world.invaders.map(({ y, height }) => y + height));
    }
    expect(world.invaders).toMatchObject(
      parade(rows).invaders.map(({ x, y }) => ({
        x: expect.closeTo(x),
        y: expect.closeTo(y),
        flight: 'ranked',
      })),
    );
    expect(lowest).toBeLessThan(world.field.cannonTop - 20);
  },
);

describe('a zone’s rule', () => {
  const under = (zone, options = {}) =>
    parade(['j...........j'], {
      rule: PATROL.zones.find(({ id }) => id === zone).rule,
      ...options,
    });

  function driftOfShot(world) {
    run(world, 1, FIRE);
    const [{ x }] = world.shots;
    run(world, 20);
    return Math.sign(Math.round(world.shots[0].x - x));
  }

  test('wind bends shots one way and then the other', () => {
    const world = under('dunes');
    const drifts = [170, 370].map((ticks) => run(world, ticks) && driftOfShot(world));
    expect(drifts).toEqual([1, -1]);
  });

  test('a well bends them towards the middle', () => {
    const drifts = [40, 440].map((x) => {
      const world = under('maw');
      world.cannons[0].x = x;
      return driftOfShot(world);
    });
    expect(drifts).toEqual([1, -1]);
  });

  test('a mirror splits a shot, and turns a bomb into one', () => {
    const world = under('gardens');
    const mirror = mirrorsOf(world)[1];
    shoot(world, mirror);
    expect(world.shots.map(({ vx }) => Math.sign(vx))).toEqual([-1, 1]);
    plantBomb(world, mirror.x + 13, mirror.y - 8);
    run(world, 2);
    expect([world.bombs.length, world.shots.length]).toEqual([0, 3]);
  });

  test('conveyed shields move, and stop shots', () => {
    const world = under('yards', { plan: { shields: 1 } });
    const [{ x }] = world.shields;
    expect(ofType([...run(world, 1, FIRE), ...run(world, 9)], 'shieldChipped')).toHaveLength(1);
    expect(world.shields[0].x).toBeGreaterThan(x);
  });

  test('on ice the cannon slides on', () => {
    const world = under('frost');
    run(world, 20, RIGHT);
    const { x } = world.cannons[0];
    run(world, 30);
    expect([world.cannons[0].x - x > 5, world.cannons[0].vx]).toEqual([true, 0]);
  });

  test('in low gravity a bomb bounces once', () => {
    const world = under('reef');
    plantBomb(world, 20, 200);
    expect(run(world, 300).map(({ type }) => type)).toEqual(['bombBounced', 'bombLanded']);
  });

  test('lightning strikes where the cannon stood, and whatever is above it', () => {
    const world = under('thunder');
    standUnder(world, world.invaders[0]);
    while (world.hazards.length === 0) run(world, 1);
    const events = run(world, 90, RIGHT);
    expect(ofType(events, 'invaderDestroyed')).toMatchObject([{ by: 'bolt' }]);
    expect(ofType(events, 'cannonDestroyed')).toEqual([]);
  });

  test('the sun keeps every shot hot', () => {
    const world = under('corona');
    run(world, 600);
    expect(ofType(run(world, 1, FIRE), 'shotFired')).toMatchObject([{ isHot: true }]);
  });

  test('only a hot shot breaks a meteor', () => {
    const world = under('belt');
    while (world.bombs.length === 0) run(world, 1);
    run(world, 40);
    const left = [false, true].map(
      (isHot) => shoot(world, world.bombs[0], { isHot }) && world.bombs.length,
    );
    expect(left).toEqual([1, 0]);
  });
});
