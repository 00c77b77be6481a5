// Levels can be played to their end: those that are shipped, and any that the editors allow.
import { describe, expect, test } from 'vitest';
import { canonicalJson, hashOf } from '#engine/hash';
import { ignoreEvent } from '#engine/rules';
import { autopilot, botRun } from '#runs/autopilot';
import { levelPlan } from '#runs/levels';
import { seeds } from '../effort';
import { PIECES, randomLevel } from '../scenarios/levels';

const MOST_TICKS = 20 * 60 * 60;

const startOf = ({ game, kit }, data, endless, seed = 1) =>
  levelPlan(game, kit, { name: 'Test', data }, seed, {}, [endless]).start;

/** A race is finished in any place. */
function isFinished(game, state) {
  const { over, wonAt, rank } = game.rules.status(state);
  return over && (game.id === 'boat-race' ? rank !== null : wonAt !== null);
}

describe.each(PIECES)('$game.id', (piece) => {
  const { game, kit } = piece;

  test('a change to an edit has changed no shipped level, which would start a new board', () => {
    expect(
      kit.shipped.map(({ name, level }) => `${name} ${hashOf(canonicalJson(level))}`),
    ).toMatchSnapshot();
  });

  test.each(kit.shipped)('the regular bot finishes $name, with no endless lives', ({ level }) => {
    const tries = (seed) => botRun(game, startOf(piece, level, false, seed), MOST_TICKS).state;
    expect([1, 2, 3, 4].some((seed) => isFinished(game, tries(seed)))).toBe(true);
  });

  test.each(seeds(1, 24))('random level %i has an end', { timeout: 60_000 }, (seed) => {
    const level = randomLevel(piece, seed);
    expect(level).not.toEqual(kit.blank);
    expect(isFinished(game, botRun(game, startOf(piece, level, true), MOST_TICKS).state)).toBe(
      true,
    );
  });
});

test.each(seeds(0, 24))('every rival finishes random course %i, with the fleet', (seed) => {
  const piece = PIECES.find(({ game }) => game.id === 'boat-race');
  const start = startOf(piece, { ...randomLevel(piece, seed), hazards: [] }, true);
  const [world, play] = [piece.game.rules.start(start), autopilot(piece.game, start)];
  while (world.tick < MOST_TICKS && world.boats.some(({ finishTicks }) => finishTicks === null))
    piece.game.rules.step(world, play(world), ignoreEvent);
  const times = world.boats.map(({ finishTicks }) => finishTicks ?? Infinity);
  expect(Math.max(...times) / Math.min(...times)).toBeLessThan(1.75);
});
