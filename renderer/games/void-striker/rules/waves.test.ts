import { describe, expect, test } from 'vitest';
import { effort, seeds } from '#tests/effort';
import { ofType } from '#tests/scenarios/stepping';
import {
  emptySky,
  firing,
  fly,
  flyUntil,
  newGame,
  startingAt,
  strike,
} from '#tests/scenarios/void-striker';
import { place } from '#engine/body';
import { SKILLS } from '#engine/bot';
import { circlesTouch } from '#engine/geometry';
import { createBot } from '../bot/index';
import { ARCADE } from '../content/modes';
import { wellOf } from './hazards';
import { rules } from './index';
import { fireShot } from './shots';
import { targetsOf, touchesField } from './space';

/** Lets bots play, and shows each tick's events to `watch`. */
function watchBots(world, isDone, watch = () => {}) {
  const bots = world.ships.map((_, player) =>
    createBot({ player, skill: SKILLS.expert, seed: player }),
  );
  while (!isDone() && !rules.status(world).over) {
    const events = [];
    rules.step(
      world,
      bots.map((bot) => bot.play(world)),
      (event) => events.push(event),
    );
    watch(events);
  }
}

describe('waves', () => {
  test('chasers come from wave 2, as a growing share', () => {
    const shares = [1, 2, 3, 4].map((wave) => {
      const world = startingAt('reach', wave);
      fly(world, 1);
      const total = (of) => world.wave.queue.reduce((sum, entry) => sum + of(entry), 0);
      const heft = ({ squad }) =>
        squad.size * ARCADE.enemies.find(({ id }) => id === squad.enemy).heft;
      return total(({ escorts }) => escorts) / total(heft);
    });
    expect(shares[0]).toBe(0);
    expect(shares.filter((share, at) => share <= shares[at - 1])).toEqual([]);
  });

  test.each(ARCADE.sectors.map(({ id }) => id))(
    '%s has a hunter on its third wave alone, and then its boss',
    (id) => {
      const arrivals = [1, 2, 3, 4, 5, 6].map((wave) => fly(startingAt(id, wave), 1).at(1)?.type);
      expect(arrivals).toEqual([
        undefined,
        undefined,
        'hunterArrived',
        undefined,
        undefined,
        'bossArrived',
      ]);
    },
  );

  test('only a wave that lets nothing past earns the bonus', () => {
    const bonuses = [0, 1].map((escaped) => {
      const world = emptySky();
      Object.assign(world.wave, { breakTicks: 0, escaped });
      return fly(world, 1)[0].bonus;
    });
    expect(bonuses).toEqual([1000, 0]);
  });

  test('offers that nobody answers answer themselves', () => {
    const world = startingAt('reach', 6, { endless: true });
    fly(world, 160);
    strike(world, world.boss);
    flyUntil(world, () => world.wave.number === 7);
    expect([world.ships[0].build.length, world.route.sectors.length]).toEqual([1, 2]);
  });

  test('standing still with the trigger held is soon over', () => {
    const world = newGame();
    while (!rules.status(world).over) fly(world, 1, firing());
    expect(world.bossesBeaten).toBe(0);
  });
});

describe('bosses', () => {
  const arrived = () => {
    const world = startingAt('reach', 6, { endless: true });
    fly(world, 151);
    return world;
  };

  test('one cannot be hurt on its way in', () => {
    const world = startingAt('reach', 6);
    fly(world, 100);
    strike(world, world.boss);
    expect(world.boss.health).toBe(world.boss.fullHealth);
  });

  test('its parts guard it, and a broken part stops firing', () => {
    const world = arrived();
    const { boss } = world;
    const harm = () => boss.health - (strike(world, boss, 10), boss.health);
    const guarded = harm();
    for (const part of boss.parts) strike(world, part);
    expect([guarded, harm()]).toEqual([expect.closeTo(4), expect.closeTo(10)]);
    const fired = ofType(fly(world, 600), 'enemyFired');
    expect(new Set(fired.map(({ pattern }) => pattern))).toEqual(new Set(['fan', 'launch']));
  });

  test('it changes phase with each third of its health, and grows parts back', () => {
    const world = arrived();
    const { boss } = world;
    for (const part of boss.parts) strike(world, part);
    const phases = [0.3, 0.1, 0.3].map((share) => {
      strike(world, boss, boss.fullHealth * share);
      fly(world, 1);
      return [boss.phase, boss.parts.filter(({ gone }) => !gone).length];
    });
    expect(phases).toEqual([
      [0, 0],
      [1, 0],
      [2, 2],
    ]);
  });
});

describe('hazards', () => {
  /** The sector's hazard alone, with a squad that is always still to come. */
  function hazardOf(id) {
    const world = startingAt(id, 4);
    fly(world, 1);
    Object.assign(world.wave, { breakTicks: Infinity, asteroidsDue: 0 });
    return world;
  }

  test.each([
    ['reach', 'comets'],
    ['forge', 'flares'],
  ])('in %s, %s mark the ship’s place and then strike it', (id, cause) => {
    const world = hazardOf(id);
    flyUntil(world, () => world.strikes.length > 0);
    const markedAt = world.tick;
    flyUntil(world, () => world.ships[0].lives < 3);
    expect([world.lastCause, world.tick - markedAt >= 90]).toEqual([cause, true]);
  });

  test('a shower leaves a gap for a ship', () => {
    const world = hazardOf('belt');
    flyUntil(world, () => world.asteroids.length > 0);
    const places = [0, ...world.asteroids.map(({ x }) => x), 960];
    expect(Math.max(...places.map((x, at) => x - (places[at - 1] ?? 0)))).toBeGreaterThan(200);
  });

  test('a hulk is cover', () => {
    const world = hazardOf('fleet');
    flyUntil(world, () => world.hulks[0]?.y > 150);
    const [{ x }] = world.hulks;
    place(world.ships[0], x, 500);
    fireShot(world, { x, y: 10, cause: 'gunner' }, Math.PI / 2);
    flyUntil(world, () => world.shots.length === 0);
    expect(world.ships[0].lives).toBe(3);
  });

  test('gales blow one way and then the other', () => {
    const world = hazardOf('storm');
    const drifts = [1, 2].map(() => {
      const { x } = world.ships[0];
      fly(world, 560);
      return Math.sign(world.ships[0].x - x);
    });
    expect(drifts).toEqual([1, -1]);
  });

  test('a spore grows into a pod', () => {
    const world = hazardOf('hive');
    flyUntil(world, () => world.enemies.length > 0);
    expect(ARCADE.enemies[world.enemies[0].kind].id).toBe('pod');
  });

  test('the black hole bends a shot towards itself, and keeps its speed', () => {
    const world = hazardOf('horizon');
    world.ships[0].graceTicks = Infinity;
    fly(world, 400);
    const { x, y } = wellOf(world);
    fireShot(world, { x: x - 150, y: y - 120, cause: 'gunner' }, 0);
    const [shot] = world.shots;
    const speed = shot.vx;
    fly(world, 30);
    expect(shot.vy).toBeGreaterThan(1);
    expect(Math.hypot(shot.vx, shot.vy)).toBeCloseTo(speed);
  });
});

const RUNS = seeds(1, 4).flatMap((seed) => [
  { mode: 'arcade', difficulty: 'normal', seed, hulls: ['striker'], sectors: 4 },
  {
    mode: 'boss-rush',
    difficulty: effort('normal', 'hard'),
    seed,
    hulls: ['shadow', 'inferno'],
    sectors: 7,
  },
]);

test.each(RUNS)(
  '$mode with seed $seed keeps its promises all the way to the victory',
  (scenario) => {
    const world = newGame({ ...scenario, endless: true });
    const faults = new Set();
    let [lastSerial, lastTargetAt, waveBeganAt] = [0, 0, 0];
    watchBots(
      world,
      () => world.wonAt !== null || faults.size > 0,
      (events) => {
        if (world.wave.breakTicks > 0 || targetsOf(world).length > 0) lastTargetAt = world.tick;
        if (world.tick - lastTargetAt >= 180) faults.add(`no target in wave ${world.wave.number}`);
        if (events.some(({ type }) => type === 'waveBegan')) waveBeganAt = world.tick;
        if (world.tick - waveBeganAt > 3 * 3600) faults.add('a wave that does not end');
        for (const event of ofType(events, 'enemyFired')) {
          if (!touchesField({ ...event, radius: 0 })) faults.add('fire from off screen');
        }
        for (const foe of world.enemies.filter(({ serial }) => serial > lastSerial)) {
          const isOnShip = world.ships.some(
            (ship) => ship.graceTicks === 0 && circlesTouch(foe, ship),
          );
          if (isOnShip) faults.add('an arrival on top of a ship');
        }
        lastSerial = world.serials;
      },
    );
    expect([...faults]).toEqual([]);
    expect(world.bossesBeaten).toBe(scenario.sectors);
  },
  120_000,
);
