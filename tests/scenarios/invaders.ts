// Sets up moments of an Invaders game for its tests.
import { middleOf } from '#engine/boxes';
import { invaders } from '#games/invaders/index';
import { wave as planned } from '#games/invaders/content/drafting';
import { addBomb } from '#games/invaders/rules/bombs';
import { buildStart } from '#runs/setup';
import { holding, stepFor } from './stepping';

export const FIRE = { buttons: 1 };
export const VENT = { buttons: 2 };
export const LEFT = { moveX: -32 };
export const RIGHT = { moveX: 32 };

export function newWorld(
  mode,
  {
    seed = 1,
    zone = 'moon',
    wave = 1,
    endless = [false],
    difficulty = 'normal',
    tune = undefined,
  } = {},
) {
  const start = structuredClone(
    buildStart(invaders, seed, { mode, shared: { difficulty } }, endless),
  );
  Object.assign(start.content.campaign, { firstZone: zone, firstWave: wave });
  tune?.(start.content);
  return invaders.rules.start(start);
}

/** One formation, drawn as rows of letters, standing still over the open field. */
export function parade(rows, { rule = undefined, plan = {}, tune = undefined, ...options } = {}) {
  const world = newWorld('patrol', {
    ...options,
    tune(content) {
      const waves = [planned('parade', { speed: 0, reach: 0, sink: 0, fireChance: 0, ...plan })];
      content.formations.push({ id: 'parade', name: 'Parade', pitch: 21, rows });
      Object.assign(content.zones[0], { field: 'open', rule, waves });
      content.saucer.everyTicks = 6000;
      tune?.(content);
    },
  });
  return Object.assign(world, { ceasefireTicks: 0 });
}

/** The living invaders of a breed, in marching order. */
export function all(world, id) {
  return world.invaders.filter(({ breed }) => world.content.breeds[breed].id === id);
}

export function standUnder(world, target, player = 0) {
  const cannon = world.cannons[player];
  cannon.x = middleOf(target).x - cannon.width / 2;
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
    number: ++world.wave.shotsFired,
    weapon: null,
    isHot: false,
    isSplit: false,
    isSpent: false,
    ...more,
  });
}

export function plantBomb(world, x, y) {
  return addBomb(world, { x: x + 1.5, y: y + 3.5 }, 'plain', 'jelly');
}

export function shoot(world, target, more = {}) {
  plantShot(world, target, more);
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
