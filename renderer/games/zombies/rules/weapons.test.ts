import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { effort } from '#tests/effort';
import { ofType } from '#tests/scenarios/stepping';
import {
  addGrown,
  hold,
  withRecord,
  fireAt,
  play,
  scenario,
  standStill,
  ticksUntil,
} from '#tests/scenarios/zombies';
import { nearest } from '#engine/geometry';
import { SURVIVAL } from '../content/survival';
import { buttonFor, BUTTONS } from './weapons';

const WEAPONS = SURVIVAL.weapons.map(({ id }) => id);
const FIRE = { buttons: BUTTONS.fire };

function shootOnce(world, hands = FIRE, ticks = 60) {
  return [...play(world, 1, hands), ...play(world, ticks)];
}

test.each([
  [1, []],
  [40, ['hot-loads', 'tunnel-vision']],
])('in wave %i a walker dies on the third pistol shot', (wave, cards) => {
  const world = scenario('P...........');
  world.wave.number = wave;
  hold(world, ...cards);
  const walker = Object.assign(addGrown(world, 'walker', { x: 200, y: 20 }), { speed: 0 });
  const after = [1, 2, 3].map(() => (shootOnce(world), [walker.health, world.kills]));
  expect(after).toEqual([
    [2, 0],
    [1, 0],
    [0, 1],
  ]);
});

test('the pistol fires 4 to 5 shots a second, and never runs out', () => {
  const shots = ofType(play(scenario('P....'), 6000, FIRE), 'shotFired').length;
  expect(shots / 100).toBeGreaterThanOrEqual(4);
  expect(shots / 100).toBeLessThanOrEqual(5);
});

test('the shotgun knocks back, far more than the pistol, and a brute least', () => {
  const thrown = (weapon, mark) => {
    const world = standStill(scenario(`P.${mark}........`, { weapon }));
    world.zombies[0].health = 99;
    shootOnce(world);
    return world.zombies[0].x - 100;
  };
  expect(thrown('shotgun', 'z')).toBeGreaterThan(80);
  expect(thrown('pistol', 'z')).toBeLessThan(15);
  expect(thrown('shotgun', 'b')).toBeLessThan(thrown('shotgun', 'z') / 2);
});

test('the rifle pierces a line that stops the pistol', () => {
  const struck = (weapon) =>
    ofType(shootOnce(standStill(scenario('P..zzzzz..', { weapon }))), 'zombieStruck');
  expect(struck('rifle')).toHaveLength(5);
  expect(struck('pistol')).toHaveLength(1);
});

test('the flamethrower holds a doorway, which goes on burning', () => {
  const world = scenario(
    `
    .....#zzzzz
    .....#zzzzz
    .P....zzzzz
    .....#zzzzz
    .....#zzzzz`,
    { weapon: 'flamethrower' },
  );
  expect(ticksUntil(world, () => world.kills === 25, 900, FIRE)).toBeLessThan(900);
  expect(world.players[0].lives).toBe(3);
  play(world, 30);
  const latecomer = addGrown(world, 'walker', { x: 300, y: 100 });
  play(world, 70);
  expect(latecomer.burnTicks).toBeGreaterThan(0);
});

test('one rocket clears a crowd, and spares the player', () => {
  const world = standStill(
    scenario(
      `
    ..zzz
    P.zzz
    ..zzz`,
      { weapon: 'launcher' },
    ),
  );
  shootOnce(world);
  expect([world.kills, world.players[0].lives]).toEqual([9, 3]);
});

test('a shot barrel explodes and sets off the next, but not through a wall', () => {
  const world = standStill(
    scenario(`
    P...B..B..z
    ###########
    ....z..B...`),
  );
  expect(ofType(shootOnce(world), 'exploded')).toHaveLength(2);
  expect([world.kills, world.barrels.length, world.zombies[0].health]).toEqual([1, 1, 3]);
});

test('weapons change by number or in turn, skipping the empty ones', () => {
  const world = scenario('P....');
  const [player] = world.players;
  player.ammo = [null, 0, 1, null, 2];
  const press = (buttons) => (play(world, 1, { buttons }), WEAPONS[player.weapon]);
  const { next, previous } = BUTTONS;
  expect([next, next, next, previous].map(press)).toEqual([
    'rifle',
    'launcher',
    'pistol',
    'launcher',
  ]);
  expect([1, 2].map(buttonFor).map(press)).toEqual(['launcher', 'rifle']);
  expect(press(BUTTONS.fire)).toBe('pistol');
});

describe.each(WEAPONS)('the %s', (weapon) => {
  const fastest = withRecord(SURVIVAL, 'weapons', weapon, { speed: 60, spreadRadians: 0 });

  test('at top speed hits the thinnest zombie, even one that is touching', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 0, max: 170 }),
        fc.integer({ min: 0, max: 359 }),
        (range, degrees) => {
          const world = scenario(
            `${'.........\n'.repeat(4)}....P....\n${'.........\n'.repeat(4)}`,
            { weapon, content: fastest },
          );
          const [x, y] = [Math.cos, Math.sin].map(
            (part) => 180 + range * part((degrees * Math.PI) / 180),
          );
          const zombie = Object.assign(addGrown(world, 'runner', { x, y }), {
            speed: 0,
            radius: 6,
          });
          world.players[0].graceTicks = 99;
          shootOnce(world, fireAt(world, zombie), 5);
          expect(zombie.health).toBeLessThan(2);
        },
      ),
      { numRuns: effort(30, 1000) },
    );
  });

  test('harms nothing through a wall, at any angle', () => {
    for (const content of [SURVIVAL, fastest]) {
      const world = standStill(
        scenario(
          `
        ...#zz
        .P#zzz
        .#zzzz
        #zzzzz`,
          { weapon, content },
        ),
      );
      play(world, effort(500, 5000), ({ tick }) => ({
        ...FIRE,
        aim: (tick * 37) % 2048,
        moveX: 32,
        moveY: (tick % 90) - 32 > 0 ? 32 : -32,
      }));
      expect(world.zombies.map(({ health }) => health)).toEqual(Array(14).fill(3));
    }
  });
});

const SET_PIECES = {
  'open ground': `
    ...........zz.
    ..........zzzz
    P.........zzzz
    ..........zzzz
    ...........zz.`,
  'a corridor': 'P..........z.z.z.z.z.z.z.z.z.z',
  'a doorway': `
    ...#zzzz
    ...#zzzz
    ...#zzzz
    ...#zzzz
    .P......
    ...#zzzz
    ...#zzzz
    ...#zzzz
    ...#zzzz`,
  'a brute': `
    .......
    P..b...
    .......`,
};

test('no weapon clears all four set pieces fastest', () => {
  const ticksToClear = (drawing, weapon) => {
    const world = scenario(drawing, { weapon, endless: true });
    const hands = () => fireAt(world, nearest(world.zombies, world.players[0]));
    return ticksUntil(world, () => world.zombies.length === 0, 3000, hands);
  };
  const winners = Object.values(SET_PIECES).map((drawing) => {
    const times = WEAPONS.map((weapon) => ticksToClear(drawing, weapon));
    return WEAPONS[times.indexOf(Math.min(...times))];
  });
  expect(winners).toEqual(['launcher', 'rifle', 'flamethrower', 'shotgun']);
});
