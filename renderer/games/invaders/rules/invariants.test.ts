import fc from 'fast-check';
import { expect, test } from 'vitest';
import { monkey } from '#tests/contract/arbitraries';
import { effort } from '#tests/effort';
import { FIRE, newWorld, plantBomb, plantShot, quietWorld, run } from '#tests/scenarios/invaders';
import { ofType } from '#tests/scenarios/stepping';
import { PATROL } from '../content/patrol';
import { mechanisms as rules } from './index';

const speed = (min, max) => fc.integer({ min: min * 2, max: max * 2 }).map((halves) => halves / 2);
const anyMode = fc.constantFrom('patrol', 'classic');
const anyPlace = fc.constantFrom(
  ['classic', { wave: 12 }],
  ...PATROL.zones.flatMap(({ id, waves }) =>
    waves.map((_, place) => ['patrol', { zone: id, wave: place + 1 }]),
  ),
);

test('no shot is fast enough to pass through a bomb, and no bomb through a shot', () => {
  fc.assert(
    fc.property(
      anyMode,
      speed(1, 14),
      speed(0.5, 8),
      fc.nat(40),
      (mode, shotSpeed, bombSpeed, gap) => {
        const world = quietWorld(mode, {
          tune: ({ gun, bombs }) => {
            Object.assign(gun, { shotSpeed, shotHeight: 1 });
            bombs.speed = bombSpeed;
          },
        });
        plantBomb(world, 2, 100);
        plantShot(world, { x: 3, y: 110 + gap, width: 0, height: 0 });
        expect(ofType(run(world, 60), 'bombStopped')).toHaveLength(1);
      },
    ),
  );
});

test('one row of a shield stops the fastest shot and the fastest bomb', () => {
  fc.assert(
    fc.property(
      speed(1, 14),
      speed(2, 8),
      fc.nat(15),
      fc.boolean(),
      (shotSpeed, bombSpeed, row, isBomb) => {
        const world = quietWorld('classic', {
          tune: ({ gun, bombs }) => {
            Object.assign(gun, { shotSpeed, shotHeight: 1 });
            bombs.speed = bombSpeed;
          },
        });
        const [shield] = world.shields;
        shield.rows = shield.rows.map((_, index) => (index === row ? 2 ** 22 - 1 : 0));
        world.cannons[0].x = shield.x + 4;
        if (isBomb) plantBomb(world, shield.x + 10, shield.y - 12);
        expect(run(world, 50, isBomb ? {} : FIRE).map(({ type }) => type)).toEqual(
          isBomb ? ['shieldChipped'] : ['shotFired', 'shieldChipped'],
        );
      },
    ),
  );
});

test('a diver that is all but touching the cannon can be shot', () => {
  fc.assert(
    fc.property(fc.integer({ min: -7, max: 5 }), fc.nat(6), (offset, gap) => {
      const world = quietWorld('patrol');
      const [cannon] = world.cannons;
      Object.assign(world.invaders[0], {
        flight: 'diving',
        x: cannon.x + offset,
        y: cannon.y - 15 - gap,
      });
      run(world, 1, FIRE);
      expect([world.invaders.length, cannon.lives]).toEqual([23, 3]);
    }),
  );
});

test('whatever the players do, every body keeps to the field and bombs start in sight', () => {
  fc.assert(
    fc.property(anyPlace, fc.nat(), ([mode, place], seed) => {
      const world = newWorld(mode, { ...place, seed, endless: [true] });
      const play = monkey(seed, 1);
      const strays = [];
      for (let tick = 0; tick < 1500; tick++) {
        rules.step(world, play(), (event) => {
          if (event.type === 'bombDropped' && event.y < 0) strays.push(event);
        });
        for (const body of [
          ...world.cannons,
          ...world.invaders.filter(({ flight }) => flight !== 'entering'),
        ])
          if (body.x < -1e-9 || body.x + body.width > world.field.width + 1e-9)
            strays.push({ ...body });
      }
      expect(strays).toEqual([]);
    }),
    { numRuns: effort(12, 400) },
  );
});

test.each(['patrol', 'classic'])('%s leaves three seconds to read the controls', (mode) => {
  const world = newWorld(mode);
  expect(ofType(run(world, 180), 'bombDropped')).toEqual([]);
  expect(ofType(run(world, 180), 'bombDropped')).not.toEqual([]);
});
