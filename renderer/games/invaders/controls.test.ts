import { expect, test } from 'vitest';
import { FIRE, newWorld, parade, run } from '#tests/scenarios/invaders';
import { controls } from './controls';
import { tip } from './words';

function readKeys(...held) {
  const strength = (action) =>
    Number(controls.actions[action].keys.some((key) => held.includes(key)));
  const { moveX, buttons } = controls.reader(0).read({ strength });
  return [moveX, buttons];
}

test('Left and Right move, and both S and Space fire', () => {
  expect(readKeys()).toEqual([0, 0]);
  expect(readKeys('ArrowLeft', 'KeyS')).toEqual([-32, 1]);
  expect(readKeys('ArrowRight', 'Space')).toEqual([32, 1]);
  expect(readKeys('ArrowLeft', 'ArrowRight')).toEqual([0, 0]);
});

test('two players on one keyboard have every action, and share no key', () => {
  const bindings = Object.values(controls.actions).flatMap(({ sharedKeys }) => sharedKeys);
  expect(bindings.map((keys) => keys.length > 0)).toEqual(Array(8).fill(true));
  expect(new Set(bindings.flat()).size).toBe(bindings.flat().length);
});

test.each([
  ['patrol', ['fire', 'vent']],
  ['classic', ['fire']],
])('%s has only the hints and touch buttons that do something in it', (mode, shown) => {
  const isUsed = (action) => controls.hasAction(action, newWorld(mode));
  const hinted = controls.hints.flatMap(({ actions }) => actions);
  expect(controls.touch.buttons.filter(isUsed)).toEqual(shown);
  expect(hinted.filter(isUsed)).toEqual(['left', 'right', ...shown]);
});

test('someone who holds the trigger is told to vent, and after the jam to shoot in bursts', () => {
  const world = parade(['j']);
  world.cannons[0].x = world.field.margin;
  const told = new Set();
  for (let tick = 0; tick < 200; tick++) {
    run(world, 1, FIRE);
    told.add(tip(world, 0)?.label);
  }
  expect([...told]).toEqual([
    undefined,
    'Heat draws fire. Vent it',
    'Heat draws fire. Shoot in bursts',
  ]);
});
