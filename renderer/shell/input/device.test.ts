import { expect, test } from 'vitest';
import { Device } from './device';

test('a tap that starts and ends between two ticks counts for one tick', () => {
  const keys = new Device('keys');
  keys.set('Space', 1);
  keys.set('Space', 0);
  expect([keys.strength('Space'), keys.wasPressed('Space')]).toEqual([1, true]);
  keys.endTick();
  expect([keys.strength('Space'), keys.wasPressed('Space')]).toEqual([0, false]);
});

test('a key held through a change of screen still steers, but works no menu', () => {
  const keys = new Device('keys');
  keys.set('KeyA', 1);
  keys.carryOver();
  expect([keys.strength('KeyA'), keys.wasPressed('KeyA'), keys.mayRepeat('KeyA')]).toEqual([
    1,
    false,
    false,
  ]);
  keys.set('KeyA', 0);
  keys.set('KeyA', 1);
  expect(keys.mayRepeat('KeyA')).toBe(true);
});

test('a button that worked a menu is dead until it is pressed again, or the count ends', () => {
  const pad = new Device('pad');
  pad.set('Pad0', 1);
  pad.letGoOf('Pad0');
  expect([pad.set('Pad0', 1), pad.strength('Pad0')]).toEqual([false, 0]);
  pad.feelHeld();
  expect([pad.strength('Pad0'), pad.wasPressed('Pad0')]).toEqual([1, false]);
});
