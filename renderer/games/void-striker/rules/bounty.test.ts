import { expect, test } from 'vitest';
import { ignoreEvent } from '#engine/rules';
import { fly, flyUntil, newGame } from '#tests/scenarios/void-striker';
import { ARCADE } from '../content/modes';
import { difficultyPace } from './pace';
import { award } from './score';
import { hurtShip } from './ships';

const terms = ARCADE.difficulties[1].bounty;

function clearWave(world, during = () => undefined) {
  flyUntil(world, () => world.wave.breakTicks === 0);
  during();
  world.wave.queue = [];
  world.enemies = [];
  fly(world, 1);
  return world.bounty;
}

const hit = (world) => () => hurtShip(world, world.ships[0], 'chaser', ignoreEvent);

test('a wave that costs no life raises the bounty, up to a limit, and not on Easy', () => {
  const shielded = newGame();
  shielded.ships[0].hasShield = true;
  expect(clearWave(shielded, hit(shielded))).toBe(1);
  expect(clearWave(Object.assign(newGame(), { bounty: terms.most }))).toBe(terms.most);
  expect(clearWave(newGame({ difficulty: 'easy' }))).toBe(0);
});

test('a lost life lowers it, and the next wave can raise it again', () => {
  const world = Object.assign(newGame(), { bounty: 10 });
  expect(clearWave(world, hit(world))).toBe(10 - terms.lostOnHit);
  expect(clearWave(world)).toBe(11 - terms.lostOnHit);
});

test('it makes foes faster, and worth more', () => {
  const world = Object.assign(newGame(), { bounty: 10 });
  expect(difficultyPace(world)).toBeCloseTo(1 + 10 * terms.pace);
  expect(award(world, 1000)).toBe(1000 + 10_000 * terms.worth);
});
