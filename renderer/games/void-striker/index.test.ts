import { describe, expect, test } from 'vitest';
import { aimRadians, idleInput } from '#engine/input';
import { wrapAngle } from '#engine/trig';
import { voidStriker as game } from './index';
import {
  emptySky,
  enemyAt,
  firing,
  fly,
  flyUntil,
  newGame,
  startingAt,
  strike,
} from '#tests/scenarios/void-striker';
import { BUTTON } from './rules/world';

function read(keys, pointer = null) {
  const strength = (action) =>
    Number(game.controls.actions[action].keys.some((key) => keys.includes(key)));
  const hands = { strength, wasPressed: (action) => strength(action) > 0, pointer, device: 'keys' };
  return game.controls.reader(0).read(hands, emptySky());
}

const degrees = (input) => Math.round((wrapAngle(aimRadians(input)) * 180) / Math.PI);

describe('controls', () => {
  test('WASD moves, and does not fire', () => {
    expect(read(['KeyW', 'KeyD'])).toEqual({ ...idleInput(), moveX: 32, moveY: -32 });
    expect(read(['KeyS', 'KeyA'])).toEqual({ ...idleInput(), moveX: -32, moveY: 32 });
  });

  test.each([
    [['ArrowRight'], 0],
    [['ArrowDown'], 90],
    [['ArrowUp'], -90],
    [['ArrowUp', 'ArrowLeft'], -135],
    [['ArrowDown', 'ArrowRight'], 45],
  ])('%j fires at %d degrees', (keys, expected) => {
    expect([read(keys).buttons, degrees(read(keys))]).toEqual([BUTTON.fire, expected]);
  });

  test('the left button fires at the pointer, and Space alone fires ahead', () => {
    expect(degrees(read(['Mouse0'], { x: 580, y: 310.4 }))).toBe(-45);
    expect(degrees(read(['Space']))).toBe(-90);
    expect(read([], { x: 0, y: 0 }).buttons).toBe(0);
  });

  test('B and pad Y cycle the scene, which the button names', () => {
    const world = emptySky();
    fly(world, 1, read(['KeyB']));
    expect(game.hudButton(world)).toEqual({ label: 'Deep Space', action: 'scene' });
    expect(game.controls.actions.scene.pad).toEqual(['Pad3']);
  });

  test('auto-fire finds a target, and aim help corrects a near miss', () => {
    const world = emptySky();
    enemyAt(world, 'drifter', { x: 580, y: 310.4 });
    const [idle, wide] = [idleInput(), { ...idleInput(), ...firing(-1.1) }];
    game.assists.autoFire(idle, world, 0);
    game.assists.aimHelp(wide, world, 0);
    expect([idle.buttons, degrees(idle), degrees(wide)]).toEqual([BUTTON.fire, -45, -45]);
  });
});

test('each ship in the pause menu is the one that its choice gives', () => {
  const world = newGame();
  const { options } = game.pauseOffer(world, 0);
  expect(options.map(({ name }) => name)).toEqual(['Striker', 'Shadow', 'Inferno', 'Nova']);
  for (const { choice, value } of options.toReversed()) {
    fly(world, 1, { choice });
    expect(game.pauseOffer(world, 0).current).toBe(value);
  }
});

test('four badges open at 5, 10, 15 and 20 kills, tallied as the HUD counts them', () => {
  expect(
    game.lessons
      .filter(({ badge }) => badge)
      .map(({ badge, unlock }) => [badge, unlock.tally, unlock.at]),
  ).toEqual([
    ['Parallax', 'kills', 5],
    ['Background', 'kills', 10],
    ['Shooting', 'kills', 15],
    ['Boss & Gravity', 'kills', 20],
  ]);
  const world = newGame({ mode: 'boss-rush', endless: true });
  const tallied = fly(world, 3000, firing()).reduce(
    (sum, event) => sum + (game.tally(event)?.amount ?? 0),
    0,
  );
  expect(world.huntersBeaten + world.bossesBeaten).toBeGreaterThan(0);
  expect(tallied).toBe(world.kills);
});

test('the special is taught when a foe comes near, until it has been tried', () => {
  const world = emptySky({ wave: 2 });
  expect(game.tip(world, 0)).toBeNull();
  enemyAt(world, 'chaser', { x: 480, y: 200 });
  expect(game.tip(world, 0)).toEqual({ label: 'Dash', actions: ['special'] });
  fly(world, 1, read(['KeyE']));
  world.ships[0].specialCharge = 1;
  expect(game.tip(world, 0)).toBeNull();
});

test('after a boss each player picks a mod, and then the first picks the route', () => {
  const world = startingAt('reach', 6, { hulls: ['striker', 'nova'], endless: true });
  const offers = () => [0, 1].map((player) => game.pendingOffer(world, player));
  fly(world, 160);
  strike(world, world.boss);
  flyUntil(world, () => offers()[0] !== null);
  const taken = offers().map(({ options }) => options[2]);
  fly(world, 1, { choice: taken[0].choice });
  expect(offers()).toEqual([null, null]);
  expect([0, 1].map((player) => game.build(world, player)[0].name)).toEqual(
    taken.map(({ name }) => name),
  );
  flyUntil(world, () => offers()[0] !== null);
  const [{ options }, partners] = offers();
  expect([options.length, partners]).toEqual([2, null]);
  fly(world, 1, { choice: options[1].choice });
  expect(game.rules.stats(world).route).toBe(`reach,${options[1].value}`);
});

test('the last boss gives a victory, which flying home or falling later does not take away', () => {
  for (const option of [0, 1]) {
    const world = startingAt('hive', 6);
    fly(world, 151);
    strike(world, world.boss);
    flyUntil(world, () => game.pendingOffer(world, 0) !== null);
    fly(world, 1, { choice: game.pendingOffer(world, 0).options[option].choice });
    expect(game.rules.status(world)).toMatchObject({ over: option === 0, wonAt: 151 });
    flyUntil(world, () => game.rules.status(world).over);
    expect(game.verdict(world)).toBe('Victory');
    expect(game.describe(game.rules.stats(world))).toMatch(/^Wave \d+ · \d+ kills · Striker$/);
  }
});
