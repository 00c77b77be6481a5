import { describe, expect, test } from 'vitest';
import {
  all,
  FIRE,
  parade,
  plantBomb,
  plantShot,
  run,
  shoot,
  standUnder,
} from '#tests/scenarios/invaders';
import { ofType } from '#tests/scenarios/stepping';
import { GIANTS } from '../content/giants';
import { isFaded } from './traits';

const FIRING = { plan: { fireChance: 0.01 } };

function shotsToDestroy(world, target, more = {}) {
  let shots = 0;
  for (; target.health > 0 && shots < 2000; shots++) {
    world.bombs = [];
    shoot(world, target, more);
  }
  return shots;
}

describe('defences', () => {
  test('a beetle takes four shots', () => {
    const world = parade(['B']);
    expect(shotsToDestroy(world, world.invaders[0])).toBe(4);
  });

  test('a lantern shields its neighbours until it is destroyed', () => {
    const world = parade(['mLi..s']);
    const shots = (id) => shotsToDestroy(world, all(world, id)[0]);
    expect(['moth', 'spark', 'lantern', 'imp'].map(shots)).toEqual([3, 1, 2, 1]);
  });

  test('a buckler throws a cold shot back, and falls to a hot one', () => {
    const world = parade(['DD']);
    shoot(world, world.invaders[0]);
    shoot(world, world.invaders[1], { isHot: true });
    expect([world.invaders.length, world.bombs.length]).toEqual([1, 1]);
  });

  test('a shot passes through a wisp that has faded', () => {
    const world = parade(['w']);
    const [wisp] = world.invaders;
    while (!isFaded(world, wisp)) run(world, 1);
    shoot(world, wisp);
    run(world, 100);
    expect(shotsToDestroy(world, wisp)).toBe(1);
  });

  test('a flit dodges one shot, and cannot dodge the next', () => {
    const world = parade(['f']);
    const fireAtIt = () => {
      standUnder(world, world.invaders[0]);
      return [...run(world, 1, FIRE), ...run(world, 30)].map(({ type }) => type);
    };
    expect(fireAtIt()).toContain('invaderDodged');
    expect(fireAtIt()).toContain('invaderDestroyed');
  });

  test('a keg takes its neighbours with it, other kegs too', () => {
    const world = parade(['jKKB.m']);
    shoot(world, all(world, 'keg')[0]);
    expect(world.invaders).toEqual(all(world, 'moth'));
  });

  test('a pod bursts into two diving mites', () => {
    const world = parade(['P']);
    shotsToDestroy(world, world.invaders[0]);
    expect(all(world, 'mite')).toMatchObject(Array(2).fill({ flight: 'diving' }));
  });
});

describe('attacks', () => {
  test.each([
    ['gazer', 'G', 'attackSignalled'],
    ['bat', 'b', 'attackSignalled'],
    ['thorn', 'T', 'attackSignalled'],
    ['wisp', 'w', 'attackSignalled'],
    ['lancer', 'N', 'hazardSignalled'],
    ['swift', 'V', 'diveSignalled'],
  ])('a %s gives warning, and then hits a cannon that stays put', (id, letter, warning) => {
    const world = parade([letter], letter === 'V' ? {} : FIRING);
    const events = run(world, 1500);
    const [[warned], [hit]] = [warning, 'cannonDestroyed'].map((type) => ofType(events, type));
    expect(hit.cause).toBe(id);
    expect(hit.tick - warned.tick).toBeGreaterThan(50);
  });

  test('a beam ends with its lancer', () => {
    const world = parade(['Nj'], FIRING);
    while (world.hazards.length === 0) run(world, 1);
    shotsToDestroy(world, all(world, 'lancer')[0]);
    run(world, 1);
    expect(world.hazards).toEqual([]);
  });

  test('an ember leaves a fire that burns a cannon, and then goes out', () => {
    const world = parade(['T'], FIRING);
    while (world.bombs.length === 0) run(world, 1);
    Object.assign(world, { ceasefireTicks: 1e9 }).cannons[0].x = 10;
    while (world.hazards.length === 0) run(world, 1);
    const unvisited = structuredClone(world);
    standUnder(world, world.hazards[0]);
    expect(ofType(run(world, 20), 'cannonDestroyed')).toMatchObject([{ cause: 'thorn' }]);
    run(unvisited, 130);
    expect(unvisited.hazards).toEqual([]);
  });
});

describe.each(GIANTS)('$name', ({ id, letter, giant }) => {
  const duel = () =>
    Object.assign(parade([letter], { plan: { startsLower: 40 } }), { ceasefireTicks: 1e9 });

  test('falls in at least 30% fewer shots when its dynamo is broken first', () => {
    const [blunt, wise] = [duel(), duel()];
    const wisely =
      shotsToDestroy(wise, all(wise, 'dynamo')[0]) + shotsToDestroy(wise, all(wise, id)[0]);
    expect(wisely / shotsToDestroy(blunt, all(blunt, id)[0])).toBeLessThan(0.7);
  });

  test('has three phases, and takes its parts with it', () => {
    const world = duel();
    const [core] = all(world, id);
    const events = [];
    while (core.health > 0) events.push(...shoot(world, core));
    expect(ofType(events, 'phaseBegan').map(({ phase }) => phase)).toEqual([1, 2]);
    expect(world.invaders).toEqual([]);
  });

  test('turns shots aside with its hull', () => {
    const world = duel();
    const [core] = all(world, id);
    world.invaders = [core];
    plantShot(world, { ...core, x: core.x + giant.span / 2 - 5, y: 150 });
    expect(run(world, 30).map(({ type }) => type)).toEqual(['shotGlanced']);
  });
});

describe('powers', () => {
  function armed(power, rows = ['j...........j']) {
    const world = parade(rows);
    world.pickups.push({ ...world.cannons[0], power });
    return world;
  }
  const killsOfOneShot = (world) => {
    run(world, 1);
    return ofType([...run(world, 1, FIRE), ...run(world, 40)], 'invaderDestroyed').length;
  };

  test('a mule drops a capsule, which shots pass through and the cannon collects', () => {
    const world = parade(['$j']);
    shoot(world, all(world, 'mule')[0]);
    const [pickup] = world.pickups;
    run(world, 60);
    shoot(world, pickup);
    standUnder(world, pickup);
    expect(ofType(run(world, 120), 'pickupTaken')).toMatchObject([{ power: pickup.power }]);
  });

  test.each([
    ['spread', ['j.j.j'], 3],
    ['lance', ['j', 'm', 'i'], 3],
    ['burst', ['.i.', 'jms'], 4],
    ['seeker', ['j....j'], 2],
  ])('one shot of the %s clears %j', (power, rows, kills) => {
    expect(killsOfOneShot(armed(power, rows))).toBe(kills);
  });

  test('rapid doubles the rate, with no heat, until it runs out', () => {
    const world = armed('coolant');
    run(world, 1);
    expect(ofType(run(world, 200, FIRE), 'shotFired')).toHaveLength(50);
    expect(world.cannons[0].heat).toBe(0);
    run(world, 100);
    expect(world.cannons[0].weapon).toBeNull();
  });

  test('a barrier takes one hit', () => {
    const world = armed('barrier');
    run(world, 1);
    const lives = [1, 2].map(() => {
      plantBomb(world, world.cannons[0].x + 5, world.cannons[0].y);
      run(world, 70);
      return world.cannons[0].lives;
    });
    expect(lives).toEqual([3, 2]);
  });

  test('a nova clears the bombs and the front line', () => {
    const world = armed('nova', ['iii', 'jjj']);
    plantBomb(world, 20, 150);
    run(world, 1);
    expect([world.bombs, world.invaders]).toEqual([[], all(world, 'imp')]);
  });
});
