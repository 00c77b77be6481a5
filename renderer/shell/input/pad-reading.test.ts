import { expect, test } from 'vitest';
import { readPad } from './pad-reading';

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

test('a trigger on an axis is at rest both before its first pull and after it', () => {
  const layout = { Pad7: { kind: 'axis', index: 2, rest: -1, full: 1 } };
  const level = (value) => readPad(pad([0, 0, value], [], ''), 0.25, layout).get('Pad7');
  expect([0, -1, 0.5, 1].map(level)).toEqual([0, 0, 0.75, 1]);
});
