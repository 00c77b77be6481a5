import { expect, test } from 'vitest';
import { Device } from './device';
import { findPushed, readPad } from './pad-reading';

const pad = (axes, buttons = [], mapping = 'standard') => ({
  mapping,
  axes,
  buttons: buttons.map((value) => ({ value })),
});
const pushed = (levels) => Object.fromEntries([...levels].filter(([, level]) => level > 0));

test('a worn stick and a resting trigger move nothing', () => {
  expect(pushed(readPad(pad([0.17, -0.17, 0.2, 0], [0.05]), 0.25))).toEqual({});
});

test('the dead zone is round, and keeps a push’s direction', () => {
  const levels = readPad(pad([0.6, 0.1]), 0.25);
  expect(levels.get('Axis0+') / levels.get('Axis1+')).toBeCloseTo(6);
  expect(Math.hypot(...readPad(pad([1, -1]), 0.25).values())).toBeCloseTo(1);
});

test('a trigger that rests at -1 is learnt, and read from 0 to 1', () => {
  const source = findPushed(pad([0, 0, -1]), pad([0, 0, 0.2]));
  const level = (value) => readPad(pad([0, 0, value], [], ''), 0.25, { Pad7: source }).get('Pad7');
  expect([-1, 0, 1].map(level)).toEqual([0, 0.5, 1]);
});

test('a hat switch is learnt as a D-pad, diagonals included', () => {
  const rest = 9 / 7;
  const learn = (value) => findPushed(pad([rest]), pad([value]));
  const layout = {
    Pad12: learn(-1),
    Pad15: learn(-3 / 7),
    Pad13: learn(1 / 7),
    Pad14: learn(5 / 7),
  };
  const read = (value) => Object.keys(pushed(readPad(pad([value], [], ''), 0.25, layout)));
  expect([rest, -1, -5 / 7, 1 / 7, 1].map(read)).toEqual([
    [],
    ['Pad12'],
    ['Pad12', 'Pad15'],
    ['Pad13'],
    ['Pad12', 'Pad14'],
  ]);
});

test('a tap that starts and ends between two ticks counts for one tick', () => {
  const keys = new Device('keys');
  keys.set('Space', 1);
  keys.set('Space', 0);
  expect([keys.strength('Space'), keys.wasPressed('Space')]).toEqual([1, true]);
  keys.endTick();
  expect([keys.strength('Space'), keys.wasPressed('Space')]).toEqual([0, false]);
});
