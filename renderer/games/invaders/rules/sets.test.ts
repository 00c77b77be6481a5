import { describe, expect, test } from 'vitest';
import {
  all,
  bombCannon,
  FIRE,
  parade,
  plantBomb,
  run,
  shoot,
  standUnder,
  VENT,
} from '#tests/scenarios/invaders';
import { ofType } from '#tests/scenarios/stepping';
import { ignoreEvent } from '#engine/rules';
import { PATROL } from '../content/patrol';
import { makeAttack } from './attacks';
import { furyOf } from './firing';
import { recordOf } from './lookups';
import { multiplierOf } from './scoring';

const { sets, overdrive } = PATROL;
/** Shoots the first of each named breed in turn. */
const shootEach = (world, ids, more = {}) =>
  ids.split(' ').flatMap((id) => shoot(world, all(world, id)[0], more));

describe('a set', () => {
  test.each([
    ['jjjj', 'jelly', 'burst'],
    ['mmmm', 'moth', 'spread'],
    ['iiii', 'imp', 'lance'],
    ['ssss', 'spark', 'seeker'],
  ])(
    'of %s earns that family’s weapon, a lamp, a higher multiplier and more fire',
    (row, id, weapon) => {
      const world = parade([`${row}$`]);
      shootEach(world, `${id} ${id} ${id}`);
      expect(world.cannons[0].weapon).toBeNull();
      shootEach(world, id);
      expect([world.cannons[0].weapon, world.lamps.length, multiplierOf(world)]).toEqual([
        weapon,
        1,
        1 + sets.boost,
      ]);
      expect(furyOf(world)).toBeGreaterThan(1);
    },
  );

  test('is broken by another family, which costs what a set earned', () => {
    const world = Object.assign(parade(['jjjmm']), { boost: 4, lamps: ['bells'] });
    expect(ofType(shootEach(world, 'jelly jelly moth'), 'setBroken')).toHaveLength(1);
    expect(world.journey.merit).toBe(-PATROL.route.meritPerBreak);
    expect([world.boost, world.lamps, world.cannons[0].set]).toEqual([
      4 - sets.boost,
      [],
      { shared: 'wings', kills: 1 },
    ]);
  });

  test.each([
    ['an invader of no family', ['jjj$'], (world) => shootEach(world, 'mule')],
    [
      'a shot that was already in the air',
      ['jjjm'],
      (world) => shootEach(world, 'moth', { number: 2 }),
    ],
    ['a weapon’s shot', ['jjjm'], (world) => shootEach(world, 'moth', { weapon: 'spread' })],
    ['digging for kin', ['..j', 'jjm'], (world) => shootEach(world, 'moth')],
    [
      'shooting a diver',
      ['jjjV'],
      (world) => shoot(world, Object.assign(all(world, 'swift')[0], { flight: 'diving' })),
    ],
  ])('is not broken by %s', (_what, rows, stray) => {
    const world = parade(rows);
    shootEach(world, 'jelly jelly');
    expect(ofType(stray(world), 'invaderDestroyed')).toHaveLength(1);
    expect(world.cannons[0].set).toEqual({ shared: 'bells', kills: 2 });
  });

  test('is each partner’s own', () => {
    const world = parade(['jjjjmmm'], { endless: [false, false] });
    for (let turn = 0; turn < 3; turn++) {
      shootEach(world, 'jelly');
      shootEach(world, 'moth', { player: 1 });
    }
    shootEach(world, 'jelly');
    expect(world.cannons.map(({ weapon, set }) => [weapon, set.kills])).toEqual([
      ['burst', 0],
      [null, 3],
    ]);
  });
});

describe('bonuses', () => {
  const reasons = (events) => ofType(events, 'bonusEarned').map(({ reason }) => reason);

  test('a whole row or column pays, unless another kill comes between', () => {
    expect(reasons(shootEach(parade(['jmis', '$...']), 'jelly moth imp spark'))).toEqual(['row']);
    expect(reasons(shootEach(parade(['j$', 'm.', 'i.', 's.']), 'spark imp moth jelly'))).toEqual([
      'column',
    ]);
    expect(reasons(shootEach(parade(['jmis', '$...']), 'jelly moth mule imp spark'))).toEqual([]);
  });

  test('a leader pays, and stuns its wave, only while most of it stands', () => {
    const early = parade(['Hjmis']);
    expect(reasons(shootEach(early, 'herald herald herald'))).toEqual(['leader']);
    expect(early.ceasefireTicks).toBeGreaterThan(200);
    expect(reasons(shootEach(parade(['Hjmis']), 'jelly imp herald herald herald'))).toEqual([]);
  });
});

describe('the golden saucer', () => {
  function called() {
    const world = Object.assign(parade(['jmis']), { lamps: Array(sets.lamps).fill('bells') });
    run(world, 100);
    return world;
  }

  test('opens a bonus round, after which the wave is back as it was, with fever', () => {
    const world = called();
    const before = structuredClone(world.invaders);
    shoot(world, world.goldenSaucer);
    expect(all(world, 'coin')).toHaveLength(world.invaders.length);
    expect(ofType(run(world, sets.bonusTicks), 'feverBegan')).toMatchObject([{ isPerfect: false }]);
    expect(world.invaders).toEqual(before);
    expect(world.feverTicks).toBeCloseTo(sets.feverTicks / 2, -1);
    expect(ofType(shootEach(world, 'jelly'), 'invaderDestroyed')[0].points).toBe(
      10 * sets.feverWorth,
    );
    run(world, 100, FIRE);
    expect([world.shots[0].weapon, world.cannons[0].heat]).toEqual(['blaze', 0]);
  });

  test('earns the longest fever for a perfect round', () => {
    const world = called();
    shoot(world, world.goldenSaucer);
    world.invaders = [];
    run(world, 1);
    expect(world.feverTicks).toBe(sets.feverTicks);
  });

  test('takes a lamp with it if it escapes', () => {
    const world = called();
    run(world, 600);
    expect([world.goldenSaucer, world.lamps.length]).toEqual([null, sets.lamps - 1]);
  });
});

describe('heat', () => {
  function ventAt(heat) {
    const world = parade(['jBj', 'mBm']);
    standUnder(world, all(world, 'beetle')[0]);
    plantBomb(world, world.cannons[0].x + 5, 150);
    world.cannons[0].heat = heat;
    run(world, 1, VENT);
    return [world.invaders.length, world.bombs.length, Math.round(world.cannons[0].heat * 10)];
  }

  test('a hot shot hits harder and pays more', () => {
    const world = parade(['B$']);
    standUnder(world, world.invaders[0]);
    world.cannons[0].heat = overdrive.hotFrom;
    const events = [...run(world, 9, FIRE), ...run(world, 40)];
    expect(ofType(events, 'invaderDestroyed')).toMatchObject([
      { breed: 'beetle', points: 60 * overdrive.hotWorth },
    ]);
  });

  test('a vent burns a column when early, three at the brink, and nothing when cool', () => {
    expect([0.6, overdrive.ventFrom, 0.97].map(ventAt)).toEqual([
      [6, 1, 6],
      [4, 0, 0],
      [0, 0, 0],
    ]);
  });

  test('a hot gun draws plain bombs to itself and not to a cool partner, but never in a plain wave', () => {
    const bombsAt = (heat, plan = {}) => {
      const world = parade(['j'], { plan, endless: [false, false] });
      world.cannons[1].heat = heat;
      for (let bomb = 0; bomb < 200; bomb++)
        makeAttack(world, world.invaders[0], recordOf(PATROL.attacks, 'drop'), ignoreEvent);
      return world.bombs.filter(({ kind }) => kind === 'aimed');
    };
    expect([bombsAt(overdrive.hotFrom), bombsAt(1, { isPlain: true })]).toEqual([[], []]);
    expect(bombsAt(1).length / 200).toBeCloseTo(overdrive.lure / (1 + overdrive.lure), 0.7);
    expect(bombsAt(1).every(({ vx }) => vx > 0)).toBe(true);
  });

  test('the hotter the gun, the more the invaders fire, until it jams', () => {
    const world = parade(['j']);
    const furyAt = (heat) => furyOf({ ...world, cannons: [{ ...world.cannons[0], heat }] });
    expect([0, 0.5, 0.75, 1].map(furyAt)).toEqual([
      1,
      1,
      1 + overdrive.lure / 2,
      1 + overdrive.lure,
    ]);
    world.cannons[0].isJammed = true;
    expect(furyAt(1)).toBe(1);
  });

  test('tapping five times a second jams the gun', () => {
    const world = parade(['j...........j']);
    const events = Array.from({ length: 50 }, () => [
      ...run(world, 3, FIRE),
      ...run(world, 9),
    ]).flat();
    expect(ofType(events, 'gunJammed')).not.toEqual([]);
  });

  test.each([
    ['a jam', (world) => run(world, 200, FIRE)],
    ['a lost cannon', bombCannon],
  ])('%s halves what sets have added', (_what, suffer) => {
    const world = Object.assign(parade(['j...........j']), { boost: 8 });
    suffer(world);
    expect(world.boost).toBe(4);
  });
});
