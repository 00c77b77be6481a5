// Sets up moments of an Invaders game for its tests.
import { middleOf } from '#engine/boxes';
import { invaders } from '#games/invaders/index';
import { beginWave } from '#games/invaders/rules/waves';
import { buildStart } from '#runs/setup';
import { holding, stepFor } from './stepping';

export const FIRE = { buttons: 1 };
export const LEFT = { moveX: -32 };
export const RIGHT = { moveX: 32 };

export function newWorld(
  mode,
  { seed = 1, wave = 1, endless = [false], difficulty = 'normal', tune = undefined } = {},
) {
  const start = structuredClone(
    buildStart(invaders, seed, { mode, shared: { difficulty } }, endless),
  );
  tune?.(start.content);
  const world = invaders.rules.start(start);
  if (wave > 1) beginWave(world, wave);
  return world;
}

/** A world in which nothing attacks. */
export function quietWorld(mode, options = {}) {
  return Object.assign(newWorld(mode, options), { ceasefireTicks: 1e9 });
}

/** Steps with every player's hands held still, and gives the events, each with its tick. */
export function run(world, ticks, ...hands) {
  return stepFor(invaders.rules, world, ticks, () => holding(world.cannons.length, hands), {
    isDone: () => world.ending !== null,
    note: (event) => ({ ...event, tick: world.tick }),
  });
}

/** Puts a shot where the next tick will carry it into the middle of `target`. */
export function plantShot(world, target, more = {}) {
  const { shotWidth: width, shotHeight: height, shotSpeed } = world.content.gun;
  const x = Math.floor(middleOf(target).x);
  const y = middleOf(target).y + shotSpeed - height / 2;
  world.shots.push({
    x,
    y,
    lastX: x,
    lastY: y,
    width,
    height,
    player: 0,
    vx: 0,
    number: 1,
    pierces: false,
    isSpent: false,
    ...more,
  });
}

export function plantBomb(world, x, y) {
  world.bombs.push({
    x,
    y,
    lastX: x,
    lastY: y,
    width: 3,
    height: 7,
    kind: 'plain',
    vx: 0,
    pace: 1,
    steps: 0,
    isSpent: false,
  });
}

export function shoot(world, target) {
  plantShot(world, target);
  return run(world, 1);
}

export function bombCannon(world, player = 0) {
  const { x, y } = world.cannons[player];
  plantBomb(world, x + 5, y);
  return run(world, 1);
}

export function pixelsIn(shield) {
  return shield.rows.map((row) => row.toString(2).replaceAll('0', '').length);
}

export function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
