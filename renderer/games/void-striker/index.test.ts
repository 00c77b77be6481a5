import { describe, expect, test } from 'vitest';
import { aimRadians, idleInput } from '#engine/input';
import { wrapAngle } from '#engine/trig';
import { botRun } from '#runs/autopilot';
import { buildStart } from '#runs/setup';
import { voidStriker as game } from './index';
import { emptySky, enemyAt, firing, fly, newGame } from '#tests/scenarios/void-striker';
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
  expect(game.lessons.map(({ badge, unlock }) => [badge, unlock.tally, unlock.at])).toEqual([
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
  expect(world.bossesBeaten).toBeGreaterThan(0);
  expect(tallied).toBe(world.kills);
});

test.each(['arcade', 'boss-rush'])('the busiest moment of %s is a crowded boss fight', (mode) => {
  const { seed, tick } = game.busiest[mode];
  const { state } = botRun(game, buildStart(game, seed, { mode }, [true]), tick);
  expect(state.boss).not.toBeNull();
  expect(state.enemies.length + state.shots.length).toBeGreaterThan(15);
});
