import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SKILLS } from '#engine/bot';
import { distance } from '#engine/geometry';
import { ignoreEvent } from '#engine/rules';
import { botRun } from '#runs/autopilot';
import { buildStart } from '#runs/setup';
import { anyStart, monkey } from '#tests/contract/arbitraries';
import { effort, seeds } from '#tests/effort';
import { isInWall, LAZY_TACTICS, newGame, ticksUntil } from '#tests/scenarios/zombies';
import { MAPS } from '../content/maps';
import { zombies } from '../index';
import { arenaOf } from '../rules/arena';
import { crampAt, refugeFrom } from './ground';
import { createBot } from './index';

const { rules } = zombies;
const MINUTE = 3600;

test.each(seeds(1, 12))(
  'with endless lives, seed %i finishes wave after wave, none stuck for 4 minutes',
  (seed) => {
    const world = newGame({ seed, map: MAPS[seed % 4].id, endless: true });
    const bot = createBot({ player: 0, skill: SKILLS.regular, seed });
    for (let wave = 1; wave <= effort(10, 25); wave++) {
      const deadline = world.tick + 4 * MINUTE;
      while (world.wave.number === wave && world.tick < deadline)
        rules.step(world, [bot.play(world)], ignoreEvent);
      expect(rules.status(world).score).toBe(wave);
    }
  },
);

test('a crowd sends the bot for open ground, and not into the corner behind it', () => {
  const arena = arenaOf(newGame());
  const crowd = Array.from({ length: 20 }, (_, place) => ({ x: 1000, y: 460 + place * 5 }));
  const refuge = refugeFrom(arena, { x: 1140, y: 560 }, crowd);
  expect(crampAt(arena, refuge)).toBeLessThan(crampAt(arena, { x: 1260, y: 540 }) / 2);
  expect(distance(refuge, crowd[10])).toBeGreaterThan(190);
});

test.each(Object.keys(LAZY_TACTICS))('%s never sees off the first boss', (tactic) => {
  for (const [place, { id }] of MAPS.entries()) {
    const world = newGame({ map: id, survivor: zombies.setupFields[0].options[place].value });
    ticksUntil(world, () => rules.status(world).over, 6 * MINUTE, LAZY_TACTICS[tactic]);
    expect(rules.status(world).score).toBeLessThan(5);
  }
});

test.each(['survival', 'horde'])('in %s, nothing is ever pushed into a wall', (mode) => {
  fc.assert(
    fc.property(anyStart(zombies, mode), (start) => {
      const waves = {
        ...start.content.waves,
        first: 20,
        list: start.content.waves.list.map((row) => ({ ...row, size: 200 })),
        growth: 1,
      };
      const world = rules.start({ ...start, content: { ...start.content, waves } });
      const hands = monkey(start.seed, world.players.length);
      for (const player of world.players) player.endless = true;
      while (world.tick < effort(700, 3000)) {
        rules.step(world, hands(), ignoreEvent);
        // A newcomer is nudged clear by its first step, and is harmless until long after.
        const settled = world.zombies.filter(({ bornAt }) => world.tick - bornAt > 2);
        const stuck = [...world.players, ...settled, ...world.barrels].find((body) =>
          isInWall(world, body),
        );
        if (stuck) expect.fail(`In a wall at tick ${world.tick}: ${JSON.stringify(stuck)}`);
      }
    }),
    { numRuns: effort(2, 40) },
  );
});

test.runIf(effort(false, true)).each(['survival', 'horde'])(
  'the busiest moment of %s has a full crowd',
  (mode) => {
    const { seed, tick } = zombies.busiest[mode];
    const { state } = botRun(zombies, buildStart(zombies, seed, { mode }, [true]), tick);
    expect(state.zombies.length).toBeGreaterThan(state.content.waves.maxAlive * 0.6);
  },
);
