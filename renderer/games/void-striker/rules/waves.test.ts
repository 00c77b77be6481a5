import { describe, expect, test } from 'vitest';
import { effort, seeds } from '#tests/effort';
import { SKILLS } from '#engine/bot';
import { circlesTouch } from '#engine/geometry';
import { ignoreEvent } from '#engine/rules';
import { createBot } from '../bot';
import { CAMPAIGN } from './campaign';
import { rules } from './index';
import { emptySky, firing, fly, newGame } from '#tests/scenarios/void-striker';
import { targetsOf, touchesField } from './space';
import { beginWave } from './waves';

function muster(wave, seed = 1) {
  const world = emptySky({ seed });
  beginWave(world, wave, ignoreEvent);
  const total = (of) => world.wave.queue.reduce((sum, entry) => sum + of(entry), 0);
  const chasers = total((entry) => entry.chasers);
  const enemies = chasers + total((entry) => entry.squad.size);
  return { enemies, share: chasers / enemies, asteroids: total((entry) => entry.asteroids), world };
}

/** Lets a bot play, and shows each tick's events to `watch`. */
function watchBot(world, skill, ticks, watch = () => {}) {
  const bots = world.ships.map((_, player) =>
    createBot({ player, skill, seed: world.random.words[0] + player }),
  );
  while (world.tick < ticks && !rules.status(world).over) {
    const events = [];
    rules.step(
      world,
      bots.map((bot) => bot.play(world)),
      (event) => events.push(event),
    );
    watch(events);
  }
  return world;
}

describe('waves', () => {
  test('wave w has at least 5 + 3w enemies, 1 + w asteroids, and 8% × w chasers up to 45%', () => {
    for (let wave = 1; wave <= 30; wave++) {
      const { enemies, share, asteroids } = muster(wave);
      expect(enemies).toBeGreaterThanOrEqual(5 + 3 * wave);
      expect(asteroids).toBe(1 + wave + (wave === 7 ? 12 : 0));
      const wanted = wave === 1 ? 0 : Math.min(0.45, 0.08 * wave);
      expect(Math.abs(share - wanted)).toBeLessThan(1 / enemies);
    }
  });

  test('waves 1 to 10 fly their authored formations and no others', () => {
    expect(CAMPAIGN).toHaveLength(10);
    CAMPAIGN.forEach((plan, index) => {
      expect(muster(index + 1).world.wave.queue.map(({ squad }) => squad)).toEqual(plan.squads);
    });
  });

  test('new kinds of enemy come one wave at a time', () => {
    const firstWaves = {};
    CAMPAIGN.forEach(({ squads }, index) =>
      squads.forEach(({ kind }) => (firstWaves[kind] ??= index + 1)),
    );
    expect(firstWaves).toEqual({
      drifter: 1,
      weaver: 4,
      gunner: 5,
      bulwark: 6,
      carrier: 8,
      dart: 9,
      mine: 10,
    });
  });

  test.each([
    ['arcade', [3, 5, 7]],
    ['boss-rush', [1, 2, 3]],
  ])('%s brings its first bosses on waves %j', (mode, expected) => {
    const world = newGame({ mode, endless: true });
    const waves = [];
    watchBot(world, SKILLS.regular, 7500, (events) => {
      if (events.some(({ type }) => type === 'bossArrived')) waves.push(world.wave.number);
    });
    expect(waves.slice(0, 3)).toEqual(expected);
  });

  test('only a wave that lets nothing past earns the bonus', () => {
    const bonuses = [0, 1].map((escaped) => {
      const world = emptySky();
      Object.assign(world.wave, { breakTicks: 0, escaped });
      return fly(world, 1)[0].bonus;
    });
    expect(bonuses).toEqual([1000, 0]);
  });
});

const RUNS = ['easy', 'normal', 'hard'].flatMap((difficulty) =>
  seeds(1, 3).flatMap((seed) => [
    { mode: 'arcade', difficulty, seed, hulls: ['striker'] },
    { mode: 'boss-rush', difficulty, seed, hulls: ['shadow', 'inferno'] },
  ]),
);

test.each(RUNS)('$mode on $difficulty with seed $seed keeps its promises', (scenario) => {
  const world = newGame({ ...scenario, endless: true });
  const known = new WeakSet();
  const faults = new Set();
  let [lastTargetAt, waveBeganAt] = [0, 0];
  watchBot(
    world,
    SKILLS.expert,
    effort(scenario.difficulty === 'normal' ? 12_000 : 4000, 36_000),
    (events) => {
      if (targetsOf(world).length > 0) lastTargetAt = world.tick;
      if (world.tick - lastTargetAt >= 120) faults.add(`no target in wave ${world.wave.number}`);
      if (events.some(({ type }) => type === 'waveBegan')) waveBeganAt = world.tick;
      if (world.tick - waveBeganAt > 3 * 3600) faults.add('a wave that does not end');
      for (const event of events) {
        if (event.type === 'enemyFired' && !touchesField({ ...event, radius: 0 }))
          faults.add('fire from off screen');
      }
      for (const foe of [...world.enemies, ...world.asteroids].filter((each) => !known.has(each))) {
        known.add(foe);
        const isOnShip = world.ships.some(
          (ship) => ship.graceTicks === 0 && circlesTouch(foe, ship),
        );
        if (isOnShip) faults.add('an arrival on top of a ship');
      }
    },
  );
  expect([...faults]).toEqual([]);
  expect(world.bossesBeaten).toBeGreaterThan(0);
});

describe('the difficulty curve', () => {
  const medianRun = (play) => {
    const runs = seeds(3, 21).map((seed) => play(newGame({ seed })));
    return runs.sort((a, b) => a.tick - b.tick)[runs.length >> 1];
  };
  const minutesFor = (skill, most) =>
    medianRun((world) => watchBot(world, skill, most * 3600)).tick / 3600;

  test('standing still with the trigger held is soon over', () => {
    const { tick, wave } = medianRun((world) => {
      while (!rules.status(world).over) fly(world, 1, firing());
      return world;
    });
    expect(tick / 3600).toBeLessThan(1.3);
    expect(wave.number).toBeLessThan(5);
  });

  test('a novice lasts a minute or two', () => {
    expect(Math.abs(minutesFor(SKILLS.novice, 4) - 1.7)).toBeLessThan(0.7);
  });

  test('an expert lasts far longer, though not for ever', () => {
    const minutes = minutesFor(SKILLS.expert, effort(3, 20));
    expect(minutes).toBeGreaterThanOrEqual(effort(3, 7));
    expect(minutes).toBeLessThan(15);
  });
});
