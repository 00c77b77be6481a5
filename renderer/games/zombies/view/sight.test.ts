import { expect, test } from 'vitest';
import { scenario } from '#tests/scenarios/zombies';
import { lightingIn } from './sight';

/** One zombie close behind the player, one far behind, and one far ahead. */
function lightings({ wave = 10, isHighContrast = false, before = () => {} } = {}) {
  const world = scenario('s......z...P.........z');
  world.wave.number = wave;
  before(world);
  return world.zombies.toSorted((a, b) => a.x - b.x).map(lightingIn(world, isHighContrast));
}

test('at midnight only eyes show, except in the beam and near to a player', () => {
  expect(lightings()).toEqual(['unseen', 'dim', 'lit']);
});

test('whatever is winding up to hurt shows', () => {
  expect(lightings({ before: (world) => (world.zombies.at(-1).moveTicks = 10) })[0]).toBe('lit');
});

test('dusk, dawn and high contrast lift the dark', () => {
  for (const options of [{ wave: 1 }, { wave: 21 }, { isHighContrast: true }])
    expect(lightings(options)).not.toContain('unseen');
});
