import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyStart, monkey } from '#tests/contract/arbitraries';
import { effort, seeds } from '#tests/effort';
import { isInWall, newGame, ticksUntil } from '#tests/scenarios/zombies';
import { SKILLS } from '#engine/bot';
import { ignoreEvent } from '#engine/rules';
import { botRun } from '#runs/autopilot';
import { buildStart } from '#runs/setup';
import { createBot } from './bot';
import { zombies } from './index';
import { MAP_IDS } from './rules/maps';
import { BUTTONS } from './rules/weapons';

const { rules } = zombies;
const MINUTE = 3600;

function botFor(seed, skill) {
  const bot = createBot({ player: 0, skill, seed });
  return (world) => rules.step(world, [bot.play(world)], ignoreEvent);
}

test.each(seeds(1, 12))(
  'with endless lives, seed %i finishes wave after wave, none stuck for 3 minutes',
  (seed) => {
    const world = newGame({ seed, map: MAP_IDS[seed % 4], endless: true });
    const step = botFor(seed, SKILLS.regular);
    for (let wave = 1; wave <= effort(25, 50); wave++) {
      const deadline = world.tick + 3 * MINUTE;
      while (world.wave.number === wave && world.tick < deadline) step(world);
      expect(rules.status(world).score).toBe(wave);
    }
  },
);

test('a novice lasts about two minutes, and an expert about ten', () => {
  const minutes = (skill) => {
    const runs = seeds(2, 24).map((seed) => {
      const world = newGame({ seed, map: MAP_IDS[seed % 4] });
      const step = botFor(seed, skill);
      while (!rules.status(world).over) step(world);
      return world.tick / MINUTE;
    });
    return runs.reduce((sum, each) => sum + each) / runs.length;
  };
  expect(minutes(SKILLS.novice)).toSatisfy((lasted) => lasted > 1 && lasted < 4);
  expect(minutes(SKILLS.expert)).toSatisfy((lasted) => lasted > 7 && lasted < 14);
});

test.each(MAP_IDS)('on %s, standing still and holding fire ends within a minute', (map) => {
  const world = newGame({ map });
  const hands = ({ tick }) => ({ buttons: BUTTONS.fire, aim: (tick * 16) % 2048 });
  expect(ticksUntil(world, () => rules.status(world).over, MINUTE, hands)).toBeLessThan(MINUTE);
});

test.each(['survival', 'horde'])('in %s, nothing is ever pushed into a wall', (mode) => {
  fc.assert(
    fc.property(anyStart(zombies, mode), (start) => {
      const world = rules.start(start);
      const hands = monkey(start.seed, world.players.length);
      Object.assign(world.wave, { number: 9, size: 200, toCome: 200 });
      for (const player of world.players)
        Object.assign(player, { endless: true, ammo: { shotgun: 99, launcher: 99 } });
      while (world.tick < effort(700, 3000)) {
        rules.step(world, hands(), ignoreEvent);
        const stuck = [...world.players, ...world.zombies, ...world.barrels].find((body) =>
          isInWall(world, body),
        );
        if (stuck) expect.fail(`In a wall at tick ${world.tick}: ${JSON.stringify(stuck)}`);
      }
    }),
    { numRuns: effort(2, 40) },
  );
});

test.each(['survival', 'horde'])('the busiest moment of %s has the fullest crowd', (mode) => {
  const { seed, tick } = zombies.busiest[mode];
  const { state } = botRun(zombies, buildStart(zombies, seed, { mode }, [true]), tick);
  expect(state.zombies.length).toBeGreaterThan(state.content.waves.maxAlive * 0.95);
});
